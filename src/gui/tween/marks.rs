//! What is drawn on the board besides discs: the ghost, rings, the winning lines.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::Delay;

use super::{
    Shown,
    pace::{Pace, pop_in, pose},
};
use crate::{
    gui::{
        board::{DiscLook, Layer, Pens},
        input::Aim,
        layout::{cell_centre, column_x},
        rules::Rules,
    },
    rules::{Cell, Column, Game, Move, ROWS},
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A glow down the column that is aimed at.
    Beam(Column),
    /// Where a disc would land.
    Ghost(Move),
    /// A move that the coach speaks of. The UI writes its number on it.
    Foreseen(Move),
    /// A cell that the coach speaks of.
    Lit(Cell),
    LastMove(Cell),
    Winner(Cell),
    Line([Cell; 2]),
    Dimmed(Cell),
}

pub fn match_board(
    mut commands: Commands,
    rules: Res<Rules>,
    shown: Res<Shown>,
    aim: Res<Aim>,
    drawn: Query<(Entity, &Mark)>,
    pens: Res<Pens>,
    pace: Pace,
) {
    if !(rules.is_changed() || shown.is_changed() || aim.is_changed()) {
        return;
    }
    let mut wanted = game_marks(&shown);
    if **shown == *rules.game() {
        wanted.extend(coach_marks(&rules));
    }
    wanted.extend(aim_marks(&rules, &aim));

    for (entity, mark) in &drawn {
        match wanted.iter().position(|wanted| wanted == mark) {
            Some(already_drawn) => drop(wanted.swap_remove(already_drawn)),
            None => commands.entity(entity).despawn(),
        }
    }
    for mark in wanted {
        draw(commands.spawn((Name::new(format!("{mark:?}")), mark)), mark, &pens, &pace);
    }
}

fn game_marks(game: &Game) -> Vec<Mark> {
    let winners = game.winning_cells();
    if winners.is_empty() {
        return Vec::from_iter(game.last_move().map(|last| Mark::LastMove(last.cell)));
    }
    let discs = game.moves().iter().map(|played| {
        if winners.contains(&played.cell) {
            Mark::Winner(played.cell)
        } else {
            Mark::Dimmed(played.cell)
        }
    });
    discs.chain(game.winning_lines().map(|line| Mark::Line(line.ends()))).collect()
}

fn coach_marks(rules: &Rules) -> Vec<Mark> {
    let line = rules.foreseen();
    let mut lit = rules.marks().cells;
    let ghosts = match line[..] {
        // One move needs no number, only something to tell it from the ghost under the pointer.
        [only] if rules.grid()[only.cell].is_none() => {
            lit.retain(|&cell| cell != only.cell);
            vec![Mark::Ghost(only), Mark::Lit(only.cell)]
        }
        _ => line
            .into_iter()
            .filter(|played| rules.grid()[played.cell].is_none())
            .map(Mark::Foreseen)
            .collect(),
    };
    lit.into_iter().map(Mark::Lit).chain(ghosts).collect()
}

fn aim_marks(rules: &Rules, aim: &Aim) -> Vec<Mark> {
    let Some((player, column)) = rules.person_to_move().zip(aim.target()) else {
        return Vec::new();
    };
    let landing = rules.grid().landing_cell(column);
    let is_free = |cell: &Cell| rules.foreseen().iter().all(|played| played.cell != *cell);
    let ghost = landing.filter(is_free).map(|cell| Mark::Ghost(Move { player, cell }));
    ghost.into_iter().chain([Mark::Beam(column)]).collect()
}

fn draw(mut entity: EntityCommands, mark: Mark, pens: &Pens, pace: &Pace) {
    let ring = |cell, size| Layer::Rings.at(cell_centre(cell)).with_scale(Vec3::splat(size));
    let growing = |full: Transform| (full.with_scale(Vec3::ZERO), pace.play(pop_in(0.25, full)));
    match mark {
        Mark::Beam(column) => {
            let middle = Vec2::new(column_x(column), (ROWS - 1) as f32 / 2.0);
            entity.insert((
                pens.beam.clone(),
                Layer::Beam.at(middle).with_scale(Vec3::new(0.96, ROWS as f32, 1.0)),
            ))
        }
        Mark::Ghost(Move { player, cell }) => {
            entity.insert((DiscLook::Ghost(player), Layer::Ghosts.at(cell_centre(cell))))
        }
        Mark::Foreseen(Move { player, cell }) => {
            entity.insert((DiscLook::Blank(player), growing(Layer::Ghosts.at(cell_centre(cell)))))
        }
        Mark::Lit(cell) => entity.insert((
            pens.highlighter.clone(),
            growing(
                ring(cell, 0.98).with_translation(Layer::Lines.at(cell_centre(cell)).translation),
            ),
        )),
        Mark::LastMove(cell) => entity.insert((pens.ring.clone(), ring(cell, 0.92))),
        Mark::Winner(cell) => entity.insert((pens.ring.clone(), growing(ring(cell, 0.94)))),
        Mark::Dimmed(cell) => {
            entity.insert((pens.veil.clone(), growing(Layer::Veils.at(cell_centre(cell)))))
        }
        Mark::Line(ends) => {
            let [start, end] = ends.map(cell_centre);
            let stroke = pose(EaseFunction::CubicInOut, 0.35, move |drawn| {
                line_between(start, start.lerp(end, drawn))
            });
            let after_the_bounce = Delay::new(Duration::from_millis(150));
            entity.insert((
                pens.line.clone(),
                line_between(start, start).with_scale(Vec3::ZERO),
                pace.play(after_the_bounce.then(stroke)),
            ))
        }
    };
}

fn line_between(start: Vec2, end: Vec2) -> Transform {
    const WIDTH: f32 = 0.15;
    Layer::Lines
        .at(start.midpoint(end))
        .with_rotation(Quat::from_rotation_z((end - start).to_angle()))
        .with_scale(Vec3::new(start.distance(end) + WIDTH, WIDTH, 1.0))
}
