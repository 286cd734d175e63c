//! How an online game changes: by the player, the server, a link, or another window.

use std::mem;

use super::{ConnectionStatus, OnlineGame, OnlineNews, Presence};
use crate::{
    rules::Player,
    session::{
        Controller, PlayedGame, Report, Seats,
        online::{
            Entry, JoinMethod, LinkGame, Phase, Proposal, Refusal, Request, Room, RoomCommand,
            SavedGame, ServerEvent, TournamentRequest, Transport, Turn,
        },
    },
};

/// Well inside a server's burst of messages, which a client could otherwise never get past.
const MAX_PENDING: usize = 16;

impl OnlineGame {
    pub(in crate::session) fn new(saved: SavedGame, stored: Option<SavedGame>) -> Self {
        let mut game = Self {
            saved,
            stored,
            status: ConnectionStatus::Connecting,
            presence: Presence::default(),
            news: None,
            room: None,
            played: PlayedGame::of(Default::default(), Seats::against(Controller::Remote)),
            reports: Vec::new(),
            tournament: None,
            time: None,
            push_key: None,
        };
        game.set_status(ConnectionStatus::Connecting);
        game.refresh();
        game
    }

    /// The request for `command`, or `None` if it would change nothing.
    pub fn check(&self, command: &RoomCommand) -> Result<Option<Request>, Refusal> {
        if let ConnectionStatus::Ended(refusal) = self.status {
            return Err(refusal);
        }
        if let Some((view, state)) = self.tournament().zip(self.saved.on_server()) {
            let request = command.to_request(Turn::default());
            let is_settlement =
                matches!(request, Request::Tournament(TournamentRequest::Settle { .. }));
            let changes =
                view.tournament.after(view.you, &request)? != view.tournament || is_settlement;
            let has_room = state.pending.len() < MAX_PENDING && !state.pending.contains(&request);
            return Ok((changes && has_room).then_some(request));
        }
        let room = self.room().ok_or(Refusal::Unavailable)?;
        let request = command.to_request(room.turn());
        let state = match &self.saved.transport {
            Transport::Links(game) => {
                return Ok((game.after(&request)? != *room).then_some(request));
            }
            Transport::Server(state) => state,
        };
        let changes = room.after(state.seat, &request)? != *room;
        let is_joining = state.seat.is_none() && !state.pending.is_empty();
        match request {
            Request::React { .. } if self.presence().is_none() => Err(Refusal::Unavailable),
            _ if is_joining || !changes => Ok(None),
            _ if state.pending.len() >= MAX_PENDING => Err(Refusal::TooFast),
            request => Ok(Some(request)),
        }
    }

    /// It shows on the board at once, and is sent when it has been stored.
    pub(in crate::session) fn command(&mut self, command: &RoomCommand) {
        match self.check(command) {
            Ok(Some(request)) => self.request(request),
            Ok(None) => {}
            Err(refusal) => self.tell(OnlineNews::Refused(refusal)),
        }
    }

    pub(in crate::session) fn request(&mut self, request: Request) {
        self.change(|saved| match &mut saved.transport {
            Transport::Server(state) => state.pending.push(request),
            Transport::Links(game) => {
                game.after(&request).into_iter().for_each(|room| game.set_room(room))
            }
        });
    }

    pub(in crate::session) fn hear(&mut self, event: ServerEvent) {
        match event {
            ServerEvent::Status(status) => self.set_status(status),
            ServerEvent::Time(time) => self.time = Some(time),
            ServerEvent::PushKey(key) => self.push_key = Some(key),
            ServerEvent::AlertsRefused(refusal) => self.tell(OnlineNews::Refused(refusal)),
            ServerEvent::Tournament(view) => {
                self.change(|saved| {
                    if let Transport::Server(state) = &mut saved.transport {
                        let (rounds_seen, is_over) =
                            (view.tournament.rounds.len(), view.tournament.phase == Phase::Over);
                        state.entry = Some(Entry { role: view.you, rounds_seen, is_over });
                        state.join = JoinMethod::Code(view.code);
                    }
                });
                self.tournament = Some(view);
            }
            ServerEvent::Answered(refusal) => {
                self.change(|saved| {
                    if let Transport::Server(state) = &mut saved.transport {
                        state.pending.drain(..state.pending.len().min(1));
                    }
                });
                refusal.into_iter().for_each(|refusal| self.tell(OnlineNews::Refused(refusal)));
            }
            ServerEvent::Room { code, seat, presence, room } => {
                let news = self.saved.confirmed_room().map(|before| news_between(before, &room));
                self.presence = presence;
                self.change(|saved| {
                    let Transport::Server(state) = &mut saved.transport else { return };
                    let is_over = room.round.result().is_some();
                    let (before, finished) =
                        (room.round.number.saturating_sub(1), room.round.number);
                    // Games that ended before the first visit are not news. And only a server that
                    // was restored from a backup goes back: its next result is a new one.
                    let seen = if state.room.is_none() { before } else { saved.result_seen };
                    saved.result_seen = seen.min(if is_over { finished } else { before });
                    (state.join, state.seat, state.room) =
                        (JoinMethod::Code(code), seat, Some(*room));
                });
                news.into_iter().flatten().for_each(|news| self.tell(news));
            }
        }
    }

    pub(in crate::session) fn receive_link(&mut self, link: &LinkGame) {
        let mut received = Ok(());
        self.change(|saved| {
            if let Transport::Links(game) = &mut saved.transport {
                received = game.receive(link);
            }
        });
        self.news = None;
        received.unwrap_or_else(|fault| self.tell(OnlineNews::BadLink(fault)));
    }

    /// The friend has this game as it stands, or the player no longer cares.
    pub(in crate::session) fn mark_sent(&mut self) {
        self.change(|saved| {
            if let Transport::Links(game) = &mut saved.transport {
                game.unsent = false;
            }
        });
    }

    /// The player is looking at the game, so its results have been shown.
    pub(in crate::session) fn see_results(&mut self) {
        while let Some(round) = self.unseen_result() {
            let (number, result) = (round.number, round.result());
            self.change(|saved| saved.result_seen = number);
            let is_past = self.room().is_some_and(|room| number < room.round.number);
            if let Some(result) = result.filter(|_| is_past) {
                self.tell(OnlineNews::LastGame(result.outcome()));
            }
        }
    }

    pub(in crate::session) fn set_stored(&mut self, stored: SavedGame) {
        self.stored = Some(stored);
    }

    pub(in crate::session) fn is_stored(&self) -> bool {
        self.stored.is_some()
    }

    /// Takes in what the file holds now. Another window or a terminal may have written it.
    pub(in crate::session) fn catch_up(&mut self, file: SavedGame) {
        // A change of our own that is on its way to the store is the newer one.
        if self.stored.as_ref() != Some(&self.saved) || file == self.saved {
            return;
        }
        if self.status == ConnectionStatus::Online {
            self.saved.result_seen = self.saved.result_seen.max(file.result_seen);
            self.stored = Some(self.saved.clone());
        } else {
            (self.saved, self.stored) = (file.clone(), Some(file));
            self.set_status(self.status.clone());
            self.refresh();
        }
    }

    pub(in crate::session) fn take_reports(&mut self) -> Vec<Report> {
        mem::take(&mut self.reports)
    }

    /// Reports the finished games that the history may lack. Recording one twice is harmless.
    pub(in crate::session) fn record_results(&mut self, before: Option<&SavedGame>) {
        let Some(room) = self.saved.confirmed_room().filter(|_| self.seat().is_some()) else {
            return;
        };
        for round in self.saved.finished_rounds() {
            if !before.is_some_and(|before| before.finished_rounds().any(|old| old == round)) {
                self.reports.push(Report::Played(self.saved.played(room, round)));
            }
        }
    }

    fn set_status(&mut self, status: ConnectionStatus) {
        self.status = status;
        if self.status != ConnectionStatus::Online {
            self.change(|saved| {
                if let Transport::Server(state) = &mut saved.transport {
                    state.forget_reactions();
                }
            });
        }
    }

    /// The one way to change what is saved, so that the board and the history follow.
    fn change(&mut self, change: impl FnOnce(&mut SavedGame)) {
        let before = self.saved.clone();
        change(&mut self.saved);
        self.record_results(Some(&before));
        self.refresh();
    }

    fn refresh(&mut self) {
        self.room = match &self.saved.transport {
            Transport::Server(state) => state.expected_room(),
            Transport::Links(game) => Some(game.room.clone()),
        };
        if let Some(room) = &self.room {
            self.played = self.saved.played(room, &room.round);
        }
    }

    fn tell(&mut self, news: OnlineNews) {
        self.news = Some((self.turn(), news));
        self.reports.push(Report::OnlineNews(news));
    }
}

fn news_between(before: &Room, after: &Room) -> Vec<OnlineNews> {
    let (then, now) = (before.turn(), after.turn());
    let is_taken_back = then.game == now.game && then.undone < now.undone;
    let mut news = Vec::from_iter(is_taken_back.then_some(OnlineNews::TakenBack));
    for player in Player::BOTH {
        let [was, is] = [before, after].map(|room| room.proposal(player));
        if is == Some(Proposal::TakeBackDeclined) && is != was {
            news.push(OnlineNews::TakeBackDeclinedBy(player.other()));
        }
    }
    for player in Player::BOTH {
        let [was, is] = [before, after].map(|room| room.seat(player)?.reacted);
        news.extend(is.filter(|_| is != was).map(|new| OnlineNews::Reacted(player, new.reaction)));
    }
    news
}
