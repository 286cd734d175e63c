//! Everything that a player can ask for. Keys, pointers, buttons and screen readers all write
//! these, so a thing behaves the same however it was asked for.

use bevy::prelude::*;

use super::overlay::{Field, Panel};
use crate::{session::Command, store::Settings};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Action>();
}

#[derive(Message, Clone, Debug, PartialEq)]
pub enum Action {
    Play(Command),
    Open(Panel),
    ClosePanel,
    /// A text field now holds this.
    Type(Field, String),
    Prefer(Settings),
    /// "No" at the replay prompt.
    Decline,
    /// Copies this, the query of a link to a game, in the form that suits the platform.
    Share(String),
    Export,
    Import,
}

impl From<Command> for Action {
    fn from(command: Command) -> Self {
        Self::Play(command)
    }
}

impl From<Panel> for Action {
    fn from(panel: Panel) -> Self {
        Self::Open(panel)
    }
}
