//! "More": the way to everything that is not a move.

use bevy::prelude::*;

use super::section;
use crate::{
    gui::{
        action::Action,
        layout::GAP,
        overlay::Panel,
        ui::{buttons::Look, widgets::*},
    },
    words::labels,
};

pub fn content() -> impl Bundle {
    let review = live_button(Look::Plain, fixed(labels::REVIEW), |view| view.review_current());
    let share = live_button(Look::Plain, fixed(labels::SHARE), |view| view.share());
    let transfer =
        children![button(labels::EXPORT, Action::Export), button(labels::IMPORT, Action::Import)];
    (
        column(GAP),
        children![
            (row(), children![button(labels::PUZZLES, Panel::Puzzles), review]),
            (
                row(),
                children![
                    button(labels::HISTORY, Panel::History { page: 0 }),
                    button(labels::STATISTICS, Panel::Statistics)
                ]
            ),
            (row(), children![share, button(labels::POSITION, Panel::Position)]),
            (
                row(),
                children![
                    button(labels::SETTINGS, Panel::Settings),
                    button(labels::HELP, Panel::Help)
                ]
            ),
            section(fixed(labels::TRANSFER), (row(), transfer)),
        ],
    )
}
