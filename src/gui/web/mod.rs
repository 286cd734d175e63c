//! The game's platform in a browser. The other half is the JavaScript in `assets/web`.

mod bevy_plugins;
mod engine;
mod events;
mod mirror;
mod page;
mod requests;
mod storage;

use bevy::prelude::*;
pub use engine::Engine;
use jiff::tz::{Offset, TimeZone};
pub use storage::Scribe;

use super::{GamePlugin, memory::Launch, overlay::Overlay, preferences::Preferences};
use crate::{
    rules::Game,
    session::Options,
    store::{Keeper, Motion},
    words::labels,
};

pub const HAS_SOUND: bool = true;

/// Starts the game in the page's canvas.
pub fn run() {
    let link = page::take_link().map(|link| link.parse::<Game>());
    let notice = link.as_ref().and_then(|link| link.as_ref().err()).map(labels::bad_link);
    let options = Options { position: link.map(Result::unwrap_or_default), ..default() };
    let window = Window {
        title: labels::TITLE.to_owned(),
        canvas: Some("#game".to_owned()),
        fit_canvas_to_parent: true,
        resolution: UVec2::splat(320).into(),
        // Bevy would swallow Tab, F5 and the browser's shortcuts.
        prevent_default_event_handling: false,
        focused: false,
        ..default()
    };
    App::new()
        .insert_resource(Launch { options, keeper: Keeper::new(storage::LocalStorage) })
        .insert_resource(Overlay { notice, ..default() })
        .add_plugins((bevy_plugins::showing(window), GamePlugin))
        .run();
}

pub(super) fn plugin(app: &mut App) {
    let mut preferences = app.world_mut().resource_mut::<Preferences>();
    preferences.system_motion =
        if page::prefers_reduced_motion() { Motion::Reduced } else { Motion::Full };
    // Today's offset stands in for the time zone, whose database would be a large download.
    preferences.time_zone =
        Offset::from_seconds(page::utc_offset_seconds()).map_or(TimeZone::UTC, TimeZone::fixed);
    app.add_plugins((events::plugin, mirror::plugin, requests::plugin));
}
