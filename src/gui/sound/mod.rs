//! Decides what is heard. The platform plays it.

mod synth;

use bevy::prelude::*;
pub use synth::{SAMPLE_RATE, Sound, Tone};

use super::{
    GameSystems,
    art::Expression,
    companion::{Animal, Companion},
    preferences::Preferences,
    rules::{Reported, Rules},
    tween::{DiscMoved, FanfareBegan},
};
use crate::{
    session::{Mood, Reaction, Report},
    store::{Settings, Volume},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<PlaySound>()
        .add_message::<ClockTicked>()
        .add_systems(Update, choose_sounds.after(GameSystems::Ui));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct PlaySound {
    pub sound: Sound,
    pub gain: f32,
}

/// One of a player's last ten seconds has gone.
#[derive(Message, Clone, Copy, Debug)]
pub struct ClockTicked;

fn gain(settings: Settings) -> Option<f32> {
    (!settings.muted).then_some(match settings.volume {
        Volume::Soft => 0.2,
        Volume::Medium => 0.5,
        Volume::Loud => 1.0,
    })
}

/// The end of a game has a tune of its own.
fn voice(Animal { character, reaction, expression }: Animal) -> Option<Sound> {
    let tone = match (reaction, expression) {
        (Some(Reaction::Hello | Reaction::Blocks | Reaction::Forks), _) => Tone::Glad,
        (Some(Reaction::IsBlocked | Reaction::MissedWin), _) => Tone::Surprised,
        (None, Expression::Happy) => Tone::Glad,
        (None, Expression::Shocked) => Tone::Surprised,
        _ => return None,
    };
    Some(Sound::Voice(character, tone))
}

fn choose_sounds(
    mut moved: MessageReader<DiscMoved>,
    mut reports: MessageReader<Reported>,
    mut fanfares: MessageReader<FanfareBegan>,
    mut ticks: MessageReader<ClockTicked>,
    rules: Res<Rules>,
    companion: Res<Companion>,
    mut last_animal: Local<Option<Animal>>,
    preferences: Res<Preferences>,
    mut last_gain: Local<Option<Option<f32>>>,
    mut heard: MessageWriter<PlaySound>,
) {
    let mut sounds: Vec<Sound> = moved
        .read()
        .filter_map(|moved| match *moved {
            DiscMoved::Landed(height) => Some(Sound::Clack { height }),
            DiscMoved::Poured(discs) => Some(Sound::Pour { discs }),
            DiscMoved::EndedGame => rules.mood().map(|mood| match mood {
                Mood::Triumph => Sound::Win,
                Mood::Defeat => Sound::Loss,
                Mood::Even => Sound::Draw,
            }),
        })
        .collect();
    let refusals = reports.read().filter(|Reported(report)| matches!(report, Report::Refused(_)));
    sounds.extend(refusals.last().map(|_| Sound::Refusal));
    sounds.extend(fanfares.read().last().map(|_| Sound::Fanfare));

    sounds.extend(ticks.read().last().map(|_| Sound::Tick));
    // It keeps quiet on the first frame, and a reaction that lasts two moves is voiced once.
    if std::mem::replace(&mut *last_animal, companion.0) != companion.0 && !companion.is_added() {
        sounds.extend(companion.and_then(voice));
    }

    let gain = gain(preferences.settings);
    if last_gain.replace(gain).is_some_and(|last| last != gain) {
        // A sample of the new volume.
        sounds.push(Sound::Clack { height: 4.0 });
    }
    if let Some(gain) = gain {
        heard.write_batch(sounds.into_iter().map(|sound| PlaySound { sound, gain }));
    }
}
