//! What the game wants done outside the canvas: sounds, links and files.

use bevy::prelude::*;

use super::page;
use crate::{
    gui::{
        action::Action,
        memory::Exported,
        overlay::Overlay,
        preferences::Preferences,
        sound::{Heard, SAMPLE_RATE},
    },
    store::MAX_DOCUMENT_BYTES,
    words::storage,
};

pub fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, (play_sounds, serve_actions, download_exports));
}

fn play_sounds(mut heard: MessageReader<Heard>) {
    for Heard { sound, gain } in heard.read() {
        page::play_sound(&sound.samples(), SAMPLE_RATE, *gain);
    }
}

fn serve_actions(mut actions: MessageReader<Action>) {
    for action in actions.read() {
        match action {
            Action::Share(query) => page::copy_link(query),
            Action::Import => page::pick_file(MAX_DOCUMENT_BYTES),
            _ => {}
        }
    }
}

fn download_exports(
    mut exports: MessageReader<Exported>,
    preferences: Res<Preferences>,
    mut overlay: ResMut<Overlay>,
) {
    for Exported(text) in exports.read() {
        let name = storage::export_name(preferences.time_zone.to_datetime(jiff::Timestamp::now()));
        page::save_file(&name, text);
        overlay.notice = Some(storage::exported(name));
    }
}
