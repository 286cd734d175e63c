//! The one sheet that picks the opponent and who starts, and the two tiles that lead there.

mod path;
mod rewards;

use bevy::{
    prelude::*,
    ui_widgets::{ValueChange, observe},
};

use super::player::sheet_of;
use crate::{
    gui::{
        art::{Face, Icon},
        layout::GAP,
        navigation::Sheet,
        rules::{Apply, Rules},
        theme::Paint,
        ui::{
            UiStage,
            frame::wide_page,
            game_changed,
            lists::{MoreTiles, OtherOpponents, StartTiles},
            paint::Look,
            widgets::*,
        },
    },
    rules::Player,
    session::{Character, Controller, PlayCommand, Starter},
    words::{self, say},
};

pub const OPPONENT: Sheet = Sheet("opponent");

pub(super) fn plugin(app: &mut App) {
    app.add_observer(entry::<StartTiles, _>(10, || {
        face_tile(Look::Card, say!("opponent-computer"))
    }))
    .add_observer(entry::<StartTiles, _>(20, two_players_tile))
    .add_observer(entry::<MoreTiles, _>(10, || face_tile(Look::Plain, say!("opponent-tile"))))
    .add_observer(entry::<OtherOpponents, _>(50, two_players_row))
    .add_systems(OnEnter(OPPONENT), spawn)
    .add_systems(
        Update,
        (
            show_current_face,
            (
                path::show_path,
                rewards::show_rewards,
                show_starters,
                mark_choices,
                rewards::mark_skin,
            )
                .chain()
                .run_if(game_changed),
        )
            .in_set(UiStage::Show),
    );
}

/// Makes a button choose this opponent, and go straight to the board.
pub fn plays_against(opponent: Controller) -> impl Bundle {
    (does(PlayCommand::SetOpponent(opponent)), closes_sheet())
}

#[derive(Component)]
struct CurrentFace;

fn face_tile(look: Look, words: String) -> impl Bundle {
    (
        tile(look, (CurrentFace, Face(Character::Chick), square(TILE_PICTURE)), words),
        opens(OPPONENT),
    )
}

fn two_players_tile() -> impl Bundle {
    let people = Controller::Person;
    (
        icon_tile(Look::Card, Icon::People, words::opponent(people)),
        Choice(people),
        plays_against(people),
    )
}

fn two_players_row() -> impl Bundle {
    let (people, picture) = (Controller::Person, icon(Icon::People, Paint::Highlight, 28.0));
    let row = list_row(
        Look::Plain,
        picture,
        words::opponent(people),
        say!("opponent-two-players"),
        Node::default(),
    );
    (row, Choice(people), plays_against(people))
}

fn spawn(mut commands: Commands, rules: Res<Rules>) {
    let pencil = icon(Icon::Edit, Paint::Soft, 22.0);
    let rename = list_row(Look::Flat, pencil, say!("opponent-rename"), String::new(), chevron());
    let others = children![
        (OtherOpponents, column(GAP)),
        (column(0.0), Slot::<Starters>::default()),
        (rename, opens(sheet_of(rules.series().seats().owner().other()))),
    ];
    let content =
        children![path::path(), (Halves, children![rewards::rewards(), (column(GAP), others)])];
    let stars = rewards::star_total(rules.series().star_total());
    commands.spawn(wide_page(OPPONENT, say!("opponent-title"), stars, content));
}

#[derive(PartialEq)]
struct Starters {
    title: String,
    players: [String; 2],
}

fn show_starters(rules: Res<Rules>, mut slot: Showing<Starters>) {
    let seats = rules.series().seats();
    let is_under_way = rules.series().current().is_begun();
    let starters = Starters {
        title: if is_under_way { say!("opponent-starts-next") } else { say!("opponent-starts") },
        players: if seats.opponent().is_computer() {
            [say!("opponent-me"), say!("opponent-computer")]
        } else {
            Player::BOTH.map(|player| words::name(seats, player))
        },
    };
    slot.show(starters, |parent, Starters { title, players }| {
        let always = Player::BOTH.map(Starter::Always).into_iter().zip(players.clone());
        let choices = segmented(always.chain([(Starter::InTurn, say!("opponent-in-turn"))]));
        let choose = |choice: On<ValueChange<Starter>>, mut to_rules: MessageWriter<Apply>| {
            to_rules.write(Apply::of(PlayCommand::SetStarter(choice.value)));
        };
        parent.spawn(section(title.clone(), (choices, observe(choose))));
    });
}

fn mark_choices(
    rules: Res<Rules>,
    mut opponents: Choices<Controller>,
    mut starters: Choices<Starter>,
) {
    opponents.check(rules.series().seats().opponent());
    starters.check(rules.series().starter());
}

fn show_current_face(rules: Res<Rules>, mut faces: Query<&mut Face, With<CurrentFace>>) {
    let character = rules.series().seats().opponent().character().unwrap_or_default();
    for mut face in &mut faces {
        face.set_if_neq(Face(character));
    }
}
