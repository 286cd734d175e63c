//! Leaves a snapshot of the saved game, for the page to show on the next visit before any wasm has
//! arrived. With it the page needs to know neither the format of a save nor the themes.

use bevy::prelude::*;
use serde_json::{Map, Value, json};

use super::page;
use crate::{
    gui::{preferences::Preferences, rules::Rules, theme::DiscPaint},
    rules::Player,
    session::Play,
    store::Motion,
    words::Language,
};

const NAME: &str = "still.json";

pub fn plugin(app: &mut App) {
    app.add_systems(Last, leave_snapshot);
}

fn leave_snapshot(rules: Res<Rules>, preferences: Res<Preferences>, mut last: Local<String>) {
    if !(rules.is_changed() || preferences.is_changed()) {
        return;
    }
    let snapshot =
        describe(&Play::new(rules.series().clone(), default()), &preferences).to_string();
    if snapshot != *last && page::write_stored(NAME, &snapshot).is_err() {
        // An old one would mislead. The store tells the player of the trouble.
        let _ = page::remove_stored(NAME);
    }
    *last = snapshot;
}

/// The `BootSnapshot` of `assets/web/js/boot-snapshot.js`.
fn describe(next_visit: &Play, preferences: &Preferences) -> Value {
    let (series, palette) = (next_visit.series(), preferences.palette());
    let paints = Player::BOTH.map(|player| DiscPaint::of(series.seats().colour(player)));
    let ([one, two], board) = (&paints, palette.board_in(preferences.settings.skin));
    let colours = [
        ("sky", palette.backdrop[0]),
        ("backdrop", palette.backdrop[1]),
        ("ink", palette.ink),
        ("soft", palette.soft_ink),
        ("focus", palette.focus),
        ("board-top", board[0]),
        ("board-bottom", board[1]),
        ("hole", palette.hole),
        ("top-1", one.body[0]),
        ("bottom-1", one.body[1]),
        ("emblem-1", one.emblem_colour),
        ("top-2", two.body[0]),
        ("bottom-2", two.body[1]),
        ("emblem-2", two.emblem_colour),
    ];
    let css = |(name, colour): (&str, Color)| (name.to_owned(), colour.to_srgba().to_hex().into());
    json!({
        "game": series.game(),
        "strength": series.strength(),
        "colours": Map::from_iter(colours.map(css)),
        "emblems": paints.map(|paint| format!("{:?}", paint.emblem)),
        "language": preferences.settings.language.map(Language::tag),
        "isReduced": preferences.settings.motion.map(|motion| motion == Motion::Reduced),
    })
}
