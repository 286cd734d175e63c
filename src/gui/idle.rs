//! Sleeping while nothing moves.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use bevy::{
    prelude::*,
    window::RequestRedraw,
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};
use bevy_tweening::TweenAnim;

use super::{notices::NoticeBoard, preferences::Preferences, rules::Rules};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(sleeping_for(LONG_SLEEP))
        .init_resource::<Waker>()
        .add_systems(Last, (stay_awake_while_busy, nap_while_time_counts));
}

const LONG_SLEEP: Duration = Duration::from_secs(60);
const NAP: Duration = Duration::from_millis(200);
/// A change takes a few frames to reach the screen: layout, new glyphs, new pipelines.
const SETTLING_FRAMES: u8 = 4;

fn sleeping_for(longest: Duration) -> WinitSettings {
    let asleep = UpdateMode::reactive_low_power(longest);
    WinitSettings { focused_mode: asleep, unfocused_mode: asleep }
}

/// On something that shows the time passing. The game then only naps between frames.
#[derive(Component)]
pub struct Ticking;

/// Asks for frames from outside the schedule: for an answer, a file, a screen reader or another tab.
#[derive(Resource, Clone)]
pub struct Waker {
    ring: Arc<dyn Fn() + Send + Sync>,
    /// The event loop forgets a ring that comes during a frame, and what it brought may need several.
    has_rung: Arc<AtomicBool>,
}

impl Waker {
    pub fn wake(&self) {
        self.has_rung.store(true, Ordering::Relaxed);
        (self.ring)();
    }
}

impl FromWorld for Waker {
    fn from_world(world: &mut World) -> Self {
        let event_loop =
            world.get_resource::<EventLoopProxyWrapper>().map(|proxy| (**proxy).clone());
        let ring = Arc::new(move || {
            // Without an event loop, or once it has ended, there is nobody to wake.
            let _ = event_loop.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
        });
        Self { ring, has_rung: default() }
    }
}

fn stay_awake_while_busy(
    waker: Res<Waker>,
    rules: Res<Rules>,
    preferences: Res<Preferences>,
    moving: Query<(), Or<(With<TweenAnim>, Changed<Node>, Changed<Text>)>>,
    mut quiet_frames: Local<u8>,
    mut time: ResMut<Time<Virtual>>,
    mut redraws: MessageWriter<RequestRedraw>,
) {
    let is_busy = waker.has_rung.swap(false, Ordering::Relaxed)
        || !moving.is_empty()
        || rules.is_changed()
        || preferences.is_changed();
    *quiet_frames = if is_busy { 0 } else { quiet_frames.saturating_add(1) };
    let is_awake = *quiet_frames < SETTLING_FRAMES;
    if is_awake {
        redraws.write(RequestRedraw);
    }
    // The frame after a sleep must not count the sleep, or it would skip most of a fall.
    time.set_max_delta(Duration::from_millis(if is_awake { 100 } else { 16 }));
}

fn nap_while_time_counts(
    notices: Res<NoticeBoard>,
    ticking: Query<(), With<Ticking>>,
    mut settings: ResMut<WinitSettings>,
) {
    let is_counting = notices.is_counting_down() || !ticking.is_empty();
    *settings = sleeping_for(if is_counting { NAP } else { LONG_SLEEP });
}
