//! Makes Bevy's picking fit for fingers: a press counts only on what was there when it began.
//!
//! These run between the hit test and the pointer events, so that every widget gains by them.

use std::time::Duration;

use bevy::{
    picking::{
        PickingSystems,
        events::{PointerState, pointer_events},
        hover::{HoverMap, PreviousHoverMap, generate_hovermap, update_interactions},
        pointer::{PointerAction, PointerId, PointerInput},
    },
    prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Taps>().add_systems(
        PreUpdate,
        (
            (ignore_second_taps, catch_quick_taps)
                .chain()
                .after(generate_hovermap)
                .before(update_interactions),
            forget_presses_that_slide.after(pointer_events),
        )
            .in_set(PickingSystems::Hover),
    );
}

/// A press this soon after a release, and this near it in window pixels, is half of a double tap.
pub const DOUBLE_TAP_TIME: Duration = Duration::from_millis(350);
pub const DOUBLE_TAP_DISTANCE: f32 = 32.0;
/// A finger that moves further than this, in window pixels, is scrolling and not pressing.
const SLOP: f32 = 12.0;

#[derive(Resource, Default)]
pub struct Taps {
    last: Option<Tap>,
    /// This frame's presses that a widget took, or that nothing may take.
    taken: Vec<(PointerId, Vec2)>,
}

#[derive(Clone, Copy)]
struct Tap {
    /// The node that it landed on. The board is none.
    target: Option<Entity>,
    position: Vec2,
    time: Duration,
}

impl Taps {
    pub fn reaches_board(&self, press: &PointerInput) -> bool {
        !self.taken.contains(&(press.pointer_id, press.location.position))
    }
}

/// The first half of a double tap can change what is under the finger. The second half was not
/// meant for what came into its place.
fn ignore_second_taps(
    mut inputs: MessageReader<PointerInput>,
    time: Res<Time<Real>>,
    nodes: Query<(), With<Node>>,
    mut hovered: ResMut<HoverMap>,
    mut taps: ResMut<Taps>,
) {
    taps.taken.clear();
    let inputs: Vec<&PointerInput> = inputs.read().collect();
    for &&PointerInput { pointer_id, ref location, action } in &inputs {
        let position = location.position;
        match (action, &mut taps.last) {
            (PointerAction::Release(_), Some(last)) => last.time = time.elapsed(),
            (PointerAction::Press(_), _) => {
                // The hit test knows only where each pointer ended the frame.
                let end = inputs.iter().rfind(|input| input.pointer_id == pointer_id);
                let is_tested =
                    end.is_some_and(|end| end.location.position.distance(position) < SLOP);
                let mut hits = hovered.get_mut(&pointer_id).filter(|_| is_tested);
                let target =
                    hits.iter().flat_map(|hits| hits.keys()).find(|&&hit| nodes.contains(hit));
                let tap = Tap { target: target.copied(), position, time: time.elapsed() };
                let is_stray = taps.last.is_some_and(|last| tap.is_stray_after(last));
                if is_stray {
                    hits.iter_mut().for_each(|hits| hits.clear());
                } else {
                    taps.last = Some(tap);
                }
                if is_stray || tap.target.is_some() {
                    taps.taken.push((pointer_id, position));
                }
            }
            _ => {}
        }
    }
}

impl Tap {
    fn is_stray_after(self, first: Self) -> bool {
        self.target != first.target
            && self.time - first.time < DOUBLE_TAP_TIME
            && self.position.distance(first.position) < DOUBLE_TAP_DISTANCE
    }
}

/// Bevy clicks only what the pointer was over a frame earlier, and so would miss a tap that begins
/// and ends within one slow frame.
fn catch_quick_taps(
    mut inputs: MessageReader<PointerInput>,
    hovered: Res<HoverMap>,
    mut previously: ResMut<PreviousHoverMap>,
) {
    let mut pressed = Vec::new();
    for &PointerInput { pointer_id, action, .. } in inputs.read() {
        match (action, hovered.get(&pointer_id)) {
            (PointerAction::Press(_), _) => pressed.push(pointer_id),
            (PointerAction::Release(_), Some(hits)) if pressed.contains(&pointer_id) => {
                previously.entry(pointer_id).or_default().extend(hits.clone());
            }
            _ => {}
        }
    }
}

/// A list moves with the finger, so the button that it began on is still under it at the end.
fn forget_presses_that_slide(
    mut drags: MessageReader<Pointer<Drag>>,
    mut pointers: ResMut<PointerState>,
) {
    for drag in drags.read() {
        if drag.pointer_id.is_touch() && drag.distance.length() > SLOP {
            pointers.get_mut(drag.pointer_id, drag.button).pressing.clear();
        }
    }
}
