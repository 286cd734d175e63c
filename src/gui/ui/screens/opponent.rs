//! The one sheet that picks the opponent and who starts, and the two tiles that lead there.

use bevy::{
    prelude::*,
    ui_widgets::{ValueChange, observe},
};

use super::player::sheet_of;
use crate::{
    engine::Level,
    gui::{
        art::{Character, Face, Icon},
        layout::GAP,
        navigation::Sheet,
        rules::{Apply, Rules},
        theme::Paint,
        ui::{
            UiStage,
            frame::sheet,
            game_changed,
            lists::{MoreTiles, OtherOpponents, StartTiles},
            paint::Look,
            typography::Type,
            widgets::*,
        },
    },
    rules::Player,
    session::{Controller, PlayCommand, Rivalry, Starter},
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
        (show_current_face, (show_starters, mark_choices).chain().run_if(game_changed))
            .in_set(UiStage::Show),
    );
}

/// The face of a seat that the computer plays.
pub fn character(controller: Controller) -> Option<Character> {
    match controller {
        Controller::Computer(level) => Some(level.into()),
        Controller::Matching => Some(Character::Chameleon),
        Controller::Person | Controller::Remote => None,
    }
}

/// Makes a button choose this opponent, and go straight to the board.
pub fn plays_against(opponent: Controller) -> impl Bundle {
    (does(PlayCommand::SetOpponent(opponent)), closes_sheet())
}

#[derive(Component)]
struct CurrentFace;

fn face_tile(look: Look, words: String) -> impl Bundle {
    (tile(look, (CurrentFace, Face(Character::Fox), square(TILE_PICTURE)), words), opens(OPPONENT))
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
    let levels = Level::ALL
        .map(|level| level_tile(level, rules.series().rivalry(Controller::Computer(level))));
    let pencil = icon(Icon::Edit, Paint::Soft, 22.0);
    let rename = list_row(Look::Flat, pencil, say!("opponent-rename"), String::new(), chevron());
    let content = children![
        (TileGrid(6), each(levels)),
        (OtherOpponents, column(GAP)),
        (column(0.0), Slot::<Starters>::default()),
        (rename, opens(sheet_of(Player::Two))),
    ];
    commands.spawn(sheet(OPPONENT, say!("opponent-title"), content));
}

fn level_tile(level: Level, rivalry: Rivalry) -> impl Bundle {
    let opponent = Controller::Computer(level);
    let wins = rivalry.tally.wins(Player::One);
    let record = match level {
        _ if wins > 0 => say!("opponent-wins", wins = wins),
        _ if rivalry.beaten => say!("opponent-beaten"),
        Level::Perfect => say!("opponent-never-errs"),
        _ => say!("opponent-not-beaten"),
    };
    let node = Node {
        align_items: AlignItems::Center,
        padding: UiRect::axes(px(2), px(6)),
        ..column(0.0)
    };
    let trophy = Node {
        display: if rivalry.beaten { Display::Flex } else { Display::None },
        position_type: PositionType::Absolute,
        top: px(4),
        right: px(4),
        ..default()
    };
    (
        pick(opponent, Look::Plain, node),
        plays_against(opponent),
        children![
            (Face(level.into()), Node { margin: UiRect::bottom(px(4)), ..square(64.0) }),
            line(JustifyContent::Center, Type::Label, Paint::Ink, words::opponent(opponent)),
            line(JustifyContent::Center, Type::Tiny, Paint::Soft, record),
            (trophy, children![icon(Icon::Trophy, Paint::Highlight, 16.0)]),
        ],
    )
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
        players: if seats.opponent.is_computer() {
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
    opponents.check(rules.series().seats().opponent);
    starters.check(rules.series().starter());
}

fn show_current_face(rules: Res<Rules>, mut faces: Query<&mut Face, With<CurrentFace>>) {
    let character = character(rules.series().seats().opponent).unwrap_or(Character::Fox);
    for mut face in &mut faces {
        face.set_if_neq(Face(character));
    }
}
