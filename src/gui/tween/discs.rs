//! One entity for each disc on the board.

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use super::{
    Fleeting, gravity,
    pace::{Pace, after, pop_in, pose},
    wanted::Wanted,
};
use crate::{
    gui::{
        board::{DiscLook, Layer},
        layout::{Layout, cell_centre},
    },
    rules::{Cell, Game, Move, ROWS},
};

/// More new discs than this are a position being shown, not moves being made: they do not fall.
const MOST_THAT_FALL: usize = 7;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disc {
    pub played: Move,
}

/// A disc that has yet to touch down.
#[derive(Component)]
pub struct Falling {
    distance: f32,
}

/// What was a disc, on its way off the board.
#[derive(Component)]
#[require(Fleeting)]
pub struct Leaving;

/// The game as far as its discs have landed. Whatever announces a move reads this, not the rules,
/// so that a result is never told before it is seen.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct Shown(Game);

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

pub fn falling(from: Vec3, to: Cell, pace: &Pace) -> (Falling, TweenAnim) {
    let distance = from.y - cell_centre(to).y;
    (Falling { distance }, pace.play(gravity::fall(from, distance)))
}

/// Lifts a disc a little as it shrinks to nothing.
pub fn vanish(mut disc: EntityCommands, from: Transform, pace: &Pace) {
    let exit = pose(EaseFunction::QuadraticIn, 0.16, move |gone| {
        from.with_translation(from.translation + Vec3::Y * 0.3 * gone)
            .with_scale(from.scale * (1.0 - gone))
    });
    disc.remove::<(Disc, Falling)>().insert((Leaving, pace.play(exit)));
}

/// Discs that do not belong, and those on top of them, fall out of the bottom if the board is to
/// be empty, and otherwise vanish.
pub fn remove_extra(
    mut commands: Commands,
    wanted: Wanted,
    layout: Res<Layout>,
    discs: Query<(Entity, &Disc, &Transform)>,
    pace: Pace,
    mut moved: MessageWriter<DiscMoved>,
) {
    let grid = wanted.grid();
    let wrong: Vec<Cell> = (discs.iter().map(|(_, disc, _)| disc.played))
        .filter(|played| grid[played.cell] != Some(played.player))
        .map(|played| played.cell)
        .collect();
    let is_emptied = *grid == default();
    if is_emptied && !wrong.is_empty() {
        moved.write(DiscMoved::Poured(wrong.len()));
    }
    let out_of_sight = ROWS as f32 + 2.0 - layout.window_to_board(layout.size * layout.scale).y;
    for (entity, disc, &from) in &discs {
        let Cell { column, row } = disc.played.cell;
        if is_emptied {
            // The columns open one after another, as if a slider were pulled from under them.
            let wait = 0.025 * column.number() as f32;
            let exit = pace.play(after(wait, gravity::fall(from.translation, out_of_sight)));
            commands.entity(entity).remove::<(Disc, Falling)>().insert((Leaving, exit));
        } else if wrong.iter().any(|cell| cell.column == column && cell.row <= row) {
            vanish(commands.entity(entity), from, &pace);
        }
    }
}

/// Drops the discs that the board lacks, in order. Each waits until the one before it in its
/// column is out of the way.
pub fn drop_missing(
    mut commands: Commands,
    wanted: Wanted,
    layout: Res<Layout>,
    discs: Query<(&Disc, &Transform, Has<Falling>)>,
    pace: Pace,
    mut has_run: Local<bool>,
) {
    let mut missing = wanted.discs();
    missing.retain(|played| discs.iter().all(|(disc, ..)| disc.played != *played));
    let is_opening = !std::mem::replace(&mut *has_run, true);
    let is_a_position = is_opening || missing.len() > MOST_THAT_FALL;
    let in_the_lane = discs
        .iter()
        .filter(|(_, at, is_falling)| *is_falling && at.translation.y > layout.lane_y() - 1.0);
    let mut blocked: Vec<_> = in_the_lane.map(|(disc, ..)| disc.played.cell.column).collect();

    for played in missing {
        let rest = Layer::Discs.at(cell_centre(played.cell));
        let disc = (Name::new("Disc"), Disc { played }, DiscLook::Solid(played.player));
        if is_a_position {
            commands.spawn((disc, rest.with_scale(Vec3::ZERO), pace.play(pop_in(0.22, rest))));
            continue;
        }
        if blocked.contains(&played.cell.column) {
            break;
        }
        blocked.push(played.cell.column);
        let start = rest.translation.with_y(layout.lane_y());
        commands.spawn((disc, rest.with_translation(start), falling(start, played.cell, &pace)));
    }
}

pub fn track_shown(
    wanted: Wanted,
    discs: Query<(&Disc, Has<Falling>)>,
    mut shown: ResMut<Shown>,
    mut moved: MessageWriter<DiscMoved>,
    mut was_falling: Local<bool>,
) {
    let game = wanted.rules.game();
    // A bare grid's discs are no moves, so there is nothing to wait for.
    let has_landed = |played: &&Move| {
        wanted.is_bare()
            || discs.iter().any(|(disc, is_falling)| disc.played == **played && !is_falling)
    };
    let landed = game.moves().iter().take_while(has_landed).count();
    if shown.set_if_neq(Shown(game.prefix(landed))) && *was_falling && shown.outcome().is_some() {
        moved.write(DiscMoved::EndedGame);
    }
    *was_falling = landed < game.moves().len();
}
