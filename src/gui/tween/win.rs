//! A win: the other discs dim, and a line runs along the winners, lighting each as it arrives.

use std::f32::consts::PI;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::{
    DespawnAfterTween,
    pace::{Pace, after, duration, pop_in, pose},
};
use crate::{
    gui::{art::Stamp, board::Layer, layout::cell_centre},
    rules::{Cell, Game, Line},
};

/// Seconds from the last disc's landing to the first one's lighting: time for it to bounce.
pub const FIRST_LIGHT: f32 = 0.2;
/// Seconds from one disc's lighting to the next one's.
pub const BEAT: f32 = 0.15;

const VEIL: Color = Color::srgba(0.04, 0.05, 0.08, 0.8);

fn growing(delay: f32, full: Transform, pace: &Pace) -> (Transform, TweenAnim) {
    (full.with_scale(Vec3::ZERO), pace.play(after(delay, pop_in(0.2, full))))
}

/// A ring and a flash, when the first line through `cell` gets there.
pub fn light(cell: Cell, game: &Game, pace: &Pace) -> impl Bundle + use<> {
    let place = |line: Line| line.cells().iter().position(|&other| other == cell);
    let turn = game.winning_lines().filter_map(place).min().unwrap_or_default();
    let delay = FIRST_LIGHT + BEAT * turn as f32;
    let flash = fade(0.45, |time| 0.7 * (PI * time.sqrt()).sin());
    (
        Stamp::Ring,
        growing(delay, Layer::Rings.at(cell_centre(cell)), pace),
        children![(
            DespawnAfterTween,
            Stamp::Spot,
            clear(Color::WHITE),
            pace.play(after(delay, flash))
        )],
    )
}

pub fn veil(cell: Cell, pace: &Pace) -> impl Bundle + use<> {
    (
        Stamp::Spot,
        clear(VEIL),
        Layer::Veils.at(cell_centre(cell)),
        pace.play(fade(2.0 * FIRST_LIGHT, |time| VEIL.alpha() * time)),
    )
}

pub fn line(ends: [Cell; 2], pace: &Pace) -> impl Bundle + use<> {
    let [start, end] = ends.map(cell_centre);
    let (length, seconds) = (start.distance(end), BEAT * (end - start).abs().max_element());
    let bar = move |drawn: f32| {
        Transform::from_xyz(length * drawn / 2.0, 0.0, 0.0)
            .with_scale(Vec3::ONE.with_x(length * drawn))
    };
    let run = after(FIRST_LIGHT, pose(EaseFunction::Linear, seconds, bar));
    let pin = |x, delay| (Stamp::Pin, growing(delay, Transform::from_xyz(x, 0.0, 0.1), pace));
    (
        Layer::Lines.at(start).with_rotation(Quat::from_rotation_z((end - start).to_angle())),
        Visibility::default(),
        children![
            (Stamp::Bar, bar(0.0), pace.play(run)),
            pin(0.0, FIRST_LIGHT),
            pin(length, FIRST_LIGHT + seconds),
        ],
    )
}

fn clear(colour: Color) -> Sprite {
    Sprite { color: colour.with_alpha(0.0), ..default() }
}

/// A tween of a sprite's opacity, given the time from 0 to 1.
fn fade(seconds: f32, opacity: fn(f32) -> f32) -> Tween {
    Tween::new(EaseFunction::Linear, duration(seconds), Opacity(opacity))
}

struct Opacity(fn(f32) -> f32);

impl Lens<Sprite> for Opacity {
    fn lerp(&mut self, mut target: Mut<Sprite>, ratio: f32) {
        target.color.set_alpha((self.0)(ratio));
    }
}
