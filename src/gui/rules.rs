//! The rules resource, and the one system that changes it.

use bevy::prelude::*;

use super::{GameSystems, local_time::LocalTime};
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

    /// The array of discs that is on the board.
    pub fn grid(&self) -> &Grid {
        self.game().grid()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome_at(self.game())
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
    time: LocalTime,
) {
    // The time comes first, so that a clock is pressed at the right moment.
    let set_time = (!commands.is_empty()).then(|| SessionCommand::SetTime(time.now()));
    for command in set_time.into_iter().chain(commands.read().map(|Apply(it)| it.clone())) {
        reports.write_batch(rules.0.apply(command).into_iter().map(Reported));
    }
}
