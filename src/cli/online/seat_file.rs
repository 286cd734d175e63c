//! A terminal's ticket on the disk, so that `--join` with the same link goes back to the same seat.

use std::{
    fs::{self, DirBuilder, File},
    io,
    path::PathBuf,
};

use crate::{
    online::{Link, Ticket},
    store::{self, Files},
};

/// It is locked while a terminal plays from it. So a second terminal on the same machine is a
/// second person, and takes the other seat.
pub struct SeatFile {
    path: PathBuf,
    _lock: File,
}

impl SeatFile {
    pub fn new() -> io::Result<Self> {
        let mut private = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut private, 0o700);
        private.recursive(true).create(folder()?)?;
        Self::lock(folder()?.join(format!("{:016x}.json", rand::random::<u64>())))
    }

    /// A ticket for this link that no terminal is playing from: one whose turn it is, if any.
    pub fn find(link: &Link) -> Option<(Self, Ticket)> {
        let paths = fs::read_dir(folder().ok()?).ok()?.flatten().map(|entry| entry.path());
        let mut tickets: Vec<(PathBuf, Ticket)> = paths
            .filter_map(|path| {
                let ticket: Ticket = serde_json::from_str(&store::read_text(&path).ok()?).ok()?;
                (ticket.link().as_ref() == Some(link)).then_some((path, ticket))
            })
            .collect();
        tickets.sort_by_key(|(_, ticket)| (ticket.seat().is_none(), !ticket.is_my_turn()));
        tickets.into_iter().find_map(|(path, ticket)| Some((Self::lock(path).ok()?, ticket)))
    }

    fn lock(path: PathBuf) -> io::Result<Self> {
        // The ticket's own file is replaced at each save, which would shed a lock.
        let lock = File::create(path.with_extension("lock"))?;
        lock.try_lock()?;
        Ok(Self { path, _lock: lock })
    }

    pub fn save(&self, ticket: &Ticket) -> io::Result<()> {
        store::write_text(&self.path, &serde_json::to_string(ticket)?)
    }

    pub fn remove(self) {
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

fn folder() -> io::Result<PathBuf> {
    Files::locate().path("terminal-seats")
}
