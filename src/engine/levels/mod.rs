//! Six opponents. The weak ones err as people do: they look less far, and overlook lines.

mod foresight;
mod level;
mod lookahead;
mod opening;
mod perfect;
mod sight;
mod strength;
mod style;

pub use level::{Level, UnknownLevel};
use rand::{Rng, RngExt};
pub use strength::{NoSuchStrength, Strength};

use self::{opening::Habit, sight::Sight, style::Style};
use super::{
    Cancel, Cancelled, Solver,
    bitboard::{self, Cells},
    position::Position,
};
use crate::rules::{Column, Game};

/// What stopping a line adds to a move, so that a player facing two threats still blocks one.
const BLOCK_WORTH: i32 = 1_000;

/// The column that `level` plays, or `None` if the game is over or the search was cancelled.
///
/// The choice depends only on the game, the level and `rng`: not on the machine, the time taken or
/// what the solver remembers.
///
/// ```
/// use connect4::engine::{Cancel, Level, Solver, choose_move};
///
/// let (game, cancel) = ("172736".parse()?, Cancel::default());
/// let column = choose_move(&mut Solver::new(), &game, Level::Beginner, &mut rand::rng(), &cancel);
/// assert_eq!(column, Some("4".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn choose_move(
    solver: &mut Solver,
    game: &Game,
    level: Level,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Option<Column> {
    let position = Position::from(game);
    if position.is_over() || cancel.check().is_err() {
        return None;
    }
    let cell = match Style::of(level) {
        Some(style) => styled_move(solver, position, &style, rng, cancel),
        None => perfect::best_move(solver, position, rng, cancel),
    };
    bitboard::columns_of(cell.ok()?).next()
}

/// The move that looks best, among those that are best as far as the style foresees.
fn styled_move(
    solver: &mut Solver,
    position: Position,
    style: &Style,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Cells, Cancelled> {
    let is_doomed = foresight::is_lost_within(solver, position, style.tenacity, cancel)?;
    let discs_ahead = if is_doomed { style.tenacity } else { style.foresight };
    let moves = foresight::best_moves(solver, position, discs_ahead, cancel)?;
    let noticed = Sight::glance(&style.overlooks, rng);
    let worths = lookahead::judge(position, &moves, style, noticed, cancel)?;
    let habit = Habit::draw(position, style, rng);
    let liking = |(worth, cell): (i32, Cells)| {
        let blocks = noticed.sees_line(position.waiter() | cell);
        let whim = rng.random_range(0..=style.whim);
        (worth + BLOCK_WORTH * i32::from(blocks) + habit.worth(cell) + whim, cell)
    };
    Ok(worths.into_iter().zip(moves).map(liking).max().map_or(0, |(_, cell)| cell))
}
