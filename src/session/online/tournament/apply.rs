//! What the players and the organiser can ask of a tournament, as a pure function.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use super::{Entrant, EntrantStatus, Phase, PlayerId, Role, Tournament};
use crate::{
    rules::Player,
    session::{
        PlayerName,
        online::{Code, Refusal, Request},
    },
};

/// All but the first are the organiser's.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "action", rename_all = "kebab-case")]
pub enum TournamentRequest {
    Leave,
    Start,
    End,
    Rename {
        player: PlayerId,
        name: PlayerName,
    },
    Remove {
        player: PlayerId,
    },
    /// Ends one of the round's games, with no winner for a draw.
    Settle {
        game: Code,
        winner: Option<Player>,
    },
}

impl Tournament {
    /// The tournament after a request. One that has already had its effect succeeds, and changes
    /// nothing. Nor does a settlement change it: that goes to the game's room, and comes back as a result.
    pub fn after(&self, role: Role, request: &Request) -> Result<Self, Refusal> {
        use TournamentRequest::*;
        let mut next = self.clone();
        let is_over = matches!(self.phase, Phase::Ending | Phase::Over);
        match (request, role.player) {
            (Request::Tournament(End), _) if role.organiser && is_over => {}
            _ if is_over => return Err(Refusal::TournamentOver),
            (Request::Join(_), Some(me)) => next.set_status(me, EntrantStatus::In)?,
            (Request::Join(_), None) if self.players.len() >= Self::MOST_PLAYERS => {
                return Err(Refusal::TournamentFull);
            }
            (Request::Join(profile), None) => {
                let name = self.unused(&profile.name, None);
                next.players.push(Entrant { name, status: EntrantStatus::In });
            }
            (Request::Tournament(Leave), me) => {
                next.set_status(me.ok_or(Refusal::NotSeated)?, EntrantStatus::Left)?
            }
            (Request::Tournament(_), _) if !role.organiser => return Err(Refusal::NotOrganiser),
            (Request::Tournament(Start), _) if self.phase != Phase::Lobby => {}
            (Request::Tournament(Start), _) if self.ready().count() < 2 => {
                return Err(Refusal::TooFewPlayers);
            }
            (Request::Tournament(Start), _) => next.phase = Phase::Break { until: 0 },
            (Request::Tournament(End), _) => next.phase = Phase::Ending,
            (Request::Tournament(Rename { player, name }), _) => {
                next.entrant_mut(*player)?.name = self.unused(name, Some(*player));
            }
            (Request::Tournament(Remove { player }), _) => {
                next.entrant_mut(*player)?.status = EntrantStatus::Removed
            }
            (Request::Tournament(Settle { game, .. }), _) => {
                self.games()
                    .iter()
                    .find(|it| it.code == *game && it.points.is_none())
                    .ok_or(Refusal::GameOver)?;
            }
            _ => return Err(Refusal::NotInTournament),
        }
        Ok(next)
    }

    /// Those who will be paired in the next round.
    pub fn ready(&self) -> impl Iterator<Item = PlayerId> {
        self.ids().filter(|&id| self.status(id) == Some(EntrantStatus::In))
    }

    fn entrant_mut(&mut self, id: PlayerId) -> Result<&mut Entrant, Refusal> {
        self.players.get_mut(id.0).ok_or(Refusal::NotSeated)
    }

    fn set_status(&mut self, id: PlayerId, status: EntrantStatus) -> Result<(), Refusal> {
        let entrant = self.entrant_mut(id)?;
        if entrant.status == EntrantStatus::Removed {
            return Err(Refusal::Removed);
        }
        entrant.status = status;
        Ok(())
    }

    /// `wanted`, or with a number after it if someone but its `owner` has that name.
    fn unused(&self, wanted: &PlayerName, owner: Option<PlayerId>) -> PlayerName {
        let Some(text) = wanted.chosen() else { return wanted.clone() };
        let others = self.ids().filter(|&id| Some(id) != owner);
        let taken = Vec::from_iter(
            others.filter_map(|id| self.players[id.0].name.chosen()).map(str::to_lowercase),
        );
        let stem = String::from_iter(text.graphemes(true).take(PlayerName::MAX_LENGTH - 4));
        let mut names =
            [text.to_owned()].into_iter().chain((2..).map(|number| format!("{stem} {number}")));
        PlayerName::from_typed(
            &names.find(|name| !taken.contains(&name.to_lowercase())).unwrap_or_default(),
        )
    }
}
