//! The discs in the editor, and what game they come to.

use crate::rules::{Cell, Game, Grid, Outcome, Player, Position, Unreachable, Variant};

/// What is right or wrong with the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardStatus {
    /// Only this player can be next.
    ToMove(Player),
    /// The counts are equal and either player can be next. This one is, unless the person says not.
    EitherToMove(Player),
    Over(Outcome),
    /// This player is short of this many discs.
    TooFew(Player, usize),
    /// There is a line, and discs that came after it.
    PlayedOn,
    /// The players cannot have taken turns.
    NoOrder,
    /// The board is large, and no order of moves was found for it.
    TooManyOrders,
}

#[derive(Clone, Debug)]
pub(super) struct Draft {
    grid: Grid,
    /// Who opens if the counts are equal, and so moves next. It outlasts edits that unbalance them.
    opener: Player,
    position: Result<Position, Unreachable>,
    has_choice: bool,
    /// It stands in for the game while none reaches the board.
    empty: Game,
}

/// Pasted moves keep their order until a disc is changed.
impl From<Position> for Draft {
    fn from(position: Position) -> Self {
        let draft = Self::new(*position.game().grid(), position.game().first());
        let has_choice = draft.has_choice && position.made_up() == position.game().actions().len();
        Self { position: Ok(position), has_choice, ..draft }
    }
}

impl Draft {
    pub fn new(grid: Grid, opener: Player) -> Self {
        let [chosen, other] = [opener, opener.other()].map(|first| Game::reaching(&grid, first));
        let has_choice = chosen.is_ok() && other.is_ok();
        let game = match (chosen, other) {
            (Ok(game), _) | (_, Ok(game)) => Ok(game),
            (Err(Unreachable::Count { .. }), Err(error))
            | (Err(Unreachable::PlayedOn), Err(error @ Unreachable::NoOrder))
            | (Err(error), _) => Err(error),
        };
        let position = game.map(|game| Position::new(game, usize::MAX));
        Self { grid, opener, position, has_choice, empty: Game::on(grid.variant(), Player::One) }
    }

    pub fn empty(variant: Variant) -> Self {
        Self::new(Grid::empty(variant), Player::One)
    }

    /// The same, with `disc` in `cell`. Without one, the discs above it fall.
    pub fn with(&self, changed: Cell, disc: Option<Player>) -> Self {
        let mut grid = Grid::empty(self.grid.variant());
        for cell in grid.variant().cells() {
            if let Some(player) = if cell == changed { disc } else { self.grid[cell] } {
                grid.drop_disc(cell.column, player);
            }
        }
        Self::new(grid, self.opener)
    }

    pub fn with_next(&self, player: Player) -> Self {
        Self::new(self.grid, player)
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn opener(&self) -> Player {
        self.opener
    }

    pub fn position(&self) -> Option<&Position> {
        self.position.as_ref().ok()
    }

    /// The game that reaches the board, or else an empty one.
    pub fn game(&self) -> &Game {
        self.position().map_or(&self.empty, Position::game)
    }

    pub fn standing(&self) -> BoardStatus {
        match self.position.as_ref().map(Position::game) {
            Ok(game) => match game.outcome() {
                Some(outcome) => BoardStatus::Over(outcome),
                None if self.has_choice => BoardStatus::EitherToMove(game.to_move()),
                None => BoardStatus::ToMove(game.to_move()),
            },
            Err(Unreachable::Count { .. }) => {
                let [one, two] = Player::BOTH.map(|player| self.grid.count(player));
                let short = if one < two { Player::One } else { Player::Two };
                BoardStatus::TooFew(short, one.abs_diff(two) - 1)
            }
            Err(Unreachable::PlayedOn) => BoardStatus::PlayedOn,
            Err(Unreachable::NoOrder) => BoardStatus::NoOrder,
            Err(Unreachable::TooManyOrders) => BoardStatus::TooManyOrders,
        }
    }
}
