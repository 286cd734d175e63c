//! The rooms that have a socket on this server, and who is in them.

use std::{
    collections::{HashMap, HashSet},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering},
    },
};

use tokio::sync::{Notify, watch};

use super::{
    quotas::locked,
    stored_room::{SecretHash, StoredRoom},
};
use crate::network::{Code, Refusal, protocol::Presence};

/// What a room's sockets show. `None` until it has been read, and once it has expired.
pub type LatestRoom = Option<(Arc<StoredRoom>, Presence)>;

pub struct OpenRooms {
    rooms: Mutex<HashMap<Code, RoomSockets>>,
    next_id: AtomicU64,
    /// Rooms whose presence other servers have yet to be told. `None` if there can be no others.
    unannounced: Option<Mutex<HashSet<Code>>>,
    pub has_unannounced: Notify,
}

#[derive(Default)]
struct RoomSockets {
    /// It holds only the newest, which is all that a client that doesn't read can cost.
    latest: watch::Sender<LatestRoom>,
    /// One for each socket, so an old socket that closes late takes only itself away.
    admitted: Vec<AdmittedSocket>,
    /// With those that are not yet admitted.
    subscriptions: usize,
    elsewhere: Presence,
}

struct AdmittedSocket {
    id: u64,
    secret: Option<SecretHash>,
    away: bool,
}

impl RoomSockets {
    fn stored(&self) -> Option<Arc<StoredRoom>> {
        self.latest.borrow().as_ref().map(|(stored, _)| stored.clone())
    }

    /// Seats follow from the secrets each time, so a watcher who joins is a player in every tab.
    fn local(&self, stored: &StoredRoom) -> Presence {
        let mut presence = Presence::default();
        for socket in &self.admitted {
            match stored.seat_of(socket.secret.as_ref()) {
                Some(player) => presence.here[player.index()] |= !socket.away,
                None => presence.watchers += u32::from(stored.is_watcher(socket.secret.as_ref())),
            }
        }
        presence
    }

    fn everyone(&self, stored: &StoredRoom) -> Presence {
        let Presence { here, watchers } = self.local(stored);
        Presence {
            here: [0, 1].map(|seat| here[seat] || self.elsewhere.here[seat]),
            watchers: watchers + self.elsewhere.watchers,
        }
    }

    fn show(&self, stored: Option<Arc<StoredRoom>>) {
        let latest = stored.map(|stored| {
            let presence = self.everyone(&stored);
            (stored, presence)
        });
        self.latest.send_if_modified(|shown| std::mem::replace(shown, latest) != *shown);
    }
}

impl OpenRooms {
    pub fn new(has_peers: bool) -> Self {
        Self {
            rooms: Mutex::default(),
            next_id: AtomicU64::new(0),
            unannounced: has_peers.then(Mutex::default),
            has_unannounced: Notify::new(),
        }
    }

    /// Listening starts before the room is read, so no change can fall between the two.
    pub fn subscribe(&self, code: Code) -> Subscription<'_> {
        let mut rooms = locked(&self.rooms);
        let sockets = rooms.entry(code).or_default();
        sockets.subscriptions += 1;
        let id = self.next_id.fetch_add(1, Ordering::Relaxed);
        Subscription { open_rooms: self, code, id, latest: sockets.latest.subscribe() }
    }

    pub fn publish(&self, code: Code, stored: Option<StoredRoom>, elsewhere: Presence) {
        let mut rooms = locked(&self.rooms);
        let Some(sockets) = rooms.get_mut(&code) else { return };
        let before = sockets.stored().map(|stored| sockets.local(&stored));
        let after = stored.as_ref().map(|stored| sockets.local(stored));
        sockets.elsewhere = elsewhere;
        sockets.show(stored.map(Arc::new));
        if before.unwrap_or_default() != after.unwrap_or_default() {
            self.announce([code]);
        }
    }

    /// Whether the room is open here, with a version before this one. `None` is any version.
    pub fn is_behind(&self, code: Code, version: Option<u64>) -> bool {
        locked(&self.rooms).get(&code).is_some_and(|sockets| {
            version.zip(sockets.stored()).is_none_or(|(news, known)| news > known.version)
        })
    }

    pub fn codes(&self) -> Vec<Code> {
        locked(&self.rooms).keys().copied().collect()
    }

    pub fn count(&self) -> usize {
        locked(&self.rooms).len()
    }

    pub fn announce(&self, codes: impl IntoIterator<Item = Code>) {
        if let Some(unannounced) = &self.unannounced {
            locked(unannounced).extend(codes);
            self.has_unannounced.notify_one();
        }
    }

    /// Up to `most` rooms that others have yet to be told of, with who is in them here.
    pub fn take_unannounced(&self, most: usize) -> Vec<(Code, Presence)> {
        let Some(unannounced) = &self.unannounced else { return Vec::new() };
        let codes: Vec<Code> = locked(unannounced).extract_if(|_| true).take(most).collect();
        let rooms = locked(&self.rooms);
        let local = |code| rooms.get(&code).and_then(|room| Some(room.local(&*room.stored()?)));
        codes.into_iter().map(|code| (code, local(code).unwrap_or_default())).collect()
    }

    fn change<T>(&self, code: Code, change: impl FnOnce(&mut RoomSockets) -> T) -> T {
        let mut rooms = locked(&self.rooms);
        let sockets = rooms.entry(code).or_default();
        let result = change(sockets);
        let stored = sockets.stored();
        if stored.is_some() {
            self.announce([code]);
        }
        sockets.show(stored);
        if sockets.subscriptions == 0 {
            rooms.remove(&code);
        }
        result
    }
}

/// One socket's place in a room, until it is dropped.
pub struct Subscription<'a> {
    open_rooms: &'a OpenRooms,
    pub code: Code,
    id: u64,
    pub latest: watch::Receiver<LatestRoom>,
}

impl Subscription<'_> {
    /// A player is always let in, and so is one more than the limit for each place that is free.
    pub fn admit(
        &self,
        secret: Option<SecretHash>,
        away: bool,
        most_watchers: u32,
    ) -> Result<(), Refusal> {
        self.open_rooms.change(self.code, |sockets| {
            let stored = sockets.stored().ok_or(Refusal::NoSuchRoom)?;
            let places = most_watchers.saturating_add(stored.free_places() as u32);
            if stored.is_watcher(secret.as_ref()) && sockets.everyone(&stored).watchers >= places {
                return Err(Refusal::TooManyWatchers);
            }
            sockets.admitted.push(AdmittedSocket { id: self.id, secret, away });
            Ok(())
        })
    }

    pub fn set_away(&self, away: bool) {
        self.open_rooms.change(self.code, |sockets| {
            let own = sockets.admitted.iter_mut().filter(|socket| socket.id == self.id);
            own.for_each(|socket| socket.away = away);
        });
    }
}

impl Drop for Subscription<'_> {
    fn drop(&mut self) {
        self.open_rooms.change(self.code, |sockets| {
            sockets.admitted.retain(|socket| socket.id != self.id);
            sockets.subscriptions -= 1;
        });
    }
}
