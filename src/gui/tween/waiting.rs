//! The disc that waits above the board.
//!
//! An entity runs one tween at a time, so there are two: the holder glides from column to column,
//! and the disc in it appears and shakes.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::pace::{Pace, after, pop_in, pose, travel};
use crate::{
    gui::{
        board::{DiscLook, Layer},
        input::Aim,
        layout::{Layout, column_x},
        rules::{Reported, Rules},
    },
    rules::{Action, Game, Player},
    session::{DrillState, Report},
};

#[derive(Component, Default)]
pub struct WaitingDiscHolder {
    heading_for: Option<Vec2>,
}

#[derive(Component)]
pub struct WaitingDisc;

pub fn spawn(mut commands: Commands) {
    commands.spawn((
        Name::new("WaitingDiscHolder"),
        WaitingDiscHolder::default(),
        Layer::WaitingDisc.at(Vec2::ZERO),
        Visibility::default(),
        children![(
            Name::new("Waiting disc"),
            WaitingDisc,
            DiscLook::Solid(Player::One),
            Visibility::Hidden
        )],
    ));
}

pub fn follow_aim(
    mut commands: Commands,
    rules: Res<Rules>,
    layout: Res<Layout>,
    aim: Res<Aim>,
    holder: Single<(Entity, &mut WaitingDiscHolder, &mut Transform)>,
    pace: Pace,
) {
    let (entity, mut holder, mut transform) = holder.into_inner();
    let column = rules.computer_move().and_then(Action::column).unwrap_or(aim.column);
    let above_column = Vec2::new(column_x(column), layout.lane_y());
    let carried_to = aim.carried_to.filter(|_| rules.person_to_move().is_some());
    let destination = carried_to.unwrap_or(above_column);
    let previous = holder.heading_for.replace(destination);
    if previous == Some(destination) {
        return;
    }
    let end = Layer::WaitingDisc.at(destination);
    if carried_to.is_some() || previous.is_none() {
        *transform = end;
        commands.entity(entity).remove::<TweenAnim>();
    } else {
        let seconds = 0.09 + 0.025 * transform.translation.distance(end.translation).min(8.0);
        let glide = travel(EaseFunction::CubicOut, seconds, transform.translation, end.translation);
        commands.entity(entity).insert(pace.play(glide));
    }
}

/// Shows a fresh disc for each turn, once the last one has had time to fall clear.
pub fn show_next_disc(
    mut commands: Commands,
    rules: Res<Rules>,
    aim: Res<Aim>,
    disc: Single<(Entity, &mut DiscLook, &mut Visibility, &mut Transform), With<WaitingDisc>>,
    mut presented_for: Local<Option<Game>>,
    pace: Pace,
) {
    let (entity, mut look, mut visibility, mut transform) = disc.into_inner();
    let is_stopped = rules.outcome().is_some()
        || matches!(rules.drill_state(), Some(DrillState::Wrong(_) | DrillState::Done(_)));
    // The column scores lie in the lane.
    let is_in_the_way = rules.shows_column_scores() && aim.carried_to.is_none();
    let is_scene_over = rules.course().is_some_and(|course| course.drill().is_none())
        && rules.computer_move().is_none();
    let has_no_drop =
        rules.grid().is_full() || rules.computer_move().is_some_and(|it| !it.is_drop());
    let is_hidden =
        is_stopped || has_no_drop || is_scene_over || is_in_the_way || rules.editor().is_some();
    visibility.set_if_neq(if is_hidden { Visibility::Hidden } else { Visibility::Inherited });
    if presented_for.as_ref() != Some(rules.game()) {
        *presented_for = Some(rules.game().clone());
        *look = DiscLook::Solid(rules.game().to_move());
        transform.scale = Vec3::ZERO;
        commands.entity(entity).insert(pace.play(after(0.14, pop_in(0.2, Transform::IDENTITY))));
    }
}

pub fn shake(
    mut commands: Commands,
    mut reports: MessageReader<Reported>,
    disc: Single<Entity, With<WaitingDisc>>,
    pace: Pace,
) {
    if reports.read().filter(|Reported(report)| matches!(report, Report::Refused(_))).count() > 0 {
        let no = pose(EaseFunction::Linear, 0.4, |time| {
            Transform::from_xyz(0.16 * (3.0 * TAU * time).sin() * (1.0 - time), 0.0, 0.0)
        });
        commands.entity(*disc).insert(pace.play(no));
    }
}
