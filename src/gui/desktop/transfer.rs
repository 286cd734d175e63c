//! Getting things out of the window and into it: the clipboard, export and import.

use std::{
    path::{Path, PathBuf},
    sync::mpsc::{Receiver, Sender, channel},
    thread,
};

use bevy::{clipboard::Clipboard, platform::cell::SyncCell, prelude::*};
use directories::UserDirs;

use super::StoreWorker;
use crate::{
    gui::{
        idle::Waker,
        input::InputSource,
        notices::NoticeBoard,
        requests::{Import, Pasted, ReadClipboard, SaveFile, Share, Shared},
    },
    session::Notice,
    store::{self, Job},
    words,
};

pub fn plugin(app: &mut App) {
    let (sender, receiver) = channel();
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(FileTasks { sender, receiver: SyncCell::new(receiver), waker })
        .add_systems(
            PostUpdate,
            (share, paste.run_if(on_message::<ReadClipboard>), save_files, start_imports).chain(),
        )
        .add_systems(Update, finish_tasks.after(InputSource::Store).before(InputSource::Platform));
}

enum TaskResult {
    Notice(Notice),
    Read(String),
}

/// File dialogs and large files are slow, so each task gets a thread.
#[derive(Resource)]
struct FileTasks {
    sender: Sender<TaskResult>,
    receiver: SyncCell<Receiver<TaskResult>>,
    waker: Waker,
}

impl FileTasks {
    fn start(&self, task: impl FnOnce() -> TaskResult + Send + 'static) {
        let (sender, waker) = (self.sender.clone(), self.waker.clone());
        thread::spawn(move || sender.send(task()).map(|()| waker.wake()).is_ok());
    }
}

fn finish_tasks(
    mut tasks: ResMut<FileTasks>,
    mut store: ResMut<StoreWorker>,
    mut notices: ResMut<NoticeBoard>,
) {
    for result in tasks.receiver.get().try_iter() {
        match result {
            TaskResult::Notice(notice) => notices.push(notice),
            TaskResult::Read(text) => store.send(Job::Import(text)),
        }
    }
}

/// There is no site to link to, so this copies the moves, which open anywhere that a link does.
fn share(
    mut shares: MessageReader<Share>,
    mut shared: MessageWriter<Shared>,
    mut clipboard: ResMut<Clipboard>,
    mut notices: ResMut<NoticeBoard>,
    waker: Res<Waker>,
) {
    for share in shares.read() {
        let text = match share {
            // A window has no address for a link to lead to.
            Share::Text(text) | Share::Result(text, _) => text.clone(),
            Share::Query(query) => {
                let bare_moves = query.strip_prefix("pos=").filter(|moves| !moves.contains('&'));
                bare_moves.map_or_else(|| format!("?{query}"), str::to_owned)
            }
        };
        let is_copied = clipboard.set_text(&text).is_ok();
        shared.write_batch(is_copied.then(|| Shared(text.clone())));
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
fn save_files(mut files: MessageReader<SaveFile>, tasks: Res<FileTasks>) {
    for SaveFile { name, text } in files.read().cloned() {
        tasks.start(move || {
            let path = downloads().join(name);
            TaskResult::Notice(match store::write_text(&path, &text) {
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
    tasks: Res<FileTasks>,
) {
    for _ in imports.read() {
        tasks.start(|| {
            let dialog = rfd::FileDialog::new().set_directory(downloads());
            let chosen = dialog.add_filter(words::title(), &["json"]).pick_file();
            chosen.map_or(TaskResult::Notice(Notice::NoFileChosen), |path| read(&path))
        });
    }
    for drop in drops.read() {
        if let FileDragAndDrop::DroppedFile { path_buf, .. } = drop {
            let path = path_buf.clone();
            tasks.start(move || read(&path));
        }
    }
}

fn read(path: &Path) -> TaskResult {
    let refused = |error| TaskResult::Notice(Notice::ImportRefused(store::fault_of(error)));
    store::read_text(path).map_or_else(refused, TaskResult::Read)
}
