//! The rules resource, and the one system that changes it.

use bevy::prelude::*;

use super::GameSystems;
use crate::{
    rules::{Grid, Line, Outcome},
    session::{Report, Session, SessionCommand},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rules>()
        .add_message::<Apply>()
        .add_message::<Reported>()
        .add_systems(Update, apply_commands.in_set(GameSystems::Rules));
}

/// Owns the grid and the win checks. It derefs to the [`Session`] for reading only: to change the
/// game, write an [`Apply`].
#[derive(Resource, Default, Deref)]
pub struct Rules(Session);

impl Rules {
    pub fn new(session: Session) -> Self {
        Self(session)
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
pub struct Apply(pub SessionCommand);

impl Apply {
    pub fn of(command: impl Into<SessionCommand>) -> Self {
        Self(command.into())
    }
}

/// What the rules had to say about a command.
#[derive(Message, Clone, Debug)]
pub struct Reported(pub Report);

pub(super) fn apply_commands(
    mut commands: MessageReader<Apply>,
    mut rules: ResMut<Rules>,
    mut reports: MessageWriter<Reported>,
) {
    for Apply(command) in commands.read() {
        reports.write_batch(rules.0.apply(command.clone()).into_iter().map(Reported));
    }
}
