//! One player's device: the real session, store and connections, joined as a front end joins them.

use std::{
    collections::VecDeque,
    io,
    net::SocketAddr,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use connect4::internals::{
    network::{Connections, Timeouts, Wire, new_wire},
    session::{
        Notice, PlayedGame, Report, Session, SessionCommand,
        online::{
            ConnectionStatus, Invitation, OnlineCommand, OnlineGame, OnlineId, OnlineNews,
            OnlineStage, Profile, RoomCommand, RoomLink, RoomSetup, Start,
        },
    },
    store::{Job, MemoryStorage, News, OnlineJob, Storage, Store, begin_online},
};

use super::eventually;

pub const BRISK: Timeouts = Timeouts {
    connecting: Duration::from_secs(2),
    answer: Duration::from_millis(700),
    silence: Duration::from_millis(300),
    first_retry: Duration::from_millis(20),
    longest_retry: Duration::from_millis(100),
};

/// Storage that outlasts a reload, and can fill up.
#[derive(Clone, Default)]
pub struct Disk {
    pub files: Arc<Mutex<MemoryStorage>>,
    pub is_full: Arc<Mutex<bool>>,
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        self.files.lock().unwrap().read(name)
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        if *self.is_full.lock().unwrap() {
            return Err(io::ErrorKind::StorageFull.into());
        }
        self.files.lock().unwrap().write(name, text)
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.files.lock().unwrap().rename(from, to)
    }

    fn remove(&mut self, name: &str) -> io::Result<()> {
        self.files.lock().unwrap().remove(name)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.files.lock().unwrap().list(folder)
    }
}

type NewWire = Arc<dyn Fn() -> Option<Box<dyn Wire>> + Send + Sync>;

pub struct Device {
    pub session: Session,
    pub disk: Disk,
    pub connections: Connections,
    pub news: Vec<OnlineNews>,
    pub notices: Vec<Notice>,
    /// What the store has yet to do. A reload loses it, as a crash would.
    jobs: VecDeque<Job>,
    store: Store,
    network: (Timeouts, NewWire),
    started: Instant,
}

pub fn named(name: &str) -> Profile {
    Profile { name: name.parse().unwrap(), colour: None }
}

impl Default for Device {
    fn default() -> Self {
        Self::on(Disk::default())
    }
}

impl Device {
    pub fn on(disk: Disk) -> Self {
        Self::with_network(disk, BRISK, Arc::new(|| new_wire(|| {})))
    }

    pub fn with_network(disk: Disk, timeouts: Timeouts, new_wire: NewWire) -> Self {
        let network = (timeouts, new_wire.clone());
        let mut device = Self {
            session: Session::default(),
            store: Store::new(disk.clone()),
            disk,
            connections: Connections::new(timeouts, move || new_wire()),
            news: Vec::new(),
            notices: Vec::new(),
            jobs: VecDeque::new(),
            network,
            started: Instant::now(),
        };
        device.look();
        device
    }

    pub fn invite(server: SocketAddr) -> Self {
        let mut host = Self::default();
        host.begin(Start::Invite(server.into(), RoomSetup::default()), Profile::default());
        host
    }

    /// The host comes by the first address, and the guest by the second.
    pub fn pair([first, second]: [SocketAddr; 2]) -> [Self; 2] {
        let mut pair = [Self::invite(first), Self::default()];
        let [host, guest] = &mut pair;
        let code = host.until(|game| game.saved().code().is_some()).saved().code().unwrap();
        guest.join(&RoomLink { server: second.into(), code }.to_string());
        host.until(OnlineGame::is_my_turn);
        pair
    }

    pub fn begin(&mut self, start: Start, profile: Profile) -> &mut Self {
        self.apply(begin_online(start, profile)).save()
    }

    pub fn follow(&mut self, link: &str) -> &mut Self {
        self.begin(Start::Follow(Invitation::read(link, None).unwrap()), Profile::default())
    }

    pub fn join(&mut self, link: &str) {
        self.follow(link).until(|game| game.stage() == OnlineStage::Invited);
        self.command(RoomCommand::Join(Profile::default())).until(|game| game.seat().is_some());
    }

    pub fn apply(&mut self, command: impl Into<SessionCommand>) -> &mut Self {
        for report in self.session.apply(command) {
            match report {
                Report::Played(played) => self.jobs.push_back(Job::Record(played)),
                Report::SaveOnline(id, game) => {
                    self.jobs.push_back(Job::Online(OnlineJob::Save(id, game)))
                }
                Report::OnlineNews(news) => self.news.push(news),
                _ => {}
            }
        }
        self
    }

    /// Lets the store do its work.
    pub fn save(&mut self) -> &mut Self {
        while let Some(job) = self.jobs.pop_front() {
            self.store.work(job);
            for news in self.store.take_news() {
                match news {
                    News::Online(command) => _ = self.apply(command),
                    News::Notice(notice) => self.notices.push(notice),
                    _ => {}
                }
            }
        }
        self
    }

    /// Reads the files again, as a window does when it gets the focus.
    pub fn look(&mut self) -> &mut Self {
        self.jobs.push_back(Job::Online(OnlineJob::Load));
        self.save()
    }

    /// Runs the connections and not the store.
    pub fn exchange_at(&mut self, now: Duration) {
        for command in self.connections.receive(now) {
            self.apply(command);
        }
        let games = self.session.online_games();
        self.connections.send(games.iter(), self.session.online_id(), games.alerts(), now);
    }

    pub fn run(&mut self) -> &mut Self {
        let now = self.started.elapsed();
        self.save().exchange_at(now);
        self.save()
    }

    #[track_caller]
    pub fn game(&self) -> &OnlineGame {
        self.session.online().expect("an online game has the board")
    }

    pub fn id(&self) -> OnlineId {
        self.session.online_id().unwrap().clone()
    }

    pub fn link(&self) -> String {
        self.game().link(Some(&"example.org/c4".parse().unwrap()), None).unwrap()
    }

    pub fn moves(&self) -> String {
        self.session.game().to_string()
    }

    pub fn list(&self) -> Vec<&OnlineGame> {
        self.session.online_games().iter().map(|(_, game)| game).collect()
    }

    /// The finished games in the store's history, by id.
    pub fn history(&mut self) -> Vec<PlayedGame> {
        self.save().store.work(Job::ReadHistory);
        let read = |news| if let News::History(history) = news { Some(history) } else { None };
        let history = self.store.take_news().into_iter().find_map(read).unwrap();
        let mut games =
            Vec::from_iter(history.records().iter().map(|record| record.played.clone()));
        games.sort_by_key(|played| played.id.clone());
        games
    }

    #[track_caller]
    pub fn until(&mut self, holds: impl Fn(&OnlineGame) -> bool) -> &OnlineGame {
        eventually(|| holds(self.run().game()));
        self.game()
    }

    #[track_caller]
    pub fn until_online(&mut self) {
        self.until(|game| *game.status() == ConnectionStatus::Online);
    }

    #[track_caller]
    pub fn until_moves(&mut self, moves: &str) {
        self.until(|game| !game.has_unsent() && game.played().game.to_string() == moves);
    }

    #[track_caller]
    pub fn command(&mut self, command: RoomCommand) -> &mut Self {
        assert!(self.game().check(&command).unwrap().is_some(), "{command:?} does nothing");
        self.apply(command).run()
    }

    #[track_caller]
    pub fn play(&mut self, column: &str) -> &mut Self {
        self.until(OnlineGame::is_my_turn);
        self.command(RoomCommand::Play(column.parse().unwrap()))
    }

    /// Another device with the same files, and the same game on the board.
    pub fn copy(&self) -> Self {
        let files = Arc::new(Mutex::new(self.disk.files.lock().unwrap().clone()));
        let mut copy = Self::on(Disk { files, ..Disk::default() });
        self.session
            .online_id()
            .into_iter()
            .for_each(|id| _ = copy.apply(OnlineCommand::Open(id.clone())));
        copy
    }

    /// Starts again from what was stored, with the same game on the board if there is one.
    pub fn reload(&mut self) -> &mut Self {
        let (open, (timeouts, new_wire)) =
            (self.session.online_id().cloned(), self.network.clone());
        *self = Self::with_network(self.disk.clone(), timeouts, new_wire);
        open.into_iter().for_each(|id| _ = self.apply(OnlineCommand::Open(id)));
        self.save()
    }
}
