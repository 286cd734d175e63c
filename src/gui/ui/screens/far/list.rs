//! The games that are under way: all of them in the lobby, and under an empty board those that wait
//! for the player.

use bevy::prelude::*;

use super::{friends_name, stack};
use crate::{
    gui::{
        art::Icon,
        friends::{FarRequest, Friends},
        layout::GAP,
        theme::Paint,
        ui::{UiStage, lists::StartBanners, paint::Look, typography::Type, widgets::*},
    },
    online::shelf::{Reach, View},
    session::{FarStage, PlayedGame},
    words::{self, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(entry::<StartBanners, _>(5, || (stack(), Slot::<Waiting>::default())))
        .add_systems(Update, (show_waiting, show_all).in_set(UiStage::Show));
}

pub fn all() -> impl Bundle {
    (stack(), Slot::<All>::default())
}

#[derive(PartialEq)]
struct Waiting(Vec<Row>);

#[derive(PartialEq)]
struct All(Vec<Row>);

#[derive(PartialEq)]
struct Row {
    name: String,
    played: PlayedGame,
    title: String,
    detail: String,
    needs_me: bool,
    is_under_way: bool,
}

fn row_of(view: &View) -> Row {
    let played = view.far.played.clone();
    let detail = match (view.far.stage, played.outcome()) {
        (FarStage::Looking, _) => say!("far-looking"),
        (FarStage::Lost, _) => say!("far-lost"),
        (FarStage::Inviting, _) => say!("far-waiting"),
        (FarStage::Invited, _) => say!("far-invited"),
        (FarStage::Watching, _) => say!("far-watching"),
        _ if view.reach == Reach::Unsent => say!("far-row-unsent"),
        _ if view.has_unseen_result => say!("far-row-result"),
        _ if view.is_my_turn() => say!("far-row-turn"),
        _ if view.needs_me() => say!("far-row-asked"),
        (_, Some(outcome)) => words::result(&played.seats, outcome),
        (_, None) => say!("far-row-their-turn"),
    };
    let title = match view.code {
        Some(code) if view.far.stage == FarStage::Inviting => code.spaced(),
        _ => friends_name(view),
    };
    Row {
        name: view.name.clone(),
        played,
        title,
        detail,
        needs_me: view.needs_me(),
        is_under_way: view.is_under_way(),
    }
}

fn opener(row: &Row, usual: Look) -> impl Bundle + use<> {
    let look = if row.needs_me { Look::Lit(Paint::Highlight) } else { usual };
    let board = thumbnail(&row.played.game, &row.played.seats, 48.0);
    (
        list_row(look, board, row.title.clone(), row.detail.clone(), chevron()),
        sends(FarRequest::Open(row.name.clone())),
    )
}

fn show_waiting(friends: Res<Friends>, mut slot: Showing<Waiting>) {
    let rows = friends.games.iter().filter(|view| view.needs_me()).map(row_of);
    slot.show(Waiting(rows.collect()), |list, Waiting(rows)| {
        for row in rows {
            list.spawn(opener(row, Look::Card));
        }
    });
}

fn show_all(friends: Res<Friends>, mut slot: Showing<All>) {
    let mut rows = Vec::from_iter(friends.games.iter().map(row_of));
    rows.sort_by_key(|row| (!row.needs_me, !row.is_under_way));
    slot.show(All(rows), |list, All(rows)| {
        if !rows.is_empty() {
            list.spawn((
                padded(4.0, column(0.0)),
                children![prose(Type::Small, Paint::Soft, say!("far-games"))],
            ));
        }
        for game in rows {
            let mut line =
                list.spawn((row(GAP), children![(rest(), children![opener(game, Look::Plain)])]));
            // A game that is under way is resigned first, so that the friend is not left waiting.
            if !game.is_under_way {
                let forget = icon_button(Look::Flat, Icon::Trash, say!("far-forget"));
                line.with_child((forget, sends(FarRequest::Forget(game.name.clone()))));
            }
        }
    });
}
