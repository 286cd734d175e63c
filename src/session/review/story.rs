//! What the coach makes of a whole game.

use std::ops::RangeInclusive;

use crate::{
    coach::{self, DecidingGap, Verdict},
    rules::Player,
    session::{AnswerCache, PlayedGame, Question},
};

/// The verdict on every move that was played, and the few that matter most.
#[derive(Clone, Debug)]
pub struct Story<'a> {
    pub verdicts: Vec<&'a Verdict>,
    /// The most important first.
    pub moments: Vec<&'a Verdict>,
    pub losing_move: Option<&'a Verdict>,
    /// Told to the loser: the winner's move that made it is the moment after their losing move.
    pub gap: Option<&'a DecidingGap>,
}

impl<'a> Story<'a> {
    /// `None` until every verdict is in.
    pub fn of(played: &PlayedGame, answers: &'a AnswerCache) -> Option<Self> {
        let verdicts: Vec<_> = known_verdicts(played, answers).collect::<Option<_>>()?;
        let mut moments = coach::moments(verdicts.iter().copied(), learner(played));
        let losing_move = coach::losing_move(verdicts.iter().copied());
        let gap = (answers.deciding_gap(&played.game)?).filter(|gap| {
            learner(played) != Some(gap.threat.owner)
                && reviewed_moves(played).contains(&gap.number)
        });
        if let Some(&made) = verdicts.iter().find(|it| Some(it.number) == gap.map(|gap| gap.number))
        {
            let losing = moments.iter().position(|&moment| Some(moment) == losing_move);
            moments.insert(losing.map_or(moments.len(), |index| index + 1), made);
        }
        Some(Self { verdicts, moments, losing_move, gap })
    }

    /// The deciding gap, if this is the move that made it.
    pub fn gap_made_by(&self, verdict: &Verdict) -> Option<&'a DecidingGap> {
        self.gap.filter(|gap| gap.number == verdict.number)
    }

    /// The last move comes first: late positions are quick, and leave the solver's table full of
    /// what the earlier ones need.
    pub fn questions(played: &PlayedGame) -> impl Iterator<Item = Question> {
        let verdicts = reviewed_moves(played)
            .rev()
            .map(|number| Question::Verdict(played.game.prefix(number)));
        verdicts.chain([Question::DecidingGap(played.game.clone())])
    }

    pub fn accuracy(&self, player: Player) -> Option<u8> {
        coach::accuracy(self.verdicts.iter().copied(), player)
    }
}

pub(super) fn known_verdicts<'a>(
    played: &PlayedGame,
    answers: &'a AnswerCache,
) -> impl Iterator<Item = Option<&'a Verdict>> {
    reviewed_moves(played).map(|number| answers.verdict(played.game.prefix(number)))
}

/// The numbers of the moves to judge. Discs that were set up for a game are nobody's moves. A game
/// that arrived whole, as in a link, is somebody's: all but any order that we made up.
pub(super) fn reviewed_moves(played: &PlayedGame) -> RangeInclusive<usize> {
    let skipped = if was_played_here(played) { played.given } else { played.made_up };
    skipped + 1..=played.game.actions().len()
}

/// The lone person, unless the moves came from elsewhere and may be anybody's.
pub(super) fn learner(played: &PlayedGame) -> Option<Player> {
    played.seats.lone_person().filter(|_| was_played_here(played))
}

fn was_played_here(played: &PlayedGame) -> bool {
    played.id.is_some() && played.given < played.game.actions().len()
}
