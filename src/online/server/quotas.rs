//! The limits that are counted for each address.

use std::{
    collections::HashMap,
    sync::{Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use governor::{
    DefaultKeyedRateLimiter, Quota, RateLimiter, middleware::StateInformationMiddleware,
};

use super::{Limits, caller::Caller};
use crate::online::Refusal;

pub struct Quotas {
    new_rooms: DefaultKeyedRateLimiter<Caller>,
    wrong_codes: DefaultKeyedRateLimiter<Caller, StateInformationMiddleware>,
    /// Who has no wrong code left, and until when.
    barred: Mutex<HashMap<Caller, Instant>>,
    sockets: Mutex<HashMap<Caller, u32>>,
    most_sockets: u32,
}

impl Quotas {
    pub fn new(limits: &Limits) -> Self {
        let wrong_codes = RateLimiter::keyed(Quota::per_minute(limits.wrong_codes));
        Self {
            new_rooms: RateLimiter::keyed(Quota::per_minute(limits.new_rooms)),
            wrong_codes: wrong_codes.with_middleware(),
            barred: Mutex::default(),
            sockets: Mutex::default(),
            most_sockets: limits.sockets.get(),
        }
    }

    pub fn new_room(&self, caller: Caller) -> Result<(), Refusal> {
        self.new_rooms.check_key(&caller).map_err(|_| Refusal::TooManyRooms)
    }

    /// Past the limit a right code is refused too, or guessing would work as well as ever.
    pub fn may_try_a_code(&self, caller: Caller) -> Result<(), Refusal> {
        let barred = locked(&self.barred).get(&caller).is_some_and(|&until| Instant::now() < until);
        if barred { Err(Refusal::TooManyWrongCodes) } else { Ok(()) }
    }

    /// Counts a wrong code, and gives the answer to it.
    pub fn wrong_code(&self, caller: Caller) -> Refusal {
        if let Err(refusal) = self.may_try_a_code(caller) {
            return refusal;
        }
        let spent = match self.wrong_codes.check_key(&caller) {
            Ok(state) => (state.remaining_burst_capacity() == 0).then(|| state.quota()),
            Err(denied) => Some(denied.quota()),
        };
        if let Some(quota) = spent {
            locked(&self.barred).insert(caller, Instant::now() + quota.replenish_interval());
        }
        Refusal::NoSuchRoom
    }

    pub fn open_socket(&self, caller: Caller) -> Result<OpenSocket<'_>, Refusal> {
        let mut sockets = locked(&self.sockets);
        let open = sockets.entry(caller).or_default();
        if *open >= self.most_sockets {
            return Err(Refusal::TooManySockets);
        }
        *open += 1;
        Ok(OpenSocket(self, caller))
    }

    /// Forgets the addresses that have been quiet.
    pub fn tidy(&self) {
        self.new_rooms.retain_recent();
        self.wrong_codes.retain_recent();
        locked(&self.barred).retain(|_, until| Instant::now() < *until);
    }
}

/// Counts against its address until it is dropped.
pub struct OpenSocket<'a>(&'a Quotas, Caller);

impl Drop for OpenSocket<'_> {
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
