//! The limits that are counted for each address.

use std::{
    collections::{HashMap, HashSet},
    net::IpAddr,
    num::NonZeroU32,
    sync::{Mutex, MutexGuard, PoisonError},
};

use governor::{DefaultDirectRateLimiter, DefaultKeyedRateLimiter, Quota, RateLimiter};

use super::settings::Limits;
use crate::network::{Code, Refusal};

pub struct Quotas {
    limits: Limits,
    new_rooms: DefaultKeyedRateLimiter<IpAddr>,
    new_tournaments: DefaultKeyedRateLimiter<IpAddr>,
    /// Those of this minute. A repeat tells a guesser nothing, so it counts once.
    wrong_codes: Mutex<HashMap<IpAddr, HashSet<Code>>>,
    sockets: Mutex<HashMap<IpAddr, u32>>,
    /// For all addresses together, so that a foreign site cannot fill the log.
    pub origin_warnings: DefaultDirectRateLimiter,
}

impl Quotas {
    pub fn new(limits: &Limits) -> Self {
        Self {
            limits: limits.clone(),
            new_rooms: RateLimiter::keyed(Quota::per_minute(limits.new_rooms)),
            new_tournaments: RateLimiter::keyed(Quota::per_minute(limits.new_tournaments)),
            wrong_codes: Mutex::default(),
            sockets: Mutex::default(),
            origin_warnings: RateLimiter::direct(Quota::per_minute(NonZeroU32::MIN)),
        }
    }

    pub fn new_room(&self, client: IpAddr) -> Result<(), Refusal> {
        self.new_rooms.check_key(&client).map_err(|_| Refusal::TooManyRooms)
    }

    pub fn new_tournament(&self, client: IpAddr) -> Result<(), Refusal> {
        self.new_tournaments.check_key(&client).map_err(|_| Refusal::TooManyTournaments)
    }

    /// Counts the code if it was `wrong`. Past the limit a right code is refused too, or guessing
    /// would work as well as ever.
    pub fn try_code(&self, client: IpAddr, wrong: Option<Code>) -> Result<(), Refusal> {
        let mut all = locked(&self.wrong_codes);
        let tried = all.entry(client).or_default();
        if tried.len() >= self.limits.wrong_codes.get() as usize {
            return Err(Refusal::TooManyWrongCodes);
        }
        tried.extend(wrong);
        Ok(())
    }

    pub fn open_socket(&self, client: IpAddr) -> Result<CountedSocket<'_>, Refusal> {
        let mut sockets = locked(&self.sockets);
        let open = sockets.entry(client).or_default();
        if *open >= self.limits.sockets.get() {
            return Err(Refusal::TooManySockets);
        }
        *open += 1;
        Ok(CountedSocket(self, client))
    }

    pub fn start_next_minute(&self) {
        self.new_rooms.retain_recent();
        self.new_tournaments.retain_recent();
        locked(&self.wrong_codes).clear();
    }
}

/// Counts against its address until it is dropped.
pub struct CountedSocket<'a>(&'a Quotas, IpAddr);

impl Drop for CountedSocket<'_> {
    fn drop(&mut self) {
        let mut sockets = locked(&self.0.sockets);
        match sockets.get_mut(&self.1) {
            Some(open @ 2..) => *open -= 1,
            _ => drop(sockets.remove(&self.1)),
        }
    }
}

/// One socket's panic must not take the others with it.
pub fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
