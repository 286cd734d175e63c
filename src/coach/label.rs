//! What to call a move. A [`Grade`] says what it cost against perfect play; a label says what a
//! person would call it.

use std::str::FromStr;

use serde_with::{DeserializeFromStr, SerializeDisplay};
use strum::{Display, IntoStaticStr, VariantArray};

use super::{Claim, DoubleThreat, Grade, Pattern, Prospect, Reason, Verdict};

/// Moving a certain result by this many moves, or fewer, changes nothing that matters.
const SMALL_SHIFT: usize = 2;

/// A way of getting the better of the other player.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Display, IntoStaticStr, VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Motif {
    OpenThree,
    Fork,
    Stack,
    Chain,
    Trap,
    /// The other player runs out of safe moves.
    Squeeze,
    /// A threat whose gap cannot be filled yet.
    Threat,
}

impl Motif {
    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn of(pattern: &Pattern) -> Option<Self> {
        Some(match pattern {
            Pattern::Double(DoubleThreat::OpenThree(_)) => Self::OpenThree,
            Pattern::Double(DoubleThreat::Fork(_)) => Self::Fork,
            Pattern::Double(DoubleThreat::Stack(_)) => Self::Stack,
            Pattern::Chain(_) => Self::Chain,
            Pattern::Trap(_) => Self::Trap,
            Pattern::Squeeze { .. } => Self::Squeeze,
            // A short win with no double threat at its end leaves the defence no safe move.
            Pattern::Plain(prospect) if prospect.win_in_sight().is_some() => Self::Squeeze,
            Pattern::Waits(_) => Self::Threat,
            _ => return None,
        })
    }
}

/// It prints as, and parses from, its name in `review --json`: `missed-block`, `allowed-fork`.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    SerializeDisplay,
    DeserializeFromStr,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Label {
    /// It passes over a win in one.
    MissedWin,
    /// It leaves a ready threat open, and the block would have stopped it.
    MissedBlock,
    /// It lets the other player win on top, and another column would not.
    UnderThreat,
    #[strum(to_string = "missed-{0}")]
    Missed(Motif),
    #[strum(to_string = "allowed-{0}")]
    Allowed(Motif),
    /// It passes over a win in sight, for which there is a proof but no pattern.
    MissedForcedWin,
    /// It allows such a win.
    AllowedForcedWin,
    /// It lets the other player block the mover's own waiting threat.
    WastedThreat,
    /// It changes the result, by straying from the centre in the opening.
    OffCentre,
    /// It changes the result in the opening of the classic game, for no reason that can be seen.
    OpeningMistake,
    /// It changes the result later, in a way that is too deep to see.
    Slip,
    /// It puts off a win that was in sight by a move or two.
    SlowerWin,
    /// It brings on a loss that is in sight by a move or two.
    FasterLoss,
    /// It keeps the result, and no win or loss is in sight.
    Good,
    Best,
    /// It is too early to tell.
    Unknown,
}

impl Label {
    pub fn all() -> impl Iterator<Item = Self> {
        use Label::*;
        [MissedWin, MissedBlock, UnderThreat]
            .into_iter()
            .chain(Motif::VARIANTS.iter().copied().map(Missed))
            .chain(Motif::VARIANTS.iter().copied().map(Allowed))
            .chain([
                MissedForcedWin,
                AllowedForcedWin,
                WastedThreat,
                OffCentre,
                OpeningMistake,
                Slip,
            ])
            .chain([SlowerWin, FasterLoss, Good, Best, Unknown])
    }

    /// Whether there is something to learn from: it is more than a move or two lost.
    pub fn is_mistake(self) -> bool {
        self <= Self::Slip
    }
}

impl Verdict {
    pub fn label(&self) -> Label {
        let Some(reason) = self.reason.as_ref().filter(|_| self.grade.has_better()) else {
            return if self.grade == Grade::Best { Label::Best } else { Label::Unknown };
        };
        let by_pattern = !matches!(reason, Reason::Proved { .. });
        let shift = match (self.best_prospect, self.prospect) {
            (Prospect::Win(best), Prospect::Win(own))
            | (Prospect::Loss(best), Prospect::Loss(own)) => best.abs_diff(own),
            _ => usize::MAX,
        };
        match (self.best_prospect, self.prospect) {
            _ if let Reason::Proved { proof, .. } = reason
                && proof.claim == Claim::WinsNow =>
            {
                Label::MissedWin
            }
            (Prospect::Win(1), _) if by_pattern => Label::MissedWin,
            (_, Prospect::Loss(1)) if by_pattern && self.reply == Some(self.action) => {
                Label::UnderThreat
            }
            (_, Prospect::Loss(1)) if by_pattern => Label::MissedBlock,
            _ if self.grade.is_error() => match self.fault(reason) {
                Label::Slip if self.is_in_opening => Label::OpeningMistake,
                fault => fault,
            },
            _ if !self.is_in_sight() => Label::Good,
            _ if shift > SMALL_SHIFT => self.fault(reason),
            (Prospect::Win(_), _) => Label::SlowerWin,
            _ => Label::FasterLoss,
        }
    }

    fn fault(&self, reason: &Reason) -> Label {
        match reason {
            Reason::ThrowsAway { .. } => Label::WastedThreat,
            Reason::Misses { better, .. } => match &better.pattern {
                Pattern::Centre { .. } => Label::OffCentre,
                pattern => Motif::of(pattern).map_or(Label::Slip, Label::Missed),
            },
            Reason::Allows { reply, .. } => {
                Motif::of(&reply.pattern).map_or(Label::Slip, Label::Allowed)
            }
            Reason::Proved { proof, .. } if proof.action != self.action => Label::MissedForcedWin,
            Reason::Proved { .. } if self.is_in_sight() => Label::AllowedForcedWin,
            _ => Label::Slip,
        }
    }
}

#[derive(Debug, thiserror::Error)]
#[error("{0:?} is not a label")]
pub struct UnknownLabel(String);

impl FromStr for Label {
    type Err = UnknownLabel;

    fn from_str(text: &str) -> Result<Self, UnknownLabel> {
        Self::all().find(|label| label.to_string() == text).ok_or_else(|| UnknownLabel(text.into()))
    }
}
