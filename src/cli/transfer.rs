//! `connect4 export` and `connect4 import`: everything that the window remembers, as one file.

use std::{
    io::{self, Write},
    path::Path,
};

use super::Error;
use crate::{
    store::{self, Files, Job, Keeper, News, Record, Snapshot, Trouble},
    words::storage,
};

pub fn export(file: Option<&Path>) -> Result<(), Error> {
    let mut keeper = Keeper::new(Files::locate());
    for news in work(&mut keeper, Job::Export)? {
        match (news, file) {
            (News::Exported(text), Some(file)) => store::write_text(file, &text)
                .map_err(|error| Error::Message(format!("cannot write {file:?}: {error}")))?,
            (News::Exported(text), None) => io::stdout().write_all(text.as_bytes())?,
            _ => {}
        }
    }
    Ok(())
}

pub fn import(file: &Path) -> Result<(), Error> {
    let text =
        store::read_text(file).map_err(|error| Error::Message(storage::import_refused(error)))?;
    let mut keeper = Keeper::new(Files::locate());
    for news in work(&mut keeper, Job::Import(text))? {
        match news {
            News::ImportRefused(error) => {
                return Err(Error::Message(storage::import_refused(error)));
            }
            News::Imported { new_games, series, settings } => {
                let before = keeper.load();
                let after = Snapshot {
                    series: series.map_or_else(|| before.series.clone(), |series| *series),
                    settings: settings.unwrap_or(before.settings),
                };
                if let Some(displaced) = before.series.displaced_by(&after.series) {
                    work(&mut keeper, Job::Record(Record::new(displaced.clone())))?;
                }
                work(&mut keeper, Job::Save(after.into()))?;
                writeln!(io::stdout(), "{}", storage::imported(new_games))?;
            }
            _ => {}
        }
    }
    Ok(())
}

/// Does a job. Trouble that the window would play through is an error here, except a damaged
/// file, which has been dealt with.
fn work(keeper: &mut Keeper, job: Job) -> Result<Vec<News>, Error> {
    keeper.work(job);
    let news = keeper.take_news();
    for news in &news {
        match news {
            News::Trouble(trouble @ Trouble::Damaged { .. }) => {
                anstream::eprintln!("note: {trouble}")
            }
            News::Trouble(trouble) => return Err(Error::Message(trouble.to_string())),
            _ => {}
        }
    }
    Ok(news)
}
