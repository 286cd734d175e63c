//! Connects the session's online games to the network, to links and to the window's title.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use bevy::{
    platform::time::Instant,
    prelude::*,
    window::{PrimaryWindow, WindowFocused},
};

use super::{
    GameSystems,
    idle::Waker,
    language::Spoken,
    platform::{
        StoreWorker,
        network::{self, Hosting},
    },
    requests::{CatchUp, SetAlerts, Share, Shared},
    rules::{Apply, Rules, apply_commands},
};
use crate::{
    network::{Connections, Timeouts},
    session::Millis,
    session::online::{Address, OnlineCommand, OnlineGames, Profile, Start},
    store::{Job, OnlineChoices, OnlineJob, begin_online},
    words::{self, Language, say},
};

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    let time = NetworkTime(Instant::now());
    let sockets = Sockets(Arc::new(Mutex::new(SocketState {
        connections: Connections::new(Timeouts::default(), move || network::wire(waker.clone())),
        time,
        games: default(),
        backlog: Vec::new(),
    })));
    let shared = sockets.clone();
    network::while_hidden(move || words::online::title(shared.lock().run_without_frames()));
    app.world_mut().resource_mut::<StoreWorker>().send(Job::Online(OnlineJob::Load));
    app.insert_resource(sockets)
        .insert_resource(time)
        .init_resource::<NamedServer>()
        .init_resource::<Hosting>()
        .add_message::<BeginOnline>()
        .add_message::<SendLink>()
        .add_message::<LoadedChoices>()
        .add_systems(
            Update,
            (
                (receive, begin, send_links, stop_alerts).chain().before(apply_commands),
                (send, keep_choices).chain().after(apply_commands),
            )
                .in_set(GameSystems::Rules),
        )
        .add_systems(PostUpdate, set_title);
}

/// Begins an online game, with the player's own name and colour.
#[derive(Message, Clone, Debug)]
pub struct BeginOnline(pub Start);

/// Hands the link of the game on the board to the share sheet, or else the clipboard.
#[derive(Message, Clone, Copy, Debug)]
pub enum SendLink {
    Alone,
    /// With a line that tells a friend who is away why it has come.
    WithYourTurn,
}

/// The steady clock that the connections run on, and that an online game's clock is set to.
#[derive(Resource, Clone, Copy)]
pub struct NetworkTime(Instant);

impl NetworkTime {
    pub fn now(self) -> Duration {
        self.0.elapsed()
    }

    pub fn millis(self) -> Millis {
        self.now().as_millis() as Millis
    }
}

#[derive(Message)]
pub struct LoadedChoices(pub OnlineChoices);

/// The server that the player has typed in.
#[derive(Resource, Default, PartialEq)]
pub struct NamedServer(pub Option<Address>);

pub fn own_profile(rules: &Rules) -> Profile {
    let seats = rules.series().seats();
    Profile { name: seats[seats.owner()].name.clone(), colour: Some(seats.colour(seats.owner())) }
}

/// The link for the friend in the game on the board.
pub fn link(rules: &Rules, hosting: &Hosting) -> Option<String> {
    rules.online()?.link(network::site().as_ref(), hosting.address_for_others().as_ref())
}

/// It is shared with the page, because a hidden tab gets no frames and must still hear whose turn
/// it is.
#[derive(Resource, Clone)]
struct Sockets(Arc<Mutex<SocketState>>);

impl Sockets {
    fn lock(&self) -> MutexGuard<'_, SocketState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct SocketState {
    connections: Connections,
    time: NetworkTime,
    /// The session's games as of the last frame, and what has been heard since.
    games: OnlineGames,
    backlog: Vec<OnlineCommand>,
}

impl SocketState {
    /// Returns how many games wait for the player.
    fn run_without_frames(&mut self) -> usize {
        for command in self.connections.receive(self.time.now()) {
            self.games.apply(command.clone(), None);
            self.backlog.push(command);
        }
        self.connections.send(self.games.iter(), None, self.games.alerts(), self.time.now());
        self.games.waiting()
    }
}

fn receive(
    sockets: Res<Sockets>,
    mut focus: MessageReader<WindowFocused>,
    mut looks: MessageReader<CatchUp>,
    mut store: ResMut<StoreWorker>,
    mut to_rules: MessageWriter<Apply>,
) {
    let SocketState { connections, time, backlog, .. } = &mut *sockets.lock();
    if focus.read().filter(|change| change.focused).count() + looks.read().count() > 0 {
        connections.probe();
        store.send(Job::Online(OnlineJob::Load));
    }
    to_rules.write_batch(backlog.drain(..).chain(connections.receive(time.now())).map(Apply::of));
}

fn send(sockets: Res<Sockets>, rules: Res<Rules>) {
    let SocketState { connections, time, games, .. } = &mut *sockets.lock();
    if rules.is_changed() {
        games.clone_from(rules.online_games());
    }
    let in_view = rules.online_id().filter(|_| !network::is_hidden());
    connections.send(games.iter(), in_view, games.alerts(), time.now());
}

fn begin(
    mut requests: MessageReader<BeginOnline>,
    rules: Res<Rules>,
    mut to_rules: MessageWriter<Apply>,
) {
    for BeginOnline(start) in requests.read() {
        to_rules.write(Apply::of(begin_online(start.clone(), own_profile(&rules))));
    }
}

/// A link counts as sent only once the platform says that it was shared.
fn send_links(
    mut requests: MessageReader<SendLink>,
    mut shared: MessageReader<Shared>,
    rules: Res<Rules>,
    hosting: Res<Hosting>,
    mut shares: MessageWriter<Share>,
    mut to_rules: MessageWriter<Apply>,
) {
    let text = requests.read().last().zip(link(&rules, &hosting)).map(|request| match request {
        (SendLink::Alone, link) => link,
        (SendLink::WithYourTurn, link) => say!("online-nudge-message", link = link),
    });
    shares.write_batch(text.map(Share::Text));
    to_rules.write_batch(
        shared.read().map(|Shared(text)| Apply::of(OnlineCommand::LinkSent(text.clone()))),
    );
}

fn stop_alerts(mut requests: MessageReader<SetAlerts>, mut to_rules: MessageWriter<Apply>) {
    if requests.read().last() == Some(&SetAlerts::Off) {
        to_rules.write(Apply::of(OnlineCommand::SetAlerts(None)));
    }
}

/// Takes up the stored choices when they first arrive, and from then on saves them.
fn keep_choices(
    mut loaded: MessageReader<LoadedChoices>,
    rules: Res<Rules>,
    waker: Res<Waker>,
    mut server: ResMut<NamedServer>,
    mut hosting: ResMut<Hosting>,
    mut store: ResMut<StoreWorker>,
    mut to_rules: MessageWriter<Apply>,
    mut saved: Local<Option<OnlineChoices>>,
) {
    let choices = OnlineChoices { server: server.0.clone(), open: rules.online_id().cloned() };
    match (&*saved, loaded.read().last()) {
        (None, Some(LoadedChoices(stored))) => {
            server.0 = choices.server.or(stored.server.clone());
            // A page is reloaded by accident, where a window is opened on purpose.
            let is_reload = network::site().is_some() && rules.is_playing();
            let open = stored.open.clone().filter(|_| is_reload);
            to_rules.write_batch(open.map(|id| Apply::of(OnlineCommand::Open(id))));
            // The player asked for this when they began the games, which would end without it.
            let mut seats =
                rules.online_games().iter().filter_map(|(_, game)| game.saved().on_server());
            if seats.any(|seat| seat.hosted) {
                hosting.start();
            }
            *saved = Some(stored.clone());
            waker.wake();
        }
        (Some(before), _) if *before != choices => {
            store.send(Job::Online(OnlineJob::Choose(saved.insert(choices).clone())));
        }
        _ => {}
    }
}

fn set_title(
    rules: Res<Rules>,
    spoken: Res<Spoken>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut shown: Local<(usize, Language)>,
) {
    let wanted = (rules.online_games().waiting(), spoken.language);
    let title = || words::online::title(wanted.0);
    // Until then, the window keeps the title that its app gave it.
    if std::mem::replace(&mut *shown, wanted) != wanted {
        window.title = title();
    }
    if rules.is_changed() || spoken.is_changed() {
        network::set_title(&title());
    }
}
