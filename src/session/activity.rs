//! What can have the board: a game, a review, a puzzle, a lesson, the editor.
//!
//! A new activity is a file that implements [`Activity`], and a line in [`OpenActivity`].

use super::{
    Aids, AnswerCache, Course, Drill, HintStage, LookBack, Offer, PlayedGame, Question, Report,
    Review, Seats, SessionCommand, online::OnlineId,
};
use crate::{
    coach::Marks,
    rules::{Action, Column, Game, MoveError, Player},
};

/// An activity in front of the game that is being played, which waits untouched behind it.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "no more than three are ever open")]
pub enum OpenActivity {
    Offer(Offer),
    Review(Review),
    LookBack(LookBack),
    Drill(Drill),
    Course(Course),
    /// These two outlast a visit, so the session keeps them.
    Editor,
    Online(OnlineId),
}

/// What an activity may know of the rest of the session.
pub(super) struct Context<'a> {
    pub answers: &'a AnswerCache,
    /// The players of the game that is being played.
    pub seats: &'a Seats,
    pub hint_stage: HintStage,
}

/// What an activity asks of the session, after one of its commands.
pub(super) enum Effect {
    Apply(Box<SessionCommand>),
    /// Leaving the new activity comes back to this one.
    OpenOnTop(Box<OpenActivity>),
    ClearHint,
}

/// The session's questions for whichever activity has the board.
pub(super) trait Activity {
    fn game(&self) -> &Game;

    /// Its own players. Without them it borrows those of the activity behind it.
    fn seats(&self) -> Option<&Seats> {
        None
    }

    /// Whether the next move, if the game goes on, is a person's to make.
    fn waits_for_a_person(&self) -> bool {
        false
    }

    /// The computer's move, once it is due and known.
    fn computer_move(&self, _: &AnswerCache) -> Option<Action> {
        None
    }

    /// Called only for a move that one of the two methods above has asked for.
    fn make_move(&mut self, _: Action) -> Result<(), MoveError> {
        Err(MoveError::GameOver)
    }

    /// Its own command for a general one, such as Undo.
    fn translate(&self, command: SessionCommand) -> SessionCommand {
        command
    }

    /// Whether this is one of its own commands, and would do something.
    fn allows(&self, _: &SessionCommand, _: &Context) -> bool {
        false
    }

    /// Carries out a command that it allows.
    fn apply(&mut self, _: SessionCommand, _: &Context) -> Option<Effect> {
        None
    }

    /// Runs after every command, so that it can act on the engine's answers.
    fn update(&mut self, _: &Context) -> Option<Report> {
        None
    }

    /// What it wants of the engine, the most urgent first.
    fn questions(&self) -> Vec<Question> {
        Vec::new()
    }

    /// The stage that pressing Hint leads to, if there is a hint to give.
    fn next_hint(&self, stage: HintStage) -> Option<HintStage> {
        stage.next().filter(|_| self.waits_for_a_person() && self.game().outcome().is_none())
    }

    /// The column that a hint points at, where it is not the coach's to choose.
    fn expected_column(&self) -> Option<Column> {
        None
    }

    /// What the coach shows without being asked.
    fn aids(&self) -> Aids {
        Aids::default()
    }

    /// Whether the coach may speak of its board. That is help for a game at the same position.
    fn has_coach(&self) -> bool {
        true
    }

    /// The player whom the coach calls "you".
    fn addressee(&self, seats: &Seats) -> Option<Player> {
        seats.lone_person()
    }

    /// The cells and the line of play that its words speak of.
    fn marks(&self, _: &AnswerCache) -> Marks {
        Marks::default()
    }

    /// Whether a line here is somebody's win, and not only something to look at.
    fn can_be_won(&self) -> bool {
        true
    }

    /// The game that the coach goes over, move by move.
    fn reviewed_game(&self) -> Option<&PlayedGame> {
        None
    }

    fn drill(&self) -> Option<&Drill> {
        None
    }
}
