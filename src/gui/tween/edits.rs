//! What only happens to a bare grid: a disc changes sides, or is taken from under others.

use std::f32::consts::FRAC_PI_2;

use bevy::prelude::*;
use bevy_tweening::Tween;

use super::{
    Disc, Falling, discs,
    pace::{Pace, pose},
    wanted::Wanted,
};
use crate::{
    gui::{
        board::{DiscLook, Layer},
        layout::cell_centre,
    },
    rules::{Cell, Column, Player, Row},
};

/// Any other difference is left to the systems that follow a game.
pub fn mend_columns(
    mut commands: Commands,
    wanted: Wanted,
    mut discs: Query<(Entity, &mut Disc, &mut Transform, Has<Falling>)>,
    pace: Pace,
) {
    if !(wanted.is_bare() && wanted.is_changed()) {
        return;
    }
    for column in Column::ALL {
        let goal: Vec<Player> =
            Row::ALL.into_iter().map_while(|row| wanted.grid()[Cell { column, row }]).collect();
        let mut stack: Vec<_> =
            discs.iter_mut().filter(|(_, disc, ..)| disc.played.cell.column == column).collect();
        stack.sort_by_key(|(_, disc, ..)| disc.played.cell.row);
        let held: Vec<Player> = stack.iter().map(|(_, disc, ..)| disc.played.player).collect();
        let same = held.iter().zip(&goal).take_while(|(held, goal)| held == goal).count();

        if held.len() == goal.len() {
            for ((entity, mut disc, _, is_falling), player) in stack.into_iter().zip(goal) {
                if std::mem::replace(&mut disc.played.player, player) != player {
                    commands.entity(entity).insert(DiscLook::Solid(player));
                    if !is_falling {
                        commands.entity(entity).insert(pace.play(turn_over(disc.played.cell)));
                    }
                }
            }
        } else if held.len() == goal.len() + 1 && held[same + 1..] == goal[same..] {
            let (taken, _, at, _) = stack.remove(same);
            discs::vanish(commands.entity(taken), *at, &pace);
            for ((entity, mut disc, mut at, _), row) in stack.into_iter().zip(Row::ALL).skip(same) {
                disc.played.cell.row = row;
                at.scale = Vec3::ONE;
                let fall = discs::falling(at.translation, disc.played.cell, &pace);
                commands.entity(entity).insert(fall);
            }
        }
    }
}

/// From edge on to face on, like a coin.
fn turn_over(cell: Cell) -> Tween {
    pose(EaseFunction::Linear, 0.2, move |turned| {
        Layer::Discs.at(cell_centre(cell)).with_scale(Vec3::ONE.with_x((FRAC_PI_2 * turned).sin()))
    })
}
