//! The text on and round the board: row and column numbers, each column's truth, the numbers on
//! the coach's ghosts, and the grid as a screen reader hears it.

use bevy::prelude::*;

use super::{
    View,
    binding::{Derived, bind, follow, justify, when},
    readout::{Caption, Role},
    style::{Ink, Type},
    widgets::*,
};
use crate::{
    coach::Prospect,
    gui::layout::{BOARD, Layout, Shape, cell_centre, column_x},
    rules::{Cell, Column, Row},
    session::Command,
    words::{coach, labels},
};

pub fn all() -> impl Bundle {
    let layer = || Node { position_type: PositionType::Absolute, ..default() };
    let from_the_top =
        Row::ALL.into_iter().rev().flat_map(|row| Column::ALL.map(|column| Cell { column, row }));
    (
        Name::new("Board labels"),
        layer(),
        children![
            (
                layer(),
                when(|view| view.rules.shows_truths() && view.rules.person_to_move().is_some()),
                each(Column::ALL.map(truth))
            ),
            (layer(), each(Column::ALL.map(column_button))),
            (layer(), each(from_the_top.map(cell))),
            (layer(), each(Row::ALL.map(row_number))),
            (layer(), each(Column::ALL.map(column_number))),
        ],
    )
}

fn to_ui(layout: &Layout, area: Rect) -> Rect {
    Rect::from_corners(layout.board_to_ui(area.min), layout.board_to_ui(area.max))
}

/// A node that centres its text in a rectangle, and lets the pointer through.
fn pinned(rect: impl Fn(&Layout) -> Rect + Send + Sync + 'static) -> impl Bundle {
    (
        Node { border_radius: BorderRadius::all(px(CORNER - 3.0)), ..centred() },
        Pickable::IGNORE,
        bind(move |view, node| place(node, rect(&view.layout))),
    )
}

fn small_print(ink: Ink, content: impl Derived<String>) -> impl Bundle {
    let size = |view: &View| if view.layout.shape == Shape::Wide { Type::Body } else { Type::Tiny };
    (line(Type::Tiny, ink, content), bind(move |view, kind| *kind = size(view)), Pickable::IGNORE)
}

fn row_number(row: Row) -> impl Bundle {
    let beside = move |layout: &Layout| {
        let edge = layout.board_to_ui(Vec2::new(BOARD.min.x, row.height() as f32));
        Rect::new(edge.x - layout.number_margins().x, edge.y - 15.0, edge.x, edge.y + 15.0)
    };
    (pinned(beside), children![small_print(Ink::Soft, fixed(row.to_string()))])
}

fn column_number(column: Column) -> impl Bundle {
    let beneath = move |layout: &Layout| {
        let edge = layout.board_to_ui(Vec2::new(column_x(column), BOARD.min.y));
        Rect::new(edge.x - 15.0, edge.y, edge.x + 15.0, edge.y + layout.number_margins().y)
    };
    (pinned(beneath), children![small_print(Ink::Soft, fixed(column.to_string()))])
}

fn column_button(column: Column) -> impl Bundle {
    let x = column_x(column);
    (
        pinned(move |layout| to_ui(layout, Rect::new(x - 0.5, BOARD.min.y, x + 0.5, BOARD.max.y))),
        Role::Column,
        does(move |_| Some(Command::Drop(Ok(column)).into())),
        follow(move |view| Caption(labels::column(view.rules.seats(), view.shown.grid(), column))),
    )
}

fn cell(cell: Cell) -> impl Bundle {
    let number = move |view: &View| {
        let is_settled = **view.shown == *view.rules.game();
        let line = if is_settled { view.rules.foreseen() } else { Vec::new() };
        let place = line
            .iter()
            .position(|played| played.cell == cell)
            .filter(|_| line.len() > 1 && view.shown.grid()[cell].is_none());
        place.map(|index| (index + 1).to_string()).unwrap_or_default()
    };
    (
        pinned(move |layout| to_ui(layout, Rect::from_center_size(cell_centre(cell), Vec2::ONE))),
        Role::Cell,
        follow(move |view| Caption(labels::cell(view.rules.seats(), view.shown.grid(), cell))),
        children![(
            line(Type::Heading, Ink::OnVerdict, number),
            bind(|view, kind| *kind =
                if view.layout.cell > 60.0 { Type::Title } else { Type::Heading }),
            Pickable::IGNORE,
        )],
    )
}

fn truth(column: Column) -> impl Bundle {
    let prospect =
        move |view: &View| Some(Prospect::new(view.rules.column_score(column)?, view.rules.game()));
    let words = move |view: &View| prospect(view).map_or("…".to_owned(), coach::prospect);
    let size = |view: &View| {
        if view.layout.cell >= 56.0 * view.layout.text_scale { Type::Small } else { Type::Micro }
    };
    let lines = move |view: &View| {
        let fits_one_line = view.layout.cell >= 72.0 * view.layout.text_scale;
        words(view).replacen(' ', if fits_one_line { " " } else { "\n" }, 1)
    };
    (
        pinned(move |layout| to_ui(layout, layout.truth_area(column))),
        when(move |view| view.rules.game().landing_cell(column).is_ok()),
        Role::Text,
        follow(move |view| Caption(labels::column_truth(column, &words(view)))),
        follow(move |view| {
            let palette = view.preferences.palette();
            BackgroundColor(match prospect(view) {
                Some(Prospect::Win(_)) => palette.good,
                Some(Prospect::Draw) => palette.hovered_button,
                Some(Prospect::Loss(_)) | None => palette.button,
            })
        }),
        children![(
            line(Type::Small, Ink::Plain, lines),
            justify(|_| Justify::Center),
            bind(move |view, kind| *kind = size(view)),
            bind(move |view, ink| {
                *ink = match prospect(view) {
                    Some(Prospect::Win(_)) => Ink::OnVerdict,
                    Some(Prospect::Draw) => Ink::Plain,
                    Some(Prospect::Loss(_)) | None => Ink::Soft,
                }
            }),
            Pickable::IGNORE,
        )],
    )
}
