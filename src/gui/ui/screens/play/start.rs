//! While the board is empty, the other ways to play.

use bevy::prelude::*;

use super::{Foot, Phase};
use crate::gui::{
    layout::GAP,
    ui::{
        UiStage,
        lists::{StartBanners, StartTiles},
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Start), spawn)
        .add_systems(Update, space_lists.in_set(UiStage::Show));
}

#[derive(Component)]
struct StartMenu;

/// The banners come first: on a short phone the last is out of sight, and a friend may be waiting.
fn spawn(mut commands: Commands, foot: Single<Entity, With<Foot>>) {
    commands.spawn((
        (Name::new("Ways to play"), StartMenu, ChildOf(*foot), DespawnOnExit(Phase::Start)),
        column(GAP),
        children![(StartBanners, column(GAP)), (StartTiles, even_row(GAP / 2.0))],
    ));
}

fn space_lists(
    menu: Single<&mut Node, With<StartMenu>>,
    banners: Single<&ComputedNode, With<StartBanners>>,
) {
    menu.into_inner().set_if_neq(column(if banners.is_empty() { 0.0 } else { GAP }));
}
