//! Falling and bouncing. Under constant acceleration, distance grows with the square of time:
//! which is exactly the quadratic easing, over a time that grows with the root of the distance.

use bevy::prelude::*;
use bevy_tweening::{Sequence, Tween};

use super::pace::travel;

/// In cells a second squared: 0.45 s from the lane to the bottom row.
const GRAVITY: f32 = 60.7;
/// The share of its fall that a disc bounces back up.
const REBOUND: f32 = 0.04;

fn fall_seconds(distance: f32) -> f32 {
    (2.0 * distance.abs() / GRAVITY).sqrt()
}

pub fn fall(from: Vec3, distance: f32) -> Tween {
    travel(EaseFunction::QuadraticIn, fall_seconds(distance), from, from - Vec3::Y * distance)
}

/// Two hops, the second much smaller, for a disc that has fallen `distance` to `rest`.
pub fn bounce(rest: Vec3, distance: f32) -> Sequence {
    Sequence::new([REBOUND, REBOUND / 5.0].into_iter().flat_map(|share| {
        let height = distance * share;
        let peak = rest + Vec3::Y * height;
        let seconds = fall_seconds(height);
        [
            travel(EaseFunction::QuadraticOut, seconds, rest, peak),
            travel(EaseFunction::QuadraticIn, seconds, peak, rest),
        ]
    }))
}
