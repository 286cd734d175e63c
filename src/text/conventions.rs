//! Reading one position: moves, a link or a board.

use std::str::FromStr;

use super::{
    Counting, MAX_POSITION_BYTES, NotationError, Symbol,
    boards::Reading,
    characters::{QUOTES, plain},
    link, moves, paste,
};
use crate::rules::{Game, Player, Position, Variant};

/// Reads digits, letters, cells, numbered moves or a link. [`Position`] reads boards too.
///
/// ```
/// use connect4::rules::Game;
///
/// for text in ["4 4 5 3", "ddec", "1. d1 d2 2. e1 c1", "https://example.com/?pos=4453"] {
///     assert_eq!(text.parse::<Game>()?.to_string(), "4453");
/// }
/// # Ok::<(), connect4::text::NotationError>(())
/// ```
impl FromStr for Game {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Conventions::default().read_moves(text).map(Position::into_game)
    }
}

impl FromStr for Position {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        Conventions::default().read(text)
    }
}

/// What the text of a position cannot say for itself.
///
/// ```
/// use connect4::text::{Conventions, Counting};
///
/// let from_zero = Conventions::default().counting(Counting::FromZero);
/// assert_eq!(from_zero.read("3342")?.game().to_string(), "4453");
/// let o_opens = Conventions::default().opener("o".parse().ok());
/// assert_eq!(o_opens.read("o o . x x . .")?.game().to_string(), "1425");
/// # Ok::<(), connect4::text::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conventions {
    pub(crate) counting: Counting,
    pub(crate) opener: Option<Symbol>,
    pub(crate) variant: Variant,
}

impl Conventions {
    /// How digits count the columns in a list of moves.
    pub fn counting(self, counting: Counting) -> Self {
        Self { counting, ..self }
    }

    /// Which of a board's discs moved first. With `None` it is the side with more discs, or else
    /// `1`, `x`, red, or blue against green.
    pub fn opener(self, opener: Option<Symbol>) -> Self {
        Self { opener, ..self }
    }

    /// The board's size and rules. A link names its own.
    pub fn variant(self, variant: Variant) -> Self {
        Self { variant, ..self }
    }

    /// Reads one position: moves, a link or a board.
    pub fn read(self, text: &str) -> Result<Position, NotationError> {
        Ok(self.read_with_assumptions(text)?.position)
    }

    pub(crate) fn read_with_assumptions(self, text: &str) -> Result<Reading, NotationError> {
        let moves = self.read_moves(text).map(Reading::from);
        let is_settled = match &moves {
            // Where 0 is a column, a few rows of digits are legal moves too.
            Ok(_) => {
                self.counting.column_on(self.variant, '0').is_none()
                    || text.trim().lines().count() == 1
            }
            Err(error) => *error == NotationError::TooLong,
        };
        if is_settled { moves } else { paste::board(text, self).unwrap_or(moves) }
    }

    /// Reads moves or a link, but no board.
    pub(crate) fn read_moves(self, text: &str) -> Result<Position, NotationError> {
        if text.len() > MAX_POSITION_BYTES {
            return Err(NotationError::TooLong);
        }
        let text = plain(text);
        let text = text.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c));
        if text.is_empty() {
            return Err(NotationError::Blank);
        }
        let moves = || {
            moves::read(text, Game::on(self.variant, Player::One), self.counting)
                .map(Position::from)
        };
        link::read(text).unwrap_or_else(moves)
    }
}
