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
    record::{Key, Record},
};
use crate::online::{Code, Refusal, protocol::Presence};

/// What a room's sockets show. `None` until it has been read, and once it has expired.
pub type Sight = Option<(Arc<Record>, Presence)>;

#[derive(Default)]
pub struct Hub {
    rooms: Mutex<HashMap<Code, Gathering>>,
    visits: AtomicU64,
    /// Rooms whose presence other servers have yet to be told. `None` if there can be no others.
    untold: Option<Mutex<HashSet<Code>>>,
    pub has_untold: Notify,
}

#[derive(Default)]
struct Gathering {
    /// It holds only the newest, which is all that a client that doesn't read can cost.
    sight: watch::Sender<Sight>,
    /// One for each socket, so an old socket that closes late takes only itself away.
    visitors: Vec<Visitor>,
    /// With those that are not yet admitted.
    sockets: usize,
    elsewhere: Presence,
}

struct Visitor {
    id: u64,
    key: Option<Key>,
    away: bool,
}

impl Gathering {
    fn record(&self) -> Option<Arc<Record>> {
        self.sight.borrow().as_ref().map(|(record, _)| record.clone())
    }

    /// Seats follow from the keys each time, so a watcher who joins is a player in every tab.
    fn local(&self, record: &Record) -> Presence {
        let mut presence = Presence::default();
        for visitor in &self.visitors {
            match record.seat_of(visitor.key.as_ref()) {
                Some(player) => presence.here[player.index()] |= !visitor.away,
                None => presence.watchers += 1,
            }
        }
        presence
    }

    fn everyone(&self, record: &Record) -> Presence {
        let Presence { here, watchers } = self.local(record);
        Presence {
            here: [0, 1].map(|seat| here[seat] || self.elsewhere.here[seat]),
            watchers: watchers + self.elsewhere.watchers,
        }
    }

    fn show(&self, record: Option<Arc<Record>>) {
        let sight = record.map(|record| {
            let presence = self.everyone(&record);
            (record, presence)
        });
        self.sight.send_if_modified(|shown| std::mem::replace(shown, sight) != *shown);
    }
}

impl Hub {
    pub fn among_others() -> Self {
        Self { untold: Some(Mutex::default()), ..Self::default() }
    }

    /// Listening starts before the room is read, so no change can fall between the two.
    pub fn enter(&self, code: Code) -> Visit<'_> {
        let mut rooms = locked(&self.rooms);
        let gathering = rooms.entry(code).or_default();
        gathering.sockets += 1;
        let id = self.visits.fetch_add(1, Ordering::Relaxed);
        Visit { hub: self, code, id, sight: gathering.sight.subscribe() }
    }

    pub fn publish(&self, code: Code, record: Option<Record>, elsewhere: Presence) {
        let mut rooms = locked(&self.rooms);
        let Some(gathering) = rooms.get_mut(&code) else { return };
        let before = gathering.record().map(|record| gathering.local(&record));
        let after = record.as_ref().map(|record| gathering.local(record));
        gathering.elsewhere = elsewhere;
        gathering.show(record.map(Arc::new));
        if before.unwrap_or_default() != after.unwrap_or_default() {
            self.tell_others([code]);
        }
    }

    /// Whether news of this version, or of any if `None`, is worth reading the room for.
    pub fn wants(&self, code: Code, version: Option<u64>) -> bool {
        locked(&self.rooms).get(&code).is_some_and(|gathering| {
            version.zip(gathering.record()).is_none_or(|(news, known)| news > known.version)
        })
    }

    pub fn codes(&self) -> Vec<Code> {
        locked(&self.rooms).keys().copied().collect()
    }

    pub fn open_rooms(&self) -> usize {
        locked(&self.rooms).len()
    }

    pub fn tell_others(&self, codes: impl IntoIterator<Item = Code>) {
        if let Some(untold) = &self.untold {
            locked(untold).extend(codes);
            self.has_untold.notify_one();
        }
    }

    /// Up to `most` rooms that others have yet to be told of, with who is in them here.
    pub fn take_untold(&self, most: usize) -> Vec<(Code, Presence)> {
        let Some(untold) = &self.untold else { return Vec::new() };
        let codes: Vec<Code> = locked(untold).extract_if(|_| true).take(most).collect();
        let rooms = locked(&self.rooms);
        let local = |code| rooms.get(&code).and_then(|room| Some(room.local(&*room.record()?)));
        codes.into_iter().map(|code| (code, local(code).unwrap_or_default())).collect()
    }

    fn change<T>(&self, code: Code, change: impl FnOnce(&mut Gathering) -> T) -> T {
        let mut rooms = locked(&self.rooms);
        let gathering = rooms.entry(code).or_default();
        let result = change(gathering);
        let record = gathering.record();
        if record.is_some() {
            self.tell_others([code]);
        }
        gathering.show(record);
        if gathering.sockets == 0 {
            rooms.remove(&code);
        }
        result
    }
}

/// One socket's place in a room, until it is dropped.
pub struct Visit<'a> {
    hub: &'a Hub,
    pub code: Code,
    id: u64,
    pub sight: watch::Receiver<Sight>,
}

impl Visit<'_> {
    /// A player is always let in, and so is one more than the limit while a seat is free.
    pub fn admit(&self, key: Option<Key>, away: bool, most_watchers: u32) -> Result<(), Refusal> {
        self.hub.change(self.code, |gathering| {
            let record = gathering.record().ok_or(Refusal::NoSuchRoom)?;
            let places = most_watchers.saturating_add(record.room.guest.is_none().into());
            let watching = record.seat_of(key.as_ref()).is_none();
            if watching && gathering.everyone(&record).watchers >= places {
                return Err(Refusal::TooManyWatchers);
            }
            gathering.visitors.push(Visitor { id: self.id, key, away });
            Ok(())
        })
    }

    pub fn set_away(&self, away: bool) {
        self.hub.change(self.code, |gathering| {
            let own = gathering.visitors.iter_mut().filter(|visitor| visitor.id == self.id);
            own.for_each(|visitor| visitor.away = away);
        });
    }
}

impl Drop for Visit<'_> {
    fn drop(&mut self) {
        self.hub.change(self.code, |gathering| {
            gathering.visitors.retain(|visitor| visitor.id != self.id);
            gathering.sockets -= 1;
        });
    }
}
