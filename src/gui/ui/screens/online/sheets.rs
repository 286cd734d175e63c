//! The reactions, the question before resigning, and the player's name.

use crate::session::Character;
use bevy::prelude::*;

use super::name_field;
use crate::{
    gui::{
        art::{Expression, Face, Icon},
        navigation::Sheet,
        online::own_profile,
        rules::{Apply, Rules},
        theme::Paint,
        ui::{frame::sheet, paint::Look, typography::Type, widgets::*},
    },
    session::online::{Reaction, RoomCommand},
    words::{online, say},
};

pub const REACT: Sheet = Sheet("react");
pub const RESIGN: Sheet = Sheet("resign");
pub const NAME: Sheet = Sheet("online name");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(REACT), spawn_reactions)
        .add_systems(OnEnter(RESIGN), spawn_question)
        .add_systems(OnEnter(NAME), spawn_name)
        .add_systems(OnExit(NAME), send_name);
}

fn spawn_reactions(mut commands: Commands) {
    let tiles = Reaction::ALL.map(|reaction| {
        let (character, expression) = match reaction {
            Reaction::Hello => (Character::Chick, Expression::Happy),
            Reaction::GoodMove => (Character::Fox, Expression::Happy),
            Reaction::Wow => (Character::Rabbit, Expression::Shocked),
            Reaction::Oops => (Character::Lion, Expression::Sad),
            Reaction::Thinking => (Character::Owl, Expression::Thinking),
            Reaction::GoodGame => (Character::Robot, Expression::Happy),
        };
        let face = (Face(character), expression, square(TILE_PICTURE));
        (
            tile(Look::Plain, face, online::reaction(reaction)),
            does(RoomCommand::React(reaction)),
            closes_sheet(),
        )
    });
    commands.spawn(sheet(REACT, say!("online-react"), children![(TileGrid(3), each(tiles))]));
}

fn spawn_question(mut commands: Commands) {
    let answers = children![
        (
            button(Look::Plain, Icon::Flag, say!("online-give-up")),
            does(RoomCommand::Resign),
            closes_sheet()
        ),
        (button(Look::Accent, Icon::Play, say!("online-play-on")), closes_sheet()),
    ];
    let question = (
        padded(4.0, column(0.0)),
        children![prose(Type::Body, Paint::Ink, say!("online-resign-question"))],
    );
    commands.spawn(sheet(
        RESIGN,
        say!("online-resign"),
        children![question, (button_row(), answers)],
    ));
}

fn spawn_name(mut commands: Commands, rules: Res<Rules>) {
    let content = children![(name_field(&rules), closes_sheet())];
    commands.spawn(sheet(NAME, say!("online-your-name"), content));
}

/// When the sheet closes, so that the friend does not see it letter by letter.
fn send_name(rules: Res<Rules>, mut to_rules: MessageWriter<Apply>) {
    to_rules.write(Apply::of(RoomCommand::Rename(own_profile(&rules).name)));
}
