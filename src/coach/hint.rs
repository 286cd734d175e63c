//! Help in two steps: what to look for, then where and why.

use serde::{Deserialize, Serialize};

use super::{
    Claim, Coach, CoachError, DoubleThreat, Pattern, Proof, Prospect, Reason,
    explain::{Ideas, disc_of, has_patterns, plain_idea},
    oracle::CoachResult,
    order::natural_order,
    spot::attack,
};
use crate::rules::{Action, Game, Player};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hint {
    pub nudge: Nudge,
    /// A move of the best score, wherever that is proved.
    pub action: Action,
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
    OthersLose,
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

impl Coach<'_> {
    /// The best move that is easiest to explain, or failing a proof a likely one.
    pub fn hint(&mut self, game: &Game) -> Result<Hint, CoachError> {
        let (reason, prospect) = match self.best(game)? {
            None => (self.unproved_hint(game)?, Prospect::Unknown),
            Some(best) if has_patterns(game) => {
                let mut idea = Ideas::find(self, game, &best)?.clearest;
                if idea.pattern.is_plain() {
                    idea = plain_idea(self, game, idea.play, best.score)?;
                }
                let prospect = Prospect::new(best.score, game);
                (Reason::for_best(idea, prospect), prospect)
            }
            Some(best) => {
                let action = natural_order(game, best.actions.into_iter())[0];
                let proof = Proof::new(self, game, action, Some(best.score))?;
                (Reason::Proved { proof, better: None }, Prospect::new(best.score, game))
            }
        };
        let topic = match &reason {
            Reason::Proved { proof: Proof { claim: Claim::WinsNow, .. }, .. } => Topic::Win,
            Reason::Proved { proof: Proof { claim: Claim::OthersLose, .. }, .. } => {
                Topic::OthersLose
            }
            _ => reason.idea().map_or(Topic::Plain(prospect), |idea| Topic::from(&idea.pattern)),
        };
        Ok(Hint {
            nudge: Nudge { player: game.to_move(), topic },
            action: reason.line()[0],
            reason,
        })
    }

    /// A chain of threats needs no solver. Any other pattern is true of the guess, best or not.
    fn unproved_hint(&mut self, game: &Game) -> CoachResult<Reason> {
        let drops = game.legal_actions().filter(|_| has_patterns(game));
        let attacks = drops.filter_map(|drop| attack(game.grid(), disc_of(game, drop).ok()?));
        if let Some(idea) = attacks.min_by_key(|idea| idea.obscurity()) {
            return Ok(Reason::Plays(idea));
        }
        let guess = self.guess(game)?;
        self.unproved_reason(game, guess)
    }

    /// What can be said for `action`, whose score is not proved.
    pub(super) fn unproved_reason(&mut self, game: &Game, action: Action) -> CoachResult<Reason> {
        if has_patterns(game) {
            let idea = Ideas::spot(game, &[action], Prospect::Unknown)?.clearest;
            if !idea.pattern.is_plain() {
                return Ok(Reason::Plays(idea));
            }
        }
        Ok(Reason::Proved { proof: Proof::new(self, game, action, None)?, better: None })
    }
}
