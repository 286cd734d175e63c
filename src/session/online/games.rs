//! The one list of a player's online games, which the window, the page and the terminal all drive.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::{Index, IndexMut},
};

use serde::{Deserialize, Serialize};

use super::{
    Alerts, Code, Entry, Invitation, JoinMethod, LinkGame, NewGame, OnlineCommand, OnlineGame,
    OnlineStage, Request, Role, RoomCommand, RoomLink, RoomSetup, SavedGame, SeatState, Start,
    Transport,
};
use crate::session::Report;

/// Names an online game on this device, and its file. Later games sort later.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct OnlineId(pub String);

/// A tournament's game has its entry's id, this, and the number of the round.
const ROUND_MARK: &str = "-round-";

#[derive(Clone, Debug, Default)]
pub struct OnlineGames {
    games: BTreeMap<OnlineId, OnlineGame>,
    /// What the store was last asked to hold, so that it is told of each change once.
    reported: BTreeMap<OnlineId, SavedGame>,
    /// A listing that was already on its way must not bring these back.
    deleted: BTreeSet<OnlineId>,
    alerts: Option<Box<Alerts>>,
}

/// A game stays on the list for as long as it is open.
impl Index<&OnlineId> for OnlineGames {
    type Output = OnlineGame;

    fn index(&self, id: &OnlineId) -> &OnlineGame {
        &self.games[id]
    }
}

impl IndexMut<&OnlineId> for OnlineGames {
    fn index_mut(&mut self, id: &OnlineId) -> &mut OnlineGame {
        self.get_mut(id).expect("an open game is on the list")
    }
}

impl OnlineGames {
    /// The newest first. A game by links that was removed is kept out of sight, so that an old link
    /// to it finds it over.
    pub fn iter(&self) -> impl Iterator<Item = (&OnlineId, &OnlineGame)> {
        self.games.iter().rev().filter(|(_, game)| !(game.is_by_links() && game.is_closed()))
    }

    pub fn get(&self, id: &OnlineId) -> Option<&OnlineGame> {
        self.games.get(id)
    }

    fn get_mut(&mut self, id: &OnlineId) -> Option<&mut OnlineGame> {
        self.games.get_mut(id)
    }

    pub fn alerts(&self) -> Option<&Alerts> {
        self.alerts.as_deref()
    }

    /// The entry for the tournament that a game belongs to.
    pub fn tournament_of(&self, game: &OnlineId) -> Option<&OnlineId> {
        let (entry, _round) = game.0.rsplit_once(ROUND_MARK)?;
        self.games.keys().find(|id| id.0 == entry)
    }

    /// How many games wait for the player.
    pub fn waiting(&self) -> usize {
        self.iter().filter(|(_, game)| game.needs_me()).count()
    }

    /// The player's own games with this code: a seat before a watcher's place, and of two seats the
    /// one whose turn it is. The address is left out, since one server can have several.
    pub fn with_code(&self, code: Code) -> Vec<&OnlineId> {
        let mut found =
            Vec::from_iter(self.games.iter().filter(|(_, game)| game.saved().code() == Some(code)));
        found.sort_by_key(|(_, game)| (!game.has_a_part(), !game.is_my_turn()));
        found.into_iter().map(|(id, _)| id).collect()
    }

    pub(in crate::session) fn allows(&self, command: &OnlineCommand) -> bool {
        match command {
            OnlineCommand::Open(id) => self.get(id).is_some(),
            // A game that is under way is resigned first, so that the friend is not left waiting.
            OnlineCommand::Discard(id) => self.get(id).is_some_and(|game| !game.is_awaited()),
            OnlineCommand::Remove(id) => {
                self.get(id).is_some_and(|game| !game.is_awaited() && !game.has_unsent())
            }
            _ => true,
        }
    }

    /// Returns the game that should now have the board, if that changes. `open` has it so far.
    pub fn apply(&mut self, command: OnlineCommand, open: Option<&OnlineId>) -> Option<OnlineId> {
        match command {
            OnlineCommand::Begin(new) => return Some(self.begin(*new)),
            OnlineCommand::Open(id) => return Some(id),
            OnlineCommand::Remove(id) | OnlineCommand::Discard(id) => self.remove(&id),
            OnlineCommand::LinkSent(link) => {
                let is_sent = |game: &&mut OnlineGame| {
                    game.link(None, None).is_some_and(|own| link.ends_with(&own))
                };
                self.games.values_mut().filter(is_sent).for_each(OnlineGame::mark_sent);
            }
            OnlineCommand::Loaded(files) => self.catch_up(files, open),
            OnlineCommand::Stored(id, saved) => self.get_mut(&id)?.set_stored(*saved),
            OnlineCommand::FromServer(id, event) => {
                let before = self.get(&id)?.entry().unwrap_or_default();
                self.get_mut(&id)?.hear(event);
                return self.follow_tournament(&id, before, open);
            }
            OnlineCommand::SetAlerts(alerts) => self.alerts = alerts,
        }
        None
    }

    /// Drops the games that the player has no more part in, and says what the history, the store
    /// and the player should hear of. `was_open` had the board before the latest command.
    pub(in crate::session) fn take_reports(
        &mut self,
        open: Option<&OnlineId>,
        was_open: Option<&OnlineId>,
    ) -> Vec<Report> {
        let mut reports =
            Vec::from_iter(self.games.values_mut().flat_map(OnlineGame::take_reports));
        self.games.retain(|id, game| {
            let was_only_seen = !game.has_a_part();
            let is_done = game.is_blank() || game.is_closed() && !game.is_by_links();
            open == Some(id) || !(is_done || was_only_seen && was_open == Some(id))
        });
        for (id, game) in &self.games {
            // After the games for the history, so that a crash between the two loses none.
            if self.reported.get(id) != Some(game.saved()) {
                self.reported.insert(id.clone(), game.saved().clone());
                reports.push(Report::SaveOnline(id.clone(), Some(game.saved().clone().into())));
            }
        }
        for (id, _) in self.reported.extract_if(.., |id, _| !self.games.contains_key(id)) {
            self.deleted.insert(id.clone());
            reports.push(Report::SaveOnline(id, None));
        }
        reports
    }

    fn begin(&mut self, NewGame { id, secret, profile, start }: NewGame) -> OnlineId {
        let profile = profile.fitted();
        let invite = |server, setup| {
            SeatState::new(server, secret, JoinMethod::Invite { profile: profile.clone(), setup })
        };
        let organise = |server, setup| {
            let entry = Entry { role: Role { organiser: true, player: None }, ..Entry::default() };
            SeatState {
                entry: Some(entry),
                ..SeatState::new(server, secret, JoinMethod::Organise(setup))
            }
        };
        let visit = |RoomLink { server, code }| {
            Transport::Server(SeatState::new(server, secret, JoinMethod::Code(code)))
        };
        let known = |code, by_links| {
            let mut ids = self.with_code(code).into_iter();
            ids.find(|&id| self[id].is_by_links() == by_links).cloned()
        };
        let transport = match start {
            Start::Invite(server, setup) => Transport::Server(invite(server, setup)),
            Start::Host(server, setup) => {
                Transport::Server(SeatState { hosted: true, ..invite(server, setup) })
            }
            Start::Organise(server, setup) => Transport::Server(organise(server, setup)),
            Start::HostTournament(server, setup) => {
                Transport::Server(SeatState { hosted: true, ..organise(server, setup) })
            }
            Start::ByLinks(setup) => {
                // Nobody could keep the time.
                Transport::Links(LinkGame::begin(
                    secret.to_code(),
                    &profile,
                    RoomSetup { clock: None, ..setup },
                ))
            }
            Start::Follow(Invitation::Room(link)) => match known(link.code, false) {
                Some(id) if self[&id].has_a_part() => return self.game_in_play(&id).unwrap_or(id),
                _ => visit(link),
            },
            Start::Visit(link) => visit(link),
            Start::Follow(Invitation::Move(link)) => match known(link.id, true) {
                Some(id) => {
                    self[&id].receive_link(&link);
                    return id;
                }
                None => Transport::Links(*link),
            },
        };
        let mut game = OnlineGame::new(SavedGame { transport, result_seen: 0 }, None);
        if game.is_by_links() && profile.name.chosen().is_some() {
            game.command(&RoomCommand::Rename(profile.name));
        }
        game.record_results(None);
        self.games.insert(id.clone(), game);
        id
    }

    /// The player's game that is going on in a tournament.
    pub fn game_in_play(&self, entry: &OnlineId) -> Option<OnlineId> {
        let code = self.get(entry)?.tournament()?.own_game()?.code;
        self.with_code(code).into_iter().find(|&id| self.tournament_of(id) == Some(entry)).cloned()
    }

    /// Puts the player's games of the rounds since `before` on the list, missed ones too, so that they
    /// reach the history. Someone who is at the tournament is taken to their game, or to the podium.
    fn follow_tournament(
        &mut self,
        id: &OnlineId,
        before: Entry,
        open: Option<&OnlineId>,
    ) -> Option<OnlineId> {
        let entry = self.get(id)?;
        let (view, state) = (entry.tournament()?, entry.saved().on_server()?);
        let rounds = (1..).zip(&view.tournament.rounds).skip(before.rounds_seen);
        let games = Vec::from_iter(rounds.filter_map(|(number, round)| {
            let (pairing, seat) =
                round.games.iter().find_map(|it| Some((it, it.seat_of(view.you.player?)?)))?;
            let new =
                SeatState::new(state.server.clone(), state.secret, JoinMethod::Code(pairing.code));
            let transport =
                Transport::Server(SeatState { hosted: state.hosted, seat: Some(seat), ..new });
            let game = OnlineGame::new(SavedGame { transport, result_seen: 0 }, None);
            Some((OnlineId(format!("{}{ROUND_MARK}{number}", id.0)), game))
        }));
        let (has_ended, has_new_game) =
            (state.entry?.is_over && !before.is_over, !games.is_empty());
        for (id, game) in games {
            self.games.entry(id).or_insert(game);
        }
        let is_there = open.is_some_and(|open| open == id || self.tournament_of(open) == Some(id));
        let next = self.game_in_play(id).filter(|_| has_new_game).or(has_ended.then(|| id.clone()));
        next.filter(|_| is_there)
    }

    fn remove(&mut self, id: &OnlineId) {
        let Some(game) = self.get_mut(id) else { return };
        if game.is_by_links() {
            game.command(&RoomCommand::Rematch { wanted: false });
            game.see_results();
            game.mark_sent();
        } else if game.stage() == OnlineStage::Inviting {
            game.request(Request::Withdraw);
        } else {
            self.games.remove(id);
        }
    }

    fn catch_up(&mut self, files: BTreeMap<OnlineId, Option<SavedGame>>, open: Option<&OnlineId>) {
        // Another window has removed these.
        self.games
            .retain(|id, game| files.contains_key(id) || !game.is_stored() || open == Some(id));
        // Forgetting what was reported has a game saved again, if its file is gone or damaged.
        self.reported.retain(|id, _| files.get(id).is_some_and(Option::is_some));
        for (id, file) in files.into_iter().filter(|(id, _)| !self.deleted.contains(id)) {
            let Some(file) = file else { continue };
            let game = self.games.entry(id.clone());
            let game = game.or_insert_with(|| OnlineGame::new(file.clone(), Some(file.clone())));
            game.catch_up(file);
            self.reported.insert(id, game.saved().clone());
        }
    }
}
