//! The few moves that tell the story of a game.

use std::cmp::Reverse;

use super::{Grade, Label, Motif, Pattern, Reason, Verdict};
use crate::rules::Player;

const MOST_MOMENTS: usize = 3;

/// What a move that is not best has to teach, from most to least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Lesson {
    /// It passed over a win, or allowed a loss, this many of the winner's moves away.
    InSight(usize),
    /// It only moved a result in sight by a move or two.
    SmallShift(usize),
    /// It changed the result further off, with an idea of this depth.
    Deep(Reverse<Depth>),
    /// It kept the result, but another move had more point.
    Weaker(Reverse<Depth>),
    Centre,
}

impl Lesson {
    /// `None` for a best move, and for one whose fault cannot be shown on the board.
    fn of(verdict: &Verdict) -> Option<Self> {
        let reason = verdict.reason.as_ref().filter(|_| verdict.grade != Grade::Best)?;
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

    fn is_in_sight(self) -> bool {
        matches!(self, Self::InSight(_) | Self::SmallShift(_))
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
        let Some(idea) = reason.idea() else { return Some(Self::Wasted) };
        Some(match idea.pattern {
            _ if idea.shows_a_win() => Self::Win,
            Pattern::Waits(_) => Self::Threat,
            Pattern::Denies(_) | Pattern::Prevents { .. } => Self::Defence,
            Pattern::Prepares { .. } => Self::Preparation,
            _ => return None,
        })
    }
}

/// At most three of `verdicts`, the most important first. They are the `learner`'s, or else the
/// loser's, or in a draw either player's.
pub fn moments<'a>(
    verdicts: impl IntoIterator<Item = &'a Verdict>,
    learner: Option<Player>,
) -> Vec<&'a Verdict> {
    let mut own = Vec::from_iter(verdicts);
    let winner = own.last().and_then(|last| last.leader());
    let learner = learner.or(winner.map(Player::other));
    own.retain(|verdict| learner.is_none_or(|player| player == verdict.played.player));

    let lessons = lessons(&own);
    let has_won = winner.is_some() && learner == winner;
    let find = best_find(&own).filter(|_| has_won || lessons.is_empty());
    let mut moments: Vec<&Verdict> = Vec::new();
    let mut in_sight = 0;
    for (lesson, verdict) in lessons {
        let is_needed = moments.is_empty() && (lesson.is_in_sight() || find.is_none());
        let is_new = moments.iter().all(|moment| moment.label() != verdict.label());
        let has_room = moments.len() + usize::from(find.is_some()) < MOST_MOMENTS;
        if is_needed || (lesson.earns_a_place() && is_new && has_room) {
            moments.push(verdict);
            in_sight += usize::from(lesson.is_in_sight());
        }
    }
    moments.splice(in_sight..in_sight, find);
    moments
}

/// Of two that teach as much, the later comes first: it had more to do with the result.
fn lessons<'a>(own: &[&'a Verdict]) -> Vec<(Lesson, &'a Verdict)> {
    let mut lessons: Vec<_> =
        own.iter().filter_map(|&verdict| Some((Lesson::of(verdict)?, verdict))).collect();
    lessons.sort_by_key(|&(lesson, verdict)| (lesson, Reverse(verdict.number)));
    lessons
}

/// The start of the longest win that was seen through, or else the best of the other best moves.
fn best_find<'a>(own: &[&'a Verdict]) -> Option<&'a Verdict> {
    let merit = |index: usize| {
        let Some(Reason::Plays(idea)) = &own[index].reason else { return None };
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
