//! Playing a friend who is somewhere else, through a server or by sending links.
//!
//! A [`Room`] holds the rules, which the server runs too. An [`OnlineGame`] is one player's side of
//! a room, and [`OnlineGames`] is all of them. Sockets are in the `network` layer, files in `store`.

mod activity;
mod address;
mod code;
mod command;
mod game;
mod games;
mod invitation;
mod invitation_error;
mod link_format;
mod link_game;
mod push;
mod refusal;
mod request;
mod room;
mod saved_game;
mod seat_state;
mod secret;
mod tournament;

pub use address::{Address, RoomLink};
pub use code::Code;
pub use command::{NewGame, OnlineCommand, RoomCommand, ServerEvent, Start};
pub use game::{
    ConnectionStatus, OnlineGame, OnlineNews, OnlineStage, Presence, ServerTime, TournamentView,
};
pub use games::{OnlineGames, OnlineId};
pub use invitation::Invitation;
pub use invitation_error::InvitationError;
pub use link_game::{LinkFault, LinkGame};
pub use push::{Alerts, PushKeys, PushSubscription};
pub use refusal::Refusal;
pub use request::{Profile, Reaction, Request, Turn};
pub use room::{Proposal, Reacted, Room, RoomSeat, RoomSetup, Round};
pub use saved_game::{SavedGame, Transport};
pub use seat_state::{Entry, JoinMethod, SeatState};
pub use secret::Secret;
pub use tournament::{
    Entrant, EntrantStatus, Pairing, Phase, PlayerId, Points, Role, RoundCount, Standing,
    Tournament, TournamentRequest, TournamentRound, TournamentSetup,
};
