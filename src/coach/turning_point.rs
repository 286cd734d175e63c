//! The move that a review opens on.

use std::cmp::{Ordering, Reverse};

use super::{Grade, Verdict};
use crate::rules::Player;

/// A person could have seen a win or a loss that is this many of the winner's discs away.
const IN_SIGHT: usize = 4;

/// The index of the move with most to teach. `verdicts` are a game's, in order, and `learner` is
/// the lone person against the computer. `None` if no move of theirs or of the loser's fell short.
///
/// It is the first of these that exists:
/// 1. the error that was easiest to see, by the learner or else by a player who did not win;
/// 2. the last error by a player who did not win, which decided the game;
/// 3. the learner's last error;
/// 4. the move that shortened the loser's defence most, or failing that slowed the win most.
pub fn turning_point(verdicts: &[Verdict], learner: Option<Player>) -> Option<usize> {
    let winner = leader(verdicts.last()?);
    let did_not_win = |verdict: &Verdict| Some(verdict.played.player) != winner;
    let is_learners = |verdict: &Verdict| {
        learner.map_or(did_not_win(verdict), |learner| learner == verdict.played.player)
    };
    let errors = || verdicts.iter().enumerate().filter(|(_, verdict)| verdict.grade.is_error());

    let easiest_to_see = errors()
        .filter(|(_, verdict)| is_learners(verdict) && distance(verdict) <= IN_SIGHT)
        .min_by_key(|&(index, verdict)| (distance(verdict), Reverse(index)));
    let costliest = || {
        let slips = verdicts.iter().enumerate().filter(|(_, verdict)| verdict.grade == Grade::Good);
        slips.filter(|(_, verdict)| is_learners(verdict) || did_not_win(verdict)).max_by_key(
            |(_, verdict)| {
                (did_not_win(verdict), verdict.best_score.value() - verdict.score.value())
            },
        )
    };
    easiest_to_see
        .or_else(|| errors().rfind(|(_, verdict)| did_not_win(verdict) && is_learners(verdict)))
        .or_else(|| errors().rfind(|(_, verdict)| did_not_win(verdict)))
        .or_else(|| errors().rfind(|(_, verdict)| is_learners(verdict)))
        .or_else(costliest)
        .map(|(index, _)| index)
}

/// Who has won after this move, or will with best play.
fn leader(verdict: &Verdict) -> Option<Player> {
    match verdict.score.value().cmp(&0) {
        Ordering::Greater => Some(verdict.played.player),
        Ordering::Equal => None,
        Ordering::Less => Some(verdict.played.player.other()),
    }
}

/// How far off the win that an error missed was, or the loss that it allowed, whichever is nearer.
fn distance(error: &Verdict) -> usize {
    let distances = [error.best_prospect.win_in(), error.prospect.loss_in()];
    distances.into_iter().flatten().min().unwrap_or(usize::MAX)
}
