//! The things that can have the board.

use super::{
    Course, Drill, FarGame, Knowledge, Offer, Question, Review, editor::Editor,
    progress::ShelvedPuzzle,
};
use crate::rules::{Column, Game, MoveError};

/// The game that is being played waits, untouched, behind anything but `Playing`.
#[derive(Clone, Debug, Default)]
pub enum Activity {
    #[default]
    Playing,
    Choosing(Offer),
    Editing(Editor),
    Reviewing(Review),
    Retrying(Review, Drill),
    Solving(ShelvedPuzzle, Drill),
    Learning(Course),
    Far(FarGame),
}

/// What the session needs of whichever has the board.
pub(super) trait OnBoard {
    fn game(&self) -> &Game;

    /// Whether the next disc, if the game has room for one, is a person's to drop.
    fn waits_for_a_person(&self, knowledge: &Knowledge) -> bool;

    /// The computer's move, once it is due and known.
    fn computer_move(&self, _: &Knowledge) -> Option<Column> {
        None
    }

    /// What it wants of the engine, the most urgent first.
    fn questions(&self) -> Vec<Question> {
        Vec::new()
    }

    fn drop_disc(&mut self, column: Column) -> Result<(), MoveError>;
}

impl Activity {
    /// What has the board in place of the game that is being played.
    pub(super) fn in_front(&self) -> Option<&dyn OnBoard> {
        match self {
            Self::Playing => None,
            Self::Choosing(offer) => Some(offer),
            Self::Editing(editor) => Some(editor),
            Self::Reviewing(review) => Some(review),
            Self::Retrying(_, drill) | Self::Solving(_, drill) => Some(drill),
            Self::Learning(course) => Some(course),
            Self::Far(far) => Some(far),
        }
    }

    pub(super) fn in_front_mut(&mut self) -> Option<&mut dyn OnBoard> {
        match self {
            Self::Playing => None,
            Self::Choosing(offer) => Some(offer),
            Self::Editing(editor) => Some(editor),
            Self::Reviewing(review) => Some(review),
            Self::Retrying(_, drill) | Self::Solving(_, drill) => Some(drill),
            Self::Learning(course) => Some(course),
            Self::Far(far) => Some(far),
        }
    }

    pub(super) fn drill_mut(&mut self) -> Option<&mut Drill> {
        match self {
            Self::Retrying(_, drill) | Self::Solving(_, drill) => Some(drill),
            Self::Learning(course) => course.drill_mut(),
            _ => None,
        }
    }
}
