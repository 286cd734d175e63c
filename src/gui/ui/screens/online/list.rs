//! The player's online games: all of them in the lobby, and beside the board those that wait for them.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::LOBBY;
use crate::{
    gui::{
        art::Icon,
        layout::GAP,
        navigation::Sheet,
        rules::{Apply, Rules},
        theme::Paint,
        ui::{
            UiStage,
            frame::sheet,
            lists::{PlayBanners, StartBanners},
            paint::Look,
            typography::Type,
            widgets::*,
        },
    },
    session::{
        PlayedGame,
        online::{OnlineCommand, OnlineGame, OnlineId, OnlineStage},
    },
    words::{online, say},
};

const DISCARD: Sheet = Sheet("discard");

pub(super) fn plugin(app: &mut App) {
    app.add_observer(entry::<StartBanners, _>(5, || (column(GAP), Slot::<Waiting>::default())))
        .add_observer(entry::<PlayBanners, _>(5, || (button_row(), Slot::<Banner>::default())))
        .add_systems(OnEnter(DISCARD), spawn_question)
        .add_systems(Update, (show_waiting, show_banner, show_all).in_set(UiStage::Show));
}

pub fn all() -> impl Bundle {
    (column(GAP), Slot::<All>::default())
}

#[derive(PartialEq)]
struct Waiting(Vec<Row>);

/// In mid-game there is room for one line.
#[derive(PartialEq)]
struct Banner(Option<(OnlineId, String)>);

#[derive(PartialEq)]
struct All(Vec<Row>);

#[derive(PartialEq)]
struct Row {
    id: OnlineId,
    played: PlayedGame,
    title: String,
    detail: String,
    needs_me: bool,
    is_under_way: bool,
}

/// The game that the question before removing is about.
#[derive(Resource)]
struct ToDiscard(OnlineId);

fn row_of((id, game): (&OnlineId, &OnlineGame)) -> Row {
    let has_friend =
        game.stage() != OnlineStage::Inviting && game.room().is_some_and(|room| !room.withdrawn);
    let code = game.saved().code().filter(|_| !has_friend);
    Row {
        id: id.clone(),
        played: game.played().clone(),
        title: code
            .filter(|_| game.entry().is_none())
            .map_or_else(|| online::friend(game), |code| code.spaced()),
        detail: online::summary(game),
        needs_me: game.needs_me(),
        is_under_way: game.is_under_way(),
    }
}

fn waiting(rules: &Rules) -> impl Iterator<Item = Row> {
    rules.online_games().iter().filter(|(_, game)| game.needs_me()).map(row_of)
}

fn opener(row: &Row, usual: Look) -> impl Bundle + use<> {
    let look = if row.needs_me { Look::Lit(Paint::Highlight) } else { usual };
    let board = thumbnail(&row.played.game, &row.played.seats, 48.0);
    let button = list_row(look, board, row.title.clone(), row.detail.clone(), chevron());
    (button, does(OnlineCommand::Open(row.id.clone())), closes_sheet())
}

fn show_waiting(rules: Res<Rules>, mut slot: Showing<Waiting>) {
    slot.show(Waiting(waiting(&rules).collect()), |list, Waiting(rows)| {
        for row in rows {
            list.spawn(opener(row, Look::Card));
        }
    });
}

fn show_banner(
    rules: Res<Rules>,
    full_list: Query<(), With<StartBanners>>,
    mut slot: Showing<Banner>,
) {
    let first = waiting(&rules).next().filter(|_| full_list.is_empty());
    let banner =
        first.map(|row| (row.id, say!("online-banner", name = row.title, state = row.detail)));
    slot.show(Banner(banner), |parent, Banner(banner)| {
        if let Some((id, words)) = banner.clone() {
            let button = button(Look::Lit(Paint::Highlight), Icon::Online, words);
            parent.spawn((button, does(OnlineCommand::Open(id)), Appears));
        }
    });
}

fn show_all(rules: Res<Rules>, mut slot: Showing<All>) {
    let mut rows = Vec::from_iter(rules.online_games().iter().map(row_of));
    rows.sort_by_key(|row| (!row.needs_me, !row.is_under_way));
    slot.show(All(rows), |list, All(rows)| {
        if !rows.is_empty() {
            let heading = prose(Type::Small, Paint::Soft, say!("online-games"));
            list.spawn((padded(4.0, column(0.0)), children![heading]));
        }
        for game in rows {
            let mut line =
                list.spawn((row(GAP), children![(rest(), children![opener(game, Look::Plain)])]));
            if !game.is_under_way {
                let bin = icon_button(Look::Flat, Icon::Trash, say!("online-remove"));
                line.with_child((bin, removes(game.id.clone())));
            }
        }
    });
}

/// Asks first if that would drop something unsent.
fn removes(id: OnlineId) -> impl Bundle {
    observe(move |_: On<Activate>, mut commands: Commands, rules: Res<Rules>| {
        let remove = Apply::of(OnlineCommand::Remove(id.clone()));
        if rules.allows(&remove.0) {
            commands.write_message(remove);
        } else {
            commands.insert_resource(ToDiscard(id.clone()));
            commands.set_state(DISCARD);
        }
    })
}

fn spawn_question(mut commands: Commands, game: Res<ToDiscard>) {
    let discard = sends(Apply::of(OnlineCommand::Discard(game.0.clone())));
    let answers = children![
        (button(Look::Plain, Icon::Trash, say!("online-remove-anyway")), discard, opens(LOBBY)),
        (word_button(Look::Accent, say!("online-keep")), opens(LOBBY)),
    ];
    let question = prose(Type::Body, Paint::Ink, say!("online-remove-question"));
    let content =
        children![(padded(4.0, column(0.0)), children![question]), (button_row(), answers)];
    commands.spawn(sheet(DISCARD, say!("online-remove"), content));
}
