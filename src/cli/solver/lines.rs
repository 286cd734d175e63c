//! Lines of text, in bounded memory.

use std::io::{self, BufRead, Bytes};

use crate::rules::MAX_POSITION_BYTES;

/// A line was longer than [`MAX_POSITION_BYTES`], and was dropped as it was read.
#[derive(Debug, PartialEq, Eq)]
pub struct TooLong;

/// The lines of a reader, ended by LF, CRLF or CR. Each is returned without reading past its end,
/// because the writer may be waiting for an answer.
pub struct Lines<R> {
    bytes: Bytes<R>,
    follows_cr: bool,
}

impl<R: BufRead> Lines<R> {
    pub fn new(reader: R) -> Self {
        Self { bytes: reader.bytes(), follows_cr: false }
    }
}

impl<R: BufRead> Iterator for Lines<R> {
    type Item = io::Result<Result<String, TooLong>>;

    fn next(&mut self) -> Option<Self::Item> {
        let mut line = Vec::new();
        loop {
            let byte = match self.bytes.next() {
                Some(Ok(byte)) => byte,
                Some(Err(error)) => return Some(Err(error)),
                None if line.is_empty() => return None,
                None => break,
            };
            let follows_cr = std::mem::replace(&mut self.follows_cr, byte == b'\r');
            match byte {
                b'\n' if follows_cr => {}
                b'\n' | b'\r' => break,
                _ if line.len() > MAX_POSITION_BYTES => {}
                _ => line.push(byte),
            }
        }
        let fits = line.len() <= MAX_POSITION_BYTES;
        Some(Ok(fits.then(|| String::from_utf8_lossy(&line).into_owned()).ok_or(TooLong)))
    }
}
