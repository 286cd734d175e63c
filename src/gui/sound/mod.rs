//! Decides what is heard. The platform plays it.

mod synth;

use bevy::prelude::*;
pub use synth::{SAMPLE_RATE, Sound};

use super::{
    GameSystems,
    preferences::Preferences,
    rules::{Reported, Rules},
    tween::{DiscMoved, FanfareBegan},
};
use crate::{
    session::{Mood, Report},
    store::{Settings, Volume},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Heard>().add_systems(Update, choose_sounds.in_set(GameSystems::Ui));
}

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub struct Heard {
    pub sound: Sound,
    pub gain: f32,
}

fn gain(settings: Settings) -> Option<f32> {
    (!settings.muted).then_some(match settings.volume {
        Volume::Soft => 0.2,
        Volume::Medium => 0.5,
        Volume::Loud => 1.0,
    })
}

fn choose_sounds(
    mut moved: MessageReader<DiscMoved>,
    mut reports: MessageReader<Reported>,
    mut fanfares: MessageReader<FanfareBegan>,
    rules: Res<Rules>,
    preferences: Res<Preferences>,
    mut last_gain: Local<Option<Option<f32>>>,
    mut heard: MessageWriter<Heard>,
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

    let gain = gain(preferences.settings);
    if last_gain.replace(gain).is_some_and(|last| last != gain) {
        // A sample of the new volume.
        sounds.push(Sound::Clack { height: 4.0 });
    }
    if let Some(gain) = gain {
        heard.write_batch(sounds.into_iter().map(|sound| Heard { sound, gain }));
    }
}
