//! A connection for each of a player's games on a server. It has no I/O and no clock of its own.
//!
//! A front end calls [`Connections::receive`], gives what it returns to the session, and then calls
//! [`Connections::send`]. It does so after every command, and whenever a wire wakes it.

use std::{collections::BTreeMap, time::Duration};

use super::{Timeouts, Wire, connection::Connection};
use crate::session::online::{Alerts, OnlineCommand, OnlineGame, OnlineId};

pub struct Connections {
    by_game: BTreeMap<OnlineId, Connection>,
    new_wire: Box<dyn Fn() -> Option<Box<dyn Wire>> + Send>,
    timeouts: Timeouts,
}

impl Connections {
    /// `new_wire` gives `None` where there is no network, which leaves games by links.
    pub fn new(
        timeouts: Timeouts,
        new_wire: impl Fn() -> Option<Box<dyn Wire>> + Send + 'static,
    ) -> Self {
        Self { by_game: BTreeMap::new(), new_wire: Box::new(new_wire), timeouts }
    }

    /// What the servers have said. `now` is read off any steady clock.
    pub fn receive(&mut self, now: Duration) -> Vec<OnlineCommand> {
        let events = self.by_game.iter_mut().flat_map(|(id, connection)| {
            connection
                .receive(now)
                .into_iter()
                .map(|event| OnlineCommand::FromServer(id.clone(), event))
        });
        events.collect()
    }

    /// Keeps `games` connected and no others, and sends what is due. The friends of every game but
    /// the one `in_view` are told that the player is away.
    pub fn send<'a>(
        &mut self,
        games: impl IntoIterator<Item = (&'a OnlineId, &'a OnlineGame)>,
        in_view: Option<&OnlineId>,
        alerts: Option<&Alerts>,
        now: Duration,
    ) {
        let mut earlier = std::mem::take(&mut self.by_game);
        for (id, game) in games {
            let Some((state, requests)) = game.sendable() else { continue };
            let new = || Some(Connection::new((self.new_wire)()?, self.timeouts, rand::random()));
            let Some(mut connection) = earlier.remove(id).or_else(new) else { continue };
            let alerts =
                alerts.filter(|it| game.seat().is_some() && game.push_key() == Some(&it.key));
            connection.send(
                state,
                requests,
                in_view != Some(id),
                alerts.map(|it| &it.subscription),
                now,
            );
            self.by_game.insert(id.clone(), connection);
        }
    }

    /// Checks every connection at once. Call it when the page becomes visible or comes online: a
    /// socket that died in a locked phone looks no different from a quiet one.
    pub fn probe(&mut self) {
        self.by_game.values_mut().for_each(Connection::probe);
    }
}
