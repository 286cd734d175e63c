//! The reactions, and the question before resigning.

use bevy::prelude::*;

use super::asks;
use crate::{
    gui::{
        art::{Character, Expression, Face, Icon},
        navigation::Sheet,
        theme::Paint,
        ui::{frame::sheet, paint::Look, typography::Type, widgets::*},
    },
    online::{Command, Reaction},
    words::say,
};

pub const REACT: Sheet = Sheet("react");
pub const RESIGN: Sheet = Sheet("resign");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(REACT), spawn_reactions).add_systems(OnEnter(RESIGN), spawn_question);
}

fn spawn_reactions(mut commands: Commands) {
    let tiles = Reaction::ALL.map(|reaction| {
        let (character, expression) = match reaction {
            Reaction::Hello => (Character::Chick, Expression::Happy),
            Reaction::GoodMove => (Character::Fox, Expression::Happy),
            Reaction::Wow => (Character::Rabbit, Expression::Shocked),
            Reaction::Oops => (Character::Lion, Expression::Sad),
            Reaction::Thinking => (Character::Owl, Expression::Thinking),
            Reaction::GoodGame => (Character::Robot, Expression::Happy),
        };
        let face = (Face(character), expression, square(TILE_PICTURE));
        (tile(Look::Plain, face, reaction.words()), asks(Command::React(reaction)), closes_sheet())
    });
    commands.spawn(sheet(REACT, say!("far-react"), children![(TileGrid(3), each(tiles))]));
}

fn spawn_question(mut commands: Commands) {
    let answers = children![
        (
            button(Look::Plain, Icon::Flag, say!("far-give-up")),
            asks(Command::Resign),
            closes_sheet()
        ),
        (button(Look::Accent, Icon::Play, say!("far-play-on")), closes_sheet()),
    ];
    let question = (
        padded(4.0, column(0.0)),
        children![prose(Type::Body, Paint::Ink, say!("far-resign-question"))],
    );
    commands.spawn(sheet(RESIGN, say!("far-resign"), children![question, (button_row(), answers)]));
}
