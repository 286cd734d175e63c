//! What time does to a room. Only the server's time counts, so only the server runs this.

use super::{Room, RoomSeat, RoomSetup};
use crate::{
    rules::Player,
    session::{
        Clock, Millis, Ruling,
        online::{Code, Profile, Refusal, Request},
    },
};

impl Room {
    /// A tournament's game. Its clock runs from `start`, so that a player who never moves cannot
    /// hold the round up.
    pub fn in_tournament(
        code: Code,
        [host, guest]: [Profile; 2],
        setup: RoomSetup,
        start: Millis,
    ) -> Self {
        let room = Self::new(&host, setup);
        Self {
            guest: Some(RoomSeat::new(&guest, Player::Two, Some(room.host.colour))),
            clock: room.clock.map(|clock| clock.switched_to(Some(setup.first), start)),
            tournament: Some(code),
            ..room
        }
    }

    /// The room at `now`, if nobody has done anything.
    pub fn at(&self, now: Millis) -> Self {
        match self.clock.and_then(|clock| clock.out_of_time(now)) {
            Some(loser) => self.ruled(Ruling::OutOfTime(loser), now),
            None => self.clone(),
        }
    }

    /// [`Self::after`] a request that arrives at `now`. A move that comes too late finds the game over.
    pub fn after_at(
        &self,
        seat: Option<Player>,
        request: &Request,
        now: Millis,
    ) -> Result<Self, Refusal> {
        let before = self.at(now);
        let mut room = before.after(seat, request)?;
        if (&room.round, room.to_move()) != (&before.round, before.to_move()) {
            let discs = room.round.game.actions().len();
            room.clock = before.clock.map(|clock| {
                let stopped = match room.round.number == before.round.number {
                    false => Clock::new(clock.control()),
                    true if discs > before.round.game.actions().len() => clock.pressed(now),
                    true => clock,
                };
                stopped.switched_to(room.to_move().filter(|_| discs > 0), now)
            });
        }
        Ok(room)
    }

    /// A game that is over already stays as it is.
    pub fn ruled(&self, ruling: Ruling, now: Millis) -> Self {
        let mut room = self.clone();
        if room.round.result().is_none() {
            room.round.ruled = Some(ruling);
            room.clock = room.clock.map(|clock| clock.switched_to(None, now));
            room.board_changed();
        }
        room
    }
}
