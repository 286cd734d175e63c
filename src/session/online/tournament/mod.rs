//! A tournament: who is in it, who plays whom, and what has come of it. The server stores this and
//! sends it whole. Its games are ordinary rooms.

mod apply;
mod standings;

pub use apply::TournamentRequest;
use serde::{Deserialize, Serialize};
pub use standings::{Points, Standing};

use super::Code;
use crate::{
    rules::{Outcome, Player, Variant},
    session::{Millis, PlayerName, TimeControl},
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tournament {
    pub setup: TournamentSetup,
    pub phase: Phase,
    /// In the order in which they joined. Nobody is ever taken off, so a [`PlayerId`] stays good.
    pub players: Vec<Entrant>,
    pub rounds: Vec<TournamentRound>,
}

/// What the organiser chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TournamentSetup {
    pub board: Variant,
    /// There always is one, so that every round ends.
    pub clock: TimeControl,
    pub rounds: RoundCount,
    /// Between the end of a round and the start of the next.
    pub pause_ms: u16,
}

impl Default for TournamentSetup {
    fn default() -> Self {
        Self {
            board: Variant::CLASSIC,
            clock: TimeControl::minutes(3, 2),
            rounds: RoundCount(5),
            pause_ms: 15_000,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct RoundCount(u8);

impl RoundCount {
    pub const USUAL: [Self; 5] = [Self(3), Self(4), Self(5), Self(7), Self(9)];

    pub fn get(self) -> usize {
        self.0.into()
    }
}

impl TryFrom<u8> for RoundCount {
    type Error = &'static str;

    fn try_from(rounds: u8) -> Result<Self, Self::Error> {
        (1..=30).contains(&rounds).then_some(Self(rounds)).ok_or("a tournament has 1 to 30 rounds")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "name", rename_all = "kebab-case")]
pub enum Phase {
    /// People join, until the organiser starts it.
    Lobby,
    Round,
    /// The next round starts at `until`, or as soon after as two can play each other.
    Break {
        until: Millis,
    },
    /// The organiser has ended it, and the games that were going on are being called draws.
    Ending,
    Over,
}

/// A player's place in [`Tournament::players`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PlayerId(pub usize);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entrant {
    /// No other has the same, unless it is empty.
    pub name: PlayerName,
    pub status: EntrantStatus,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum EntrantStatus {
    In,
    /// They let a game's time run out without one move, and are not paired until they join again.
    Away,
    Left,
    Removed,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentRound {
    pub games: Vec<Pairing>,
    /// Those who sit it out, for a point.
    pub byes: Vec<PlayerId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pairing {
    pub code: Code,
    /// The room's player 1, who starts, and its player 2.
    pub players: [PlayerId; 2],
    /// What each has scored, once the game is over.
    pub points: Option<[Points; 2]>,
}

impl Pairing {
    pub fn seat_of(&self, player: PlayerId) -> Option<Player> {
        Player::BOTH.into_iter().find(|seat| self.players[seat.index()] == player)
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let points = self.points?;
        let winner = Player::BOTH.into_iter().find(|seat| points[seat.index()] == Points::WIN);
        Some(winner.map_or(Outcome::Draw, Outcome::Win))
    }
}

/// Who someone is to a tournament. An organiser may play too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Role {
    pub organiser: bool,
    pub player: Option<PlayerId>,
}

impl Tournament {
    pub const MOST_PLAYERS: usize = 200;

    pub fn new(setup: TournamentSetup) -> Self {
        Self { setup, phase: Phase::Lobby, players: Vec::new(), rounds: Vec::new() }
    }

    pub fn ids(&self) -> impl Iterator<Item = PlayerId> + use<> {
        (0..self.players.len()).map(PlayerId)
    }

    pub fn player(&self, id: PlayerId) -> Option<&Entrant> {
        self.players.get(id.0)
    }

    pub fn status(&self, id: PlayerId) -> Option<EntrantStatus> {
        Some(self.player(id)?.status)
    }

    /// The games of the latest round.
    pub fn games(&self) -> &[Pairing] {
        self.rounds.last().map_or(&[], |round| &round.games)
    }

    pub fn games_left(&self) -> usize {
        self.games().iter().filter(|game| game.points.is_none()).count()
    }

    /// The game that `player` has yet to finish.
    pub fn game_of(&self, player: PlayerId) -> Option<&Pairing> {
        self.games().iter().find(|game| game.points.is_none() && game.players.contains(&player))
    }

    pub fn sits_out(&self, player: PlayerId) -> bool {
        self.phase == Phase::Round
            && self.rounds.last().is_some_and(|round| round.byes.contains(&player))
    }

    pub fn has_rounds_left(&self) -> bool {
        self.rounds.len() < self.setup.rounds.get()
    }
}
