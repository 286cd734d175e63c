//! A player's own missed wins and blocks, as puzzles.

use super::{Puzzle, PuzzleTheme};
use crate::{
    coach::{Coach, CoachError, Threat, tactic::Tactic},
    engine::{Cancel, Solver},
    rules::{Action, Cell, Game, Player},
};

/// The longest win that a person could fairly be expected to see.
const IN_SIGHT: usize = 4;
/// Passing over a win this short counts even if the move still wins.
const GLARING: usize = 2;

/// The wins by threats alone that `player` had in `game` and let go.
///
/// A win that stayed on offer for several turns counts once. These puzzles come from real play, so
/// they may have more than one answer.
pub fn missed_wins(
    solver: &mut Solver,
    game: &Game,
    player: Player,
    set_up: usize,
    cancel: &Cancel,
) -> Result<Vec<Puzzle>, CoachError> {
    let coach = &mut Coach::new(solver, cancel);
    let mut puzzles = Vec::new();
    let mut answers = Vec::new();
    for (before, played) in turns(game, player, set_up) {
        // Looking at the board first keeps the solver away from all but a few positions.
        let Some((answer, win_in)) = visible_win(&before) else { continue };
        if answers.contains(&answer) {
            continue;
        }
        let Some(best) = coach.best(&before)? else { continue };
        if !best.actions.contains(&played)
            && (win_in <= GLARING || !coach.wins(&before, played)?)
            && let Some(puzzle) = Puzzle::set(coach, &before, &best)?
        {
            answers.push(answer);
            puzzles.push(puzzle);
        }
    }
    Ok(puzzles)
}

/// The positions in which `player` left a threat open, when they had no win and the block was safe.
pub fn missed_blocks(game: &Game, player: Player, set_up: usize) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    let mut gaps = Vec::new();
    for (before, played) in turns(game, player, set_up) {
        if let Some(gap) = safe_block(&before).filter(|&gap| played != gap.column.into())
            && !gaps.contains(&gap)
        {
            gaps.push(gap);
            puzzles.push(Puzzle { game: before, theme: PuzzleTheme::Block, win_in: 1 });
        }
    }
    puzzles
}

/// Each move that `player` made after the `set_up` discs, with the position before it.
fn turns(game: &Game, player: Player, set_up: usize) -> impl Iterator<Item = (Game, Action)> {
    let moves = game.actions().iter().enumerate().skip(set_up);
    let own = moves.filter(move |&(index, _)| game.mover(index) == player);
    own.map(|(discs, &played)| (game.prefix(discs), played))
}

fn safe_block(game: &Game) -> Option<Cell> {
    let ready = |game: &Game, owner| Threat::ready(game.grid(), owner).next();
    let (player, rival) = (game.to_move(), game.to_move().other());
    let gap = ready(game, rival)?.gap;
    let blocked = game.after(gap.column).ok()?;
    (ready(game, player).is_none() && ready(&blocked, rival).is_none()).then_some(gap)
}

/// Where a win that is in sight starts, and how many discs it takes.
fn visible_win(game: &Game) -> Option<(Cell, usize)> {
    let (grid, player) = (game.grid(), game.to_move());
    let now = Threat::ready(grid, player).next().map(|threat| (threat.gap, 1));
    let soon = || Tactic::find(grid, player).map(|tactic| (tactic.first.cell, tactic.win_in()));
    now.or_else(soon).filter(|&(_, win_in)| win_in <= IN_SIGHT)
}
