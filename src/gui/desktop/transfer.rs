//! Getting things out of the window and into it: the clipboard, export and import.

use std::{
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
    thread,
};

use bevy::{clipboard::Clipboard, platform::cell::SyncCell, prelude::*};
use directories::UserDirs;

use super::Scribe;
use crate::{
    gui::{
        action::Action, idle::Waker, input::InputSource, memory::Exported, overlay::Overlay,
        preferences::Preferences,
    },
    store::{self, Job},
    words::{labels, storage},
};

pub fn plugin(app: &mut App) {
    let (sender, receiver) = channel();
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Errands { sender, receiver: SyncCell::new(receiver), waker })
        .add_systems(PostUpdate, (share, start_exports, start_imports).chain())
        .add_systems(
            Update,
            finish_errands.after(InputSource::Store).before(InputSource::Platform),
        );
}

enum Outcome {
    Notice(String),
    Read(String),
}

/// File dialogs and large files are slow, so each errand gets a thread.
#[derive(Resource)]
struct Errands {
    sender: Sender<Outcome>,
    receiver: SyncCell<Receiver<Outcome>>,
    waker: Waker,
}

impl Errands {
    fn start(&self, errand: impl FnOnce() -> Outcome + Send + 'static) {
        let (sender, waker) = (self.sender.clone(), self.waker.clone());
        thread::spawn(move || sender.send(errand()).map(|()| waker.wake()).is_ok());
    }
}

fn finish_errands(
    mut errands: ResMut<Errands>,
    mut scribe: ResMut<Scribe>,
    mut overlay: ResMut<Overlay>,
) {
    for outcome in errands.receiver.get().try_iter() {
        match outcome {
            Outcome::Notice(notice) => overlay.notice = Some(notice),
            Outcome::Read(text) => scribe.send(Job::Import(text)),
        }
    }
}

/// There is no site to link to, so this copies the moves, which open anywhere that a link does.
fn share(
    mut actions: MessageReader<Action>,
    mut clipboard: ResMut<Clipboard>,
    mut overlay: ResMut<Overlay>,
) {
    for action in actions.read() {
        let Action::Share(query) = action else { continue };
        let bare_moves = query.strip_prefix("pos=").filter(|moves| !moves.contains('&'));
        let text = bare_moves.map_or_else(|| format!("?{query}"), str::to_owned);
        overlay.notice = Some(match clipboard.set_text(&text) {
            Ok(()) => labels::MOVES_COPIED.to_owned(),
            Err(_) => labels::copy_by_hand(&text),
        });
    }
}

/// Like a browser, to the downloads folder.
fn start_exports(
    mut exports: MessageReader<Exported>,
    preferences: Res<Preferences>,
    errands: Res<Errands>,
) {
    for Exported(text) in exports.read() {
        let text = text.clone();
        let name = storage::export_name(preferences.time_zone.to_datetime(jiff::Timestamp::now()));
        errands.start(move || {
            let path = downloads().join(name);
            Outcome::Notice(
                store::write_text(&path, &text)
                    .map_or_else(storage::export_failed, |()| storage::exported(path.display())),
            )
        });
    }
}

fn downloads() -> PathBuf {
    UserDirs::new()
        .map(|user| user.download_dir().unwrap_or(user.home_dir()).to_owned())
        .unwrap_or_default()
}

fn start_imports(
    mut actions: MessageReader<Action>,
    mut drops: MessageReader<FileDragAndDrop>,
    errands: Res<Errands>,
) {
    for _ in actions.read().filter(|action| **action == Action::Import) {
        errands.start(|| {
            let dialog = rfd::FileDialog::new()
                .set_directory(downloads())
                .add_filter(labels::TITLE, &["json"]);
            dialog
                .pick_file()
                .map_or(Outcome::Notice(labels::DROP_TO_IMPORT.to_owned()), |path| read(&path))
        });
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            errands.start(move || read(&path));
        }
    }
}

fn read(path: &Path) -> Outcome {
    store::read_text(path)
        .map_or_else(|error| Outcome::Notice(storage::import_refused(error)), Outcome::Read)
}
