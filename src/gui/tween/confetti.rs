//! A shower of little discs when a person wins. It ends, so that the game can go back to sleep.

use std::f32::consts::PI;

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng};

use super::{
    DiscMoved, Fleeting,
    pace::{Pace, pose},
};
use crate::{
    gui::{
        board::{DiscLook, Layer},
        layout::cell_centre,
        rules::Rules,
    },
    session::{Colour, Mood},
};

const PIECES: usize = 56;
/// Gentler than a disc's, so that the pieces hang in the air.
const GRAVITY: Vec2 = Vec2::new(0.0, -11.0);

pub fn celebrate(
    mut commands: Commands,
    mut moved: MessageReader<DiscMoved>,
    rules: Res<Rules>,
    pace: Pace,
) {
    let has_ended = moved.read().filter(|&&moved| moved == DiscMoved::EndedGame).count() > 0;
    if !has_ended || rules.mood() != Some(Mood::Triumph) || pace.is_reduced() {
        return;
    }
    let mut rng = ChaCha12Rng::seed_from_u64(rules.series().move_seed());
    let sources = rules.game().winning_cells().into_iter().cycle();
    for (cell, colour) in sources.zip(Colour::ALL.into_iter().cycle()).take(PIECES) {
        let velocity =
            Vec2::from_angle(PI * rng.random_range(0.2..0.8)) * rng.random_range(4.0..10.0);
        let (seconds, size, spin) =
            (rng.random_range(1.1..1.7), rng.random_range(0.2..0.36), rng.random_range(-9.0..9.0));
        let flight = pose(EaseFunction::Linear, seconds, move |progress| {
            let time = progress * seconds;
            Layer::Hand
                .at(cell_centre(cell) + velocity * time + GRAVITY * time * time / 2.0)
                .with_rotation(Quat::from_rotation_z(spin * time))
                .with_scale(Vec3::splat(size * (1.0 - progress.powi(4))))
        });
        commands.spawn((
            Name::new("Confetti"),
            Fleeting,
            DiscLook::Loose(colour),
            Layer::Hand.at(Vec2::ZERO).with_scale(Vec3::ZERO),
            pace.play(flight),
        ));
    }
}
