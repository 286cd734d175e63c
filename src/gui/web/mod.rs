//! The game's platform in a browser. The other half is the JavaScript in `assets/web`.

mod alerts;
mod bevy_plugins;
mod boot_snapshot;
mod engine;
mod events;
mod first_board;
mod flat_pipeline;
mod fonts;
mod mirror;
pub mod network;
mod page;
mod requests;
mod storage;

pub use alerts::can_alert;
use bevy::prelude::*;
pub use engine::Engine;
pub use fonts::{find_fonts, load_language};
use jiff::{Timestamp, civil::DateTime, tz::Offset};
pub use storage::StoreWorker;

use super::{GamePlugin, persistence::Launch, preferences::Preferences};
use crate::{
    store::{Motion, Store},
    words::{Language, say},
};

pub const HAS_SOUND: bool = true;

/// Starts the game in the page's canvas.
pub fn run() {
    let window = Window {
        title: say!("title"),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        resolution: UVec2::splat(320).into(),
        // Bevy would swallow Tab, F5 and the browser's shortcuts.
        prevent_default_event_handling: false,
        focused: false,
        ..default()
    };
    App::new()
        .insert_resource(Launch { options: default(), store: Store::new(storage::LocalStorage) })
        .add_plugins((bevy_plugins::showing(window), GamePlugin))
        .run();
}

pub(super) fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<Preferences>().system_motion =
        if page::prefers_reduced_motion() { Motion::Reduced } else { Motion::Full };
    app.add_plugins((events::plugin, fonts::plugin, mirror::plugin, requests::plugin));
    app.add_plugins((alerts::plugin, boot_snapshot::plugin, first_board::plugin));
}

/// What the clock on the wall said at that moment. The browser has the time zones, whose database
/// would be a large download.
pub fn local_time(moment: Timestamp) -> DateTime {
    let seconds = page::utc_offset_seconds(moment.as_millisecond() as f64);
    Offset::from_seconds(seconds).unwrap_or(Offset::UTC).to_datetime(moment)
}

pub fn can_read_aloud(language: Language) -> bool {
    page::has_voice(language.tag())
}
