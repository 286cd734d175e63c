//! Copying a SQLite database out while it is in use, and back in.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
};

use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};

use super::{
    connection::migrate,
    file::{DatabaseFile, SUFFIXES},
    location::Database,
    sqlite,
};
use crate::network::server::error::Error;

/// Gives the number of rooms in the backup.
pub async fn back_up(database: &Database, to: &Path) -> Result<u64, Error> {
    let (source, backup) = (database.sqlite_file().ok_or(Error::NotAFile)?, DatabaseFile::at(to));
    if to.symlink_metadata().is_ok() {
        return Err(Error::Exists(to.to_owned()));
    }
    let copy = PartialCopy::make(source.options(), &backup).await?;
    copy.finish(&backup)
}

/// Gives the number of rooms restored, and where the database that was there is kept now.
pub async fn restore(database: &Database, from: &Path) -> Result<(u64, Option<PathBuf>), Error> {
    let (target, backup) = (database.sqlite_file().ok_or(Error::NotAFile)?, DatabaseFile::at(from));
    let _lock = target.lock()?;
    // With no log beside it, it can be read without writing anything in its folder.
    let is_whole = !backup.with_suffix("-wal").exists();
    let copy =
        PartialCopy::make(backup.options().read_only(true).immutable(is_whole), &target).await?;
    // This refuses a backup from a newer version, before anything is replaced.
    let mut db = SqliteConnectOptions::new().filename(&copy.path).connect().await?;
    migrate(&mut db, sqlite::MIGRATIONS).await?;
    db.close().await?;
    let now = jiff::Timestamp::now().strftime("%F-%H%M%S%.3f");
    let kept = DatabaseFile(target.with_suffix(&format!(".replaced-{now}")));
    for suffix in SUFFIXES {
        let old = target.with_suffix(suffix);
        if old.is_file() {
            fs::rename(&old, kept.with_suffix(suffix)).map_err(Error::at(old))?;
        }
    }
    Ok((copy.finish(&target)?, kept.0.exists().then_some(kept.0)))
}

/// A copy gets its real name only when it is whole and on the disk. Otherwise it is deleted.
struct PartialCopy {
    path: PathBuf,
    file: File,
    rooms: u64,
}

impl PartialCopy {
    /// `VACUUM INTO` reads one snapshot, and holds up no move. SQLite's own `.backup` starts again
    /// at every write, so on a busy server it never ends.
    async fn make(source: SqliteConnectOptions, target: &DatabaseFile) -> Result<Self, Error> {
        let (from, path) = (source.get_filename(), target.with_suffix(".partial"));
        fs::metadata(from).map_err(Error::at(from))?;
        let _ = fs::remove_file(&path);
        let file = target.create_private(&path).map_err(Error::at(&target.0))?;
        let mut copy = Self { path, file, rooms: 0 };
        let copied = async {
            let mut db = source.connect().await?;
            sqlx::query("VACUUM INTO $1").bind(copy.path.to_str()).execute(&mut db).await?;
            db.close().await?;
            let mut db = SqliteConnectOptions::new().filename(&copy.path).connect().await?;
            copy.rooms =
                sqlx::query_scalar("SELECT count(*) FROM rooms").fetch_one(&mut db).await?;
            db.close().await
        };
        copied.await.map_err(|error| Error::Copy(from.to_owned(), error))?;
        Ok(copy)
    }

    fn finish(self, target: &DatabaseFile) -> Result<u64, Error> {
        let renamed = self.file.sync_all().and_then(|()| fs::rename(&self.path, &target.0));
        renamed.map_err(Error::at(&target.0))?;
        // The new name must reach the disk too. Windows cannot open a folder, and needs no help.
        if let Some(Ok(folder)) = target.0.parent().map(File::open) {
            folder.sync_all()?;
        }
        Ok(self.rooms)
    }
}

impl Drop for PartialCopy {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.path);
    }
}
