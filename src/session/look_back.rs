//! An earlier position of the game that is being played. The coach keeps quiet, so it is not help.

use super::{
    ReviewCommand, SessionCommand, Step,
    activity::{Activity, Context, Effect},
};
use crate::rules::Game;

#[derive(Clone, Debug)]
pub struct LookBack {
    whole: Game,
    board: Game,
}

impl LookBack {
    pub fn new(whole: Game, discs: usize) -> Self {
        Self { board: whole.prefix(discs), whole }
    }

    pub fn whole(&self) -> &Game {
        &self.whole
    }

    fn destination(&self, command: &SessionCommand) -> Option<usize> {
        let discs = self.board.actions().len();
        match *command {
            SessionCommand::ShowMove(number) => Some(number),
            SessionCommand::Review(ReviewCommand::Step(Step::Back)) => discs.checked_sub(1),
            SessionCommand::Review(ReviewCommand::Step(Step::Next)) => {
                (self.board != self.whole).then_some(discs + 1)
            }
            _ => None,
        }
    }
}

impl Activity for LookBack {
    fn game(&self) -> &Game {
        &self.board
    }

    fn allows(&self, command: &SessionCommand, _: &Context) -> bool {
        self.destination(command).is_some()
    }

    fn apply(&mut self, command: SessionCommand, _: &Context) -> Option<Effect> {
        self.board = self.whole.prefix(self.destination(&command)?);
        None
    }

    fn has_coach(&self) -> bool {
        false
    }
}
