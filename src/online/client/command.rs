//! What a player can do, and what they are told.

use crate::{
    online::{Profile, Reaction, Refusal, Request, Room},
    rules::{Column, Player},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Join(Profile),
    Play(Column),
    Resign,
    AskTakeBack,
    AnswerTakeBack { accept: bool },
    Rematch { wanted: bool },
    React(Reaction),
}

impl Command {
    /// The request that means this at the moment that the player is looking at.
    pub(in crate::online) fn into_request(self, room: &Room) -> Request {
        let at = room.turn();
        match self {
            Self::Join(profile) => Request::Join(profile.fitted()),
            Self::Play(column) => Request::Move { at, column },
            Self::Resign => Request::Resign { game: at.game },
            Self::AskTakeBack => Request::AskTakeBack { at },
            Self::AnswerTakeBack { accept } => Request::AnswerTakeBack { at, accept },
            Self::Rematch { wanted } => Request::Rematch { game: at.game, wanted },
            Self::React(reaction) => Request::React { reaction },
        }
    }
}

/// What passes, and so cannot be read off the room.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    /// A player reacted. This one's own reactions come back too.
    Reacted(Player, Reaction),
    /// The room changed before this request came, so what was shown of it has been undone.
    Refused(Request, Refusal),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The first try is under way.
    Connecting,
    Online,
    /// Trying again, for as long as it takes. Moves can be made, and are sent later.
    Offline {
        /// Why the server closed the socket, if it said.
        refusal: Option<Refusal>,
        /// Why the platform did, if it said.
        cause: String,
    },
    /// Trying again would not help.
    Ended(Refusal),
}
