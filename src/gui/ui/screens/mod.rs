//! A file or a folder for each screen and each sheet.

mod boards;
mod clock;
mod editor;
mod help;
mod history;
mod language;
mod learn;
mod more;
mod moves;
mod offer;
mod online;
mod opponent;
mod play;
mod player;
mod review;
mod settings;
mod statistics;
mod threats;
mod tournament;

use bevy::prelude::*;
pub use learn::Today;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(play::plugin);
    app.add_plugins(offer::plugin);
    app.add_plugins(editor::plugin);
    app.add_plugins(review::plugin);
    app.add_plugins(online::plugin);
    app.add_plugins(tournament::plugin);
    app.add_plugins(clock::plugin);
    app.add_plugins(learn::plugin);

    app.add_plugins(boards::plugin);
    app.add_plugins(help::plugin);
    app.add_plugins(history::plugin);
    app.add_plugins(more::plugin);
    app.add_plugins(moves::plugin);
    app.add_plugins(opponent::plugin);
    app.add_plugins(player::plugin);
    app.add_plugins(settings::plugin);
    app.add_plugins(language::plugin);
    app.add_plugins(statistics::plugin);
    app.add_plugins(threats::plugin);
}
