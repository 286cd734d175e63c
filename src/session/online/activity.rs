//! An online game, as an activity of the session.

use super::{OnlineGame, RoomCommand};
use crate::{
    rules::{Action, Game, MoveError},
    session::{
        HintStage, OpenActivity, Report, Review, Seats, SessionCommand,
        activity::{Activity, Context, Effect},
    },
};

impl Activity for OnlineGame {
    fn game(&self) -> &Game {
        &self.played().game
    }

    fn seats(&self) -> Option<&Seats> {
        Some(&self.played().seats)
    }

    fn waits_for_a_person(&self) -> bool {
        let mut moves = self.game().legal_actions();
        moves
            .next()
            .is_some_and(|action| matches!(self.check(&RoomCommand::Play(action)), Ok(Some(_))))
    }

    fn make_move(&mut self, action: Action) -> Result<(), MoveError> {
        self.game().check(action)?;
        self.command(&RoomCommand::Play(action));
        Ok(())
    }

    fn translate(&self, command: SessionCommand) -> SessionCommand {
        if command == SessionCommand::Undo { RoomCommand::AskTakeBack.into() } else { command }
    }

    fn allows(&self, command: &SessionCommand, _: &Context) -> bool {
        match command {
            SessionCommand::Room(command) => matches!(self.check(command), Ok(Some(_))),
            SessionCommand::ReviewOnline => {
                self.is_over()
                    && self.room().is_some_and(|room| room.tournament.is_none())
                    && !self.game().actions().is_empty()
            }
            _ => false,
        }
    }

    fn apply(&mut self, command: SessionCommand, _: &Context) -> Option<Effect> {
        let SessionCommand::Room(command) = command else {
            let review = Review::new(self.played().clone());
            return Some(Effect::OpenOnTop(OpenActivity::Review(review).into()));
        };
        self.command(&command);
        None
    }

    fn update(&mut self, _: &Context) -> Option<Report> {
        self.see_results();
        None
    }

    /// The friend could not know of it.
    fn next_hint(&self, _: HintStage) -> Option<HintStage> {
        None
    }

    fn has_coach(&self) -> bool {
        false
    }
}
