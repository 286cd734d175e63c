//! A position as a person has it: moves, a link or a board.

use std::str::FromStr;

use super::{
    Counting, Game, MAX_POSITION_BYTES, NotationError, Player, Symbol, boards, link, notation, text,
};

/// A game, and how much of its order of moves was made up to reach a board.
///
/// It parses from all that a [`Game`] does, and from a board in any of its forms.
///
/// ```
/// use connect4::rules::Position;
///
/// let board: Position = "o o . x x . .".parse()?;
/// assert_eq!((board.game().to_string().as_str(), board.made_up()), ("4152", 4));
/// assert_eq!(board.to_query(), "pos=4152&setup=4");
/// assert_eq!("4152".parse::<Position>()?.made_up(), 0);
/// # Ok::<(), connect4::rules::NotationError>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Position {
    game: Game,
    made_up: usize,
}

impl Position {
    /// `game`, whose first `made_up` moves (or all, if it has fewer) only serve to reach a board.
    pub fn new(game: Game, made_up: usize) -> Self {
        Self { made_up: made_up.min(game.moves().len()), game }
    }

    /// The moves, and the grid that they make.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, without the knowledge of where its order came from.
    pub fn into_game(self) -> Game {
        self.game
    }

    /// How many of the first moves nobody is known to have played in that order.
    pub fn made_up(&self) -> usize {
        self.made_up
    }

    /// The query of a link to this position: [`Game::to_query`], and `&setup=4` if four moves are
    /// made up.
    pub fn to_query(&self) -> String {
        match self.made_up {
            0 => self.game.to_query(),
            discs => format!("{}&setup={discs}", self.game.to_query()),
        }
    }
}

/// A game that was played as it is written.
impl From<Game> for Position {
    fn from(game: Game) -> Self {
        Self::new(game, 0)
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
/// use connect4::rules::{Conventions, Counting};
///
/// let from_zero = Conventions::default().counting(Counting::FromZero);
/// assert_eq!(from_zero.read("3342")?.game().to_string(), "4453");
/// let o_opens = Conventions::default().opener("o".parse().ok());
/// assert_eq!(o_opens.read("o o . x x . .")?.game().to_string(), "1425");
/// # Ok::<(), connect4::rules::NotationError>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Conventions {
    pub(crate) counting: Counting,
    pub(crate) opener: Option<Symbol>,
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

    /// Reads one position: moves, a link or a board.
    pub fn read(self, text: &str) -> Result<Position, NotationError> {
        let moves = self.read_moves(text);
        let is_settled = match &moves {
            // Counting from 0, a few rows of digits are legal moves too.
            Ok(_) => self.counting == Counting::FromOne || text.trim().lines().count() == 1,
            Err(error) => *error == NotationError::TooLong,
        };
        if is_settled { moves } else { boards::read_one(text, self).unwrap_or(moves) }
    }

    /// Reads moves or a link, but no board.
    pub(crate) fn read_moves(self, text: &str) -> Result<Position, NotationError> {
        if text.len() > MAX_POSITION_BYTES {
            return Err(NotationError::TooLong);
        }
        let text = text::plain(text);
        let text = text.trim_matches(|c: char| c.is_whitespace() || text::QUOTES.contains(&c));
        if text.is_empty() {
            return Err(NotationError::Blank);
        }
        let moves = || notation::read_moves(text, Player::One, self.counting).map(Position::from);
        link::read(text).unwrap_or_else(moves)
    }
}
