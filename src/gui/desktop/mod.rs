//! The game's platform on Windows, macOS and Linux.

mod access;
mod engine;
mod focus;
mod graphics;
mod scribe;
#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod speaker;
mod text_field;
mod transfer;
mod window;

use bevy::prelude::*;
pub use engine::Engine;
pub use scribe::Scribe;
pub use window::run;

use super::{GameSystems, action::Action, preferences::Preferences};

/// Linux has sound only with the `sound` feature, because it needs ALSA's headers to build.
pub const HAS_SOUND: bool = cfg!(any(feature = "sound", not(target_os = "linux")));

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Preferences>().time_zone = jiff::tz::TimeZone::system();
    app.add_plugins((access::plugin, focus::plugin, text_field::plugin, transfer::plugin))
        .add_systems(Update, quit_when_declined.in_set(GameSystems::Ui));
    #[cfg(any(feature = "sound", not(target_os = "linux")))]
    app.add_plugins(speaker::plugin);
}

fn quit_when_declined(mut actions: MessageReader<Action>, mut exit: MessageWriter<AppExit>) {
    if actions.read().any(|action| *action == Action::Decline) {
        exit.write(AppExit::Success);
    }
}
