//! What the screens ask of the store and the platform, which sit below them.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Share>()
        .add_message::<ReadClipboard>()
        .add_message::<Pasted>()
        .add_message::<Export>()
        .add_message::<Import>()
        .add_message::<Quit>()
        .add_message::<ReadHistory>()
        .add_message::<ReadPuzzles>()
        .add_message::<CatchUp>();
}

/// Hands something to the system's share sheet, or else to the clipboard.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Share {
    /// The query of a link to a game. The platform knows the address to put before it.
    Query(String),
    Text(String),
}

/// The answer is a [`Pasted`].
#[derive(Message, Clone, Copy, Debug, Default)]
pub struct ReadClipboard;

/// The clipboard's text, which is empty if it cannot be had.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct Pasted(pub String);

#[derive(Message, Clone, Copy, Debug, Default)]
pub struct Export;

/// Asks for a file, and imports it.
#[derive(Message, Clone, Copy, Debug, Default)]
pub struct Import;

/// "No" at the replay prompt. A window closes; a page cannot.
#[derive(Message, Clone, Copy, Debug, Default)]
pub struct Quit;

#[derive(Message, Clone, Copy, Debug, Default)]
pub struct ReadHistory;

#[derive(Message, Clone, Copy, Debug, Default)]
pub struct ReadPuzzles;

/// The player is looking again, and another window may have changed things meanwhile.
#[derive(Message, Clone, Copy, Debug, Default)]
pub struct CatchUp;
