//! Finding an order of moves that reaches a board.
//!
//! Every earlier state of a board is a choice of how high each column is filled. The players took
//! turns exactly if, in every state on the way, the opener has as many discs as the other or one
//! more. The search takes discs off, one player's and then the other's, until none is left.
//!
//! Up to 7×6 there are at most 7⁷ states, and it first marks each one that such a path reaches, so
//! it never has to turn back. The last two columns' 49 states share one word, so the worst board
//! takes 7⁵ steps. On larger boards it remembers its dead ends, and gives up after too many.

use std::collections::HashSet;

use super::{COLUMNS, Cell, Column, Game, Grid, MAX_SIDE, Player, ROWS};

/// The dead ends after which the search gives up.
const MAX_DEAD_ENDS: usize = 200_000;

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
    /// There is a line that the last disc cannot have made.
    #[error("no game reaches this board: play went on after four in a line")]
    PlayedOn,
    /// The discs are stacked so that the players cannot have taken turns.
    #[error("no game reaches this board: the players cannot have taken turns")]
    NoOrder,
    /// The board is large, and the search neither found an order nor ruled one out.
    #[error("no order of moves was found for this board: give its moves instead")]
    TooManyOrders,
}

impl Game {
    /// A game of drops that `first` opens and that ends on `grid`, or the reason why there is none.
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
        let choices = last_columns(grid, last_mover)?;
        let variant = grid.variant();
        let is_small = variant.width() <= COLUMNS && variant.height() <= ROWS;
        let mut search = Search {
            stacks: variant.columns().map(|column| grid.stack(column).collect()).collect(),
            reached: is_small.then(|| Reached::new(grid, first)),
            dead_ends: HashSet::new(),
        };
        let heights = std::array::from_fn(|at| grid.stack(Column(at as u8)).count() as u8);
        let order = search.order(heights, last_mover, &choices)?.ok_or(Unreachable::NoOrder)?;
        let mut game = Self::on(variant, first);
        for column in order {
            game.play(column).map_err(|_| Unreachable::PlayedOn)?;
        }
        Ok(game)
    }
}

/// The columns where the last disc may be: taking it off must leave no line.
fn last_columns(grid: &Grid, last_mover: Player) -> Result<Vec<Column>, Unreachable> {
    if grid.cells_in_lines().next().is_none() {
        return Ok(grid.variant().columns().collect());
    }
    let made_every_line = |&column: &Column| {
        let top = grid.stack(column).zip(grid.variant().rows()).last();
        top.is_some_and(|(owner, row)| {
            let mut before = *grid;
            before.set(Cell { column, row }, None);
            owner == last_mover && before.cells_in_lines().next().is_none()
        })
    };
    let columns: Vec<Column> = grid.variant().columns().filter(made_every_line).collect();
    if columns.is_empty() { Err(Unreachable::PlayedOn) } else { Ok(columns) }
}

type Heights = [u8; MAX_SIDE];

struct Search {
    stacks: Vec<Vec<Player>>,
    reached: Option<Reached>,
    dead_ends: HashSet<Heights>,
}

impl Search {
    /// Drops that fill the columns to `heights`. The last is by `player`, and among `choices`.
    fn order(
        &mut self,
        heights: Heights,
        player: Player,
        choices: &[Column],
    ) -> Result<Option<Vec<Column>>, Unreachable> {
        if heights == Heights::default() {
            return Ok(Some(Vec::new()));
        } else if self.dead_ends.len() >= MAX_DEAD_ENDS {
            return Err(Unreachable::TooManyOrders);
        }
        let stack = |column: Column| &self.stacks[column.index()][..heights[column.index()].into()];
        let mut tops = choices.to_vec();
        tops.retain(|&column| stack(column).last() == Some(&player));
        // Taking off the highest disc first gives an order that fills the board row by row.
        tops.sort_by_key(|&column| stack(column).len());
        let all: Vec<Column> = (0..self.stacks.len() as u8).map(Column).collect();
        for column in tops.into_iter().rev() {
            let mut before = heights;
            before[column.index()] -= 1;
            let is_open = match &self.reached {
                Some(reached) => reached.has(before),
                None => !self.dead_ends.contains(&before),
            };
            if is_open && let Some(mut order) = self.order(before, player.other(), &all)? {
                order.push(column);
                return Ok(Some(order));
            }
        }
        self.dead_ends.insert(heights);
        Ok(None)
    }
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
        let heights = heights.map(usize::from);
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
