//! The game on Bevy's ECS. One frame runs the [`GameSystems`] in order:
//!
//! | set | module | job |
//! | --- | --- | --- |
//! | `Input` | `input` | maps the cursor to a column, and keys to commands |
//! | `Rules` | `rules` | owns the grid and the win checks; the only place where they change |
//! | `Tween` | `tween` | makes the discs on screen match the grid, with gravity |
//! | `Opponent` | `opponent` | keeps the engine thinking, off this thread |
//! | `Ui` | `ui` | shows the turn, the messages and the replay prompt |
//!
//! ```no_run
//! use bevy::prelude::*;
//!
//! App::new().add_plugins((DefaultPlugins, connect4::gui::GamePlugin)).run();
//! ```

pub(crate) mod art;
pub(crate) mod board;
mod clock;
pub(crate) mod companion;
mod fonts;
mod idle;
pub(crate) mod input;
pub(crate) mod language;
pub(crate) mod layout;
pub(crate) mod links;
mod local_time;
pub(crate) mod navigation;
pub(crate) mod notices;
pub(crate) mod online;
mod opponent;
pub(crate) mod persistence;
pub(crate) mod preferences;
pub(crate) mod requests;
pub(crate) mod rules;
pub(crate) mod sound;
mod theme;
pub(crate) mod tween;
pub(crate) mod ui;

/// The one seam between the desktop and the browser. Both modules offer the same names.
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "web/mod.rs")]
pub(crate) mod platform;

use bevy::prelude::*;
pub use rules::{Apply, Rules};

pub use crate::session::SessionCommand;

/// The whole game. Add it after Bevy's `DefaultPlugins`; on its own it keeps nothing on disk.
pub struct GamePlugin;

/// The stages of a frame, in `Update`, in the order in which they run.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GameSystems {
    /// Turns pointers, keys and the engine's answers into commands.
    Input,
    /// Applies the commands to the game.
    Rules,
    /// Moves the discs.
    Tween,
    /// Puts questions to the engine, and lets the computer move.
    Opponent,
    /// Shows the result of all that.
    Ui,
}

impl Plugin for GamePlugin {
    fn build(&self, app: &mut App) {
        use GameSystems::*;
        app.configure_sets(Update, (Input, Rules, Tween, Opponent, Ui).chain());
        app.add_plugins((
            (idle::plugin, notices::plugin, requests::plugin),
            (persistence::plugin, preferences::plugin, links::plugin),
            (navigation::plugin, fonts::plugin, language::plugin),
            input::plugin,
            (rules::plugin, online::plugin, clock::plugin),
            layout::plugin,
            board::plugin,
            tween::plugin,
            (opponent::plugin, companion::plugin),
            sound::plugin,
            ui::plugin,
            platform::plugin,
        ));
    }
}
