//! What the screens ask of the store and the platform, which sit below them.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Share>()
        .add_message::<Shared>()
        .add_message::<ReadAloud>()
        .add_message::<ReadClipboard>()
        .add_message::<Pasted>()
        .add_message::<SetAlerts>()
        .add_message::<SaveFile>()
        .add_message::<Export>()
        .add_message::<Import>()
        .add_message::<Quit>()
        .add_message::<ReadHistory>()
        .add_message::<ReadPuzzles>()
        .add_message::<CatchUp>();
}

/// Hands something to the system's share sheet, or else to the clipboard. If that succeeds, the
/// answer is a [`Shared`].
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum Share {
    /// The query of a link to a game. The platform knows the address to put before it.
    Query(String),
    /// A few lines, and the query of the link that goes under them.
    Result(String, String),
    Text(String),
}

/// Words for the device's own voice, in place of any that it is saying. Empty words stop it.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct ReadAloud(pub String);

#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct Shared(pub String);

/// Whether the site that the page came from has a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SiteServer {
    Unknown,
    Present,
    /// The site is static, or this is no page.
    Absent,
    /// The site does not answer just now.
    Away,
}

/// The answer is a [`Pasted`].
#[derive(Message, Clone, Copy, Debug, Default)]
pub struct ReadClipboard;

/// The clipboard's text, which is empty if it cannot be had.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct Pasted(pub String);

/// Turns notifications of the player's turn on or off. Only a page has them.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub enum SetAlerts {
    On { server_key: String },
    Off,
}

/// Puts a file in the downloads folder.
#[derive(Message, Clone, Debug, PartialEq, Eq)]
pub struct SaveFile {
    pub name: String,
    pub text: String,
}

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
