//! A room in the course of one of the worker's batches.

use super::{
    queue::Operation,
    stored_room::{Content, RoomRow, StoredRoom},
};
use crate::{
    network::{Code, Refusal, Room, protocol::Presence},
    rules::Player,
    session::{Millis, Ruling},
};

#[derive(Default)]
pub struct RoomEdit {
    /// As the database has it.
    pub read: Option<StoredRoom>,
    pub stored: Option<StoredRoom>,
    pub is_damaged: bool,
    pub elsewhere: Presence,
}

impl RoomEdit {
    pub fn new(read: Option<StoredRoom>, elsewhere: Presence) -> Self {
        Self { is_damaged: read.is_none(), stored: read.clone(), read, elsewhere }
    }

    pub fn apply(&mut self, operation: &Operation, now: Millis) -> Result<(), Refusal> {
        match (operation, &mut self.stored) {
            (Operation::TestWrite | Operation::KeepTime, _) => {}
            _ if self.is_damaged => return Err(Refusal::Damaged),
            (Operation::Create(host, content), None) => {
                self.stored = Some(StoredRoom::new(Content::clone(content), host.clone(), 0));
            }
            (_, None) => return Err(Refusal::NoSuchRoom),
            (Operation::Create(host, _), Some(stored)) => {
                stored.seat_of(Some(host)).ok_or(Refusal::SeatTaken)?;
            }
            (Operation::Apply(secret, request), Some(stored)) => {
                stored.apply(secret.as_ref(), request, now)?
            }
            (&Operation::Settle(winner), Some(_)) => {
                self.change_room(|room| room.ruled(Ruling::Settled(winner), now))
            }
            (Operation::SetAlerts(seat, subscriber), Some(stored)) => {
                if let Content::Game { alerts, .. } = &mut stored.content {
                    alerts[seat.index()] = subscriber.as_deref().cloned();
                }
            }
            (Operation::Read | Operation::Refresh(_), Some(_)) => {}
        }
        Ok(())
    }

    pub fn change_room(&mut self, change: impl FnOnce(&Room) -> Room) {
        if let Some(StoredRoom { content: Content::Game { room, .. }, .. }) = &mut self.stored {
            *room = change(room);
        }
    }

    pub fn is_changed(&self) -> bool {
        self.read != self.stored
    }

    fn rooms(&self) -> Option<(&Room, &Room)> {
        self.read.as_ref()?.room().zip(self.stored.as_ref()?.room())
    }

    pub fn discs_played(&self) -> usize {
        let discs = |room: &Room| room.round.game.actions().len();
        self.rooms().map_or(0, |(before, after)| discs(after).saturating_sub(discs(before)))
    }

    /// The player whose turn it has just become, if they have asked to be told.
    pub fn seat_to_alert(&self) -> Option<Player> {
        let (before, after) = self.rooms()?;
        let is_new = (before.turn(), before.to_move()) != (after.turn(), after.to_move());
        let Content::Game { alerts, .. } = &self.stored.as_ref()?.content else { return None };
        after.to_move().filter(|seat| is_new && alerts[seat.index()].is_some())
    }

    /// Moves a changed room on to its next version. `date` is in seconds since 1970.
    pub fn next_row(&mut self, code: Code, date: i64) -> Option<RoomRow> {
        let is_chatter = self.rooms().is_some_and(|(before, after)| {
            before.round == after.round && before.guest.is_some() == after.guest.is_some()
        });
        let is_changed = self.is_changed();
        let stored = self.stored.as_mut().filter(|_| is_changed)?;
        stored.version += 1;
        if !is_chatter {
            stored.active = date;
        }
        Some(stored.to_row(code))
    }
}
