//! Getting things out of the window and into it: the clipboard, export and import.

use std::{
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
    thread,
};

use bevy::{clipboard::Clipboard, platform::cell::SyncCell, prelude::*};
use directories::UserDirs;

use super::{StoreWorker, local_time};
use crate::{
    gui::{
        idle::Waker,
        input::InputSource,
        memory::Exported,
        notices::NoticeBoard,
        requests::{Import, Pasted, ReadClipboard, Share},
    },
    session::Notice,
    store::{self, Job},
    words,
};

pub fn plugin(app: &mut App) {
    let (sender, receiver) = channel();
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Errands { sender, receiver: SyncCell::new(receiver), waker })
        .add_systems(
            PostUpdate,
            (share, paste.run_if(on_message::<ReadClipboard>), start_exports, start_imports)
                .chain(),
        )
        .add_systems(
            Update,
            finish_errands.after(InputSource::Store).before(InputSource::Platform),
        );
}

enum Outcome {
    Notice(Notice),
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
    mut store: ResMut<StoreWorker>,
    mut notices: ResMut<NoticeBoard>,
) {
    for outcome in errands.receiver.get().try_iter() {
        match outcome {
            Outcome::Notice(notice) => notices.push(notice),
            Outcome::Read(text) => store.send(Job::Import(text)),
        }
    }
}

/// There is no site to link to, so this copies the moves, which open anywhere that a link does.
fn share(
    mut shares: MessageReader<Share>,
    mut clipboard: ResMut<Clipboard>,
    mut notices: ResMut<NoticeBoard>,
    waker: Res<Waker>,
) {
    for share in shares.read() {
        let text = match share {
            Share::Text(text) => text.clone(),
            Share::Query(query) => {
                let bare_moves = query.strip_prefix("pos=").filter(|moves| !moves.contains('&'));
                bare_moves.map_or_else(|| format!("?{query}"), str::to_owned)
            }
        };
        let is_copied = clipboard.set_text(&text).is_ok();
        notices.push(if is_copied { Notice::Copied } else { Notice::CopyByHand(text) });
        waker.wake();
    }
}

fn paste(mut clipboard: ResMut<Clipboard>, mut pasted: MessageWriter<Pasted>, waker: Res<Waker>) {
    let text = clipboard.fetch_text().poll_result().and_then(Result::ok);
    pasted.write(Pasted(text.unwrap_or_default()));
    waker.wake();
}

/// Like a browser, to the downloads folder.
fn start_exports(mut exports: MessageReader<Exported>, errands: Res<Errands>) {
    for Exported(text) in exports.read() {
        let text = text.clone();
        errands.start(move || {
            let path = downloads().join(words::export_name(local_time(jiff::Timestamp::now())));
            Outcome::Notice(match store::write_text(&path, &text) {
                Ok(()) => Notice::Exported { place: path.display().to_string() },
                Err(error) => Notice::ExportFailed(store::fault_of(error)),
            })
        });
    }
}

fn downloads() -> PathBuf {
    UserDirs::new()
        .map(|user| user.download_dir().unwrap_or(user.home_dir()).to_owned())
        .unwrap_or_default()
}

fn start_imports(
    mut imports: MessageReader<Import>,
    mut drops: MessageReader<FileDragAndDrop>,
    errands: Res<Errands>,
) {
    for _ in imports.read() {
        errands.start(|| {
            let dialog = rfd::FileDialog::new().set_directory(downloads());
            let chosen = dialog.add_filter(words::title(), &["json"]).pick_file();
            chosen.map_or(Outcome::Notice(Notice::NoFileChosen), |path| read(&path))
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
    let refused = |error| Outcome::Notice(Notice::ImportRefused(store::fault_of(error)));
    store::read_text(path).map_or_else(refused, Outcome::Read)
}
