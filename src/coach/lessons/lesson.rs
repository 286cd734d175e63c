//! The lessons' names, and which one mends which mistake.

use crate::coach::{Label, Motif};

/// Saves hold these by [`name`](Self::name), so the names never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Lesson {
    MakeFour,
    Block,
    UnderThreat,
    OpenThree,
    Fork,
    Stack,
    Centre,
    Chain,
    Seven,
    Squeeze,
    OddAndEven,
    Opening,
}

impl Lesson {
    /// In teaching order: each builds on those before it.
    pub const ALL: [Self; 12] = [
        Self::MakeFour,
        Self::Block,
        Self::UnderThreat,
        Self::OpenThree,
        Self::Fork,
        Self::Stack,
        Self::Centre,
        Self::Chain,
        Self::Seven,
        Self::Squeeze,
        Self::OddAndEven,
        Self::Opening,
    ];

    pub const fn name(self) -> &'static str {
        match self {
            Self::MakeFour => "make-four",
            Self::Block => "block",
            Self::UnderThreat => "under-threat",
            Self::OpenThree => "open-three",
            Self::Fork => "fork",
            Self::Stack => "stack",
            Self::Centre => "centre",
            Self::Chain => "chain",
            Self::Seven => "seven",
            Self::Squeeze => "squeeze",
            Self::OddAndEven => "odd-and-even",
            Self::Opening => "opening",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|lesson| lesson.name() == name)
    }

    pub fn following(self) -> Option<Self> {
        Self::ALL.get(self as usize + 1).copied()
    }

    /// The lesson for a mistake, unless it was too deep to see.
    pub fn for_mistake(label: Label) -> Option<Self> {
        Some(match label {
            Label::MissedWin => Self::MakeFour,
            Label::MissedBlock => Self::Block,
            Label::UnderThreat => Self::UnderThreat,
            Label::Missed(motif) | Label::Allowed(motif) => match motif {
                Motif::OpenThree => Self::OpenThree,
                Motif::Fork => Self::Fork,
                Motif::Stack => Self::Stack,
                Motif::Chain => Self::Chain,
                // The 7 is the trap that people can learn to see.
                Motif::Trap => Self::Seven,
                Motif::Squeeze => Self::Squeeze,
                Motif::Threat => Self::OddAndEven,
            },
            Label::WastedThreat => Self::Squeeze,
            Label::OffCentre => Self::Centre,
            _ => return None,
        })
    }
}
