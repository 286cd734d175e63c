//! A typed or pasted position, to review or to play from.

use bevy::prelude::*;

use super::field;
use crate::{
    gui::{
        layout::GAP,
        overlay::Field,
        ui::{
            View,
            buttons::Look,
            style::{Ink, Type},
            widgets::*,
        },
    },
    session::Command,
    words::labels,
};

pub fn content() -> impl Bundle {
    let reading = |view: &View| labels::position_reading(&view.draft_position());
    let play = |view: &View| Some(Command::SetUp(view.draft_position().ok()?).into());
    (
        column(GAP),
        children![
            field(Field::Position, labels::POSITION_FIELD, labels::POSITION_EXAMPLE),
            prose(Type::Small, Ink::Plain, reading),
            (
                row(),
                children![
                    accent_button(labels::REVIEW, |view| view.review_draft()),
                    live_button(Look::Plain, fixed(labels::PLAY), play)
                ]
            ),
        ],
    )
}
