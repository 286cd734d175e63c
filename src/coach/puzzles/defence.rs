//! Positions in which every column but one loses, and soon enough to be shown.

use super::{Motif, Puzzle, mine::offers_a_choice, shelves::Shelves};
use crate::{
    coach::{
        Threat,
        oracle::{Answer, Oracle},
        tactic::Tactic,
    },
    rules::Game,
};

/// With a win this near, the answer would be an attack and not a defence.
const NO_WIN_WITHIN: usize = 6;
/// With fewer columns open, a block could be guessed.
const FEWEST_COLUMNS: usize = 5;

/// The puzzle in `game`, if `shelves` has room for it. The checks run from the cheapest to the dearest.
pub(super) fn only_defence(
    oracle: &mut Oracle,
    game: &Game,
    shelves: &Shelves,
) -> Answer<Option<Puzzle>> {
    let Some(theme) = danger(game) else { return Ok(None) };
    let Some(longest) = shelves.longest_wanted(theme) else { return Ok(None) };
    let (mut answer, mut win_in) = (None, 1);
    for column in game.legal_columns() {
        let after = game.after(column)?;
        match fastest_win(oracle, &after, longest)? {
            Some(moves) => win_in = win_in.max(moves),
            None if answer.replace(after).is_some() => return Ok(None),
            None => {}
        }
    }
    let Some(after) = answer.filter(|_| shelves.has_room(theme, win_in)) else { return Ok(None) };
    let is_sound = !oracle.wins_within(game, NO_WIN_WITHIN)?
        && !oracle.wins_within(&after, usize::from(u8::MAX))?;
    Ok(is_sound.then(|| Puzzle { game: game.clone(), theme, win_in }))
}

/// What the other player would do if it were their turn, as far as the board alone shows.
fn danger(game: &Game) -> Option<Motif> {
    let (grid, rival) = (game.grid(), game.to_move().other());
    if Threat::ready(grid, rival).next().is_some() {
        return (game.legal_columns().count() >= FEWEST_COLUMNS).then_some(Motif::Block);
    }
    (offers_a_choice(game) && Tactic::find(grid, rival).is_some()).then_some(Motif::Defence)
}

fn fastest_win(oracle: &mut Oracle, game: &Game, longest: u8) -> Answer<Option<u8>> {
    for moves in 1..=longest {
        if oracle.wins_within(game, moves.into())? {
            return Ok(Some(moves));
        }
    }
    Ok(None)
}
