//! `connect4 export` and `connect4 import`: everything that the window remembers, as one file.

use std::{
    io::{self, ErrorKind, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use super::{Error, stderr, terminal};
use crate::{
    session::{Notice, Tone},
    store::{self, BusyBoard, Document, Files, Job, News, Store},
    words::{self, say},
};

const STANDARD_STREAM: &str = "-";

pub fn export(file: Option<&Path>) -> Result<ExitCode, Error> {
    let mut store = Store::new(Files::locate());
    store.work(Job::Export);
    let (mut text, mut is_whole) = (None, true);
    for news in store.take_news() {
        match news {
            News::Exported(exported) => text = Some(exported),
            News::Notice(notice) => {
                stderr::error(words::notice(&notice));
                is_whole = false;
            }
            _ => {}
        }
    }
    let Some(text) = text else { return Ok(ExitCode::FAILURE) };
    let file = file.filter(|&file| file != STANDARD_STREAM);
    if is_whole && text == Document::default().to_readable_text() {
        let folder = Files::locate().path("")?.display().to_string();
        stderr::tell(say!(
            "terminal-note",
            message = say!("terminal-nothing-saved", folder = folder)
        ));
        is_whole &= file.is_none();
    }
    match file {
        None => io::stdout().write_all(text.as_bytes())?,
        Some(file) if file.is_file() && (!is_whole || would_lose_part_of(&store, file)) => {
            let beside = name_beside(file);
            write(&beside, &text)?;
            let [file, beside] = [file, &beside].map(|path| path.display().to_string());
            return Err(Error::Message(say!("terminal-backup-kept", file = file, beside = beside)));
        }
        Some(file) => write(file, &text)?,
    }
    Ok(if is_whole { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn would_lose_part_of(store: &Store, backup: &Path) -> bool {
    let backup = store::read_text(backup).ok().and_then(|text| Document::salvage(&text).ok());
    backup.is_some_and(|(backup, _)| store.has_lost_part_of(backup))
}

/// `backup.partial.json` for `backup.json`, or the first free name like it.
fn name_beside(file: &Path) -> PathBuf {
    let numbered = (2..).map(|number| file.with_extension(format!("partial-{number}.json")));
    let mut names = [file.with_extension("partial.json")].into_iter().chain(numbered);
    names.find(|name| !name.exists()).expect("the numbers never end")
}

fn write(file: &Path, text: &str) -> Result<(), Error> {
    match store::write_text(file, text) {
        Err(error) if error.kind() != ErrorKind::BrokenPipe => {
            Err(failure(&Notice::ExportFailed(store::fault_of(error))))
        }
        _ => Ok(()),
    }
}

pub fn import(file: &Path, take_board: bool) -> Result<(), Error> {
    let text = if file == STANDARD_STREAM {
        store::read_stream(io::stdin())
    } else {
        store::read_text(file)
    };
    let text = text.map_err(|error| failure(&Notice::ImportRefused(store::fault_of(error))))?;
    let mut store = Store::new(Files::locate());
    store.import(&text, if take_board { BusyBoard::Take } else { BusyBoard::Ask });
    if !tell_news(&mut store)? {
        return Ok(());
    }
    if !terminal::is_attended() {
        stderr::tell(say!("terminal-note", message = say!("terminal-board-left")));
    } else if terminal::ask(say!("terminal-take-the-board"))?
        .is_some_and(|it| terminal::is_yes(&it))
    {
        store.import(&text, BusyBoard::Take);
        tell_news(&mut store)?;
    }
    Ok(())
}

/// Tells the store's news, and returns whether it offers a game for the board.
fn tell_news(store: &mut Store) -> Result<bool, Error> {
    let mut is_offered = false;
    for news in store.take_news() {
        match news {
            News::Offered(_) => is_offered = true,
            News::Notice(notice @ Notice::ImportRefused(_)) => return Err(failure(&notice)),
            News::Notice(notice) if notice.tone() == Tone::Success => {
                // The import is done, whether or not anyone is still reading.
                let _ = terminal::tell(words::notice(&notice));
            }
            News::Notice(notice) => {
                stderr::tell(say!("terminal-note", message = words::notice(&notice)));
            }
            _ => {}
        }
    }
    Ok(is_offered)
}

fn failure(notice: &Notice) -> Error {
    Error::Message(words::notice(notice))
}
