//! UI: the turn, the messages, the replay prompt and everything else round the board.
//!
//! Each file in `screens` spawns its entities on entering a state, out of the `widgets`, and has
//! ordinary systems that keep them true. docs/screens.md shows how to add one.

mod board_labels;
mod clocks;
mod column_scores;
mod direction;
mod focus;
mod frame;
mod lists;
mod messages;
mod notices;
mod operate;
mod paint;
mod pop_buttons;
mod portrait;
mod readout;
mod screens;
mod typography;
mod widgets;

use bevy::prelude::*;
pub use operate::Operate;
pub use portrait::BigFace;
pub use readout::{Caption, Element, Readout, Role};
pub use screens::Today;
pub use typography::Type;
pub use widgets::{Fit, TextField};
// These are for examples/score.rs.
pub use super::theme::Paint;
pub use {
    frame::sheet,
    lists::MoreTiles,
    paint::Look,
    widgets::{button, button_row, does, entry, icon_tile, opens, prose},
};

#[cfg(not(target_family = "wasm"))]
pub(super) use self::paint::Ink;
use super::{
    GameSystems,
    layout::Layout,
    navigation::{Screen, Sheet},
    preferences::Preferences,
    rules::Rules,
    tween::Shown,
};

pub(super) fn plugin(app: &mut App) {
    use UiStage::*;
    app.configure_sets(Update, (Show, Settle, Style).chain().in_set(GameSystems::Ui))
        .configure_sets(Update, (Show.ambiguous_with(Show), Settle.ambiguous_with(Settle)))
        .add_plugins((
            (focus::plugin, operate::plugin, readout::plugin),
            (direction::plugin, paint::plugin, typography::plugin, widgets::plugin),
            (
                frame::plugin,
                board_labels::plugin,
                clocks::plugin,
                column_scores::plugin,
                messages::plugin,
                notices::plugin,
                pop_buttons::plugin,
                portrait::plugin,
            ),
            screens::plugin,
        ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiStage {
    /// Each system here writes only to its own entities, so their order is free.
    Show,
    /// The widgets take in what was spawned.
    Settle,
    /// Gives fonts and colours to whatever was shown.
    Style,
}

/// A run condition: the game, the window or the settings have changed, or something new has opened.
pub fn game_changed(
    rules: Res<Rules>,
    shown: Res<Shown>,
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    screen: Res<State<Screen>>,
    sheet: Res<State<Sheet>>,
) -> bool {
    rules.is_changed()
        || shown.is_changed()
        || layout.is_changed()
        || preferences.is_changed()
        || screen.is_changed()
        || sheet.is_changed()
}
