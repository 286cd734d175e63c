//! A hint comes in two steps.

/// How much the person has asked to be told about the position on the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum HintStage {
    #[default]
    Unasked,
    Nudge,
    Column,
}

impl HintStage {
    pub(super) fn next(self) -> Option<Self> {
        match self {
            Self::Unasked => Some(Self::Nudge),
            Self::Nudge => Some(Self::Column),
            Self::Column => None,
        }
    }
}
