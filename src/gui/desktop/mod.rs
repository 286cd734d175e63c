//! The game's platform on Windows, macOS and Linux.

mod access;
mod alerts;
#[cfg(windows)]
mod console;
mod engine;
mod fonts;
mod graphics;
mod icon;
pub mod network;
mod screen_reader;
#[cfg(any(feature = "sound", not(target_os = "linux")))]
mod speaker;
mod store_worker;
mod text_field;
mod transfer;
mod window;

pub use alerts::can_alert;
use bevy::prelude::*;
pub use engine::Engine;
pub use fonts::{find_fonts, load_language};
use jiff::{Timestamp, civil::DateTime, tz::TimeZone};
pub use store_worker::StoreWorker;
pub use window::run;

use super::requests::Quit;
use crate::words::Language;

/// Linux has sound only with the `sound` feature, because it needs ALSA's headers to build.
pub const HAS_SOUND: bool = cfg!(any(feature = "sound", not(target_os = "linux")));

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((alerts::plugin, fonts::plugin));
    app.add_plugins((access::plugin, screen_reader::plugin, text_field::plugin, transfer::plugin))
        .add_systems(PostUpdate, quit.run_if(on_message::<Quit>));
    #[cfg(any(feature = "sound", not(target_os = "linux")))]
    app.add_plugins(speaker::plugin);
}

/// What the clock on the wall said at that moment.
pub fn local_time(moment: Timestamp) -> DateTime {
    TimeZone::system().to_datetime(moment)
}

/// A desktop has its screen reader for that.
pub fn can_read_aloud(_: Language) -> bool {
    false
}

fn quit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
