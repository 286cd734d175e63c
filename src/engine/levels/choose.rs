//! A level's move: the one that looks best, among those that are best as far as it foresees.

use rand::{Rng, RngExt};

use super::{
    deep_search, foresight, level::Level, lookahead, opening, perfect, seen_lines::SeenLines,
    style::Style,
};
use crate::{
    engine::{
        bitboard::Bitboard,
        cancel::{Cancel, Cancelled},
        geometry::{Bits, Geometry, with_geometry},
        solver::Solver,
    },
    rules::{Action, Column, Game},
};

/// What stopping a line adds to a move, so that a player facing two threats still blocks one.
const BLOCK_WORTH: i32 = 1_000;

/// The move that `level` makes, or `None` if the game is over or the search was cancelled.
///
/// The choice depends only on the game, the level and `rng`: not on the machine, the time taken or
/// what the solver remembers.
pub fn choose_action(
    solver: &mut Solver,
    game: &Game,
    level: Level,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Option<Action> {
    let variant = game.variant();
    if game.outcome().is_some() || cancel.check().is_err() {
        return None;
    } else if level == Level::Perfect && variant.is_classic() {
        return perfect::best_move(solver, game, rng, cancel).ok()?.map(Action::Drop);
    }
    let style = Style::of(level, variant);
    let actions = foresight::best_moves(solver, game, &style, cancel).ok()?;
    // One copy for each geometry is enough, whatever kinds of generator the program has.
    let mut rng: &mut dyn Rng = rng;
    with_geometry!(variant, |board| best_looking(board, game, &actions, &style, &mut rng, cancel))
        .ok()?
}

/// The column of [`choose_action`], for a game in which every move is a drop.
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
    match choose_action(solver, game, level, rng, cancel)? {
        Action::Drop(column) => Some(column),
        _ => None,
    }
}

fn best_looking<G: Geometry>(
    board: G,
    game: &Game,
    actions: &[Action],
    style: &Style,
    rng: &mut impl Rng,
    cancel: &Cancel,
) -> Result<Option<Action>, Cancelled> {
    let (position, has_popout) = (Bitboard::of(board, game), game.variant().has_popout());
    let noticed = SeenLines::by_chance(board, &style.overlooks, rng);
    let in_opening = opening::liking(game, style, rng);
    let mut liking = |action| {
        let blocks = position.move_for(action).is_some_and(|bit| {
            (bit & position.playable()).any() && noticed.has_line(position.waiter() | bit)
        });
        // A pop gives up a disc, so chance alone must not choose one.
        let noise =
            rng.random_range(0..=style.noise) * i32::from(!matches!(action, Action::Pop(_)));
        let pop = style.noise * i32::from(matches!(action, Action::Pop(_)));
        BLOCK_WORTH * i32::from(blocks) + in_opening(action) + noise - pop
    };

    // A swap or a draw moves no disc, so there is nothing to look at: it is worth its liking.
    let (mut rated, mut searched, mut moves) = (Vec::new(), Vec::new(), Vec::new());
    for &action in actions {
        match position.move_for(action) {
            Some(bit) => {
                searched.push(action);
                moves.push((bit, liking(action)));
            }
            None => rated.push((liking(action), action)),
        }
    }
    if style.proof_nodes.is_none() {
        let bits: Vec<_> = moves.iter().map(|&(bit, _)| bit).collect();
        let worths = lookahead::judge(position, has_popout, &bits, style, noticed, cancel)?;
        let totals = worths.into_iter().zip(moves).map(|(worth, (_, liking))| worth + liking);
        rated.extend(totals.zip(searched));
    } else if !moves.is_empty() {
        let (worth, best) = deep_search::best_move(position, has_popout, &moves, style, cancel)?;
        rated.push((worth, searched[best]));
    }
    Ok(rated.into_iter().max_by_key(|&(worth, _)| worth).map(|(_, action)| action))
}
