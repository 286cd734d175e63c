//! While the board is empty, the other ways to play.

use bevy::prelude::*;

use super::{Foot, Phase};
use crate::gui::{
    layout::{GAP, Layout, Room},
    ui::{
        UiStage,
        lists::{StartBanners, StartTiles},
        widgets::*,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Start), spawn)
        .add_systems(Update, order_lists.in_set(UiStage::Show));
}

#[derive(Component)]
struct Ways;

fn spawn(mut commands: Commands, foot: Single<Entity, With<Foot>>) {
    commands.spawn((
        (Name::new("Ways to play"), Ways, ChildOf(*foot), DespawnOnExit(Phase::Start)),
        column(GAP),
        children![(StartTiles, even_row(GAP)), (StartBanners, column(GAP))],
    ));
}

/// The tiles go nearest the thumb, unless that would push them out of sight.
fn order_lists(
    layout: Res<Layout>,
    ways: Single<&mut Node, With<Ways>>,
    banners: Single<&ComputedNode, With<StartBanners>>,
) {
    let direction = match layout.room() {
        Room::Ample => FlexDirection::ColumnReverse,
        Room::Tight => FlexDirection::Column,
    };
    let gap = px(if banners.size.y > 0.0 { GAP } else { 0.0 });
    ways.into_inner().set_if_neq(Node { flex_direction: direction, row_gap: gap, ..column(0.0) });
}
