//! What is drawn on the board besides discs: the ghost, rings, threats, the winning lines.

use std::f32::consts::PI;

use bevy::prelude::*;

use super::{
    Shown,
    pace::{Pace, pop_in, pose},
    target::TargetBoard,
    threats::{Placing, Threats},
    win,
};
use crate::{
    coach::row_owner,
    gui::{
        art::{Stamp, ThreatIcon},
        board::{DiscLook, Layer},
        input::Aim,
        layout::{cell_centre, column_x},
        preferences::Preferences,
        rules::Rules,
        theme::DiscPaint,
    },
    rules::{Action, Cell, Column, Disc, Game, Row},
    session::{Colour, Course, Judgement},
    store::RowTint,
};

const ROW_OPACITY: f32 = 0.1;
const BEAM: Color = Color::srgba(0.7, 0.8, 1.0, 0.022);

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A glow down the column that is aimed at.
    Beam(Column),
    /// A band in the colour of the player whose row it is.
    Row(Row, Colour),
    /// Where a disc would land.
    Ghost(Disc),
    /// The disc that a pop would pull out.
    Pulled(Cell),
    /// A move that the coach speaks of. The UI writes its number on it.
    Foreseen(Disc),
    /// A cell that the coach speaks of.
    Lit(Cell),
    Threat(Cell, ThreatIcon, Placing),
    /// Points at a cell from above.
    Arrow(Cell),
    Judged(Cell, Judgement),
    LastMove(Cell),
    Winner(Cell),
    Line([Cell; 2]),
    Dimmed(Cell),
}

pub fn sync_marks(
    mut commands: Commands,
    target: TargetBoard,
    shown: Res<Shown>,
    aim: Res<Aim>,
    threats: Res<Threats>,
    preferences: Res<Preferences>,
    drawn: Query<(Entity, &Mark)>,
    pace: Pace,
) {
    if !(target.is_changed()
        || shown.is_changed()
        || aim.is_changed()
        || threats.is_changed()
        || preferences.is_changed())
    {
        return;
    }
    let rules = &target.rules;
    let threats = threats.marks(target.grid(), rules.seats());
    let mut marks = Vec::from_iter(
        threats.into_iter().map(|(cell, icon, placing)| Mark::Threat(cell, icon, placing)),
    );
    if preferences.settings.rows == RowTint::Tinted || rules.speaks_of_rows() {
        let owner = |row| Some(Mark::Row(row, rules.seats().colour(row_owner(rules.game(), row)?)));
        marks.extend(target.grid().variant().rows().filter_map(owner));
    }
    if !target.is_edited() {
        marks.extend(game_marks(&shown));
        marks.extend(aim_marks(rules, &aim));
    }
    if shown.grid() == target.grid() {
        marks.extend(coach_marks(rules));
        marks.extend(rules.course().and_then(Course::arrow).map(Mark::Arrow));
    }
    let judged = rules.drill().and_then(|drill| drill.judged_disc(&shown));
    marks.extend(judged.map(|(cell, judgement)| Mark::Judged(cell, judgement)));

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
pub fn dash_empty_rings(shown: Res<Shown>, mut rings: Query<(&Mark, &mut Stamp)>) {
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
        return Vec::from_iter(game.last_disc().map(|last| Mark::LastMove(last.cell)));
    }
    let discs = game.grid().discs().map(|played| {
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
    // A fair start shows which disc may be taken.
    if rules.person_to_move().is_some()
        && rules.game().check(Action::Swap).is_ok()
        && lit.is_empty()
    {
        lit.extend(rules.game().last_disc().map(|first| first.cell));
    }
    lit.into_iter().map(Mark::Lit).chain(ghosts).collect()
}

fn aim_marks(rules: &Rules, aim: &Aim) -> Vec<Mark> {
    let Some((player, column)) = rules.person_to_move().zip(aim.target()) else {
        return Vec::new();
    };
    if aim.is_pulling {
        let can_pop = rules.game().check(Action::Pop(column)).is_ok();
        return Vec::from_iter(can_pop.then_some(Mark::Pulled(Cell { column, row: Row::BOTTOM })));
    }
    let landing = rules.grid().landing_cell(column);
    let is_free = |cell: &Cell| rules.foreseen().iter().all(|played| played.cell != *cell);
    let ghost = landing.filter(is_free).map(|cell| Mark::Ghost(Disc { player, cell }));
    ghost.into_iter().chain([Mark::Beam(column)]).collect()
}

fn draw(mut entity: EntityCommands, mark: Mark, game: &Game, pace: &Pace) {
    let growing = |full: Transform| (full.with_scale(Vec3::ZERO), pace.play(pop_in(0.25, full)));
    let rows = game.variant().height() as f32;
    match mark {
        Mark::Beam(column) => entity.insert((
            Sprite::from_color(BEAM, Vec2::new(0.96, rows)),
            Layer::Beam.at(Vec2::new(column_x(column), (rows - 1.0) / 2.0)),
        )),
        Mark::Row(row, colour) => {
            let columns = game.variant().width() as f32;
            let middle =
                Vec2::new(column_x(Column::ALL[0]) + (columns - 1.0) / 2.0, row.height() as f32);
            let tint = DiscPaint::of(colour).body[0].with_alpha(ROW_OPACITY);
            entity
                .insert((Sprite::from_color(tint, Vec2::new(columns, 1.0)), Layer::Rows.at(middle)))
        }
        Mark::Ghost(Disc { player, cell }) => {
            entity.insert((DiscLook::Ghost(player), Layer::Ghosts.at(cell_centre(cell))))
        }
        Mark::Foreseen(Disc { player, cell }) => {
            entity.insert((DiscLook::Blank(player), growing(Layer::Ghosts.at(cell_centre(cell)))))
        }
        Mark::Lit(cell) | Mark::Pulled(cell) => {
            entity.insert((Stamp::Highlight, growing(Layer::Lines.at(cell_centre(cell)))))
        }
        Mark::Threat(cell, icon, placing) => {
            entity.insert((Stamp::Threat(icon), growing(placing.in_cell(cell))))
        }
        Mark::Arrow(cell) => {
            let rest = Layer::Signs.at(cell_centre(cell) + Vec2::Y * 0.95);
            let bob = pose(EaseFunction::Linear, 2.1, move |time| {
                let lift = 0.25 * (3.0 * PI * time).sin().abs();
                rest.with_translation(rest.translation + Vec3::Y * lift)
            });
            entity.insert((Stamp::Arrow, rest, pace.play(bob)))
        }
        Mark::Judged(cell, judgement) => entity
            .insert((Stamp::Judgement(judgement), growing(Layer::Signs.at(cell_centre(cell))))),
        Mark::LastMove(cell) => entity.insert((Stamp::Ring, Layer::Rings.at(cell_centre(cell)))),
        Mark::Winner(cell) => entity.insert(win::light(cell, game, pace)),
        Mark::Dimmed(cell) => entity.insert(win::veil(cell, pace)),
        Mark::Line(ends) => entity.insert(win::line(ends, pace)),
    };
}
