//! A game as a screen shows it. Player 1 is the person at this device, or for a watcher the host.

use super::entry::{Entry, Way};
use crate::{
    online::{Address, Code, Command, Link, Reaction, Refusal, Status, Turn, Wish, played},
    rules::Player,
    session::{Controller, FarGame, FarStage},
};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct View {
    /// What the shelf knows it by.
    pub name: String,
    pub far: FarGame,
    pub wins: [u32; 2],
    pub wishes: [Option<Wish>; 2],
    /// Unknown while offline, and by post.
    pub here: Option<[bool; 2]>,
    pub watchers: u32,
    pub reach: Reach,
    /// What to send the friend, and for a game on a server its code.
    pub link: Option<String>,
    pub code: Option<Code>,
    pub remark: Option<String>,
    pub has_unseen_result: bool,
    pub can_take_back: bool,
    pub can_resign: bool,
    pub can_react: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Reach {
    #[default]
    Connecting,
    Online,
    Offline(Option<Refusal>),
    Ended(Refusal),
    /// By post, with the latest link sent, or received.
    Posted,
    Unsent,
}

impl View {
    pub fn is_over(&self) -> bool {
        self.far.played.outcome().is_some()
    }

    pub fn is_under_way(&self) -> bool {
        self.far.stage == FarStage::Playing && !self.is_over()
    }

    pub fn is_my_turn(&self) -> bool {
        self.is_under_way() && self.far.played.game.to_move() == Player::One
    }

    /// Whether the game waits for this player: to move, to answer, to send, or to see its result.
    pub fn needs_me(&self) -> bool {
        let is_asked =
            matches!(self.wishes, [_, Some(Wish::TakeBack)] | [None, Some(Wish::Rematch)]);
        self.far.stage == FarStage::Playing
            && (self.is_my_turn()
                || is_asked
                || self.has_unseen_result
                || self.reach == Reach::Unsent)
    }

    /// Whether nothing more can come of it for this player.
    pub(super) fn is_done_with(&self) -> bool {
        let is_declined = self.wishes.contains(&Some(Wish::NoRematch)) && !self.has_unseen_result;
        is_declined || self.reach == Reach::Ended(Refusal::NoSuchRoom)
    }
}

/// Where links lead.
#[derive(Clone, Debug, Default)]
pub struct Addresses {
    /// The page that opens a move that was sent by post.
    pub site: Option<Address>,
    /// This window's own server, as others reach it.
    pub hosting: Option<Address>,
}

impl Entry {
    pub(super) fn view(&self, name: &str, addresses: &Addresses) -> View {
        let mut view = View { name: name.to_owned(), ..View::default() };
        let room = self.room();
        let is_open = room.as_ref().is_some_and(|room| room.guest.is_none());
        // Someone who may join already sees the board from the free seat.
        let me = self.seat().or(is_open.then_some(Player::Two));
        let sides = me.map_or(Player::BOTH, |me| [me, me.other()]);
        let code = match &self.way {
            Way::Post { letter, unsent } => {
                view.reach = if *unsent { Reach::Unsent } else { Reach::Posted };
                view.link = Some(letter.link(addresses.site.as_ref()));
                Some(letter.id())
            }
            Way::Live(client, _) => {
                view.reach = match *client.status() {
                    Status::Connecting => Reach::Connecting,
                    Status::Online => Reach::Online,
                    Status::Offline { refusal, .. } => Reach::Offline(refusal),
                    Status::Ended(refusal) => Reach::Ended(refusal),
                };
                view.here = client.presence().map(|who| sides.map(|side| who.here[side.index()]));
                view.watchers = client.presence().map_or(0, |who| who.watchers);
                view.has_unseen_result = client.ticket().unseen_result().is_some();
                let hosting = addresses.hosting.clone().filter(|_| self.hosted);
                let link = client.ticket().link();
                let link = link.map(|own| Link { server: hosting.unwrap_or(own.server), ..own });
                (view.link, view.code) = link.map(|link| (link.to_string(), link.code)).unzip();
                view.code
            }
        };
        view.far.stage = match (self.seat(), is_open) {
            _ if matches!(view.reach, Reach::Ended(_)) => FarStage::Lost,
            _ if room.is_none() => FarStage::Looking,
            (Some(_), true) => FarStage::Inviting,
            (None, true) => FarStage::Invited,
            (Some(_), false) => FarStage::Playing,
            (None, false) => FarStage::Watching,
        };
        let Some((room, code)) = room.zip(code) else {
            view.far.played.seats.opponent = Controller::Remote;
            return view;
        };
        view.far.played = played::as_seen_from(me, code, &room, &room.round);
        view.wins = sides.map(|side| room.seat(side).map_or(0, |seat| seat.wins));
        view.wishes = sides.map(|side| room.wish(side));
        // A reaction often comes just before a move, so it outlasts one.
        let now = room.turn();
        let is_fresh =
            |at: &Turn| at.game == now.game && (0..2).contains(&now.number.wrapping_sub(at.number));
        view.remark = self.remark.clone().filter(|(at, _)| is_fresh(at)).map(|(_, words)| words);
        view.can_take_back = self.allows(Command::AskTakeBack);
        view.can_resign = self.allows(Command::Resign);
        view.can_react = self.allows(Command::React(Reaction::Hello));
        view
    }
}
