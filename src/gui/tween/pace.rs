//! Small helpers that every animation shares.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_tweening::{
    Delay, IntoBoxedTweenable, Lens, Sequence, Tween, TweenAnim, lens::TransformPositionLens,
};

use crate::{gui::preferences::Preferences, store::Motion};

/// Starts tweens at the pace that the player has asked for.
#[derive(SystemParam)]
pub struct Pace<'w> {
    preferences: Res<'w, Preferences>,
}

impl Pace<'_> {
    pub fn is_reduced(&self) -> bool {
        self.preferences.motion() == Motion::Reduced
    }

    /// With reduced motion the tween still runs, but ends within a frame.
    pub fn play(&self, tween: impl IntoBoxedTweenable) -> TweenAnim {
        TweenAnim::new(tween).with_speed(if self.is_reduced() { 10_000.0 } else { 1.0 })
    }
}

/// A tween of no duration would never apply its lens.
pub fn duration(seconds: f32) -> Duration {
    Duration::from_secs_f32(seconds.max(0.001))
}

pub fn travel(ease: EaseFunction, seconds: f32, start: Vec3, end: Vec3) -> Tween {
    Tween::new(ease, duration(seconds), TransformPositionLens { start, end })
}

/// A tween that poses a transform with a closure, given the eased progress from 0 to 1.
pub fn pose(
    ease: EaseFunction,
    seconds: f32,
    at: impl Fn(f32) -> Transform + Send + Sync + 'static,
) -> Tween {
    Tween::new(ease, duration(seconds), Pose(at))
}

struct Pose<F>(F);

impl<F: Fn(f32) -> Transform> Lens<Transform> for Pose<F> {
    fn lerp(&mut self, mut target: Mut<Transform>, ratio: f32) {
        *target = (self.0)(ratio);
    }
}

/// Grows from nothing to `full`, with a little overshoot.
pub fn pop_in(seconds: f32, full: Transform) -> Tween {
    pose(EaseFunction::BackOut, seconds, move |grown| full.with_scale(full.scale * grown))
}

/// `tween`, once `seconds` have passed.
pub fn after(seconds: f32, tween: Tween) -> Sequence {
    Delay::new(duration(seconds)).then(tween)
}
