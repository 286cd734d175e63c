//! Where to start, since a short search sees too little to choose.

use rand::{Rng, RngExt};

use super::style::Style;
use crate::rules::{Action, Game, Variant};

/// Three moves each.
const OPENING_MOVES: usize = 6;
/// More than any open lines or noise, and less than a block or a loss that the player has seen.
const PLAN_WORTH: i32 = 500;
/// The lots for a favourite column, as steps from the centre. Were it always the centre, one line
/// could be learnt by heart.
const FAVOURITES: [isize; 7] = [-1, -1, 0, 0, 0, 1, 1];
/// More than what tells the middle columns apart so early.
const FAVOURITE_WORTH: i32 = 60;

/// What the opening adds to each move, for one turn.
pub fn liking<R: Rng>(game: &Game, style: &Style, rng: &mut R) -> impl Fn(Action) -> i32 + use<R> {
    let (variant, played) = (game.variant(), game.actions().len());
    let follows_plan = played < OPENING_MOVES && rng.random_ratio(style.opens_in_middle, 100);
    let favourite = follows_plan.then(|| FAVOURITES[rng.random_range(0..FAVOURITES.len())]);
    let is_first_disc_strong = matches!(game.actions(), [Action::Drop(first)] if steps_from_strong(variant, first.index()) == 0);
    move |action| match (action, favourite) {
        (Action::Swap, _) => 2 * PLAN_WORTH * if is_first_disc_strong { 1 } else { -1 },
        // With a fair start, the best first disc is the best that is not worth taking.
        (Action::Drop(column), Some(_)) if variant.has_swap() && played == 0 => {
            PLAN_WORTH * i32::from(steps_from_strong(variant, column.index()) == 1)
        }
        (Action::Drop(column), Some(favourite)) => {
            let is_middle = (2 * column.index() + 1).abs_diff(variant.width()) <= 3;
            let is_favourite =
                column.index() as isize == variant.centre().index() as isize + favourite;
            PLAN_WORTH * i32::from(is_middle) + FAVOURITE_WORTH * i32::from(is_favourite)
        }
        _ => 0,
    }
}

/// How far a column is from those whose bottom cell lies on the most lines.
fn steps_from_strong(variant: Variant, index: usize) -> usize {
    let last = variant.width() - 1;
    (variant.connect() - 1).min(last / 2).saturating_sub(index.min(last - index))
}
