//! The lessons' names, and which one mends which mistake.

use strum::{EnumCount, EnumString, IntoStaticStr, VariantArray};

use crate::coach::{Label, Motif, puzzles::PuzzleTheme};

/// Saves hold these by [`name`](Self::name), so the names never change.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    EnumCount,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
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
    FollowUp,
    OddAndEven,
    OddAgainstEven,
    SameColumn,
    SpoilTheCount,
    Opening,
    Finish,
}

/// The lessons come in three courses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Chapter {
    Tactics,
    OddAndEven,
    BeatPerfect,
}

impl Lesson {
    /// In teaching order: each builds on those before it.
    pub const ALL: [Self; Self::COUNT] = *Self::VARIANTS.first_chunk().unwrap();

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }

    /// Whether arrows lead through it, so that a child who cannot read can finish it.
    pub fn needs_no_reading(self) -> bool {
        self <= Self::OpenThree
    }

    pub fn chapter(self) -> Chapter {
        match self {
            _ if self < Self::FollowUp => Chapter::Tactics,
            _ if self < Self::Opening => Chapter::OddAndEven,
            _ => Chapter::BeatPerfect,
        }
    }

    /// The puzzles that practise it.
    pub fn theme(self) -> PuzzleTheme {
        match self {
            Self::MakeFour => PuzzleTheme::Four,
            Self::Block => PuzzleTheme::Block,
            Self::UnderThreat | Self::SpoilTheCount => PuzzleTheme::Defence,
            Self::OpenThree | Self::Opening => PuzzleTheme::OpenThree,
            Self::Fork | Self::Centre => PuzzleTheme::Fork,
            Self::Stack => PuzzleTheme::Stack,
            Self::Chain => PuzzleTheme::Chain,
            Self::Seven | Self::Finish => PuzzleTheme::Trap,
            Self::Squeeze | Self::OddAndEven | Self::OddAgainstEven => PuzzleTheme::OddThreat,
            Self::FollowUp | Self::SameColumn => PuzzleTheme::EvenThreat,
        }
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
            Label::OpeningMistake => Self::Opening,
            _ => return None,
        })
    }
}
