//! `connect4 export` and `connect4 import`: everything that the window remembers, as one file.

use std::{
    io::{self, ErrorKind, Write},
    path::Path,
    process::ExitCode,
};

use super::{Error, stderr, terminal};
use crate::{
    session::{GameInPlay, Notice, Play, PlayCommand, Report, Seeds, Tone},
    store::{self, Files, Job, News, Snapshot, Store},
    words::{self, say},
};

const STANDARD_STREAM: &str = "-";

pub fn export(file: Option<&Path>) -> Result<ExitCode, Error> {
    let mut store = Store::new(Files::locate());
    store.work(Job::Export);
    let mut status = ExitCode::SUCCESS;
    for news in store.take_news() {
        match (news, file.filter(|&file| file != STANDARD_STREAM)) {
            (News::Exported(text), None) => io::stdout().write_all(text.as_bytes())?,
            (News::Exported(text), Some(file)) => match store::write_text(file, &text) {
                Err(error) if error.kind() != ErrorKind::BrokenPipe => {
                    return Err(failure(&Notice::ExportFailed(store::fault_of(error))));
                }
                _ => {}
            },
            (News::Notice(notice), _) => {
                stderr::error(words::notice(&notice));
                status = ExitCode::FAILURE;
            }
            _ => {}
        }
    }
    Ok(status)
}

pub fn import(file: &Path) -> Result<(), Error> {
    let text = if file == STANDARD_STREAM {
        store::read_stream(io::stdin())
    } else {
        store::read_text(file)
    };
    let text = text.map_err(|error| failure(&Notice::ImportRefused(store::fault_of(error))))?;
    let mut store = Store::new(Files::locate());
    store.work(Job::Import(text));
    if let Some(game) = tell_news(&mut store)?
        && may_take_the_board()?
    {
        let Snapshot { series, settings } = store.load();
        let mut play = Play::new(series, Seeds::default());
        play.apply(PlayCommand::Resume(game));
        for report in play.take_reports() {
            if let Report::Played(played) = report {
                store.work(Job::Record(played));
            }
        }
        store.work(Job::Save(Snapshot { series: play.series().clone(), settings }.into()));
        tell_news(&mut store)?;
    }
    Ok(())
}

/// A script cannot be asked, and has always been given the file's game.
fn may_take_the_board() -> io::Result<bool> {
    Ok(!terminal::is_attended()
        || terminal::ask(say!("terminal-take-the-board"))?
            .is_some_and(|answer| terminal::is_yes(&answer)))
}

/// Tells the store's news, and returns the game that it offers for the board.
fn tell_news(store: &mut Store) -> Result<Option<GameInPlay>, Error> {
    let mut offered = None;
    for news in store.take_news() {
        match news {
            News::Offered(game) => offered = Some(game),
            News::Notice(notice @ (Notice::ImportRefused(_) | Notice::CannotSave(_))) => {
                return Err(failure(&notice));
            }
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
    Ok(offered)
}

fn failure(notice: &Notice) -> Error {
    Error::Message(words::notice(notice))
}
