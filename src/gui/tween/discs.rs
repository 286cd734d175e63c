//! One entity for each move of the game on the board.

use bevy::prelude::*;
use bevy_tweening::{Delay, TweenAnim};

use super::{
    Fleeting, gravity,
    pace::{Pace, pop_in, pose},
};
use crate::{
    gui::{
        board::{DiscLook, Layer},
        layout::{Layout, cell_centre},
        rules::Rules,
    },
    rules::{Game, Move, ROWS},
};

/// More new discs than this are a position being shown, not moves being made: they do not fall.
const MOST_THAT_FALL: usize = 7;

/// The disc of the game's move number `index`, counting from 0.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disc {
    pub index: usize,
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

/// Discs that the game no longer has fall out of the bottom if it is left empty, and otherwise
/// rise and vanish.
pub fn remove_extra(
    mut commands: Commands,
    rules: Res<Rules>,
    layout: Res<Layout>,
    discs: Query<(Entity, &Disc, &Transform)>,
    pace: Pace,
    mut moved: MessageWriter<DiscMoved>,
) {
    let moves = rules.game().moves();
    let is_extra = |disc: &Disc| moves.get(disc.index) != Some(&disc.played);
    let Some(first_extra) =
        discs.iter().filter(|(_, disc, _)| is_extra(disc)).map(|(_, disc, _)| disc.index).min()
    else {
        return;
    };
    let out_of_sight = ROWS as f32 + 2.0 - layout.window_to_board(layout.size * layout.scale).y;
    for (entity, disc, &from) in discs.iter().filter(|(_, disc, _)| disc.index >= first_extra) {
        let exit = if moves.is_empty() {
            // The columns open one after another, as if a slider were pulled from under them.
            let wait =
                std::time::Duration::from_millis(25 * disc.played.cell.column.number() as u64);
            pace.play(Delay::new(wait).then(gravity::fall(from.translation, out_of_sight)))
        } else {
            pace.play(pose(EaseFunction::QuadraticIn, 0.16, move |gone| {
                from.with_translation(from.translation + Vec3::Y * 0.3 * gone)
                    .with_scale(from.scale * (1.0 - gone))
            }))
        };
        commands.entity(entity).remove::<(Disc, Falling)>().insert((Leaving, exit));
    }
    if moves.is_empty() {
        moved.write(DiscMoved::Poured(discs.iter().len()));
    }
}

/// Drops the discs that the board lacks, in order. Each waits until the one before it in its
/// column is out of the way.
pub fn drop_missing(
    mut commands: Commands,
    rules: Res<Rules>,
    layout: Res<Layout>,
    discs: Query<(&Disc, &Transform, Has<Falling>)>,
    pace: Pace,
) {
    let missing = rules.game().moves().iter().enumerate().skip(discs.iter().len());
    let is_a_position = missing.len() > MOST_THAT_FALL || (discs.is_empty() && rules.is_added());
    let in_the_lane = discs
        .iter()
        .filter(|(_, at, is_falling)| *is_falling && at.translation.y > layout.lane_y() - 1.0);
    let mut blocked: Vec<_> = in_the_lane.map(|(disc, ..)| disc.played.cell.column).collect();

    for (index, &played) in missing {
        let rest = Layer::Discs.at(cell_centre(played.cell));
        let disc = (
            Name::new(format!("Disc {}", played.cell)),
            Disc { index, played },
            DiscLook::Solid(played.player),
        );
        if is_a_position {
            commands.spawn((disc, rest.with_scale(Vec3::ZERO), pace.play(pop_in(0.22, rest))));
            continue;
        }
        if blocked.contains(&played.cell.column) {
            break;
        }
        blocked.push(played.cell.column);
        let start = rest.translation.with_y(layout.lane_y());
        let distance = start.y - rest.translation.y;
        commands.spawn((
            disc,
            rest.with_translation(start),
            Falling { distance },
            pace.play(gravity::fall(start, distance)),
        ));
    }
}

pub fn track_shown(
    rules: Res<Rules>,
    discs: Query<(&Disc, Has<Falling>)>,
    mut shown: ResMut<Shown>,
    mut moved: MessageWriter<DiscMoved>,
    mut was_falling: Local<bool>,
) {
    let first_falling =
        discs.iter().filter(|(_, is_falling)| *is_falling).map(|(disc, _)| disc.index).min();
    let landed = first_falling.unwrap_or(discs.iter().len());
    if shown.set_if_neq(Shown(rules.game().prefix(landed)))
        && *was_falling
        && shown.outcome().is_some()
    {
        moved.write(DiscMoved::EndedGame);
    }
    *was_falling = first_falling.is_some();
}
