//! The row that chooses "Match me".

use bevy::prelude::*;

use super::super::opponent::plays_against;
use crate::{
    gui::{
        art::Face,
        ui::{lists::OtherOpponents, paint::Look, widgets::*},
    },
    session::{Character, Controller},
    words::{self, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(entry::<OtherOpponents, _>(10, || {
        let (matching, face) = (Controller::Matching, (Face(Character::Chameleon), square(36.0)));
        let (title, promise) = (words::opponent(matching), say!("learn-match-me"));
        let row = list_row(Look::Plain, face, title, promise, Node::default());
        (row, Choice(matching), plays_against(matching))
    }));
}
