//! One entity for each disc on the board.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::{
    DespawnAfterTween, gravity,
    pace::{Pace, after, pop_in, pose},
    target::{MOST_THAT_FALL, Shown, TargetBoard},
};
use crate::{
    gui::{
        board::{DiscLook, Layer},
        layout::{Layout, cell_centre},
    },
    rules::{Action, Cell, Disc},
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardDisc {
    pub played: Disc,
}

/// A disc that has yet to touch down.
#[derive(Component)]
pub struct Falling {
    distance: f32,
}

/// What was a disc, on its way off the board.
#[derive(Component)]
#[require(DespawnAfterTween)]
pub struct Leaving;

#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub enum DiscMoved {
    /// After a fall of this many cells.
    Landed(f32),
    /// This many fell out of the bottom.
    Poured(usize),
    /// The last disc of a game has just landed.
    EndedGame,
}

pub fn land(
    mut commands: Commands,
    arrived: Query<(Entity, &Falling, &Transform), Without<TweenAnim>>,
    pace: Pace,
    mut moved: MessageWriter<DiscMoved>,
) {
    for (entity, &Falling { distance }, transform) in &arrived {
        let bounce = pace.play(gravity::bounce(transform.translation, distance));
        commands.entity(entity).remove::<Falling>().insert(bounce);
        moved.write(DiscMoved::Landed(distance));
    }
}

pub fn falling(from: Vec3, to: Cell, wait: f32, pace: &Pace) -> (Falling, TweenAnim) {
    let distance = from.y - cell_centre(to).y;
    let fall = gravity::fall(from, distance);
    (Falling { distance }, if wait > 0.0 { pace.play(after(wait, fall)) } else { pace.play(fall) })
}

/// Lifts a disc a little as it shrinks to nothing.
pub fn vanish(mut disc: EntityCommands, from: Transform, pace: &Pace) {
    let exit = pose(EaseFunction::QuadraticIn, 0.16, move |gone| {
        from.with_translation(from.translation + Vec3::Y * 0.3 * gone)
            .with_scale(from.scale * (1.0 - gone))
    });
    disc.remove::<(BoardDisc, Falling)>().insert((Leaving, pace.play(exit)));
}

/// Lets a disc fall out of the bottom of the board and of the window, after `wait` seconds.
pub fn fall_out(
    mut disc: EntityCommands,
    from: Transform,
    wait: f32,
    layout: &Layout,
    pace: &Pace,
) {
    let distance = from.translation.y + 2.0 - layout.window_to_board(layout.size * layout.scale).y;
    let exit = pace.play(after(wait, gravity::fall(from.translation, distance)));
    disc.remove::<(BoardDisc, Falling)>().insert((Leaving, exit));
}

/// Discs that do not belong, and those on top of them, fall out of the bottom if the board is to
/// be empty, and otherwise vanish.
pub fn remove_extra(
    mut commands: Commands,
    target: TargetBoard,
    layout: Res<Layout>,
    discs: Query<(Entity, &BoardDisc, &Transform)>,
    pace: Pace,
    mut moved: MessageWriter<DiscMoved>,
) {
    let grid = target.grid();
    let wrong: Vec<Cell> = (discs.iter().map(|(_, disc, _)| disc.played))
        .filter(|played| grid[played.cell] != Some(played.player))
        .map(|played| played.cell)
        .collect();
    let is_emptied = grid.discs().next().is_none();
    if is_emptied && !wrong.is_empty() {
        moved.write(DiscMoved::Poured(wrong.len()));
    }
    for (entity, disc, &from) in &discs {
        let Cell { column, row } = disc.played.cell;
        if is_emptied {
            // The columns open one after another, as if a slider were pulled from under them.
            fall_out(commands.entity(entity), from, 0.025 * column.number() as f32, &layout, &pace);
        } else if wrong.iter().any(|cell| cell.column == column && cell.row <= row) {
            vanish(commands.entity(entity), from, &pace);
        }
    }
}

/// Drops the discs that the board lacks, in order. Each waits until the one before it in its
/// column is out of the way.
pub fn drop_missing(
    mut commands: Commands,
    target: TargetBoard,
    layout: Res<Layout>,
    discs: Query<(&BoardDisc, &Transform, Has<Falling>)>,
    pace: Pace,
    mut has_run: Local<bool>,
) {
    let mut missing = target.discs();
    missing.retain(|played| discs.iter().all(|(disc, ..)| disc.played != *played));
    let is_opening = !std::mem::replace(&mut *has_run, true);
    let is_a_position = is_opening || missing.len() > MOST_THAT_FALL;
    let in_the_lane = discs
        .iter()
        .filter(|(_, at, is_falling)| *is_falling && at.translation.y > layout.lane_y() - 1.0);
    let mut blocked: Vec<_> = in_the_lane.map(|(disc, ..)| disc.played.cell.column).collect();

    for played in missing {
        let rest = Layer::Discs.at(cell_centre(played.cell));
        let disc = (Name::new("Disc"), BoardDisc { played }, DiscLook::Solid(played.player));
        if is_a_position {
            commands.spawn((disc, rest.with_scale(Vec3::ZERO), pace.play(pop_in(0.22, rest))));
            continue;
        }
        if blocked.contains(&played.cell.column) {
            break;
        }
        blocked.push(played.cell.column);
        let start = rest.translation.with_y(layout.lane_y());
        commands.spawn((
            disc,
            rest.with_translation(start),
            falling(start, played.cell, 0.0, &pace),
        ));
    }
}

pub fn track_shown(
    target: TargetBoard,
    discs: Query<(&BoardDisc, Has<Falling>)>,
    mut shown: ResMut<Shown>,
    mut moved: MessageWriter<DiscMoved>,
    mut was_falling: Local<bool>,
) {
    let next = target.move_from(&shown);
    let has_landed = |played: &Disc| discs.iter().any(|(it, falls)| it.played == *played && !falls);
    let in_the_air = match next {
        Some(Action::Pop(_)) => usize::from(discs.iter().any(|(_, is_falling)| is_falling)),
        _ => target.latest_drops().iter().rev().skip_while(|disc| has_landed(disc)).count(),
    };
    // A move of another kind than a drop may leave nothing to fall.
    let was_played = *was_falling || next.is_some_and(|next| !next.is_drop());
    let landed = target.game.prefix(target.game.actions().len() - in_the_air);
    if shown.set_if_neq(Shown(landed)) && was_played && shown.outcome().is_some() {
        moved.write(DiscMoved::EndedGame);
    }
    *was_falling = in_the_air > 0;
}
