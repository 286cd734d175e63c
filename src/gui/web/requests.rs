//! What the game wants done outside the canvas: sounds, sharing and files.

use bevy::prelude::*;

use super::page;
use crate::{
    gui::{
        idle::Waker,
        language::Spoken,
        notices::{Install, NoticeBoard},
        preferences::Preferences,
        requests::{Import, ReadAloud, ReadClipboard, SaveFile, Share},
        rules::Reported,
        sound::{PlaySound, SAMPLE_RATE},
        tween::DiscMoved,
    },
    session::{Notice, Report},
    store::{Animals, MAX_DOCUMENT_BYTES, Motion},
};

pub fn plugin(app: &mut App) {
    let pick_file = || page::pick_file(MAX_DOCUMENT_BYTES);
    app.add_systems(
        PostUpdate,
        (
            play_sounds,
            vibrate,
            read_aloud,
            share,
            pick_file.run_if(on_message::<Import>),
            page::read_clipboard.run_if(on_message::<ReadClipboard>),
            page::install.run_if(on_message::<Install>),
            save_files,
            keep_storage,
        ),
    );
}

fn play_sounds(mut heard: MessageReader<PlaySound>) {
    for PlaySound { sound, gain } in heard.read() {
        page::play_sound(&sound.samples(), SAMPLE_RATE, *gain);
    }
}

fn vibrate(mut moved: MessageReader<DiscMoved>, preferences: Res<Preferences>) {
    let has_landed = moved.read().filter(|it| matches!(it, DiscMoved::Landed(_))).count() > 0;
    let is_lively = preferences.settings.animals == Animals::Lively;
    if has_landed && is_lively && preferences.motion() == Motion::Full {
        page::vibrate(12);
    }
}

fn read_aloud(mut asked: MessageReader<ReadAloud>, spoken: Res<Spoken>) {
    if let Some(ReadAloud(words)) = asked.read().last() {
        page::read_aloud(words, spoken.language.tag());
    }
}

fn share(mut shares: MessageReader<Share>) {
    for share in shares.read() {
        match share {
            Share::Query(query) => page::share_link(query),
            Share::Result(text, query) => page::share_result(text, query),
            Share::Text(text) => page::share_text(text),
        }
    }
}

fn save_files(
    mut files: MessageReader<SaveFile>,
    mut notices: ResMut<NoticeBoard>,
    waker: Res<Waker>,
) {
    for SaveFile { name, text } in files.read() {
        page::save_file(name, text);
        notices.push(Notice::Exported { place: name.clone() });
        waker.wake();
    }
}

/// Some browsers ask the player first, so this waits until there is something to lose.
fn keep_storage(mut reports: MessageReader<Reported>) {
    let is_worth_keeping = |Reported(report): &Reported| match report {
        Report::Played(played) => played.result().is_some(),
        Report::Progressed(_) | Report::SaveOnline(_, Some(_)) => true,
        _ => false,
    };
    if reports.read().any(is_worth_keeping) {
        page::keep_storage();
    }
}
