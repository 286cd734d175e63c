//! Lines of text, in bounded memory.

use std::io::{self, BufReader, Bytes, Read};

use crate::{cli::position::text_of, text::MAX_POSITION_BYTES};

/// The lines of a reader, ended by LF, CRLF or CR. One that is too long is cut just past the limit.
pub struct Lines {
    bytes: Bytes<BufReader<Box<dyn Read + Send>>>,
    follows_cr: bool,
}

impl Lines {
    pub fn new(reader: Box<dyn Read + Send>) -> Self {
        Self { bytes: BufReader::new(reader).bytes(), follows_cr: false }
    }

    pub fn read(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            let byte = self.bytes.next().transpose()?;
            let follows_cr = std::mem::replace(&mut self.follows_cr, byte == Some(b'\r'));
            match byte {
                None if line.is_empty() => return Ok(None),
                Some(b'\n') if follows_cr => {}
                None | Some(b'\n' | b'\r') => {
                    return Ok(Some(text_of(&line)));
                }
                Some(_) if line.len() > MAX_POSITION_BYTES => {}
                Some(byte) => line.push(byte),
            }
        }
    }
}
