//! What is drawn on the board besides discs: the ghost, rings, threats, the winning lines.

use bevy::prelude::*;

use super::{
    Shown,
    pace::{Pace, pop_in},
    threats::{Placing, Threats},
    wanted::Wanted,
    win,
};
use crate::{
    gui::{
        art::{Stamp, ThreatIcon},
        board::{DiscLook, Layer},
        input::Aim,
        layout::{cell_centre, column_x},
        rules::Rules,
    },
    rules::{Cell, Column, Game, Move, ROWS},
};

const BEAM: Color = Color::srgba(0.7, 0.8, 1.0, 0.022);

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
    Threat(Cell, ThreatIcon, Placing),
    LastMove(Cell),
    Winner(Cell),
    Line([Cell; 2]),
    Dimmed(Cell),
}

pub fn match_board(
    mut commands: Commands,
    wanted: Wanted,
    shown: Res<Shown>,
    aim: Res<Aim>,
    threats: Res<Threats>,
    drawn: Query<(Entity, &Mark)>,
    pace: Pace,
) {
    if !(wanted.is_changed() || shown.is_changed() || aim.is_changed() || threats.is_changed()) {
        return;
    }
    let rules = &wanted.rules;
    let mut marks = threats.marks(wanted.grid(), rules.seats());
    if !wanted.is_bare() {
        marks.extend(game_marks(&shown));
        marks.extend(aim_marks(rules, &aim));
    }
    if shown.grid() == wanted.grid() {
        marks.extend(coach_marks(rules));
    }

    for (entity, mark) in &drawn {
        match marks.iter().position(|wanted| wanted == mark) {
            Some(already_drawn) => drop(marks.swap_remove(already_drawn)),
            None => commands.entity(entity).despawn(),
        }
    }
    for mark in marks {
        draw(commands.spawn((Name::new("Mark"), mark)), mark, &shown, &pace);
    }
}

/// The coach's ring is whole round a disc, and dashed where there is none.
pub fn break_empty_rings(shown: Res<Shown>, mut rings: Query<(&Mark, &mut Stamp)>) {
    for (mark, mut stamp) in &mut rings {
        if let Mark::Lit(cell) = *mark {
            let is_empty = shown.grid()[cell].is_none();
            stamp.set_if_neq(if is_empty { Stamp::Dashes } else { Stamp::Highlight });
        }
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

fn draw(mut entity: EntityCommands, mark: Mark, game: &Game, pace: &Pace) {
    let growing = |full: Transform| (full.with_scale(Vec3::ZERO), pace.play(pop_in(0.25, full)));
    match mark {
        Mark::Beam(column) => entity.insert((
            Sprite::from_color(BEAM, Vec2::new(0.96, ROWS as f32)),
            Layer::Beam.at(Vec2::new(column_x(column), (ROWS - 1) as f32 / 2.0)),
        )),
        Mark::Ghost(Move { player, cell }) => {
            entity.insert((DiscLook::Ghost(player), Layer::Ghosts.at(cell_centre(cell))))
        }
        Mark::Foreseen(Move { player, cell }) => {
            entity.insert((DiscLook::Blank(player), growing(Layer::Ghosts.at(cell_centre(cell)))))
        }
        Mark::Lit(cell) => {
            entity.insert((Stamp::Highlight, growing(Layer::Lines.at(cell_centre(cell)))))
        }
        Mark::Threat(cell, icon, placing) => {
            entity.insert((Stamp::Threat(icon), growing(placing.in_cell(cell))))
        }
        Mark::LastMove(cell) => entity.insert((Stamp::Ring, Layer::Rings.at(cell_centre(cell)))),
        Mark::Winner(cell) => entity.insert(win::light(cell, game, pace)),
        Mark::Dimmed(cell) => entity.insert(win::veil(cell, pace)),
        Mark::Line(ends) => entity.insert(win::line(ends, pace)),
    };
}
