//! The order in which a person would try the moves.

use super::Threat;
use crate::rules::{Action, Column, Game, Variant};

/// Wins, blocks, then the drops from the centre out, and last whatever else there is.
pub(super) fn natural_order(game: &Game, actions: impl Iterator<Item = Action>) -> Vec<Action> {
    let gaps = |owner| Threat::ready(game.grid(), owner).map(|it| it.gap.column.into()).collect();
    let [wins, blocks]: [Vec<Action>; 2] = [game.to_move(), game.to_move().other()].map(gaps);
    let mut actions: Vec<Action> = actions.collect();
    actions.sort_by_key(|action| {
        let distance = action.column().map(|column| off_centre(game.variant(), column));
        let is_drop = matches!(action, Action::Drop(_));
        (!wins.contains(action), !blocks.contains(action), !is_drop, distance)
    });
    actions
}

/// How far `column` is from the middle of the board, in half columns.
pub(super) fn off_centre(variant: Variant, column: Column) -> usize {
    column.index().abs_diff(variant.mirror(column).index())
}
