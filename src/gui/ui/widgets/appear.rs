//! A little spring for things that arrive.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::{Lens, Tween};

use crate::gui::{tween::Pace, ui::UiStage};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, spring_in.in_set(UiStage::Settle));
}

/// On a card, which then rises into its place. Not for a button itself.
#[derive(Component)]
pub struct Appears;

struct Rise;

impl Lens<UiTransform> for Rise {
    fn lerp(&mut self, mut transform: Mut<UiTransform>, ratio: f32) {
        transform.translation.y = px(18.0 * (1.0 - ratio));
    }
}

fn spring_in(mut commands: Commands, new: Query<Entity, Added<Appears>>, pace: Pace) {
    for entity in &new {
        let rise = Tween::new(EaseFunction::BackOut, Duration::from_millis(280), Rise);
        commands.entity(entity).insert(pace.play(rise));
    }
}
