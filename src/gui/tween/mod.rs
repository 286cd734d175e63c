//! Tween: everything that moves on the board, through `bevy_tweening`.
//!
//! No system here is told what happened. Each compares the entities with the rules and animates
//! the difference, so a drop, a pop, an undo, a reset and a loaded game all take the same path.

mod confetti;
mod discs;
mod gravity;
mod jolt;
mod marks;
mod pace;
mod pause;
mod shifts;
mod target;
mod threats;
mod waiting;
mod win;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_tweening::{AnimationSystem, TweenAnim, TweeningPlugin};
pub use confetti::{Confetti, Fanfare, FanfareBegan};
pub use discs::{BoardDisc, DiscMoved, Falling, Leaving};
pub use marks::Mark;
pub use pace::{Pace, pose};
use pause::Pause;
pub use target::Shown;
pub use threats::{Placing, ThreatMark, Threats};
pub use waiting::{WaitingDisc, WaitingDiscHolder};
pub(super) use win::{BEAT, FIRST_LIGHT};

use super::GameSystems;

pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<TweeningPlugin>() {
        app.add_plugins(TweeningPlugin);
    }
    app.init_resource::<Shown>()
        .init_resource::<target::Heading>()
        .init_resource::<Threats>()
        .add_message::<DiscMoved>()
        .add_message::<Fanfare>()
        .add_message::<FanfareBegan>()
        .configure_sets(Update, AnimationSystem::AnimationUpdate.in_set(GameSystems::Tween))
        .add_systems(Startup, waiting::spawn)
        .add_systems(
            Update,
            (
                discs::land,
                target::choose_heading,
                shifts::shift_discs,
                discs::remove_extra,
                discs::drop_missing,
                discs::track_shown,
                pause::after_each_shown_disc,
                waiting::follow_aim,
                waiting::show_next_disc,
                waiting::shake,
                marks::sync_marks,
                marks::dash_empty_rings,
                jolt::jolt_board,
                confetti::celebrate,
                confetti::sound_fanfare,
                despawn_finished,
            )
                .chain()
                .in_set(GameSystems::Tween)
                .after(AnimationSystem::AnimationUpdate),
        );
}

#[derive(Component, Default)]
struct DespawnAfterTween;

fn despawn_finished(
    mut commands: Commands,
    spent: Query<Entity, (With<DespawnAfterTween>, Without<TweenAnim>)>,
) {
    for entity in &spent {
        commands.entity(entity).despawn();
    }
}

/// Whether the discs have caught up with the rules.
#[derive(SystemParam)]
pub(super) struct DiscMotion<'w, 's> {
    rules: Res<'w, super::rules::Rules>,
    shown: Res<'w, Shown>,
    moving: Query<
        'w,
        's,
        (),
        (
            With<TweenAnim>,
            Or<(With<WaitingDiscHolder>, With<WaitingDisc>, With<Leaving>, With<Pause>)>,
        ),
    >,
}

impl DiscMotion<'_, '_> {
    /// Every disc has landed or left, and the next one has reached its column.
    pub fn is_ready_for_a_disc(&self) -> bool {
        **self.shown == *self.rules.game() && self.moving.is_empty()
    }
}
