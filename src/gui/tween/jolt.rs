//! The board gives a little under a landing disc, and springs up when it is emptied.

use std::f32::consts::TAU;

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::{
    DiscMoved,
    pace::{Pace, pose},
};

/// It is the camera that moves, so that no disc's own tween is disturbed.
pub fn jolt_board(
    mut commands: Commands,
    mut moved: MessageReader<DiscMoved>,
    camera: Query<(Entity, &Transform), (With<Camera2d>, Without<TweenAnim>)>,
    pace: Pace,
) {
    let jolts = moved.read().filter_map(|moved| match *moved {
        DiscMoved::Landed(height) => Some((0.02 * height.sqrt(), 0.16)),
        DiscMoved::Poured(_) => Some((-0.1, 0.4)),
        DiscMoved::EndedGame => None,
    });
    if let Some((cells, seconds)) = jolts.last().filter(|_| !pace.is_reduced())
        && let Ok((camera, &rest)) = camera.single()
    {
        let spring = pose(EaseFunction::Linear, seconds, move |time| {
            let offset = cells * (TAU * time).sin() * (1.0 - time);
            rest.with_translation(rest.translation + Vec3::Y * offset)
        });
        commands.entity(camera).insert(pace.play(spring));
    }
}
