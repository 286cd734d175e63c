//! The sounds, made from decaying sine waves. Plastic is a few short partials that are not in
//! tune with each other; a chime is a few long ones that are.

use std::f32::consts::TAU;

use bevy::math::Vec2;

use crate::{
    gui::tween::{BEAT, FIRST_LIGHT},
    session::Character,
};

pub const SAMPLE_RATE: u32 = 32_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Sound {
    /// A disc landing after a fall of `height` cells.
    Clack {
        height: f32,
    },
    Pour {
        discs: usize,
    },
    Refusal,
    Tick,
    Win,
    /// Follows a win that is the first against its level.
    Fanfare,
    Loss,
    Draw,
    Voice(Character, Tone),
}

/// How an animal sounds when it speaks.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Glad,
    Surprised,
}

/// Each partial's frequency as a multiple of the pitch, its loudness, and the seconds in which it
/// fades to about a third.
type Timbre = [(f32, f32, f32); 3];

const PLASTIC: Timbre = [(1.0, 0.5, 0.014), (2.43, 0.33, 0.007), (4.71, 0.17, 0.003)];
const CHIME: Timbre = [(1.0, 0.7, 0.16), (2.0, 0.2, 0.1), (4.0, 0.1, 0.04)];
const KNOCK: Timbre = [(1.0, 0.6, 0.04), (2.0, 0.25, 0.03), (3.0, 0.15, 0.02)];

const CHIRP: Timbre = [(1.0, 0.8, 0.035), (2.0, 0.1, 0.02), (3.0, 0.05, 0.01)];
const HOOT: Timbre = [(1.0, 0.9, 0.11), (2.0, 0.06, 0.06), (3.0, 0.02, 0.03)];
const GROWL: Timbre = [(1.0, 0.4, 0.1), (2.03, 0.35, 0.1), (3.1, 0.25, 0.08)];
const BEEP: Timbre = [(1.0, 0.55, 0.05), (3.0, 0.25, 0.05), (5.0, 0.15, 0.05)];

/// An animal's call: its timbre, the seconds between its notes, and their pitches when it is glad.
fn call(character: Character) -> (Timbre, f32, &'static [f32]) {
    match character {
        Character::Chick => (CHIRP, 0.09, &[1760.0, 2093.0, 2349.3]),
        Character::Rabbit => (KNOCK, 0.1, &[659.3, 880.0, 659.3, 1046.5]),
        Character::Fox => (CHIRP, 0.13, &[587.3, 698.5, 987.8]),
        Character::Owl => (HOOT, 0.26, &[370.0, 440.0]),
        Character::Lion => (GROWL, 0.14, &[130.8, 146.8, 196.0]),
        Character::Robot => (BEEP, 0.1, &[440.0, 880.0, 554.4, 1108.7]),
        Character::Chameleon => (HOOT, 0.08, &[523.3, 587.3, 659.3, 740.0, 830.6]),
    }
}

impl Sound {
    /// One channel, from -1 to 1, at [`SAMPLE_RATE`].
    pub fn samples(self) -> Vec<f32> {
        let mut track = Track::default();
        match self {
            Self::Tick => track.strike(0.0, KNOCK, 1318.5, 0.5),
            Self::Clack { height } => {
                // A longer fall is louder and deeper, and its bounce comes later.
                let force = (height / 7.0).clamp(0.1, 1.0).sqrt();
                let pitch = 1150.0 - 480.0 * force;
                track.strike(0.0, PLASTIC, pitch, 0.9 * force);
                track.strike(0.19 * force, PLASTIC, pitch * 1.06, 0.25 * force);
            }
            Self::Pour { discs } => {
                for disc in 0..discs.min(30) {
                    // Multiples of the golden ratio never fall into a rhythm.
                    let scatter = (disc as f32 * 0.618_034).fract();
                    let time = 0.22 + 0.017 * disc as f32 + 0.05 * scatter;
                    track.strike(time, PLASTIC, 650.0 + 700.0 * scatter, 0.35);
                }
            }
            Self::Refusal => track.tune(0.0, KNOCK, 0.11, &[220.0, 185.0]),
            // A note for each disc as it lights, and one for the confetti.
            Self::Win => {
                track.tune(FIRST_LIGHT, CHIME, BEAT, &[523.3, 659.3, 784.0, 1046.5, 1318.5])
            }
            Self::Fanfare => {
                track.tune(1.05, CHIME, 0.11, &[784.0, 784.0, 784.0, 1046.5]);
                track.tune(1.66, CHIME, 0.11, &[1174.7, 1318.5, 1568.0]);
                track.tune(1.88, CHIME, 0.0, &[523.3]);
            }
            Self::Loss => track.tune(0.15, CHIME, 0.19, &[392.0, 329.6, 261.6]),
            Self::Draw => track.tune(0.15, CHIME, 0.19, &[440.0, 440.0]),
            Self::Voice(character, tone) => {
                let (timbre, beat, pitches) = call(character);
                let mut pitches = pitches.to_vec();
                if tone == Tone::Surprised {
                    pitches.reverse();
                }
                // After the clack of the disc that it speaks of.
                track.tune(0.2, timbre, beat, &pitches);
            }
        }
        track.0
    }
}

#[derive(Default)]
struct Track(Vec<f32>);

impl Track {
    fn tune(&mut self, start: f32, timbre: Timbre, beat: f32, pitches: &[f32]) {
        for (index, &pitch) in pitches.iter().enumerate() {
            self.strike(start + beat * index as f32, timbre, pitch, 0.42);
        }
    }

    fn strike(&mut self, start: f32, timbre: Timbre, pitch: f32, loudness: f32) {
        let rate = SAMPLE_RATE as f32;
        let first = (start * rate) as usize;
        for (multiple, share, fade) in timbre {
            let length = (6.0 * fade * rate) as usize;
            self.0.resize(self.0.len().max(first + length), 0.0);
            // Turning and shrinking one vector gives the wave with no sine per sample, so that a
            // whole tune takes a fraction of a frame.
            let decay = (-1.0 / (fade * rate)).exp();
            let turn = Vec2::from_angle(TAU * pitch * multiple / rate) * decay;
            let mut wave = Vec2::X * loudness * share;
            for sample in &mut self.0[first..first + length] {
                *sample += wave.y;
                wave = turn.rotate(wave);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn every_sound_is_audible_never_clips_and_ends_in_silence() {
        use Sound::*;
        let voices = Character::VARIANTS.iter().map(|&animal| Voice(animal, Tone::Glad));
        for sound in [
            Clack { height: 1.15 },
            Clack { height: 6.9 },
            Pour { discs: 1 },
            Pour { discs: 42 },
            Refusal,
            Win,
            Fanfare,
            Loss,
            Draw,
        ]
        .into_iter()
        .chain(voices)
        {
            let samples = sound.samples();
            assert!((0.1..=1.0).contains(&peak(&samples)), "{sound:?}");
            assert!(peak(&samples[samples.len() - 20..]) < 0.005, "{sound:?}");
        }
    }

    #[test]
    fn a_longer_fall_is_louder() {
        let peaks = [1.0, 2.0, 4.0, 6.0].map(|height| peak(&Sound::Clack { height }.samples()));
        assert!(peaks.is_sorted_by(|a, b| a < b), "{peaks:?}");
    }
}
