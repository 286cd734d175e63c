//! Confetti when a person wins, and far more of it for a fanfare. It ends, so that the game can
//! go back to sleep.

use std::f32::consts::{FRAC_PI_2, PI};

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng};

use super::{
    BEAT, DespawnAfterTween, DiscMoved, FIRST_LIGHT, Shown,
    pace::{Pace, after, pose},
};
use crate::{
    gui::{
        art::Stamp,
        board::Layer,
        layout::{Layout, cell_centre},
        rules::Rules,
        theme::DiscPaint,
    },
    rules::Game,
    session::{Colour, Mood},
};

/// When four discs have lit.
const LINE_IS_LIT: f32 = FIRST_LIGHT + 3.5 * BEAT;
/// How quickly the air takes a piece's speed, and the cells a second at which it then sinks.
const DRAG: f32 = 2.6;
const SINKING: f32 = 2.0;

/// Asks for a bigger celebration of what is on the board. It waits for the last disc to land.
#[derive(Message, Clone, Copy, Debug)]
pub struct Fanfare;

#[derive(Message, Clone, Copy, Debug)]
pub struct FanfareBegan;

#[derive(Component)]
#[require(DespawnAfterTween)]
pub struct Confetti;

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
    let mut rng = ChaCha12Rng::seed_from_u64(rules.game().actions().len() as u64);
    let winners = rules.game().winning_cells();
    for &cell in &winners {
        let burst = Burst {
            from: cell_centre(cell),
            delay: LINE_IS_LIT,
            heading: FRAC_PI_2,
            spread: 0.3 * PI,
            speed: 18.0,
            papers: 60 / winners.len(),
            stars: 0,
        };
        burst.fire(&mut commands, &mut rng, &pace);
    }
}

pub fn sound_fanfare(
    mut commands: Commands,
    mut asked: MessageReader<Fanfare>,
    rules: Res<Rules>,
    shown: Res<Shown>,
    layout: Res<Layout>,
    pace: Pace,
    mut due_for: Local<Option<Game>>,
    mut began: MessageWriter<FanfareBegan>,
) {
    // Taking the move back while its disc falls calls the fanfare off.
    let asked_for = asked.read().last().map(|_| rules.game().clone());
    *due_for = asked_for.or(due_for.take()).filter(|game| game == rules.game());
    if due_for.take_if(|game| *game == **shown).is_none() {
        return;
    }
    began.write(FanfareBegan);
    if pace.is_reduced() {
        return;
    }
    let mut rng = ChaCha12Rng::seed_from_u64(shown.actions().len() as u64);
    let board = layout.board();
    let cannon = |side: f32, delay| Burst {
        from: board.center() + board.half_size() * Vec2::new(side, -1.0),
        delay,
        heading: FRAC_PI_2 + 0.42 * side,
        spread: 0.1 * PI,
        speed: 28.0,
        papers: 28,
        stars: 4,
    };
    let firework = Burst {
        from: board.center() + Vec2::Y * 1.5,
        spread: PI,
        speed: 13.0,
        papers: 24,
        stars: 22,
        ..cannon(0.0, 1.88)
    };
    for burst in [cannon(-1.0, 1.05), cannon(1.0, 1.38), firework] {
        burst.fire(&mut commands, &mut rng, &pace);
    }
}

struct Burst {
    from: Vec2,
    /// In seconds.
    delay: f32,
    /// The direction of the pieces, and how far each may stray from it, in radians.
    heading: f32,
    spread: f32,
    /// The fastest piece's, in cells a second.
    speed: f32,
    papers: usize,
    stars: usize,
}

impl Burst {
    fn fire(&self, commands: &mut Commands, rng: &mut ChaCha12Rng, pace: &Pace) {
        let colours = Colour::ALL.into_iter().cycle().map(|colour| DiscPaint::of(colour).body[0]);
        let papers = colours.map(|colour| (Stamp::Paper, colour)).take(self.papers);
        let stars = std::iter::repeat_n((Stamp::Star, Color::WHITE), self.stars);
        for (stamp, color) in papers.chain(stars) {
            let mut between = |low: f32, high: f32| rng.random_range(low..high);
            let direction = Vec2::from_angle(self.heading + self.spread * between(-1.0, 1.0));
            let reach = direction * self.speed * between(0.35, 1.0) / DRAG;
            let (seconds, spin) = (between(1.3, 1.9), between(-8.0, 8.0));
            let flutter = if stamp == Stamp::Paper { between(6.0, 13.0) } else { 0.0 };
            let from = self.from;
            let flight = pose(EaseFunction::Linear, seconds, move |progress| {
                let time = progress * seconds;
                let slowed = 1.0 - (-DRAG * time).exp();
                let sunk = SINKING * (time - slowed / DRAG);
                let tumble = Vec3::ONE.with_y(0.65 + 0.35 * (flutter * time).cos());
                Layer::WaitingDisc
                    .at(from + reach * slowed - Vec2::Y * sunk)
                    .with_rotation(Quat::from_rotation_z(spin * time))
                    .with_scale(tumble * (1.0 - progress.powi(8)))
            });
            commands.spawn((
                Confetti,
                stamp,
                Sprite { color, ..default() },
                Layer::WaitingDisc.at(from).with_scale(Vec3::ZERO),
                pace.play(after(self.delay, flight)),
            ));
        }
    }
}
