//! Connects the game to friends far away: requests go to the shelf of games, and what the shelf
//! has comes back as [`Friends`] and as the game on the board.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use bevy::{
    platform::time::Instant,
    prelude::*,
    window::{PrimaryWindow, WindowFocused},
};

use super::{
    GameSystems,
    idle::Waker,
    language::Spoken,
    links::OpenLink,
    memory::Archive,
    navigation::Sheet,
    notices::NoticeBoard,
    platform::{
        StoreWorker,
        network::{self, Hosting},
    },
    requests::{CatchUp, Share},
    rules::{Apply, Rules, apply_commands},
};
use crate::{
    online::{
        Address, Command, Invitation, Profile,
        shelf::{Shelf, View},
    },
    rules::Player,
    session::{Activity, Notice, SessionCommand},
    store::Job,
    words::{self, Language},
};

pub const INVITATION: Sheet = Sheet("invitation");

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    let mut shelf = Shelf::new(Box::new(move || network::wire(waker.clone())));
    shelf.addresses.site = network::site();
    let games = Games { shelf: Arc::new(Mutex::new(shelf)), started: Instant::now() };
    let unseen = games.clone();
    network::while_hidden(move || words::online::title(waiting(&unseen.run())));
    app.world_mut().resource_mut::<StoreWorker>().send(Job::ReadFar);
    app.insert_resource(games)
        .init_resource::<Friends>()
        .init_resource::<Hosting>()
        .add_message::<FarRequest>()
        .add_systems(
            Update,
            (
                (catch_up, obey, pass_on_moves).chain().before(apply_commands),
                exchange.after(apply_commands),
            )
                .in_set(GameSystems::Rules),
        )
        .add_systems(PostUpdate, set_title);
}

/// What the screens show.
#[derive(Resource, Default, PartialEq)]
pub struct Friends {
    /// The newest first.
    pub games: Vec<View>,
    pub open: Option<View>,
    /// The server that the player has named.
    pub server: Option<Address>,
    pub cannot_host: bool,
}

impl Friends {
    /// Where a bare code is looked for.
    pub fn usual_server(&self) -> Option<Address> {
        self.server.clone().or_else(network::site)
    }
}

#[derive(Message, Clone, Debug)]
pub enum FarRequest {
    Invite(Address),
    Host,
    BeginByPost,
    Follow(Box<Invitation>),
    Open(String),
    Forget(String),
    ChooseServer(Option<Address>),
    /// These three are for the game on the board.
    Join,
    Do(Command),
    SendLink,
}

/// It is shared, because a hidden tab gets no frames and must still hear whose turn it is.
#[derive(Resource, Clone)]
struct Games {
    shelf: Arc<Mutex<Shelf>>,
    started: Instant,
}

impl Games {
    fn shelf(&self) -> MutexGuard<'_, Shelf> {
        self.shelf.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn run(&self) -> Vec<View> {
        let mut shelf = self.shelf();
        shelf.run(self.started.elapsed(), !network::is_hidden());
        shelf.views()
    }
}

fn waiting(games: &[View]) -> usize {
    games.iter().filter(|game| game.needs_me()).count()
}

fn put_on_board(shelf: &Shelf, commands: &mut Commands) {
    let open = shelf.views().into_iter().find(|view| Some(&*view.name) == shelf.open_name());
    if let Some(view) = open {
        commands.write_message(Apply(SessionCommand::ShowFar(view.far)));
    }
}

fn catch_up(
    mut commands: Commands,
    games: ResMut<Games>,
    mut archive: ResMut<Archive>,
    mut store: ResMut<StoreWorker>,
    mut hosting: ResMut<Hosting>,
    mut focus: MessageReader<WindowFocused>,
    mut looks: MessageReader<CatchUp>,
    mut links: MessageReader<OpenLink>,
    mut notices: ResMut<NoticeBoard>,
    mut has_loaded: Local<bool>,
) {
    let mut shelf = games.shelf();
    if focus.read().filter(|change| change.focused).count() + looks.read().count() > 0 {
        shelf.probe();
        store.send(Job::ReadFar);
    }
    let came_by_link = !links.is_empty();
    for OpenLink(link) in links.read().filter(|link| Invitation::is_meant_by(&link.0)) {
        match Invitation::from_typed(link, None) {
            Ok(invitation) => drop(commands.write_message(FarRequest::Follow(invitation.into()))),
            Err(fault) => notices.push(Notice::BadInvitation(fault.to_string())),
        }
    }
    let Some(files) = archive.bypass_change_detection().far.take() else { return };
    // A page is reloaded by accident, where a window is opened on purpose.
    if let Some(name) =
        shelf.catch_up(&files).filter(|_| network::site().is_some() && !came_by_link)
    {
        shelf.open(&name);
        put_on_board(&shelf, &mut commands);
    }
    // The player asked for this when they began the games, which would end without it.
    if !std::mem::replace(&mut *has_loaded, true) && shelf.has_hosted_games() {
        shelf.addresses.hosting = hosting.start().map(|(_, for_others)| for_others);
    }
}

fn obey(
    mut commands: Commands,
    mut requests: MessageReader<FarRequest>,
    games: ResMut<Games>,
    rules: Res<Rules>,
    mut friends: ResMut<Friends>,
    mut hosting: ResMut<Hosting>,
    mut sheet: ResMut<NextState<Sheet>>,
) {
    let mut shelf = games.shelf();
    for request in requests.read().cloned() {
        let seats = rules.series().seats();
        let me = Profile { name: seats.names[0].clone(), colour: Some(seats.colour(Player::One)) };
        let mut then = Some(Sheet::NONE);
        match request {
            FarRequest::Invite(server) => {
                shelf.invite(server, me);
                then = Some(INVITATION);
            }
            FarRequest::Host => {
                let addresses = hosting.start();
                friends.cannot_host = addresses.is_none();
                then = addresses.map(|(own, for_others)| {
                    shelf.addresses.hosting = Some(for_others);
                    shelf.host(own, me);
                    INVITATION
                });
            }
            FarRequest::BeginByPost => shelf.begin_by_post(&me),
            FarRequest::Follow(invitation) => shelf.follow(*invitation, me),
            FarRequest::Open(name) => shelf.open(&name),
            other => {
                then = None;
                adjust(other, &mut shelf, me, &friends, &mut commands);
            }
        }
        if let Some(next) = then {
            put_on_board(&shelf, &mut commands);
            sheet.as_mut().set_if_neq(next);
        }
    }
}

/// The requests that leave the board with whichever has it.
fn adjust(
    request: FarRequest,
    shelf: &mut Shelf,
    me: Profile,
    friends: &Friends,
    commands: &mut Commands,
) {
    match request {
        FarRequest::Forget(name) => shelf.forget(&name),
        FarRequest::ChooseServer(server) => shelf.choose_server(server),
        FarRequest::Join => shelf.command(Command::Join(me)),
        FarRequest::Do(command) => shelf.command(command),
        FarRequest::SendLink => {
            if let Some(link) = friends.open.as_ref().and_then(|view| view.link.clone()) {
                shelf.mark_sent();
                commands.write_message(Share::Text(link));
            }
        }
        _ => {}
    }
}

/// The rules drop the disc in this same frame, so it falls without waiting for anything.
fn pass_on_moves(
    mut commands: Commands,
    mut to_rules: MessageReader<Apply>,
    games: ResMut<Games>,
    rules: Res<Rules>,
) {
    let mut shelf = games.shelf();
    let mut may_move = rules.far().is_some() && rules.person_to_move().is_some();
    for Apply(command) in to_rules.read() {
        match *command {
            SessionCommand::Drop(Ok(column))
                if may_move && rules.game().landing_cell(column).is_ok() =>
            {
                may_move = false;
                shelf.command(Command::Play(column));
            }
            SessionCommand::Undo if rules.far().is_some() => shelf.command(Command::AskTakeBack),
            // The review of a game with a friend leads back to the friend.
            SessionCommand::Leave if rules.review().is_some() => {
                put_on_board(&shelf, &mut commands)
            }
            _ => {}
        }
    }
}

fn exchange(
    games: ResMut<Games>,
    rules: Res<Rules>,
    waker: Res<Waker>,
    mut friends: ResMut<Friends>,
    mut store: ResMut<StoreWorker>,
    mut to_rules: MessageWriter<Apply>,
) {
    if !matches!(
        rules.activity(),
        Activity::Far(_) | Activity::Reviewing(_) | Activity::Retrying(..)
    ) {
        games.shelf().close();
    }
    let mut save = |shelf: &mut Shelf| {
        shelf.take_finished().into_iter().for_each(|played| store.send(Job::Record(played)));
        shelf
            .take_changes()
            .into_iter()
            .for_each(|(name, text)| store.send(Job::KeepFar(name, text)));
    };
    save(&mut games.shelf());
    let views = games.run();
    let mut shelf = games.shelf();
    save(&mut shelf);

    let open = views.iter().find(|view| Some(&*view.name) == shelf.open_name()).cloned();
    if let Some((on_board, open)) = rules.far().zip(open.as_ref())
        && *on_board != open.far
    {
        to_rules.write(Apply(SessionCommand::ShowFar(open.far.clone())));
        waker.wake();
    }
    let (server, cannot_host) = (shelf.server().cloned(), friends.cannot_host);
    friends.set_if_neq(Friends { games: views, open, server, cannot_host });
}

fn set_title(
    friends: Res<Friends>,
    spoken: Res<Spoken>,
    mut window: Single<&mut Window, With<PrimaryWindow>>,
    mut shown: Local<(usize, Language)>,
) {
    let wanted = (waiting(&friends.games), spoken.language);
    let title = || words::online::title(wanted.0);
    // Until then, the window keeps the title that its app gave it.
    if std::mem::replace(&mut *shown, wanted) != wanted {
        window.title = title();
    }
    if friends.is_changed() || spoken.is_changed() {
        network::set_title(&title());
    }
}
