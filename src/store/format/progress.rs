//! Puzzle progress: its stored form in format 2, and the way to and from it.

use serde::{Deserialize, Serialize};

use super::{
    check::{Checked, Field, at_most, each},
    games::{read_game, write_game},
    v1,
};
use crate::{
    coach::puzzles::{Puzzle, Theme},
    rules::{COLUMNS, Game, ROWS},
    session::PuzzleBook,
};

#[derive(Serialize, Deserialize)]
pub struct Puzzles {
    solved: Vec<String>,
    missed: Vec<v1::MissedWin>,
}

impl From<v1::Puzzles> for Puzzles {
    fn from(v1::Puzzles { solved, missed }: v1::Puzzles) -> Self {
        Self { solved, missed }
    }
}

pub fn read(plain: Puzzles) -> Checked<PuzzleBook> {
    let solved = plain.solved.iter().map(|moves| Some(moves.parse::<Game>().ok()?.to_string()));
    let mut book =
        PuzzleBook { solved: solved.collect::<Option<_>>().field("solved")?, missed: Vec::new() };
    book.add_missed(each("missed", plain.missed, read_missed)?);
    Ok(book)
}

fn read_missed(plain: v1::MissedWin) -> Checked<Puzzle> {
    let game = read_game(plain.game).field("game")?;
    let discs_left = (ROWS * COLUMNS - game.moves().len()).div_ceil(2);
    Ok(Puzzle {
        win_in: at_most(plain.win_in, discs_left).filter(|&moves| moves > 0).field("win_in")? as u8,
        theme: Theme::ALL.into_iter().find(|theme| theme.name() == plain.theme).field("theme")?,
        game: game.outcome().is_none().then_some(game).field("game.moves")?,
    })
}

pub fn write(book: &PuzzleBook) -> Puzzles {
    let write_missed = |puzzle: &Puzzle| v1::MissedWin {
        game: write_game(&puzzle.game),
        theme: puzzle.theme.name().to_owned(),
        win_in: puzzle.win_in.into(),
    };
    Puzzles {
        solved: book.solved.iter().cloned().collect(),
        missed: book.missed.iter().map(write_missed).collect(),
    }
}
