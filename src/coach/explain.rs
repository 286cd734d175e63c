//! Finding the clearest idea among the best moves.

use super::{
    Idea, Pattern, Prospect,
    ending::{LONGEST_TRAP, read_ending},
    oracle::{Answer, Best, Oracle, natural_order},
    spot::spot,
};
use crate::rules::{Column, Game, Move, MoveError};

/// Before this many discs the end of a long best line is too far off to teach, and slow to find.
const ENDING_IN_SIGHT: usize = 10;
/// How much of the best line to show when no pattern applies.
const PLAIN_LINE: usize = 4;

/// The clearest idea in any of the `best` columns of `game`.
pub(super) fn clearest_idea(oracle: &mut Oracle, game: &Game, best: &Best) -> Answer<Idea> {
    let prospect = Prospect::new(best.score, game);
    let mut ideas = Vec::new();
    for column in natural_order(game, best.columns.iter().copied()) {
        let play = move_in(game, column)?;
        ideas.push(spot(game.grid(), play).unwrap_or(Idea::new(play, Pattern::Plain(prospect))));
    }
    let seen = ideas.into_iter().min_by_key(Idea::obscurity).ok_or(MoveError::GameOver)?;
    let in_sight = |moves| moves <= LONGEST_TRAP || game.moves().len() >= ENDING_IN_SIGHT;
    if seen.pattern.is_forced() || !prospect.win_in().is_some_and(in_sight) {
        return Ok(seen);
    }
    let line = oracle.best_line(&game.after(seen.play.cell.column)?, -best.score, usize::MAX)?;
    let ending = read_ending(game, seen.play, &line);
    Ok(ending.filter(|ending| ending.obscurity() < seen.obscurity()).unwrap_or(seen))
}

/// The plain truth about `play`, one of the `best` moves, with the start of the best line.
pub(super) fn plain_idea(
    oracle: &mut Oracle,
    game: &Game,
    best: &Best,
    play: Move,
) -> Answer<Idea> {
    let then = oracle.best_line(&game.after(play.cell.column)?, -best.score, PLAIN_LINE)?;
    Ok(Idea { play, pattern: Pattern::Plain(Prospect::new(best.score, game)), then })
}

pub(super) fn move_in(game: &Game, column: Column) -> Result<Move, MoveError> {
    Ok(Move { player: game.to_move(), cell: game.landing_cell(column)? })
}
