//! Time to take in each disc of a line that the coach plays out.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::{DespawnAfterTween, DiscMoved, pace::pose};
use crate::{gui::rules::Rules, session::DrillState};

const SECONDS: f32 = 0.4;

/// The next disc waits until this is gone.
#[derive(Component)]
#[require(DespawnAfterTween, Transform)]
pub struct Pause;

/// It keeps its length with reduced motion, or the whole line would appear at once.
pub fn after_each_shown_disc(
    mut commands: Commands,
    rules: Res<Rules>,
    mut moved: MessageReader<DiscMoved>,
) {
    let has_landed = moved.read().filter(|moved| matches!(moved, DiscMoved::Landed(_))).count() > 0;
    let is_being_shown = match rules.drill_state() {
        Some(state) => matches!(state, DrillState::Wrong(_)),
        None => !rules.is_playing() && rules.computer_move().is_some(),
    };
    if has_landed && is_being_shown {
        let stay = pose(EaseFunction::Linear, SECONDS, |_| Transform::IDENTITY);
        commands.spawn((Pause, TweenAnim::new(stay)));
    }
}
