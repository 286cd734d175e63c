//! The few moves that tell the story of a game.

use std::cmp::Reverse;

use super::{Claim, Label, Motif, Pattern, Prospect, Reason, Verdict};
use crate::rules::Player;

const MOST_MOMENTS: usize = 3;

/// What a move that is not best has to teach, from most to least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Priority {
    /// It passed over a win, or allowed a loss, this many of the winner's moves away.
    InSight(usize),
    /// It is the [losing move](losing_move), however deep the reason.
    Losing,
    /// It only moved a result in sight by a move or two.
    SmallShift(usize),
    /// It changed the result further off, with an idea of this depth.
    Deep(Reverse<Depth>),
    /// It kept the result, but another move had more point.
    Weaker(Reverse<Depth>),
    Centre,
}

impl Priority {
    /// `None` for a best move, and for one whose fault cannot be shown on the board.
    fn of(verdict: &Verdict) -> Option<Self> {
        let reason = verdict.reason.as_ref().filter(|_| verdict.grade.has_better())?;
        Some(match verdict.distance().filter(|_| verdict.is_in_sight()) {
            Some(moves) if verdict.label().is_mistake() => Self::InSight(moves),
            Some(moves) => Self::SmallShift(moves),
            None => match (reason.idea().map(|idea| &idea.pattern), verdict.grade.is_error()) {
                (Some(Pattern::Centre { .. }), is_error) => is_error.then_some(Self::Centre)?,
                (_, true) => Self::Deep(Reverse(Depth::of(reason)?)),
                (_, false) => Self::Weaker(Reverse(Depth::of(reason)?)),
            },
        })
    }

    fn comes_before_a_find(self) -> bool {
        matches!(self, Self::InSight(_) | Self::Losing | Self::SmallShift(_))
    }

    /// The others are told only when there is nothing else to tell.
    fn earns_a_place(self) -> bool {
        matches!(
            self,
            Self::InSight(_) | Self::Deep(Reverse(Depth::Threat | Depth::Wasted | Depth::Win))
        )
    }
}

/// How much of the way to the result a reason shows, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Depth {
    Preparation,
    Defence,
    Threat,
    Wasted,
    Win,
}

impl Depth {
    fn of(reason: &Reason) -> Option<Self> {
        let Some(idea) = reason.idea() else {
            return matches!(reason, Reason::ThrowsAway { .. }).then_some(Self::Wasted);
        };
        Some(match idea.pattern {
            _ if idea.shows_a_win() => Self::Win,
            Pattern::Waits(_) => Self::Threat,
            Pattern::Denies(_) | Pattern::Prevents { .. } => Self::Defence,
            Pattern::Prepares { .. } => Self::Preparation,
            _ => return None,
        })
    }
}

/// The loser's last move that turned a win or a draw into a loss.
pub fn losing_move<'a>(verdicts: impl IntoIterator<Item = &'a Verdict>) -> Option<&'a Verdict> {
    let verdicts = Vec::from_iter(verdicts);
    let loser = verdicts.last()?.leader()?.other();
    verdicts.into_iter().rfind(|verdict| {
        verdict.player == loser
            && verdict.grade.is_error()
            && matches!(verdict.prospect, Prospect::Loss(_))
    })
}

/// At most three of `verdicts`, the most important first. They are the `learner`'s, or else the
/// loser's, or in a draw either player's. A loser's include their losing move.
pub fn moments<'a>(
    verdicts: impl IntoIterator<Item = &'a Verdict>,
    learner: Option<Player>,
) -> Vec<&'a Verdict> {
    let mut own = Vec::from_iter(verdicts);
    let winner = own.last().and_then(|last| last.leader());
    let learner = learner.or(winner.map(Player::other));
    let losing = losing_move(own.iter().copied()).filter(|losing| learner == Some(losing.player));
    own.retain(|verdict| learner.is_none_or(|player| player == verdict.player));

    let ranked = ranked(&own, losing);
    let has_won = winner.is_some() && learner == winner;
    let find = best_find(&own).filter(|_| has_won || ranked.is_empty());
    let mut moments: Vec<&Verdict> = Vec::new();
    let mut in_sight = 0;
    for (priority, verdict) in ranked {
        let is_needed = moments.is_empty() && (priority.comes_before_a_find() || find.is_none());
        let is_new = moments.iter().all(|moment| moment.label() != verdict.label());
        let is_losing = Some(verdict) == losing;
        let kept_for =
            [find, losing.filter(|losing| !moments.contains(losing))].iter().flatten().count();
        let has_room = moments.len() + kept_for < MOST_MOMENTS;
        if is_losing || is_needed || (priority.earns_a_place() && is_new && has_room) {
            moments.push(verdict);
            in_sight += usize::from(priority.comes_before_a_find());
        }
    }
    moments.splice(in_sight..in_sight, find);
    moments
}

/// Of two that teach as much, the later comes first: it had more to do with the result.
fn ranked<'a>(own: &[&'a Verdict], losing: Option<&Verdict>) -> Vec<(Priority, &'a Verdict)> {
    let priority = |verdict| {
        let as_losing = (Some(verdict) == losing).then_some(Priority::Losing);
        Priority::of(verdict).into_iter().chain(as_losing).min()
    };
    let mut ranked: Vec<_> =
        own.iter().filter_map(|&verdict| Some((priority(verdict)?, verdict))).collect();
    ranked.sort_by_key(|&(priority, verdict)| (priority, Reverse(verdict.number)));
    ranked
}

/// The start of the longest win that was seen through, or else the best of the other best moves.
fn best_find<'a>(own: &[&'a Verdict]) -> Option<&'a Verdict> {
    let merit = |index: usize| {
        let idea = match own[index].reason.as_ref()? {
            Reason::Plays(idea) => idea,
            Reason::Proved { proof, better: None } => {
                let Claim::Worth(prospect) = proof.claim else {
                    return (proof.claim == Claim::WinsNow).then_some((0, 0));
                };
                return Some((2, prospect.win_in_sight()?));
            }
            _ => return None,
        };
        let seen_through = own[index..].iter().all(|later| later.label() == Label::Best);
        Some(match (&idea.pattern, Motif::of(&idea.pattern)) {
            (pattern, Some(_)) if pattern.wins_soon() && seen_through => (4, idea.win_in()),
            (Pattern::Squeeze { lacks: 1, .. }, _) => (3, 0),
            (pattern, Some(_)) if pattern.wins_soon() => (2, idea.win_in()),
            (Pattern::Waits(_) | Pattern::Prevents { .. } | Pattern::Blocks(_), _) => (1, 0),
            (Pattern::Wins(_), _) => (0, 0),
            _ => return None,
        })
    };
    let finds = (0..own.len()).filter_map(|index| Some((merit(index)?, index)));
    finds.max().map(|(_, index)| own[index])
}
