//! A face for each level. It blinks for a while after it appears or changes, and then rests, so
//! that the game can sleep.

mod designs;
mod features;

use std::{f32::consts::PI, time::Duration};

use bevy::{prelude::*, window::RequestRedraw};

use super::{Drawn, Picture, Setting, canvas::Canvas};
use crate::{gui::preferences::Preferences, session::Character, store::Motion};

/// When each blink starts, in seconds after a change.
const BLINKS: [f32; 3] = [0.9, 2.1, 2.4];
const BLINK_SECONDS: f32 = 0.13;
/// Each character blinks this much later than the one before, so that a row of them is no chorus.
const STAGGER_SECONDS: f32 = 0.07;
const LIVELY_SECONDS: f32 = 3.0;
/// A new expression makes the face swell for a moment, to catch the eye.
const SWELL_SECONDS: f32 = 0.3;

/// A character's face on its round backdrop, wearing the node's [`Expression`].
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Expression, Gaze, Pose, ChangedAt)]
pub struct Face(pub Character);

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Expression {
    #[default]
    Calm,
    Thinking,
    Gloating,
    Shocked,
    Happy,
    Sad,
}

/// Where a calm face looks: one of a few directions, so that it is seldom drawn again.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Gaze(pub Vec2);

impl Gaze {
    pub fn towards(way: Vec2) -> Self {
        Self((way.normalize_or_zero() * 8.0).round() / 8.0)
    }
}

/// A face at one instant.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
#[require(Drawn)]
pub struct Pose {
    pub character: Character,
    pub expression: Expression,
    pub gaze: Gaze,
    pub is_blinking: bool,
}

impl Picture for Pose {
    fn draw(&self, canvas: &mut Canvas, _: Setting) {
        canvas.frame_square(100.0);
        let design = designs::design(self.character);
        design.draw(canvas);
        features::draw(canvas, design, *self);
    }
}

/// When the face last changed, by the real clock: the game's own stands still while it sleeps.
#[derive(Component, Default)]
pub struct ChangedAt(Duration);

pub fn animate(
    mut faces: Query<(
        (Ref<Face>, &Expression, &Gaze, &ComputedNode),
        &mut Pose,
        &mut ChangedAt,
        &mut UiTransform,
    )>,
    time: Res<Time<Real>>,
    preferences: Res<Preferences>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    for ((face, &expression, &gaze, node), mut pose, mut changed_at, mut transform) in &mut faces {
        let character = face.0;
        if face.is_added() || (character, expression) != (pose.character, pose.expression) {
            changed_at.0 = time.elapsed();
        }
        let age = (time.elapsed() - changed_at.0).as_secs_f32();
        let is_lively =
            age < LIVELY_SECONDS && !node.is_empty() && preferences.motion() != Motion::Reduced;
        if is_lively {
            redraws.write(RequestRedraw);
        }

        let own_age = age - STAGGER_SECONDS * character as u8 as f32;
        let is_blinking = is_lively
            && BLINKS.iter().any(|&start| (start..start + BLINK_SECONDS).contains(&own_age));
        pose.set_if_neq(Pose { character, expression, gaze, is_blinking });

        let is_reacting = !matches!(expression, Expression::Calm | Expression::Thinking);
        let swell = if is_lively && is_reacting && age < SWELL_SECONDS {
            0.22 * (PI * age / SWELL_SECONDS).sin()
        } else {
            0.0
        };
        transform.set_if_neq(UiTransform::from_scale(Vec2::splat(1.0 + swell)));
    }
}
