//! Discs that are on the board already: one changes sides, or is taken from under others. That
//! happens in a swap, in a pop, and in the editor.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_tweening::Tween;

use super::{
    discs::{self, BoardDisc, DiscMoved, Falling},
    pace::{Pace, pose},
    target::{Shown, TargetBoard},
};
use crate::{
    gui::{
        board::{DiscLook, Layer},
        layout::{Layout, cell_centre},
    },
    rules::{Action, Cell, Player},
};

/// Seconds from the start of a pop until the column follows, so that the eye sees the cause first.
const HESITATION: f32 = 0.1;

/// Any other difference is left to the systems that add and remove discs.
pub fn shift_discs(
    mut commands: Commands,
    target: TargetBoard,
    mut discs: Query<(Entity, &mut BoardDisc, &mut Transform, Has<Falling>)>,
    shown: Res<Shown>,
    layout: Res<Layout>,
    pace: Pace,
    mut moved: MessageWriter<DiscMoved>,
) {
    if !target.is_changed() {
        return;
    }
    let (next, variant) = (target.move_from(&shown), target.grid().variant());
    for column in variant.columns() {
        let goal: Vec<Player> = target.grid().stack(column).collect();
        let mut stack: Vec<_> =
            discs.iter_mut().filter(|(_, disc, ..)| disc.played.cell.column == column).collect();
        stack.sort_by_key(|(_, disc, ..)| disc.played.cell.row);
        let held: Vec<Player> = stack.iter().map(|(_, disc, ..)| disc.played.player).collect();
        let is_pop = next == Some(Action::Pop(column));
        let same =
            held.iter().zip(&goal).take_while(|(held, goal)| held == goal && !is_pop).count();
        let is_one_taken = held.len() == goal.len() + 1 && held[same + 1..] == goal[same..];

        if held.len() == goal.len() && (target.is_edited() || next == Some(Action::Swap)) {
            for ((entity, mut disc, _, is_falling), player) in stack.into_iter().zip(goal) {
                if std::mem::replace(&mut disc.played.player, player) != player {
                    commands.entity(entity).insert(DiscLook::Solid(player));
                    if !is_falling {
                        commands.entity(entity).insert(pace.play(flip(disc.played.cell)));
                    }
                }
            }
        } else if is_one_taken && (target.is_edited() || is_pop) {
            let (taken, _, at, _) = stack.remove(same);
            if is_pop {
                discs::fall_out(commands.entity(taken), *at, 0.0, &layout, &pace);
                moved.write(DiscMoved::Poured(1));
            } else {
                discs::vanish(commands.entity(taken), *at, &pace);
            }
            for ((entity, mut disc, mut at, _), row) in
                stack.into_iter().zip(variant.rows()).skip(same)
            {
                disc.played.cell.row = row;
                at.scale = Vec3::ONE;
                let fall = discs::falling(
                    at.translation,
                    disc.played.cell,
                    if is_pop { HESITATION } else { 0.0 },
                    &pace,
                );
                commands.entity(entity).insert(fall);
            }
        }
    }
}

/// From edge on to face on, like a coin.
fn flip(cell: Cell) -> Tween {
    pose(EaseFunction::Linear, 0.2, move |turned| {
        Layer::Discs.at(cell_centre(cell)).with_scale(Vec3::ONE.with_x((FRAC_PI_2 * turned).sin()))
    })
}
