//! Help in two steps: what to look for, then where and why.

use serde::{Deserialize, Serialize};

use super::{
    CoachError, DoubleThreat, Pattern, Prospect, Reason,
    explain::{Ideas, plain_idea},
    oracle::Oracle,
};
use crate::{
    engine::{Cancel, Solver},
    rules::{Column, Game, Player},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub nudge: Nudge,
    /// A column of the best score.
    pub column: Column,
    pub reason: Reason,
}

/// What `player` should look for. It gives no column away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nudge {
    pub player: Player,
    pub topic: Topic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Topic {
    Win,
    OpenThree,
    Fork,
    Stack,
    Chain,
    Trap,
    Squeeze,
    WaitingThreat,
    Attack,
    Block,
    OnlySafe,
    Danger,
    RivalsCell,
    Centre,
    Plain(Prospect),
}

impl From<&Pattern> for Topic {
    fn from(pattern: &Pattern) -> Self {
        match pattern {
            Pattern::Wins(_) => Self::Win,
            Pattern::Double(DoubleThreat::OpenThree(_)) => Self::OpenThree,
            Pattern::Double(DoubleThreat::Fork(_)) => Self::Fork,
            Pattern::Double(DoubleThreat::Stack(_)) => Self::Stack,
            Pattern::Chain(_) => Self::Chain,
            Pattern::Trap(_) => Self::Trap,
            Pattern::Squeeze { .. } => Self::Squeeze,
            Pattern::Waits(_) => Self::WaitingThreat,
            Pattern::Prepares { .. } => Self::Attack,
            Pattern::TooLate(_) | Pattern::Blocks(_) => Self::Block,
            Pattern::OnlySafe(_) => Self::OnlySafe,
            Pattern::Prevents { .. } => Self::Danger,
            Pattern::Denies(_) => Self::RivalsCell,
            Pattern::Centre { .. } => Self::Centre,
            Pattern::Plain(prospect) => Self::Plain(*prospect),
        }
    }
}

/// The best move that is easiest to explain, for the player to move.
pub fn hint(solver: &mut Solver, game: &Game, cancel: &Cancel) -> Result<Hint, CoachError> {
    let oracle = &mut Oracle { solver, cancel };
    let best = oracle.best(game)?;
    let mut idea = Ideas::find(oracle, game, &best)?.clearest;
    if idea.pattern.is_plain() {
        idea = plain_idea(oracle, game, &best, idea.play)?;
    }
    let (column, prospect) = (idea.play.cell.column, Prospect::new(best.score, game));
    let reason = Reason::for_best(idea, prospect);
    let topic = reason.idea().map_or(Topic::Plain(prospect), |idea| Topic::from(&idea.pattern));
    Ok(Hint { nudge: Nudge { player: game.to_move(), topic }, column, reason })
}
