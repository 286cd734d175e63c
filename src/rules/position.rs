//! A game whose first moves may only serve to reach a board.

use super::Game;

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
/// # Ok::<(), connect4::text::NotationError>(())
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
