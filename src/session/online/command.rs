//! What can be asked of the list of online games, and of the one on the board.

use std::collections::BTreeMap;

use super::{
    Address, Alerts, Code, ConnectionStatus, Invitation, OnlineId, Presence, Profile, Reaction,
    Refusal, Request, Room, RoomLink, RoomSetup, SavedGame, Secret, ServerTime, TournamentRequest,
    TournamentSetup, TournamentView, Turn,
};
use crate::{
    rules::{Action, Player},
    session::PlayerName,
};

/// A command for the list, which works whatever has the board.
#[derive(Clone, Debug, PartialEq)]
pub enum OnlineCommand {
    /// Puts a new game on the board, or goes back to the one that an invitation is for.
    Begin(Box<NewGame>),
    Open(OnlineId),
    /// Takes a game off the list, and withdraws it if it is an invitation. It is not allowed while
    /// anything is unsent.
    Remove(OnlineId),
    /// Takes a game off the list, with whatever is unsent.
    Discard(OnlineId),
    /// This link has reached the share sheet's recipient, the clipboard or the terminal.
    LinkSent(String),
    /// Every stored game. `None` stands for a file that cannot be read.
    Loaded(BTreeMap<OnlineId, Option<SavedGame>>),
    /// The store has written this, so it may now be sent.
    Stored(OnlineId, Box<SavedGame>),
    FromServer(OnlineId, ServerEvent),
    /// Asks every game's server to say when it is the player's turn, or to stop.
    SetAlerts(Option<Box<Alerts>>),
}

/// The session has no clock and no randomness, so the id and the secret come with the command.
#[derive(Clone, Debug, PartialEq)]
pub struct NewGame {
    pub id: OnlineId,
    pub secret: Secret,
    pub profile: Profile,
    pub start: Start,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    Invite(Address, RoomSetup),
    /// An invitation on the window's own server.
    Host(Address, RoomSetup),
    ByLinks(RoomSetup),
    Organise(Address, TournamentSetup),
    HostTournament(Address, TournamentSetup),
    /// Goes back to the player's own game if the invitation is for one. A link to a room takes no
    /// seat: [`RoomCommand::Join`] does.
    Follow(Invitation),
    /// Comes to a room as a new person, even if this device has a seat there.
    Visit(RoomLink),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ServerEvent {
    Status(ConnectionStatus),
    Room {
        code: Code,
        seat: Option<Player>,
        presence: Presence,
        room: Box<Room>,
    },
    Tournament(Box<TournamentView>),
    Time(ServerTime),
    /// The public key that a subscription to this server's alerts is made with.
    PushKey(String),
    AlertsRefused(Refusal),
    /// The oldest pending request is done, or refused.
    Answered(Option<Refusal>),
}

/// A command for the online game on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum RoomCommand {
    Join(Profile),
    Rename(PlayerName),
    Play(Action),
    Resign,
    AskTakeBack,
    AnswerTakeBack { accept: bool },
    Rematch { wanted: bool },
    React(Reaction),
    Tournament(TournamentRequest),
}

impl RoomCommand {
    /// The request that means this at the moment that the player is looking at.
    pub(super) fn to_request(&self, at: Turn) -> Request {
        match self.clone() {
            Self::Join(profile) => Request::Join(profile.fitted()),
            Self::Rename(name) => {
                Request::Rename { name: Profile { name, colour: None }.fitted().name }
            }
            Self::Play(column) => Request::Move { at, column },
            Self::Resign => Request::Resign { game: at.game },
            Self::AskTakeBack => Request::AskTakeBack { at },
            Self::AnswerTakeBack { accept } => Request::AnswerTakeBack { at, accept },
            Self::Rematch { wanted } => Request::Rematch { game: at.game, wanted },
            Self::React(reaction) => Request::React { reaction },
            Self::Tournament(request) => Request::Tournament(request),
        }
    }
}
