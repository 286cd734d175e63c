//! Tween: everything that moves on the board, through `bevy_tweening`.
//!
//! No system here is told what happened. Each compares the entities with the rules and animates
//! the difference, so a drop, an undo, a reset and a loaded game all take the same path.

mod confetti;
mod discs;
mod edits;
mod gravity;
mod marks;
mod pace;
mod pause;
mod threats;
mod waiting;
mod wanted;
mod win;

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_tweening::{AnimationSystem, TweenAnim, TweeningPlugin};
pub use confetti::{Confetti, Fanfare, FanfareBegan};
pub use discs::{Disc, DiscMoved, Falling, Leaving, Shown};
pub use marks::Mark;
pub use pace::{Pace, pose};
use pause::Pause;
pub use threats::{Placing, ThreatMark, Threats};
pub use waiting::{Hand, WaitingDisc};
pub(super) use win::{BEAT, FIRST_LIGHT};

use super::GameSystems;

pub(super) fn plugin(app: &mut App) {
    if !app.is_plugin_added::<TweeningPlugin>() {
        app.add_plugins(TweeningPlugin);
    }
    app.init_resource::<Shown>()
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
                edits::mend_columns,
                discs::remove_extra,
                discs::drop_missing,
                discs::track_shown,
                pause::after_each_shown_disc,
                waiting::follow_aim,
                waiting::present,
                waiting::shake,
                marks::match_board,
                marks::break_empty_rings,
                confetti::celebrate,
                confetti::sound_fanfare,
                clear_away,
            )
                .chain()
                .in_set(GameSystems::Tween)
                .after(AnimationSystem::AnimationUpdate),
        );
}

/// Despawned when its tween ends.
#[derive(Component, Default)]
struct Fleeting;

fn clear_away(mut commands: Commands, spent: Query<Entity, (With<Fleeting>, Without<TweenAnim>)>) {
    for entity in &spent {
        commands.entity(entity).despawn();
    }
}

/// Whether the discs have caught up with the rules.
#[derive(SystemParam)]
pub(super) struct Stillness<'w, 's> {
    rules: Res<'w, super::rules::Rules>,
    shown: Res<'w, Shown>,
    moving: Query<
        'w,
        's,
        (),
        (With<TweenAnim>, Or<(With<Hand>, With<WaitingDisc>, With<Leaving>, With<Pause>)>),
    >,
}

impl Stillness<'_, '_> {
    /// Every disc has landed or left, and the next one has reached its column.
    pub fn is_ready_for_a_disc(&self) -> bool {
        **self.shown == *self.rules.game() && self.moving.is_empty()
    }
}
