//! The text on and round the board: row and column numbers, the numbers on the coach's ghosts, and
//! the grid as a screen reader hears it.

use bevy::{input_focus::InputFocus, prelude::*, ui_widgets::Button};

use super::{
    UiStage,
    frame::{OverBoard, Pinned},
    game_changed,
    readout::{Caption, Role},
    typography::Type,
    widgets::*,
};
use crate::{
    gui::{
        input::{Aim, InputSource},
        layout::{BOARD, Layout, cell_centre, column_x},
        rules::Rules,
        theme::Paint,
        tween::Shown,
    },
    rules::{Cell, Column, Row},
    session::SessionCommand,
    words::screens,
};

pub fn plugin(app: &mut App) {
    app.add_observer(entry::<OverBoard, _>(50, labels)).add_systems(
        Update,
        (
            aim_at_focused_column.after(InputSource::Controls).before(InputSource::Board),
            (describe_grid, number_ghosts, show_row_numbers)
                .run_if(game_changed)
                .in_set(UiStage::Show),
        ),
    );
}

#[derive(Component)]
struct ColumnButton(Column);

#[derive(Component)]
struct CellLabel(Cell);

#[derive(Component)]
struct GhostNumber(Cell);

#[derive(Component)]
struct RowNumbers;

fn labels() -> impl Bundle {
    let layer = || Node { position_type: PositionType::Absolute, ..default() };
    let from_the_top =
        Row::ALL.into_iter().rev().flat_map(|row| Column::ALL.map(|column| Cell { column, row }));
    (
        Name::new("Board labels"),
        layer(),
        children![
            (layer(), each(Column::ALL.map(column_button))),
            (layer(), each(from_the_top.map(cell))),
            (layer(), RowNumbers, each(Row::ALL.map(row_number))),
            (layer(), each(Column::ALL.map(column_number))),
        ],
    )
}

fn row_number(row: Row) -> impl Bundle {
    let y = row.height() as f32;
    (
        Pinned(Rect::new(BOARD.min.x - 1.0, y - 0.5, BOARD.min.x - 0.1, y + 0.5)),
        Node { justify_content: JustifyContent::End, ..centred() },
        children![word(Type::Micro, Paint::Soft, row.to_string())],
    )
}

fn column_number(column: Column) -> impl Bundle {
    let x = column_x(column);
    (
        Pinned(Rect::new(x - 0.5, BOARD.min.y - 1.0, x + 0.5, BOARD.min.y - 0.08)),
        Node { align_items: AlignItems::Start, ..centred() },
        children![word(Type::Micro, Paint::Soft, column.to_string())],
    )
}

fn column_button(column: Column) -> impl Bundle {
    let x = column_x(column);
    (
        ColumnButton(column),
        Pinned(Rect::new(x - 0.5, BOARD.min.y, x + 0.5, BOARD.max.y)),
        Node { border_radius: BorderRadius::all(px(CORNER)), ..default() },
        (Button, focusable(Role::Column), Caption::default()),
        does(SessionCommand::Drop(Ok(column))),
    )
}

fn cell(cell: Cell) -> impl Bundle {
    (
        CellLabel(cell),
        Pinned(Rect::from_center_size(cell_centre(cell), Vec2::ONE)),
        (centred(), Role::Cell, Caption::default()),
        children![(GhostNumber(cell), word(Type::Heading, Paint::OnVerdict, ""))],
    )
}

/// So that the disc waits over the column that has the ring.
fn aim_at_focused_column(
    focus: Res<InputFocus>,
    columns: Query<&ColumnButton>,
    mut aim: ResMut<Aim>,
) {
    if let Some(&ColumnButton(column)) = focus.get().and_then(|entity| columns.get(entity).ok()) {
        aim.set_if_neq(Aim::at(column));
    }
}

fn describe_grid(
    rules: Res<Rules>,
    shown: Res<Shown>,
    mut columns: Query<(&ColumnButton, &mut Caption)>,
    mut cells: Query<(&CellLabel, &mut Caption), Without<ColumnButton>>,
) {
    let grid = rules.editor().map_or(shown.grid(), |editor| editor.grid());
    for (&ColumnButton(column), mut caption) in &mut columns {
        caption.set_if_neq(Caption(screens::column(rules.seats(), grid, column)));
    }
    for (&CellLabel(cell), mut caption) in &mut cells {
        caption.set_if_neq(Caption(screens::cell(rules.seats(), grid, cell)));
    }
}

fn number_ghosts(
    rules: Res<Rules>,
    shown: Res<Shown>,
    mut numbers: Query<(&GhostNumber, &mut Text)>,
) {
    let line = if **shown == *rules.game() { rules.foreseen() } else { Vec::new() };
    for (&GhostNumber(cell), mut text) in &mut numbers {
        let place = line.iter().position(|played| played.cell == cell);
        let place = place.filter(|_| line.len() > 1 && shown.grid()[cell].is_none());
        text.set_if_neq(Text(place.map(|index| (index + 1).to_string()).unwrap_or_default()));
    }
}

fn show_row_numbers(layout: Res<Layout>, mut numbers: Single<&mut Node, With<RowNumbers>>) {
    set_shown(&mut numbers, layout.has_row_numbers());
}
