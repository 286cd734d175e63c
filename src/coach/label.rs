//! What to call a move. A [`Grade`] says what it cost against perfect play; a label says what a
//! person would call it.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{DoubleThreat, Grade, Pattern, Prospect, Reason, Verdict};

/// Moving a certain result by this many moves, or fewer, changes nothing that matters.
const SMALL_SHIFT: i32 = 2;

/// A way of getting the better of the other player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Motif {
    OpenThree,
    Fork,
    Stack,
    Chain,
    Trap,
    /// The other player runs out of safe moves.
    Squeeze,
    /// Three discs whose gap cannot be filled yet.
    Threat,
}

impl Motif {
    pub const ALL: [Self; 7] = [
        Self::OpenThree,
        Self::Fork,
        Self::Stack,
        Self::Chain,
        Self::Trap,
        Self::Squeeze,
        Self::Threat,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::OpenThree => "open-three",
            Self::Fork => "fork",
            Self::Stack => "stack",
            Self::Chain => "chain",
            Self::Trap => "trap",
            Self::Squeeze => "squeeze",
            Self::Threat => "threat",
        }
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
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Label {
    /// It passes over a win in one.
    MissedWin,
    /// It leaves a ready threat open, and the block would have stopped it.
    MissedBlock,
    /// It lets the other player win on top, and another column would not.
    UnderThreat,
    Missed(Motif),
    Allowed(Motif),
    /// It lets the other player block the mover's own waiting threat.
    WastedThreat,
    /// It changes the result, by straying from the centre in the opening.
    OffCentre,
    /// It changes the result, in a way that is too deep to see.
    Slip,
    /// It puts off a win that was in sight by a move or two.
    SlowerWin,
    /// It brings on a loss that is in sight by a move or two.
    FasterLoss,
    /// It keeps the result, and no win or loss is in sight.
    Good,
    Best,
}

impl Label {
    pub fn all() -> impl Iterator<Item = Self> {
        use Label::*;
        [MissedWin, MissedBlock, UnderThreat]
            .into_iter()
            .chain(Motif::ALL.map(Missed))
            .chain(Motif::ALL.map(Allowed))
            .chain([WastedThreat, OffCentre, Slip, SlowerWin, FasterLoss, Good, Best])
    }

    /// Whether there is something to learn from: it is more than a move or two lost.
    pub fn is_mistake(self) -> bool {
        self <= Self::Slip
    }
}

impl Verdict {
    pub fn label(&self) -> Label {
        let Some(reason) = self.reason.as_ref().filter(|_| self.grade != Grade::Best) else {
            return Label::Best;
        };
        let shift = self.best_score.value() - self.score.value();
        match (self.best_prospect, self.prospect) {
            (Prospect::Win(1), _) => Label::MissedWin,
            (_, Prospect::Loss(1)) if self.reply == Some(self.played.cell.column) => {
                Label::UnderThreat
            }
            (_, Prospect::Loss(1)) => Label::MissedBlock,
            _ if self.grade.is_error() => fault(reason),
            _ if !self.is_in_sight() => Label::Good,
            _ if shift > SMALL_SHIFT => fault(reason),
            (Prospect::Win(_), _) => Label::SlowerWin,
            _ => Label::FasterLoss,
        }
    }
}

fn fault(reason: &Reason) -> Label {
    match reason {
        Reason::ThrowsAway { .. } => Label::WastedThreat,
        Reason::Misses { better, .. } => match &better.pattern {
            Pattern::Centre { .. } => Label::OffCentre,
            pattern => Motif::of(pattern).map_or(Label::Slip, Label::Missed),
        },
        Reason::Allows { reply, .. } => {
            Motif::of(&reply.pattern).map_or(Label::Slip, Label::Allowed)
        }
        _ => Label::Slip,
    }
}

impl fmt::Display for Label {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Missed(motif) => return write!(f, "missed-{}", motif.name()),
            Self::Allowed(motif) => return write!(f, "allowed-{}", motif.name()),
            Self::MissedWin => "missed-win",
            Self::MissedBlock => "missed-block",
            Self::UnderThreat => "under-threat",
            Self::WastedThreat => "wasted-threat",
            Self::OffCentre => "off-centre",
            Self::Slip => "slip",
            Self::SlowerWin => "slower-win",
            Self::FasterLoss => "faster-loss",
            Self::Good => "good",
            Self::Best => "best",
        })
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

impl TryFrom<String> for Label {
    type Error = UnknownLabel;

    fn try_from(text: String) -> Result<Self, UnknownLabel> {
        text.parse()
    }
}

impl From<Label> for String {
    fn from(label: Label) -> Self {
        label.to_string()
    }
}
