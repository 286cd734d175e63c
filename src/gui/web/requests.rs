//! What the game wants done outside the canvas: sounds, sharing and files.

use bevy::prelude::*;

use super::{local_time, page};
use crate::{
    gui::{
        idle::Waker,
        memory::Exported,
        notices::NoticeBoard,
        requests::{Import, ReadClipboard, Share},
        rules::Reported,
        sound::{Heard, SAMPLE_RATE},
    },
    session::{Notice, Report},
    store::MAX_DOCUMENT_BYTES,
    words,
};

pub fn plugin(app: &mut App) {
    let pick_file = || page::pick_file(MAX_DOCUMENT_BYTES);
    app.add_systems(
        PostUpdate,
        (
            play_sounds,
            share,
            pick_file.run_if(on_message::<Import>),
            page::read_clipboard.run_if(on_message::<ReadClipboard>),
            download_exports,
            keep_storage,
        ),
    );
}

fn play_sounds(mut heard: MessageReader<Heard>) {
    for Heard { sound, gain } in heard.read() {
        page::play_sound(&sound.samples(), SAMPLE_RATE, *gain);
    }
}

fn share(mut shares: MessageReader<Share>) {
    for share in shares.read() {
        match share {
            Share::Query(query) => page::share_link(query),
            Share::Text(text) => page::share_text(text),
        }
    }
}

fn download_exports(
    mut exports: MessageReader<Exported>,
    mut notices: ResMut<NoticeBoard>,
    waker: Res<Waker>,
) {
    for Exported(text) in exports.read() {
        let name = words::export_name(local_time(jiff::Timestamp::now()));
        page::save_file(&name, text);
        notices.push(Notice::Exported { place: name });
        waker.wake();
    }
}

/// Some browsers ask the player first, so this waits until there is a finished game to lose.
fn keep_storage(mut reports: MessageReader<Reported>) {
    let is_finished = |Reported(report): &Reported| matches!(report, Report::Played(played) if played.game.outcome().is_some());
    if reports.read().any(is_finished) {
        page::keep_storage();
    }
}
