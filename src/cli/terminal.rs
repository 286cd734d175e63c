//! Asking and telling in a terminal, or over pipes.

use std::{
    fmt::Display,
    io::{self, BufRead, IsTerminal, Read, Write},
};

use super::board;
use crate::{rules::Game, session::Seats, text::MAX_POSITION_BYTES, words};

pub fn tell(words: impl Display) -> io::Result<()> {
    let mut out = anstream::stdout().lock();
    writeln!(out, "{words}")?;
    out.flush()
}

/// Whether a person is typing and reading, and not a program.
pub fn is_attended() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

pub fn ask(question: impl Display) -> io::Result<Option<String>> {
    tell(question)?;
    read_line()
}

/// One line, trimmed. `None` is the end of input.
pub fn read_line() -> io::Result<Option<String>> {
    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    let length = (&mut input).take(MAX_POSITION_BYTES as u64).read_until(b'\n', &mut line)?;
    if length == MAX_POSITION_BYTES && !line.ends_with(b"\n") {
        // No answer is this long, so the line counts as a blank one.
        input.skip_until(b'\n')?;
        line.clear();
    }
    let line = String::from_utf8_lossy(&line);
    Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
}

pub fn is_yes(answer: &str) -> bool {
    words::is_yes(answer)
}

pub fn show_grid(game: &Game, seats: &Seats) -> io::Result<()> {
    tell(board::text(game.grid(), seats))
}

/// The grid, with the message about its latest move.
pub fn show_move(game: &Game, seats: &Seats) -> io::Result<()> {
    show_grid(game, seats)?;
    words::last_move_in_terminal(seats, game).map_or(Ok(()), tell)
}
