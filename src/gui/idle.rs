//! Sleeping while nothing moves.

use std::{sync::Arc, time::Duration};

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use bevy_tweening::TweenAnim;

use super::ui::{Readout, View};

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(60));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .init_resource::<Waker>()
        .add_systems(Last, stay_awake_while_busy);
}

/// Asks for a frame from outside the schedule: from the engine's thread, say.
#[derive(Resource, Clone)]
pub struct Waker(Arc<dyn Fn() + Send + Sync>);

impl Waker {
    pub fn wake(&self) {
        (self.0)();
    }
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let event_loop =
            world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        Self(Arc::new(move || {
            // Without an event loop, or once it has ended, there is nobody to wake.
            let _ = event_loop.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
        }))
    }
}

/// A change takes a few frames to reach the screen: layout, new glyphs, new pipelines.
const SETTLING_FRAMES: u8 = 4;

fn stay_awake_while_busy(
    view: View,
    readout: Res<Readout>,
    tweens: Query<(), With<TweenAnim>>,
    mut quiet_frames: Local<u8>,
    mut time: ResMut<Time<Virtual>>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let is_busy = !tweens.is_empty() || view.is_changed() || readout.is_changed();
    *quiet_frames = if is_busy { 0 } else { quiet_frames.saturating_add(1) };
    let is_awake = *quiet_frames < SETTLING_FRAMES;
    if is_awake {
        redraws.write(RequestRedraw);
    }
    // The frame after a sleep must not count the sleep, or it would skip most of a fall.
    time.set_max_delta(Duration::from_millis(if is_awake { 100 } else { 16 }));
}
