//! What can be asked of the session, and what comes of it.

use super::{
    Answer, CourseCommand, DrillCommand, EngineState, FarGame, Offer, OfferCommand, PlayCommand,
    PlayedGame, Question, ReviewCommand,
    editor::EditorCommand,
    progress::{Event, ShelvedPuzzle},
};
use crate::{
    coach::lessons::Lesson,
    rules::{Column, ColumnError, Position},
};

/// Keys, clicks, touches, typed lines and the computer all speak in these.
#[derive(Clone, Debug, PartialEq)]
pub enum SessionCommand {
    /// A person's move, or their attempt at one, for whichever has the board.
    Drop(Result<Column, ColumnError>),
    /// Plays the computer's move for whatever is on the board by then, so it cannot be stale.
    LetComputerMove,
    Learn(Question, Answer),
    SetEngine(EngineState),
    Undo,
    Redo,
    Hint,

    Play(PlayCommand),
    Review(ReviewCommand),
    Drill(DrillCommand),
    Course(CourseCommand),
    Offer(OfferCommand),
    Editor(EditorCommand),

    /// A position from a link. It is offered instead of set up if the computer would move at once.
    OpenPosition(Position),
    OpenOffer(Offer),
    /// Opens the editor, on the board that it was left with.
    OpenEditor,
    OpenReview(PlayedGame),
    /// Puts a game with a friend far away on the board, or brings it up to date.
    ShowFar(FarGame),
    OpenPuzzle(ShelvedPuzzle),
    /// A lesson's scenes, and then its exercises from this one on.
    OpenLesson(Lesson, usize),
    /// Goes back one level: from a retry to its review, and from anything else to the game.
    Leave,
}

macro_rules! wraps {
    ($($variant:ident($command:ty)),+) => {$(
        impl From<$command> for SessionCommand {
            fn from(command: $command) -> Self {
                Self::$variant(command)
            }
        }
    )+};
}

wraps!(
    Play(PlayCommand),
    Review(ReviewCommand),
    Drill(DrillCommand),
    Course(CourseCommand),
    Offer(OfferCommand),
    Editor(EditorCommand)
);

/// Something that the world outside the session should know.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    Refused(Refusal),
    /// A game for the history: finished, or put aside.
    Played(PlayedGame),
    Progressed(Event),
}

/// Why a person's move was not made. It never costs the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    BadColumn(ColumnError),
    ColumnFull(Column),
}
