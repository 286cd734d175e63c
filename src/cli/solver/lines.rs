//! Lines of text, in bounded memory and without waiting for a writer that is waiting for us.

use std::{
    io::{self, Read},
    mem,
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
    vec,
};

use crate::rules::{
    MAX_POSITION_BYTES,
    boards::{Overlong, Wait},
};

/// How long a writer may take over the next line of a board.
const PATIENCE: Duration = Duration::from_millis(200);
const CHUNK_BYTES: usize = 16 * 1024;

/// Whether a reader may have to wait for whoever writes to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Supply {
    File,
    Stream,
}

/// The lines of a reader, ended by LF, CRLF or CR. A thread does the reading, because that is the
/// portable way to give up on a read.
pub struct Lines {
    chunks: Receiver<io::Result<Vec<u8>>>,
    bytes: vec::IntoIter<u8>,
    supply: Supply,
    follows_cr: bool,
}

impl Lines {
    pub fn new(mut reader: impl Read + Send + 'static, supply: Supply) -> io::Result<Self> {
        let (sender, chunks) = mpsc::sync_channel(4);
        thread::Builder::new().spawn(move || {
            let mut buffer = [0; CHUNK_BYTES];
            loop {
                let chunk = match reader.read(&mut buffer) {
                    Ok(0) => return,
                    Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                    read => read.map(|length| buffer[..length].to_vec()),
                };
                let has_failed = chunk.is_err();
                if sender.send(chunk).is_err() || has_failed {
                    return;
                }
            }
        })?;
        Ok(Self { chunks, bytes: Vec::new().into_iter(), supply, follows_cr: false })
    }

    /// `None` is the end of the text, or of a brief wait. A line that has begun is waited for.
    pub fn read(&mut self, wait: Wait) -> io::Result<Option<Result<String, Overlong>>> {
        let mut line = Vec::new();
        loop {
            let Some(byte) = self.bytes.next() else {
                let is_brief = wait == Wait::Briefly && self.supply == Supply::Stream;
                let chunk = match is_brief && line.is_empty() {
                    true => self.chunks.recv_timeout(PATIENCE).ok(),
                    false => self.chunks.recv().ok(),
                };
                match chunk {
                    Some(chunk) => self.bytes = chunk?.into_iter(),
                    None if line.is_empty() => return Ok(None),
                    None => break,
                }
                continue;
            };
            let follows_cr = mem::replace(&mut self.follows_cr, byte == b'\r');
            match byte {
                b'\n' if follows_cr => {}
                b'\n' | b'\r' => break,
                _ if line.len() > MAX_POSITION_BYTES => {}
                _ => line.push(byte),
            }
        }
        let fits = line.len() <= MAX_POSITION_BYTES;
        Ok(Some(fits.then(|| String::from_utf8_lossy(&line).into_owned()).ok_or(Overlong)))
    }
}
