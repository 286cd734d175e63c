//! A game with a friend online, and the ways to begin one.

mod cards;
mod choices;
mod invitation;
mod join;
mod list;
mod lobby;
mod options;
mod remarks;
mod sheets;

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange, observe},
};

pub(super) use self::{
    choices::join,
    invitation::qr_code,
    remarks::{remark, warning},
};
use crate::{
    gui::{
        art::Icon,
        idle::Ticking,
        navigation::{AddScreen, Screen, Sheet},
        online::{NamedServer, NetworkTime, SendLink, link, own_profile},
        platform::network::{self, Hosting},
        requests::SiteServer,
        rules::{Apply, Rules},
        ui::{UiStage, clocks::clocks, frame::screen, messages::messages, widgets::*},
    },
    session::{
        Millis, PlayCommand, PlayerName, SessionCommand,
        online::{Address, OnlineCommand, Reaction, RoomCommand},
    },
    words::say,
};

const ONLINE: Screen = Screen("online");
const LOBBY: Sheet = Sheet("lobby");
const RESULT_STAYS: Millis = 5_000;

#[derive(Component)]
struct OnlineScreen;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(ONLINE, |rules| rules.online().is_some_and(|game| game.tournament().is_none()))
        .add_plugins((cards::plugin, choices::plugin, remarks::plugin, sheets::plugin))
        .add_plugins((
            invitation::plugin,
            join::plugin,
            list::plugin,
            lobby::plugin,
            options::plugin,
        ))
        .add_systems(OnEnter(ONLINE), spawn)
        .add_systems(Update, switch_buttons.in_set(UiStage::Show))
        .add_systems(Update, return_to_standings.run_if(in_state(ONLINE)).in_set(UiStage::Show));
}

/// Switches a button off while the game on the board lacks this.
#[derive(Component)]
enum Needs {
    Link,
    Allowed(RoomCommand),
}

fn spawn(mut commands: Commands) {
    let body = children![
        clocks(),
        remarks::warning(),
        messages(),
        remarks::remark(),
        spacer(),
        choices::choices()
    ];
    let (react, resign) = (RoomCommand::React(Reaction::Hello), RoomCommand::Resign);
    let tools = children![
        (tool(Icon::Back, say!("online-leave")), observe(leave)),
        (tool(Icon::Undo, say!("button-undo")), does(SessionCommand::Undo)),
        (tool(Icon::Smile, say!("online-react")), opens(sheets::REACT), Needs::Allowed(react)),
        (tool(Icon::Flag, say!("online-resign")), opens(sheets::RESIGN), Needs::Allowed(resign)),
        (tool(Icon::Share, say!("button-share")), sends_link()),
    ];
    commands.spawn((OnlineScreen, screen(ONLINE, cards::both(), body, tools)));
}

/// From a game of a tournament, the way out leads to its standings.
fn leave(_: On<Activate>, rules: Res<Rules>, mut to_rules: MessageWriter<Apply>) {
    let tournament = rules.online_id().and_then(|id| rules.online_games().tournament_of(id));
    let open = tournament.map(|id| OnlineCommand::Open(id.clone()).into());
    to_rules.write(Apply(open.unwrap_or(SessionCommand::Leave)));
}

/// After a few seconds with the result, so that nobody needs to find the button.
fn return_to_standings(
    mut commands: Commands,
    (rules, time): (Res<Rules>, Res<NetworkTime>),
    screen: Single<Entity, With<OnlineScreen>>,
    mut over_since: Local<Option<Millis>>,
) {
    let is_over = rules.online().is_some_and(|game| game.is_over() && !game.has_unsent());
    let entry = rules.online_id().and_then(|id| rules.online_games().tournament_of(id));
    let Some(entry) = entry.filter(|_| is_over) else {
        if over_since.take().is_some() {
            commands.entity(*screen).remove::<Ticking>();
        }
        return;
    };
    commands.entity(*screen).insert_if_new(Ticking);
    if time.millis() >= *over_since.get_or_insert(time.millis()) + RESULT_STAYS {
        commands.write_message(Apply::of(OnlineCommand::Open(entry.clone())));
        *over_since = None;
    }
}

pub(super) fn sends_link() -> impl Bundle {
    (sends(SendLink::Alone), Needs::Link)
}

fn switch_buttons(
    mut commands: Commands,
    rules: Res<Rules>,
    hosting: Res<Hosting>,
    buttons: Query<(Entity, Ref<Needs>)>,
) {
    for (button, needs) in
        buttons.iter().filter(|(_, needs)| needs.is_added() || rules.is_changed())
    {
        let is_enabled = match &*needs {
            Needs::Link => link(&rules, &hosting).is_some(),
            Needs::Allowed(command) => rules.allows(&command.clone().into()),
        };
        set_enabled(commands.entity(button), is_enabled);
    }
}

/// It is the player's name in every game from now on.
pub(super) fn name_field(rules: &Rules) -> impl Bundle + use<> {
    let rename =
        |edit: On<ValueChange<String>>, rules: Res<Rules>, mut to_rules: MessageWriter<Apply>| {
            let name = PlayerName::from_typed(&edit.value);
            to_rules.write(Apply::of(PlayCommand::Rename(rules.series().seats().owner(), name)));
        };
    let name = own_profile(rules).name.chosen().unwrap_or_default().to_owned();
    let field = TextField::new(name, PlayerName::MAX_LENGTH, PlayerName::acceptable_part);
    (text_field(field, say!("online-your-name"), say!("online-your-name")), observe(rename))
}

/// The site's own, if it has one, and otherwise the one that the player has named.
fn chosen_server(named: &NamedServer) -> Option<Address> {
    let own = network::site().filter(|_| network::site_server() == SiteServer::Present);
    own.or(named.0.clone()).filter(|_| network::HAS_SOCKETS)
}
