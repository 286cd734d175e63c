//! Six opponents. The weak ones err as people do: they look less far, and overlook lines.

mod level;
mod lookahead;
mod sight;
mod style;

pub use level::{Level, UnknownLevel};
use rand::{Rng, RngExt};

use self::{sight::Sight, style::Style};
use super::{
    Cancel, Cancelled, Solver,
    bitboard::{self, Cells},
    position::Position,
    score::{Bounds, win_with},
};
use crate::rules::{Column, Game};

/// The column that `level` plays, or `None` if the game is over or the search was cancelled.
///
/// The choice depends only on the game, the level and `rng`: not on the machine, the time taken or
/// what the solver remembers.
pub fn choose_move(
    solver: &mut Solver,
    game: &Game,
    level: Level,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Option<Column> {
    let position = Position::from(game);
    if position.is_over() {
        return None;
    }
    let style = Style::of(level).unwrap_or(Style {
        foresight: if position.discs() < 8 { 20 } else { 42 },
        ..Style::of(Level::Hard)?
    });
    let cell = styled_move(solver, position, &style, rng, cancel);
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
    let moves = best_foreseen(solver, position, style.foresight, cancel)?;
    let noticed = Sight::glance(&style.overlooks, rng);
    let worths = lookahead::judge(position, &moves, style, noticed, cancel)?;
    let liked = worths.into_iter().map(|worth| worth + rng.random_range(0..=style.whim));
    Ok(liked.zip(moves).max().map_or(0, |(_, cell)| cell))
}

/// The moves of the best score, when any result more than `foresight` discs away counts the same.
fn best_foreseen(
    solver: &mut Solver,
    position: Position,
    foresight: u32,
    cancel: &Cancel,
) -> Result<Vec<Cells>, Cancelled> {
    // The mover plays the odd discs from here, and the opponent the even ones.
    let unseen = position.discs() + foresight + 1;
    let unseen_win = win_with(unseen + foresight % 2);
    let unseen_loss = -win_with(unseen + 1 - foresight % 2);
    let mut scored = Vec::new();
    for cell in bitboard::each(position.playable()) {
        let child = position.after(cell);
        let mut within = |lower, upper| solver.score_within(child, Bounds { lower, upper }, cancel);
        let win = -within(Bounds::UNKNOWN.lower, -unseen_win)? - unseen_win;
        let loss = -within(-unseen_loss, Bounds::UNKNOWN.upper)? - unseen_loss;
        scored.push((win + loss, cell));
    }
    let best = scored.iter().map(|&(score, _)| score).max();
    Ok(scored.into_iter().filter(|&(score, _)| Some(score) == best).map(|(_, cell)| cell).collect())
}
