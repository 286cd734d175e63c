//! The moves that are best, as far as the solver can tell a player.
//!
//! A player sees only so many moves ahead. That limit is on how far off a result lies, so the
//! answers are facts about the position. Where seeing so far would take too long, there is a limit
//! on the solver's nodes too, and it starts from an empty table, so that its answers still repeat.

use super::style::Style;
use crate::{
    engine::{
        cancel::{Cancel, Cancelled},
        score::{self, Bounds},
        solver::Solver,
    },
    rules::{Action, Game},
};

/// The table of a short foresight is made for this many nodes.
const SHORT_FORESIGHT_NODES: u64 = 2_000;

pub fn best_moves(
    solver: &mut Solver,
    game: &Game,
    style: &Style,
    cancel: &Cancel,
) -> Result<Vec<Action>, Cancelled> {
    if Solver::is_quick(game.variant()) {
        let is_doomed =
            !solver.is_at_least(game, out_of_sight(game, style.defence).lower, cancel)?;
        best_within(solver, game, if is_doomed { style.defence } else { style.foresight }, cancel)
    } else if let Some(nodes) = style.proof_nodes {
        solver.with_budget(nodes, |solver| best_proved(solver, game, style, nodes, cancel))
    } else {
        solver.with_budget(SHORT_FORESIGHT_NODES, |solver| {
            solver.allow_nodes(u64::MAX);
            best_within(solver, game, style.foresight, cancel)
        })
    }
}

/// The scores that are decided more than `moves_ahead` moves from now, or are draws.
fn out_of_sight(game: &Game, moves_ahead: u32) -> Bounds {
    // The mover makes the odd moves from here, and the opponent the even ones.
    let (first_unseen, odd) = (moves_ahead + 1, moves_ahead % 2);
    Bounds {
        lower: -score::win_after(game, first_unseen + 1 - odd),
        upper: score::win_after(game, first_unseen + odd),
    }
}

/// The moves of the best score, when all the scores out of sight count as a draw.
fn best_within(
    solver: &mut Solver,
    game: &Game,
    moves_ahead: u32,
    cancel: &Cancel,
) -> Result<Vec<Action>, Cancelled> {
    let unseen = out_of_sight(game, moves_ahead);
    let wins = Bounds { lower: unseen.upper, ..Bounds::ANY };
    let losses = Bounds { upper: unseen.lower, ..Bounds::ANY };
    // The moves score no more than the position, and at least one scores as much.
    let soonest_win = solver.score_within(game, wins, cancel)?;
    let target = if soonest_win > unseen.upper {
        soonest_win
    } else {
        solver.score_within(game, losses, cancel)?
    };
    let tested = test_moves(solver, game, target, None, cancel)?;
    Ok(keep(&tested, |reaches| reaches == Some(true)))
}

/// The moves that hold a win or a draw, if one is proved. Otherwise, all but the proved worse.
fn best_proved(
    solver: &mut Solver,
    game: &Game,
    style: &Style,
    nodes: u64,
    cancel: &Cancel,
) -> Result<Vec<Action>, Cancelled> {
    solver.allow_nodes(u64::MAX);
    let sure_wins = Bounds { lower: out_of_sight(game, style.sure_wins).upper, ..Bounds::ANY };
    let soonest_win = solver.score_within(game, sure_wins, cancel)?;
    let known = if soonest_win > sure_wins.lower {
        Bounds::exactly(soonest_win)
    } else {
        solver.set_depth(style.foresight);
        solver.allow_nodes(nodes);
        solver.narrow(game, Bounds::ANY, &mut |_| {}, cancel)?
    };
    let needs_proof = known.lower >= 0 || known.exact().is_some();
    solver.set_depth(u32::MAX);
    let mut nodes_each = nodes / 2 / game.variant().width() as u64;
    loop {
        let tested = test_moves(solver, game, known.lower, Some(nodes_each), cancel)?;
        let moves = keep(&tested, |reaches| reaches.unwrap_or(!needs_proof));
        // Some move has just been proved to reach that score, unless the table has lost the proof.
        if !moves.is_empty() {
            return Ok(moves);
        }
        nodes_each *= 2;
    }
}

/// Each legal move, and whether it scores `target` or more, if that is proved within `nodes_each`.
fn test_moves(
    solver: &mut Solver,
    game: &Game,
    target: i32,
    nodes_each: Option<u64>,
    cancel: &Cancel,
) -> Result<Vec<(Action, Option<bool>)>, Cancelled> {
    let mut tested = Vec::new();
    for action in game.legal_actions() {
        let Ok(child) = game.after(action) else { continue };
        nodes_each.inspect(|&nodes| solver.allow_nodes(nodes));
        let reply = solver.narrow(&child, -Bounds::reaching(target), &mut |_| {}, cancel)?;
        tested.push((action, reply.exact().map(|reply| -reply == target)));
    }
    Ok(tested)
}

fn keep(tested: &[(Action, Option<bool>)], is_kept: impl Fn(Option<bool>) -> bool) -> Vec<Action> {
    tested.iter().filter(|&&(_, reaches)| is_kept(reaches)).map(|&(action, _)| action).collect()
}
