//! Plays the synthesised sounds through Bevy's audio. With no audio device, Bevy plays nothing.

use std::{num::NonZero, time::Duration, vec};

use bevy::{
    audio::{AddAudioSource, AudioPlugin, ChannelCount, SampleRate, Source, Volume},
    prelude::*,
};

use crate::gui::sound::{PlaySound, SAMPLE_RATE, Sound};

pub fn plugin(app: &mut App) {
    if app.is_plugin_added::<AudioPlugin>() {
        app.add_audio_source::<Clip>().add_systems(Last, (forget_unplayed, play).chain());
    }
}

#[derive(Asset, TypePath)]
struct Clip(Sound);

impl Decodable for Clip {
    type Decoder = Samples;

    fn decoder(&self) -> Samples {
        Samples(self.0.samples().into_iter())
    }
}

struct Samples(vec::IntoIter<f32>);

impl Iterator for Samples {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        self.0.next()
    }
}

impl Source for Samples {
    fn current_span_len(&self) -> Option<usize> {
        None
    }

    fn channels(&self) -> ChannelCount {
        NonZero::<u16>::MIN
    }

    fn sample_rate(&self) -> SampleRate {
        const { NonZero::new(SAMPLE_RATE).unwrap() }
    }

    fn total_duration(&self) -> Option<Duration> {
        None
    }
}

fn play(
    mut commands: Commands,
    mut heard: MessageReader<PlaySound>,
    mut clips: ResMut<Assets<Clip>>,
) {
    for &PlaySound { sound, gain } in heard.read() {
        let playback = PlaybackSettings::DESPAWN.with_volume(Volume::Linear(gain));
        commands.spawn((Name::new("Sound"), AudioPlayer(clips.add(Clip(sound))), playback));
    }
}

/// Bevy despawns a sound when it ends, and without a device it never starts.
fn forget_unplayed(
    mut commands: Commands,
    unplayed: Query<Entity, (With<AudioPlayer<Clip>>, Without<AudioSink>)>,
) {
    for entity in &unplayed {
        commands.entity(entity).despawn();
    }
}
