//! What can be asked of the session, and what comes of it.

use super::{
    Answer, CourseCommand, DrillCommand, EngineState, Millis, Offer, OfferCommand, PlayCommand,
    PlayedGame, Question, ReviewCommand,
    editor::EditorCommand,
    online::{OnlineCommand, OnlineId, OnlineNews, RoomCommand, SavedGame},
    progress::{ChosenLine, ChosenPuzzle, Event},
};
use crate::{
    coach::lessons::Lesson,
    rules::{Action, Column, ColumnError, MoveError, Position, Variant},
};

/// Keys, clicks, touches, typed lines and the computer all speak in these.
#[derive(Clone, Debug, PartialEq)]
pub enum SessionCommand {
    /// A person's drop, or their attempt at one, for whichever has the board.
    Drop(Result<Column, ColumnError>),
    /// A person's move of any kind.
    Move(Action),
    /// Plays the computer's move for whatever is on the board by then, so it cannot be stale.
    LetComputerMove,
    EngineAnswered(Question, Answer),
    SetEngine(EngineState),
    /// For a clock between two people: the time, or `None` while nobody is looking.
    SetTime(Option<Millis>),
    Undo,
    Redo,
    Hint,
    /// A press on this move in the list of moves, counting from 1.
    ShowMove(usize),
    Play(PlayCommand),
    Review(ReviewCommand),
    Drill(DrillCommand),
    Course(CourseCommand),
    Offer(OfferCommand),
    Editor(EditorCommand),
    Online(OnlineCommand),
    Room(RoomCommand),

    /// A position from a link. It is offered instead of set up if the computer would move at once.
    OpenPosition(Position),
    OpenOffer(Offer),
    /// Opens the editor, on the board that it was left with.
    OpenEditor,
    OpenReview(PlayedGame),
    /// A review from a link, with this many discs down.
    OpenSharedReview(Position, usize),
    /// Reviews the online game on the board. Leaving the review leads back to the friend.
    ReviewOnline,
    OpenPuzzle(ChosenPuzzle),
    OpenLine(ChosenLine),
    /// A lesson's scenes, and then its exercises from this one on.
    OpenLesson(Lesson, usize),
    /// Goes back one level: to the activity behind this one, or else to the game.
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
    Editor(EditorCommand),
    Online(OnlineCommand),
    Room(RoomCommand)
);

/// Something that the world outside the session should know.
#[derive(Clone, Debug, PartialEq)]
pub enum Report {
    Refused(BadMove),
    /// A game for the history: finished, or put aside.
    Played(PlayedGame),
    Progressed(Event),
    /// An online game's file to write, or with `None` to remove.
    SaveOnline(OnlineId, Option<Box<SavedGame>>),
    OnlineNews(OnlineNews),
}

/// Why a person's move was not made. It never costs the turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadMove {
    BadColumn(ColumnError),
    ColumnFull(Column),
    NotYourDisc,
    NoSwapNow,
    NoDrawNow,
}

impl BadMove {
    /// `None` in a game that is over, where nobody is asked for a move.
    pub fn of(error: MoveError, variant: Variant) -> Option<Self> {
        Some(match error {
            MoveError::GameOver => return None,
            MoveError::ColumnFull(column) => Self::ColumnFull(column),
            MoveError::NoSuchColumn(_) => Self::BadColumn(ColumnError::OutOfRange),
            MoveError::NotYourDisc(_) => Self::NotYourDisc,
            MoveError::NoSwap if variant.has_swap() => Self::NoSwapNow,
            MoveError::NoDraw if variant.has_popout() => Self::NoDrawNow,
            // Under rules that have no such move, its letter is just no number.
            MoveError::NoPopOut | MoveError::NoSwap | MoveError::NoDraw => {
                Self::BadColumn(ColumnError::NotANumber)
            }
        })
    }
}
