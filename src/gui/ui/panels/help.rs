//! The rules and the keys.

use bevy::prelude::*;

use crate::{
    gui::{
        layout::GAP,
        ui::{
            readout::Role,
            style::{Ink, Type},
            widgets::*,
        },
    },
    words::labels,
};

pub fn content() -> impl Bundle {
    let paragraphs =
        labels::HOW_TO_PLAY.map(|paragraph| prose(Type::Body, Ink::Plain, fixed(paragraph)));
    (
        column(2.0 * GAP),
        children![(column(GAP), each(paragraphs)), (column(5.0), each(labels::KEYS.map(key)))],
    )
}

fn key((keys, meaning): (&'static str, &'static str)) -> impl Bundle {
    let share = |width| Node { width: percent(width), ..default() };
    (
        Node::default(),
        Role::Text,
        children![
            (share(38), text(Type::Small, Ink::Plain, fixed(keys))),
            (share(62), text(Type::Small, Ink::Soft, fixed(meaning)))
        ],
    )
}
