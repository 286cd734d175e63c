//! Positions in which every column but one loses, and soon enough to be shown.

use super::{Puzzle, PuzzleTheme, quotas::ThemeQuotas};
use crate::{
    coach::{Coach, Threat, oracle::CoachResult, tactic::Tactic},
    rules::Game,
};

/// With a win this near, the answer would be an attack and not a defence.
const NO_WIN_WITHIN: usize = 6;
/// With fewer columns open, a block could be guessed.
const FEWEST_COLUMNS: usize = 5;
/// With fewer safe columns to choose from, guessing would do.
const FEWEST_CHOICES: usize = 4;

/// The puzzle in `game`, if `quotas` has room for it. The checks run from the cheapest to the dearest.
pub(super) fn only_defence(
    coach: &mut Coach,
    game: &Game,
    quotas: &ThemeQuotas,
) -> CoachResult<Option<Puzzle>> {
    let Some(theme) = danger(game) else { return Ok(None) };
    let Some(longest) = quotas.longest_wanted(theme) else { return Ok(None) };
    let (mut answer, mut win_in) = (None, 1);
    for column in game.legal_columns() {
        let after = game.after(column)?;
        match fastest_win(coach, &after, longest)? {
            Some(moves) => win_in = win_in.max(moves),
            None if answer.replace(after).is_some() => return Ok(None),
            None => {}
        }
    }
    let Some(after) = answer.filter(|_| quotas.has_room(theme, win_in)) else { return Ok(None) };
    let is_sound = !coach.wins_within(game, NO_WIN_WITHIN)?
        && !coach.wins_within(&after, usize::from(u8::MAX))?;
    Ok(is_sound.then(|| Puzzle { game: game.clone(), theme, win_in }))
}

/// What the other player would do if it were their turn, as far as the board alone shows.
fn danger(game: &Game) -> Option<PuzzleTheme> {
    let (grid, rival) = (game.grid(), game.to_move().other());
    if Threat::ready(grid, rival).next().is_some() {
        return (game.legal_columns().count() >= FEWEST_COLUMNS).then_some(PuzzleTheme::Block);
    }
    (offers_a_choice(game) && Tactic::find(grid, rival).is_some()).then_some(PuzzleTheme::Defence)
}

fn fastest_win(coach: &mut Coach, game: &Game, longest: u8) -> CoachResult<Option<u8>> {
    for moves in 1..=longest {
        if coach.wins_within(game, moves.into())? {
            return Ok(Some(moves));
        }
    }
    Ok(None)
}

/// Whether the move is not a forced block, and enough columns are not plainly fatal.
pub(super) fn offers_a_choice(game: &Game) -> bool {
    let (grid, rival) = (game.grid(), game.to_move().other());
    let can_win = |player| Threat::ready(grid, player).next().is_some();
    let cells = grid.variant().columns().filter_map(|column| grid.landing_cell(column));
    let safe = cells.filter(|&cell| Threat::above(grid, rival, cell).is_none());
    (can_win(game.to_move()) || !can_win(rival)) && safe.count() >= FEWEST_CHOICES
}
