//! Input: the pointer and the keyboard choose a column, and write commands.

mod keyboard;
pub mod keys;
mod pointer;
pub mod taps;

use bevy::prelude::*;

use super::{
    GameSystems,
    rules::{Rules, apply_commands},
};
use crate::rules::{Column, Variant};

pub(super) fn plugin(app: &mut App) {
    use InputSource::*;
    app.add_plugins(taps::plugin)
        .init_resource::<Aim>()
        .add_message::<keys::Shortcut>()
        .add_observer(keyboard::look_up_key)
        .configure_sets(
            Update,
            (Engine, Store, Platform, Controls, ScreenKeys, Board)
                .chain()
                .in_set(GameSystems::Input),
        )
        .configure_sets(Update, ScreenKeys.ambiguous_with(ScreenKeys))
        .add_systems(
            Update,
            (
                pointer::map_cursor_to_column,
                pointer::stop_aiming_when_cursor_leaves,
                keyboard::apply_shortcuts,
            )
                .chain()
                .in_set(Board),
        )
        .add_systems(Update, aim_at_new_board.in_set(GameSystems::Rules).after(apply_commands));
}

fn aim_at_new_board(rules: Res<Rules>, mut aim: ResMut<Aim>, mut board: Local<Variant>) {
    let variant = rules.game().variant();
    if std::mem::replace(&mut *board, variant) != variant {
        *aim = Aim { column: variant.centre(), ..default() };
    }
}

/// Everything that feeds a frame, in a fixed order, so that the same input makes the same game.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum InputSource {
    Engine,
    Store,
    Platform,
    Controls,
    /// The keys that one screen has to itself. Only one screen is up, so their order is free.
    ScreenKeys,
    Board,
}

/// Where the person means to drop the next disc.
#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct Aim {
    /// The disc waits above this column. It stays when the pointer leaves.
    pub column: Column,
    /// Whether a pointer or the arrow keys are on that column now.
    pub is_on_target: bool,
    /// Whether the pointer is under the board, where letting go pulls a disc out.
    pub is_pulling: bool,
    /// Where the disc is, in board units, while it is being dragged.
    pub carried_to: Option<Vec2>,
}

impl Aim {
    pub fn at(column: Column) -> Self {
        Self { column, is_on_target: true, ..default() }
    }

    pub fn target(&self) -> Option<Column> {
        self.is_on_target.then_some(self.column)
    }
}

impl Default for Aim {
    fn default() -> Self {
        Self { column: Column::CENTRE, is_on_target: false, is_pulling: false, carried_to: None }
    }
}
