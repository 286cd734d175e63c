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
        layout::{Layout, cell_centre, column_x},
        rules::Rules,
        theme::Paint,
        tween::Shown,
    },
    rules::{Cell, Column, Row, Variant},
    session::SessionCommand,
    words::screens,
};

pub fn plugin(app: &mut App) {
    app.add_observer(entry::<OverBoard, _>(50, labels)).add_systems(
        Update,
        (
            aim_at_focused_column.after(InputSource::Controls).before(InputSource::Board),
            (show_labels, (describe_grid, number_ghosts))
                .chain()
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

fn layer() -> Node {
    Node { position_type: PositionType::Absolute, ..default() }
}

/// The board that the labels were made for, and whether there is room to the left of it.
#[derive(PartialEq)]
struct Labels(Variant, bool);

fn labels() -> impl Bundle {
    (Name::new("Board labels"), layer(), Slot::<Labels>::default())
}

fn show_labels(layout: Res<Layout>, mut slot: Showing<Labels>) {
    slot.show(
        Labels(layout.variant, layout.has_left_margin()),
        |parent, &Labels(variant, has_margin)| {
            let (board, columns) = (layout.board(), variant.columns());
            let cells_of = |row| variant.columns().map(move |column| Cell { column, row });
            parent.spawn((layer(), each(columns.clone().map(|it| column_button(it, board)))));
            parent.spawn((layer(), each(variant.rows().rev().flat_map(cells_of).map(cell))));
            // The rim is one digit wide.
            let rows = variant.rows().filter(|row| has_margin || row.number() < 10);
            parent.spawn((layer(), each(rows.map(|it| row_number(it, board, has_margin)))));
            parent.spawn((layer(), each(columns.map(|it| column_number(it, board)))));
        },
    );
}

/// On a phone the board takes the whole width, so the number goes on its rim.
fn row_number(row: Row, board: Rect, has_margin: bool) -> impl Bundle {
    let (x, y) = (board.min.x + if has_margin { -0.2 } else { 0.125 }, row.height() as f32);
    let ink = if has_margin { Paint::Soft } else { Paint::OnAccent };
    (
        Pinned(Rect::from_center_size(Vec2::new(x, y), Vec2::ONE)),
        centred(),
        children![word(Type::Micro, ink, row.to_string())],
    )
}

fn column_number(column: Column, board: Rect) -> impl Bundle {
    let x = column_x(column);
    (
        Pinned(Rect::new(x - 0.5, board.min.y - 1.0, x + 0.5, board.min.y - 0.08)),
        Node { align_items: AlignItems::Start, ..centred() },
        children![word(Type::Micro, Paint::Soft, column.to_string())],
    )
}

fn column_button(column: Column, board: Rect) -> impl Bundle {
    let x = column_x(column);
    (
        ColumnButton(column),
        Pinned(Rect::new(x - 0.5, board.min.y, x + 0.5, board.max.y)),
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
