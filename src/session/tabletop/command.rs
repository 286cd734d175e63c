//! What can be done at the tabletop, and what comes of it.

use crate::{
    coach::puzzles::Puzzle,
    rules::{Column, ColumnError, Game, Player},
    session::{
        Answer, Colour, Controller, Name, PlayedGame, Question, Series, ShelvedPuzzle, Step,
    },
};

/// Keys, clicks, touches, buttons and the computer all speak in these.
#[derive(Clone, Debug, PartialEq)]
pub enum Command {
    /// A person's move, or their attempt at one.
    Drop(Result<Column, ColumnError>),
    /// Plays the computer's move for whatever is on the board by then, so it cannot be stale.
    LetComputerMove,
    Learn(Question, Answer),
    Undo,
    Redo,
    Reset,
    Hint,

    Rename(Player, Name),
    Recolour(Player, Colour),
    SetOpponent(Controller),
    SetStarter(Player),
    ShowTruths(bool),
    ClearTally,

    /// Starts a game from a position.
    SetUp(Game),
    /// Takes up an unfinished game from the history.
    Resume(PlayedGame),
    /// Puts an imported series in place of this one.
    Replace(Box<Series>),
    Review(PlayedGame),
    Step(Step),
    /// "Try again from here".
    Retry,
    StartPuzzle(ShelvedPuzzle),
    /// Goes back one level: from a retry to its review, and from there or a puzzle to the game.
    Leave,
}

/// Something that the world outside the tabletop should know.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    Refused(Refusal),
    /// A game for the history: finished, or making way for another.
    Played(PlayedGame),
    Solved(Puzzle),
    Missed(Vec<Puzzle>),
}

/// Why a person's move was not made. It never costs the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    BadColumn(ColumnError),
    ColumnFull(Column),
}
