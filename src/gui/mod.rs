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

// Public for this crate's own binaries and tests, and no promise to other programs.
#[doc(hidden)]
pub mod art;
#[doc(hidden)]
pub mod board;
mod fonts;
#[doc(hidden)]
pub mod friends;
mod idle;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod language;
#[doc(hidden)]
pub mod layout;
#[doc(hidden)]
pub mod links;
#[doc(hidden)]
pub mod memory;
#[doc(hidden)]
pub mod navigation;
#[doc(hidden)]
pub mod notices;
mod opponent;
#[doc(hidden)]
pub mod preferences;
#[doc(hidden)]
pub mod requests;
#[doc(hidden)]
pub mod rules;
#[doc(hidden)]
pub mod sound;
mod theme;
#[doc(hidden)]
pub mod tween;
#[doc(hidden)]
pub mod ui;

/// The one seam between the desktop and the browser. Both modules offer the same names.
#[cfg_attr(not(target_family = "wasm"), path = "desktop/mod.rs")]
#[cfg_attr(target_family = "wasm", path = "web/mod.rs")]
#[doc(hidden)]
pub mod platform;

use bevy::prelude::*;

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
            (memory::plugin, preferences::plugin, links::plugin),
            (navigation::plugin, fonts::plugin, language::plugin),
            input::plugin,
            (rules::plugin, friends::plugin),
            layout::plugin,
            board::plugin,
            tween::plugin,
            opponent::plugin,
            sound::plugin,
            ui::plugin,
            platform::plugin,
        ));
    }
}
