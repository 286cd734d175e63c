//! The two sides.

/// Whose disc it is. Either player may open a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Player {
    /// Player 1.
    #[default]
    One,
    /// Player 2.
    Two,
}

impl Player {
    /// Player 1, then player 2.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The opponent.
    pub const fn other(self) -> Self {
        match self {
            Self::One => Self::Two,
            Self::Two => Self::One,
        }
    }

    /// 0 or 1.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// 1 or 2.
    pub const fn number(self) -> usize {
        self.index() + 1
    }

    /// The player that people call `number`.
    pub fn from_number(number: usize) -> Option<Self> {
        Self::BOTH.into_iter().find(|player| player.number() == number)
    }
}
