//! A game with no server: each move is sent as a link that holds the whole room.
//!
//! Links can be lost, repeated, or cross on their way. So a link is merged with the game here, by a
//! rule that gives both players the same result in any order.

use serde::{Deserialize, Serialize};

use super::{Code, Profile, Refusal, Request, Room, RoomSeat, RoomSetup, Round};
use crate::rules::Player;

/// One player's side. It holds no secret, and nobody referees: it is for friends.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LinkGame {
    /// The same in every link of this game and its rematches.
    pub id: Code,
    pub seat: Player,
    pub room: Room,
    /// Whether something has happened that the friend has not been sent.
    pub unsent: bool,
    /// The number of the last game whose result the friend is known to have.
    pub agreed: u32,
    /// How often a result here has given way to a resignation that crossed it.
    pub corrections: u32,
}

/// Why a link changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkFault {
    /// It is the one that this player sent.
    Own,
    Old,
    Differs,
}

impl LinkGame {
    /// A new game, with this player in seat 1.
    pub(super) fn begin(id: Code, profile: &Profile, setup: RoomSetup) -> Self {
        let mut room = Room::new(profile, setup);
        room.guest = Some(RoomSeat::new(&Profile::default(), Player::Two, Some(room.host.colour)));
        let unsent = setup.first == Player::Two;
        Self { id, seat: Player::One, room, unsent, agreed: 0, corrections: 0 }
    }

    /// Whether there is nothing yet for a friend to see.
    pub(super) fn is_blank(&self) -> bool {
        let round = &self.room.round;
        round.number == 1 && round.game.moves().is_empty() && self.room.to_move() == Some(self.seat)
    }

    /// The room after a request of this player's. A rematch begins at once, because asking would
    /// cost two more links. For the same reason there are no take-backs or reactions.
    pub(super) fn after(&self, request: &Request) -> Result<Room, Refusal> {
        let room = self.room.after(Some(self.seat), request)?;
        match request {
            Request::Resign { .. } if self.is_blank() => Err(Refusal::NoOpponent),
            // A link holds two games, so a third must wait until the friend has the first one's result.
            Request::Rematch { wanted: true, .. } if self.agreed + 1 < self.room.round.number => {
                Err(Refusal::NotYourTurn)
            }
            Request::Rematch { wanted: true, .. } => room.after(Some(self.seat.other()), request),
            Request::AskTakeBack { .. } | Request::React { .. } => Err(Refusal::Unavailable),
            _ => Ok(room),
        }
    }

    pub(super) fn set_room(&mut self, room: Room) {
        self.unsent |= room.round != self.room.round;
        self.room = room;
    }

    /// Merges in a link with the same `id`. After an error the game is as it was.
    pub(super) fn receive(&mut self, link: &Self) -> Result<(), LinkFault> {
        if link.seat != self.seat {
            return Err(LinkFault::Own);
        }
        let (ours, theirs) = (&self.room, &link.room);
        let (newer, older) =
            if theirs.round.number > ours.round.number { (theirs, ours) } else { (ours, theirs) };
        let mut room = newer.clone();
        older.rounds().try_for_each(|round| merge_round(&mut room, round))?;

        let progress = |Room { round, .. }: &Room| {
            (round.number, round.game.moves().len(), round.result().is_some())
        };
        if progress(theirs) < progress(ours) && room.rounds().eq(ours.rounds()) {
            return Err(LinkFault::Old);
        }
        // Each player's name is the one that they gave.
        for (player, from) in [(self.seat, ours), (self.seat.other(), theirs)] {
            if let (Ok(seat), Some(named)) = (room.seat_mut(player), from.seat(player)) {
                seat.name = named.name.clone();
            }
        }
        let is_kept = |round: &Round| room.rounds().any(|kept| kept == round);
        let is_corrected = |round: &Round| {
            round.result().is_some() && round.number + 1 >= room.round.number && !is_kept(round)
        };
        self.corrections += u32::from(ours.rounds().any(is_corrected));
        self.unsent &= !theirs.rounds().all(is_kept) || theirs.round != room.round;
        let shared = theirs.rounds().filter(|round| round.result().is_some() && is_kept(round));
        // The friend has the results of any games that are too old to be in their link.
        let left_out = theirs.previous.as_ref().unwrap_or(&theirs.round).number - 1;
        self.agreed = shared.map(|round| round.number).fold(self.agreed.max(left_out), u32::max);
        self.room = room;
        Ok(())
    }
}

/// Takes another copy of one of the room's games into it, and keeps the score right.
fn merge_round(room: &mut Room, other: &Round) -> Result<(), LinkFault> {
    let Some(own) = room.rounds().find(|round| round.number == other.number).cloned() else {
        if other.number + 1 == room.round.number && other.result().is_some() {
            room.previous = Some(other.clone());
        }
        return Ok(());
    };
    let mut both = [&own, other];
    both.sort_by_key(|round| (round.game.moves().len(), round.resigned.map(Player::number)));
    let [shorter, longer] = both;
    if longer.game.prefix(shorter.game.moves().len()) != shorter.game {
        return Err(LinkFault::Differs);
    }
    // A resignation stands against whatever crossed it.
    let merged = if shorter.resigned.is_some() { shorter } else { longer };
    room.replace_round(merged.clone());
    Ok(())
}
