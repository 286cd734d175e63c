//! A player's own missed wins, as puzzles.

use super::Puzzle;
use crate::{
    coach::{CoachError, Threat, oracle::Oracle, tactic::Tactic},
    engine::{Cancel, Solver},
    rules::{Cell, Game, Player},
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
    cancel: &Cancel,
) -> Result<Vec<Puzzle>, CoachError> {
    let oracle = &mut Oracle { solver, cancel };
    let mut puzzles = Vec::new();
    let mut answers = Vec::new();
    for (discs, played) in
        game.moves().iter().enumerate().filter(|(_, played)| played.player == player)
    {
        let before = game.prefix(discs);
        // Looking at the board first keeps the solver away from all but a few positions.
        let Some((answer, win_in)) = visible_win(&before) else { continue };
        if answers.contains(&answer) {
            continue;
        }
        let best = oracle.best(&before)?;
        let column = played.cell.column;
        if !best.columns.contains(&column)
            && (win_in <= GLARING || !oracle.wins(&before, column)?)
            && let Some(puzzle) = Puzzle::set(oracle, &before, &best)?
        {
            answers.push(answer);
            puzzles.push(puzzle);
        }
    }
    Ok(puzzles)
}

/// Where a win that is in sight starts, and how many discs it takes.
fn visible_win(game: &Game) -> Option<(Cell, usize)> {
    let (grid, player) = (game.grid(), game.to_move());
    let now = Threat::ready(grid, player).next().map(|threat| (threat.gap, 1));
    let soon = || Tactic::find(grid, player).map(|tactic| (tactic.first.cell, tactic.win_in()));
    now.or_else(soon).filter(|&(_, win_in)| win_in <= IN_SIGHT)
}
