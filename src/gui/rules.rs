//! The rules resource, and the one system that changes it.

use bevy::prelude::*;

use super::GameSystems;
use crate::{
    rules::{Grid, Line, Outcome},
    session::{Command, Report, Tabletop},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rules>()
        .add_message::<Play>()
        .add_message::<Reported>()
        .add_systems(Update, apply_commands.in_set(GameSystems::Rules));
}

/// Owns the grid and the win checks. It derefs to the [`Tabletop`] for reading only: to change the
/// game, write a [`Play`].
#[derive(Resource, Default, Deref)]
pub struct Rules(Tabletop);

impl Rules {
    pub fn new(tabletop: Tabletop) -> Self {
        Self(tabletop)
    }

    /// The 6×7 array that is on the board.
    pub fn grid(&self) -> &Grid {
        self.game().grid()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.game().outcome()
    }

    pub fn winning_lines(&self) -> impl Iterator<Item = Line> {
        self.game().winning_lines()
    }
}

/// A command on its way to the rules.
#[derive(Message, Clone, Debug)]
pub struct Play(pub Command);

/// What the rules had to say about a command.
#[derive(Message, Clone, Debug)]
pub struct Reported(pub Report);

pub(super) fn apply_commands(
    mut plays: MessageReader<Play>,
    mut rules: ResMut<Rules>,
    mut reports: MessageWriter<Reported>,
) {
    for Play(command) in plays.read() {
        reports.write_batch(rules.0.apply(command.clone()).into_iter().map(Reported));
    }
}
