//! The clock of the game on the board: one that a server keeps, or one between two people here.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    GameSystems,
    idle::Waker,
    local_time::LocalTime,
    online::NetworkTime,
    rules::{Apply, Rules},
};
use crate::session::{Clock, Millis, SessionCommand};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, tell_the_time.after(GameSystems::Rules).before(GameSystems::Tween));
}

#[derive(SystemParam)]
pub struct BoardClock<'w> {
    rules: Res<'w, Rules>,
    local: Res<'w, Time<Real>>,
    network: Res<'w, NetworkTime>,
}

impl BoardClock<'_> {
    /// The clock, and the time to read it at.
    pub fn get(&self) -> Option<(Clock, Millis)> {
        match self.rules.online() {
            Some(game) => game.clock(self.network.millis()),
            None => Some((self.rules.local_clock()?, self.local.elapsed().as_millis() as Millis)),
        }
    }
}

/// The rules hear the time with every command. This tells them when nothing else would.
fn tell_the_time(
    rules: Res<Rules>,
    time: LocalTime,
    waker: Res<Waker>,
    mut to_rules: MessageWriter<Apply>,
) {
    if rules.is_clock_due(time.now()) {
        to_rules.write(Apply(SessionCommand::SetTime(time.now())));
        waker.wake();
    }
}
