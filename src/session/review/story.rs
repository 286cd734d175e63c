//! What the coach makes of a whole game.

use std::ops::RangeInclusive;

use crate::{
    coach::{self, Verdict},
    rules::Player,
    session::{Knowledge, PlayedGame, Question},
};

/// The verdict on every move that was played, and the few that matter most.
#[derive(Clone, Debug)]
pub struct Story<'a> {
    pub verdicts: Vec<&'a Verdict>,
    /// The most important first.
    pub moments: Vec<&'a Verdict>,
}

impl<'a> Story<'a> {
    /// `None` until every verdict is in.
    pub fn of(played: &PlayedGame, knowledge: &'a Knowledge) -> Option<Self> {
        let verdicts: Vec<_> = known_verdicts(played, knowledge).collect::<Option<_>>()?;
        let moments = coach::moments(verdicts.iter().copied(), learner(played));
        Some(Self { verdicts, moments })
    }

    /// The last move comes first: late positions are quick, and leave the solver's table full of
    /// what the earlier ones need.
    pub fn questions(played: &PlayedGame) -> impl Iterator<Item = Question> {
        reviewed_moves(played).rev().map(|number| Question::Verdict(played.game.prefix(number)))
    }

    pub fn accuracy(&self, player: Player) -> Option<u8> {
        coach::accuracy(self.verdicts.iter().copied(), player)
    }
}

pub(super) fn known_verdicts<'a>(
    played: &PlayedGame,
    knowledge: &'a Knowledge,
) -> impl Iterator<Item = Option<&'a Verdict>> {
    reviewed_moves(played).map(|number| knowledge.verdict(played.game.prefix(number)))
}

/// The numbers of the moves to judge. Discs that were set up for a game are nobody's moves. A game
/// that arrived whole, as in a link, is somebody's: all but any order that we made up.
pub(super) fn reviewed_moves(played: &PlayedGame) -> RangeInclusive<usize> {
    let skipped = if was_played_here(played) { played.given } else { played.made_up };
    skipped + 1..=played.game.moves().len()
}

/// The lone person, unless the moves came from elsewhere and may be anybody's.
pub(super) fn learner(played: &PlayedGame) -> Option<Player> {
    played.seats.lone_person().filter(|_| was_played_here(played))
}

fn was_played_here(played: &PlayedGame) -> bool {
    played.id.is_some() && played.given < played.game.moves().len()
}
