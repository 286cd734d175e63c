//! Finding an order of moves that reaches a board.
//!
//! Every earlier state of a board is a choice of how high each column is filled, so there are at
//! most 7⁷. The players took turns exactly if, in every state on the way, the opener has as many
//! discs as the other or one more. The search marks each state that such a path reaches. The last
//! two columns' 49 states share one word, so the worst board takes 7⁵ steps, whatever its answer.

use super::{COLUMNS, Cell, Column, Game, Grid, Player, Row};

/// Why no game reaches a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Unreachable {
    /// The opener must have as many discs as the other player, or one more.
    #[error(
        "wrong count: the opener has {opener} discs and the other side {other} \
         (it must have as many, or one more)"
    )]
    Count {
        /// The opener's discs.
        opener: usize,
        /// The other player's discs.
        other: usize,
    },
    /// There is four in a line that the last disc cannot have made.
    #[error("no game reaches this board: play went on after four in a line")]
    PlayedOn,
    /// The discs are stacked so that the players cannot have taken turns.
    #[error("no game reaches this board: the players cannot have taken turns")]
    NoOrder,
}

impl Game {
    /// A game that `first` opens and that ends on `grid`, or the reason why there is none.
    ///
    /// The same grid always gives the same game, which is seldom the one that was played.
    ///
    /// ```
    /// use connect4::rules::{Column, Game, Grid, Player, Unreachable};
    ///
    /// let mut grid = Grid::new();
    /// grid.drop_disc(Column::CENTRE, Player::Two);
    /// grid.drop_disc(Column::CENTRE, Player::One);
    /// assert_eq!(Game::reaching(&grid, Player::Two)?.to_string(), "44");
    /// assert_eq!(Game::reaching(&grid, Player::One), Err(Unreachable::NoOrder));
    /// # Ok::<(), Unreachable>(())
    /// ```
    pub fn reaching(grid: &Grid, first: Player) -> Result<Self, Unreachable> {
        let (opener, other) = (grid.count(first), grid.count(first.other()));
        if opener != other && opener != other + 1 {
            return Err(Unreachable::Count { opener, other });
        }
        let last_mover = if opener == other { first.other() } else { first };
        let mut heights = Column::ALL.map(|column| grid.stack(column).count());
        let mut choices = last_columns(grid, last_mover)?;
        let reached = Reached::new(grid, first);
        let mut backwards = Vec::new();
        for _ in 0..opener + other {
            // Taking off the highest disc first gives an order that fills the board row by row.
            let column = (choices.iter().copied())
                .filter(|column| lowered(heights, *column).is_some_and(|state| reached.has(state)))
                .max_by_key(|column| heights[column.index()])
                .ok_or(Unreachable::NoOrder)?;
            heights[column.index()] -= 1;
            backwards.push(column);
            choices = Column::ALL.to_vec();
        }
        let mut game = Self::new(first);
        for column in backwards.into_iter().rev() {
            game.play(column).map_err(|_| Unreachable::PlayedOn)?;
        }
        Ok(game)
    }
}

/// The columns where the last disc may be: taking it off must leave no line.
fn last_columns(grid: &Grid, last_mover: Player) -> Result<Vec<Column>, Unreachable> {
    if grid.cells_in_lines().next().is_none() {
        return Ok(Column::ALL.to_vec());
    }
    let made_every_line = |&column: &Column| {
        let top = grid.stack(column).zip(Row::ALL).last();
        top.is_some_and(|(owner, row)| {
            let mut before = *grid;
            before.set(Cell { column, row }, None);
            owner == last_mover && before.cells_in_lines().next().is_none()
        })
    };
    let columns: Vec<Column> = Column::ALL.into_iter().filter(made_every_line).collect();
    if columns.is_empty() { Err(Unreachable::PlayedOn) } else { Ok(columns) }
}

type Heights = [usize; COLUMNS];

fn lowered(mut heights: Heights, column: Column) -> Option<Heights> {
    heights[column.index()] = heights[column.index()].checked_sub(1)?;
    Some(heights)
}

/// The columns whose heights choose a word. The other two choose a bit, as `8 * sixth + seventh`.
const OUTER: usize = COLUMNS - 2;
/// The most that the opener can lead or trail by in the outer columns.
const MAX_LEAD: isize = 30;

/// The states that taking turns can reach from the empty grid.
struct Reached {
    words: Vec<u64>,
    strides: [usize; OUTER],
}

impl Reached {
    fn new(grid: &Grid, first: Player) -> Self {
        // For each column and height, the opener's lead in the discs up to there.
        let leads = Column::ALL.map(|column| {
            let mut leads = vec![0];
            for (height, owner) in grid.stack(column).enumerate() {
                leads.push(leads[height] + if owner == first { 1 } else { -1 });
            }
            leads
        });
        // For each lead in the outer columns, the bits that bring the whole lead to 0 or 1.
        let mut fair = [0_u64; 2 * MAX_LEAD as usize + 1];
        for (sixth, sixth_lead) in leads[OUTER].iter().enumerate() {
            for (seventh, seventh_lead) in leads[OUTER + 1].iter().enumerate() {
                for whole in [0, 1] {
                    let outer = whole - sixth_lead - seventh_lead;
                    fair[(outer + MAX_LEAD) as usize] |= 1 << (8 * sixth + seventh);
                }
            }
        }
        let strides = std::array::from_fn(|column| leads[..column].iter().map(Vec::len).product());
        let mut words = vec![0; leads[..OUTER].iter().map(Vec::len).product()];
        let mut heights = [0; OUTER];
        for index in 0..words.len() {
            let (mut word, mut lead) = (u64::from(index == 0), 0);
            for column in (0..OUTER).filter(|&column| heights[column] > 0) {
                word |= words[index - strides[column]];
                lead += leads[column][heights[column]];
            }
            words[index] = spread(word, fair[(lead + MAX_LEAD) as usize]);
            for (height, leads) in heights.iter_mut().zip(&leads) {
                *height += 1;
                if *height < leads.len() {
                    break;
                }
                *height = 0;
            }
        }
        Self { words, strides }
    }

    fn has(&self, heights: Heights) -> bool {
        let index: usize = self.strides.iter().zip(heights).map(|(stride, h)| stride * h).sum();
        self.words[index] >> (8 * heights[OUTER] + heights[OUTER + 1]) & 1 == 1
    }
}

/// The `fair` states of `word`, and all that fair moves in the last two columns lead to.
fn spread(word: u64, fair: u64) -> u64 {
    let mut word = word & fair;
    loop {
        let grown = word | (word << 1 | word << 8) & fair;
        if grown == word {
            return word;
        }
        word = grown;
    }
}
