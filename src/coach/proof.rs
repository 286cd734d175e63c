//! The reason for a move where no pattern holds: what it is proved to be worth, and the line.

use serde::{Deserialize, Serialize};

use super::{Coach, Marks, Prospect, explain::dropped_discs, oracle::CoachResult};
use crate::{
    engine::Score,
    rules::{Action, Cell, Game, Outcome, Row},
};

/// How much of the best line to show when its end is not in sight.
const PLAIN_LINE: usize = 4;

/// What is known of one move.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Proof {
    pub action: Action,
    pub claim: Claim,
    /// `action` and the best play after it, to the end if that is in sight.
    pub line: Vec<Action>,
    pub marks: Marks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Claim {
    WinsNow,
    /// It makes the other player's line, or lets them make one next.
    LosesNow,
    /// Its own score is not proved, but every other move loses.
    OthersLose,
    Worth(Prospect),
}

impl Proof {
    /// `score` is that of `action`, if it is proved.
    pub(super) fn new(
        coach: &mut Coach,
        game: &Game,
        action: Action,
        score: Option<Score>,
    ) -> CoachResult<Self> {
        let mut end = game.after(action)?;
        let prospect = score.map_or(Prospect::Unknown, |score| Prospect::new(score, game));
        let is_in_sight = prospect.win_in_sight().or(prospect.loss_in_sight()).is_some();
        if let Some(score) = score {
            end =
                coach.play_out(&end, -score, if is_in_sight { usize::MAX } else { PLAIN_LINE })?;
        }
        let line = end.actions()[game.actions().len()..].to_vec();
        let has_choice = game.legal_actions().count() > 1;
        let claim = match (end.outcome(), line.len()) {
            (Some(Outcome::Win(winner)), 1) if winner == game.to_move() => Claim::WinsNow,
            (Some(Outcome::Win(winner)), 1 | 2) if winner != game.to_move() => Claim::LosesNow,
            _ if score.is_none()
                && has_choice
                && coach.no_other_beats(game, action, -Score::SLOWEST_WIN)? =>
            {
                Claim::OthersLose
            }
            _ => Claim::Worth(prospect),
        };
        let cells = match action {
            Action::Drop(column) => vec![game.landing_cell(column)?],
            Action::Pop(column) => vec![Cell { column, row: Row::BOTTOM }],
            Action::Swap => Vec::from_iter(game.last_disc().map(|disc| disc.cell)),
            Action::Draw => Vec::new(),
        };
        let marks = Marks { cells, line: dropped_discs(game, &line[..1]) };
        Ok(Self { action, claim, line, marks })
    }
}
