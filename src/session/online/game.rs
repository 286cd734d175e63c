//! One player's side of one room, and what can be read from it.

mod change;
mod tournament;

use serde::{Deserialize, Serialize};
pub use tournament::TournamentView;

use super::{
    Address, EntrantStatus, LinkFault, Phase, Proposal, Reaction, Refusal, Request, Room, RoomLink,
    Round, SavedGame, SeatState, Transport, Turn,
};
use crate::{
    rules::{Outcome, Player},
    session::{Clock, Millis, PlayedGame, Report},
};

#[derive(Clone, Debug)]
pub struct OnlineGame {
    saved: SavedGame,
    /// What the store last said that it has.
    stored: Option<SavedGame>,
    status: ConnectionStatus,
    presence: Presence,
    /// The latest news, and when it came.
    news: Option<(Turn, OnlineNews)>,
    /// These two follow from `saved`. They are kept because the board borrows them.
    room: Option<Room>,
    played: PlayedGame,
    reports: Vec<Report>,
    tournament: Option<Box<TournamentView>>,
    time: Option<ServerTime>,
    push_key: Option<String>,
}

/// What the server's clock said, and this device's steady one when that arrived.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ServerTime {
    pub theirs: Millis,
    pub ours: Millis,
}

impl ServerTime {
    fn at(self, now: Millis) -> Millis {
        self.theirs.saturating_add(now.saturating_sub(self.ours))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum ConnectionStatus {
    /// The first try is under way, or the game needs no connection.
    #[default]
    Connecting,
    Online,
    /// Trying again, for as long as it takes. It has the platform's reason, which may be empty.
    Offline(String),
    /// Trying again, but the server's certificate is not one that this device trusts.
    BadCertificate,
    /// Trying again, after the server has said why it closed the socket.
    Busy(Refusal),
    /// Trying again at once would not help.
    Ended(Refusal),
}

/// Who has a room open and in view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Presence {
    pub here: [bool; 2],
    pub watchers: u32,
}

/// Something that has happened, and cannot be read off the room afterwards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlineNews {
    Reacted(Player, Reaction),
    TakenBack,
    TakeBackDeclinedBy(Player),
    /// The room changed before a request came, so what was shown of it has been undone.
    Refused(Refusal),
    BadLink(LinkFault),
    /// The game before this one ended while the player was not looking.
    LastGame(Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OnlineStage {
    /// The room has yet to be found.
    Connecting,
    /// The player waits for their friend to join.
    Inviting,
    /// The player may take the free seat.
    Invited,
    Playing,
    Watching,
    Tournament,
    /// The game cannot be reached, for this reason. A seat in it is still kept.
    Unreachable(Refusal),
}

impl OnlineGame {
    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// The room to show, with this player's moves made before the server has agreed.
    pub fn room(&self) -> Option<&Room> {
        self.room.as_ref()
    }

    /// The game on the board.
    pub fn played(&self) -> &PlayedGame {
        &self.played
    }

    /// `None` for a watcher.
    pub fn seat(&self) -> Option<Player> {
        self.saved.seat()
    }

    /// The other player. For a watcher that is the host.
    pub fn friend(&self) -> Player {
        self.seat().map_or(Player::One, Player::other)
    }

    pub fn is_by_links(&self) -> bool {
        matches!(self.saved.transport, Transport::Links(_))
    }

    pub fn status(&self) -> &ConnectionStatus {
        &self.status
    }

    /// The clock as the server last told of it, and the time to read it at, given `now` on the
    /// connections' clock. So a move that has not arrived does not stop it.
    pub fn clock(&self, now: Millis) -> Option<(Clock, Millis)> {
        Some((self.saved.confirmed_room()?.clock?, self.time.map_or(0, |time| time.at(now))))
    }

    pub fn push_key(&self) -> Option<&str> {
        self.push_key.as_deref()
    }

    /// Who is there. Without a connection there is no knowing.
    pub fn presence(&self) -> Option<Presence> {
        (self.status == ConnectionStatus::Online).then_some(self.presence)
    }

    /// A tournament's moments are its rounds.
    fn turn(&self) -> Turn {
        let round = self.entry().map_or(0, |entry| entry.rounds_seen as u32);
        self.room().map_or(Turn { game: round, ..Turn::default() }, Room::turn)
    }

    /// A reaction often comes just before a move, so news outlasts one.
    pub fn news(&self) -> Option<OnlineNews> {
        let ((then, news), now) = (self.news?, self.turn());
        let is_same_game = (then.game, then.undone) == (now.game, now.undone);
        (is_same_game && now.number <= then.number + 1).then_some(news)
    }

    pub fn stage(&self) -> OnlineStage {
        match (&self.status, self.room(), self.seat()) {
            (&ConnectionStatus::Ended(refusal), ..) => OnlineStage::Unreachable(refusal),
            _ if self.tournament.is_some() => OnlineStage::Tournament,
            (_, None, _) => OnlineStage::Connecting,
            (_, Some(room), _) if room.withdrawn => OnlineStage::Unreachable(Refusal::Withdrawn),
            (_, Some(Room { guest: None, .. }), Some(_)) => OnlineStage::Inviting,
            (_, Some(Room { guest: None, .. }), None) => OnlineStage::Invited,
            (_, Some(_), Some(_)) => OnlineStage::Playing,
            (_, Some(_), None) => OnlineStage::Watching,
        }
    }

    /// This player's proposal and their friend's.
    pub fn proposals(&self) -> [Option<Proposal>; 2] {
        let players = [self.friend().other(), self.friend()];
        players.map(|player| self.room().filter(|_| self.seat().is_some())?.proposal(player))
    }

    pub fn is_over(&self) -> bool {
        self.played.result().is_some()
    }

    pub fn is_under_way(&self) -> bool {
        self.stage() == OnlineStage::Playing && !self.is_over()
    }

    /// Whether others would be left waiting if it were taken off the list.
    pub fn is_awaited(&self) -> bool {
        let is_in = |view: &TournamentView| {
            view.tournament.phase != Phase::Over
                && (view.you.organiser || view.status() == Some(EntrantStatus::In))
        };
        self.is_under_way()
            || self.stage() == OnlineStage::Tournament && self.tournament().is_some_and(is_in)
    }

    pub fn is_my_turn(&self) -> bool {
        self.is_under_way() && self.seat() == Some(self.played.game.to_move())
    }

    /// Whether it is a game by links in which nothing has been played.
    pub fn is_blank(&self) -> bool {
        matches!(&self.saved.transport, Transport::Links(game) if game.is_blank())
    }

    /// Whether the friend lacks something that the player has done.
    pub fn has_unsent(&self) -> bool {
        match &self.saved.transport {
            Transport::Server(state) => !state.pending.is_empty(),
            Transport::Links(game) => game.unsent && !self.is_my_turn(),
        }
    }

    /// Whether something unsent is held up, and not merely on its way.
    pub fn is_held_up(&self) -> bool {
        self.has_unsent() && self.status != ConnectionStatus::Online
    }

    /// The oldest result that the player has not been shown, however long ago it came.
    pub fn unseen_result(&self) -> Option<&Round> {
        self.saved.finished_rounds().find(|round| round.number > self.saved.result_seen)
    }

    /// Whether the game waits for this player: to move, to answer, to send, or to see its result.
    pub fn needs_me(&self) -> bool {
        let is_asked = matches!(
            self.proposals(),
            [_, Some(Proposal::TakeBack)] | [None, Some(Proposal::Rematch)]
        );
        self.stage() == OnlineStage::Playing
            && (self.is_my_turn()
                || is_asked
                || self.unseen_result().is_some()
                || self.is_by_links() && self.has_unsent())
    }

    /// What a server may be sent: nothing until the store has the secret, and then only the pending
    /// requests that it has too.
    pub fn sendable(&self) -> Option<(&SeatState, &[Request])> {
        let (state, stored) = (self.saved.on_server()?, self.stored.as_ref()?.on_server()?);
        let is_stored = |request: &&Request| stored.pending.contains(request);
        Some((state, &state.pending[..state.pending.iter().take_while(is_stored).count()]))
    }

    /// The link for the friend, once there is one and it is stored. `site` is the page that opens a
    /// move, and `hosting` is where others reach this window's own server.
    pub fn link(&self, site: Option<&Address>, hosting: Option<&Address>) -> Option<String> {
        match &self.saved.transport {
            Transport::Server(state) => {
                let server = hosting.filter(|_| state.hosted).unwrap_or(&state.server).clone();
                Some(RoomLink { server, code: state.code()? }.to_string())
            }
            Transport::Links(game) => {
                let stored = self.stored.as_ref()?.confirmed_room()?;
                let site = site.map(Address::to_string).unwrap_or_default();
                let is_ready = stored.round == game.room.round && !game.is_blank();
                is_ready.then(|| format!("{site}#{}", game.fragment()))
            }
        }
    }

    /// Whether nothing more can come of it: somebody said no to a rematch, or it was withdrawn.
    pub(super) fn is_closed(&self) -> bool {
        let is_declined = self.proposals().contains(&Some(Proposal::NoRematch));
        let is_withdrawn = self.room().is_some_and(|room| room.withdrawn);
        let is_seen = (is_declined || is_withdrawn) && self.unseen_result().is_none();
        // A tournament's standings tell the result, and the history has the game.
        let is_only_game = self.room().is_some_and(|room| room.tournament.is_some());
        (is_seen || is_only_game && self.is_over()) && !self.has_unsent()
    }
}
