//! The sheets that step in: for a player, for a game, and for stopping.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{asks, view};
use crate::{
    gui::{
        art::Icon,
        layout::GAP,
        navigation::Sheet,
        rules::{Apply, Rules},
        theme::Paint,
        ui::{frame::sheet, paint::Look, typography::Type, widgets::*},
    },
    rules::Player,
    session::{
        PlayerName,
        online::{Code, PlayerId, TournamentRequest},
    },
    words::{self, say},
};

pub const STOP: Sheet = Sheet("stop the tournament");
const ENTRANT: Sheet = Sheet("entrant");
const SETTLE: Sheet = Sheet("settle");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(ENTRANT), spawn_entrant)
        .add_systems(OnEnter(SETTLE), spawn_settle)
        .add_systems(OnEnter(STOP), spawn_stop);
}

/// What the open sheet is about.
#[derive(Resource)]
struct Subject<T>(T);

fn opens_for<T: Copy + Send + Sync + 'static>(subject: T, sheet: Sheet) -> impl Bundle {
    observe(move |_: On<Activate>, mut commands: Commands| {
        commands.insert_resource(Subject(subject));
        commands.set_state(sheet);
    })
}

pub fn edits(player: PlayerId) -> impl Bundle {
    opens_for(player, ENTRANT)
}

pub fn settles(game: Code) -> impl Bundle {
    opens_for(game, SETTLE)
}

fn answer(look: Look, symbol: Icon, words: String, request: TournamentRequest) -> impl Bundle {
    (button_row(), children![(button(look, symbol, words), asks(request), closes_sheet())])
}

fn explanation(words: String) -> impl Bundle {
    (padded(4.0, column(0.0)), children![prose(Type::Body, Paint::Ink, words)])
}

fn spawn_entrant(mut commands: Commands, rules: Res<Rules>, subject: Res<Subject<PlayerId>>) {
    let (Some(view), player) = (view(&rules), subject.0) else { return };
    let name = words::tournament::name(&view.tournament, player);
    let rename =
        move |_: On<Activate>, field: Single<&TextField>, mut to_rules: MessageWriter<Apply>| {
            let name = PlayerName::from_typed(field.text());
            to_rules.write(Apply(asks(TournamentRequest::Rename { player, name }).0));
        };
    let field = TextField::new(name.clone(), PlayerName::MAX_LENGTH, PlayerName::acceptable_part);
    let save = (
        button(Look::Accent, Icon::Tick, say!("tournament-rename")),
        observe(rename),
        closes_sheet(),
    );
    let content = children![
        (
            text_field(field, say!("tournament-player-name"), String::new()),
            observe(rename),
            closes_sheet()
        ),
        (button_row(), children![save]),
        answer(
            Look::Plain,
            Icon::Trash,
            say!("tournament-remove"),
            TournamentRequest::Remove { player }
        ),
    ];
    commands.spawn(sheet(ENTRANT, name, content));
}

fn spawn_settle(mut commands: Commands, rules: Res<Rules>, subject: Res<Subject<Code>>) {
    let (Some(view), game) = (view(&rules), subject.0) else { return };
    let pairing = view.tournament.games().iter().find(|pairing| pairing.code == game);
    let answers = [Some(Player::One), Some(Player::Two), None].map(|winner| {
        let name = winner.zip(pairing).map(|(side, pairing)| {
            words::tournament::name(&view.tournament, pairing.players[side.index()])
        });
        let words = name.map_or_else(
            || say!("tournament-settle-draw"),
            |name| say!("tournament-settle-win", name = name),
        );
        answer(Look::Plain, Icon::Flag, words, TournamentRequest::Settle { game, winner })
    });
    let content =
        children![explanation(say!("tournament-settle-how")), (column(GAP), each(answers))];
    commands.spawn(sheet(SETTLE, say!("tournament-settle"), content));
}

fn spawn_stop(mut commands: Commands, rules: Res<Rules>) {
    let (request, question, yes) = if view(&rules).is_some_and(|view| view.you.organiser) {
        (TournamentRequest::End, say!("tournament-end-question"), say!("tournament-end"))
    } else {
        (TournamentRequest::Leave, say!("tournament-leave-question"), say!("tournament-leave"))
    };
    let no = (button(Look::Accent, Icon::Play, say!("online-play-on")), closes_sheet());
    let content = children![
        explanation(question),
        answer(Look::Plain, Icon::Flag, yes, request),
        (button_row(), children![no])
    ];
    commands.spawn(sheet(STOP, say!("tournament-stop"), content));
}
