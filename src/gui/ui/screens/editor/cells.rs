//! The editor's cells for the keyboard and a screen reader. Pointers go past them, to the board.

use bevy::{
    input_focus::{FocusCause, InputFocus, InputFocusVisible},
    prelude::*,
    ui_widgets::{Activate, Button, observe},
};

use crate::{
    gui::{
        input::{Aim, InputSource, keys::Shortcut},
        layout::cell_centre,
        navigation::CurrentPlace,
        rules::{Apply, Rules},
        ui::{
            UiStage,
            frame::Pinned,
            game_changed,
            readout::{Caption, Role},
            widgets::*,
        },
    },
    rules::{Cell, Column, Grid, Row, Variant},
    session::editor::{EditorCommand, Tool},
    words::boards,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            obey_keys.in_set(InputSource::ScreenKeys),
            ((show_buttons, describe).chain().run_if(game_changed), move_focus)
                .in_set(UiStage::Show),
        ),
    );
}

#[derive(Component)]
struct CellButton(Cell);

pub(super) fn buttons() -> impl Bundle {
    (Node { position_type: PositionType::Absolute, ..default() }, Slot::<Cells>::default())
}

/// The board that the buttons were made for.
#[derive(PartialEq)]
struct Cells(Variant);

fn show_buttons(rules: Res<Rules>, mut slot: Showing<Cells>) {
    slot.show(Cells(rules.game().variant()), |parent, Cells(variant)| {
        for cell in variant.cells() {
            parent.spawn(button(cell));
        }
    });
}

fn button(cell: Cell) -> impl Bundle {
    (
        CellButton(cell),
        Pinned(Rect::from_center_size(cell_centre(cell), Vec2::splat(0.88))),
        Node { border_radius: BorderRadius::MAX, ..default() },
        (Button, focusable(Role::Column), Caption::default()),
        (does(EditorCommand::Touch(cell)), observe(stay_on_the_hole)),
    )
}

/// The highest cell of `column` that has a button: its lowest hole, or else its top disc.
fn highest(grid: &Grid, column: Column) -> Cell {
    let top = grid.variant().rows().next_back().unwrap_or(Row::BOTTOM);
    grid.landing_cell(column).unwrap_or(Cell { column, row: top })
}

fn describe(rules: Res<Rules>, mut buttons: Query<(&CellButton, &mut Caption, &mut Node)>) {
    let Some(editor) = rules.editor() else { return };
    for (&CellButton(cell), mut caption, mut node) in &mut buttons {
        set_shown(&mut node, cell <= highest(editor.grid(), cell.column));
        caption.set_if_neq(Caption(boards::cell_action(editor, rules.seats(), cell)));
    }
}

/// So that Enter, pressed again, adds another disc instead of changing the last.
fn stay_on_the_hole(
    press: On<Activate>,
    rules: Res<Rules>,
    buttons: Query<(Entity, &CellButton)>,
    mut focus: ResMut<InputFocus>,
) {
    if let (Some(editor), Ok((_, &CellButton(cell)))) = (rules.editor(), buttons.get(press.entity))
        && focus.get() == Some(press.entity)
        && editor.grid()[cell].is_none()
        && let Some((above, _)) =
            buttons.iter().find(|(_, it)| Some(it.0) == editor.grid().variant().offset(cell, 0, 1))
    {
        focus.set(above, FocusCause::Navigated);
    }
}

fn obey_keys(
    mut shortcuts: MessageReader<Shortcut>,
    rules: Res<Rules>,
    place: CurrentPlace,
    focus: Res<InputFocus>,
    buttons: Query<&CellButton>,
    mut to_rules: MessageWriter<Apply>,
) {
    let editor = rules.editor().filter(|_| !place.is_covered());
    let focused = focus.get().and_then(|entity| buttons.get(entity).ok());
    for (shortcut, editor) in shortcuts.read().filter_map(|shortcut| Some((shortcut, editor?))) {
        let command = match (shortcut, editor.tool()) {
            (Shortcut::OtherColour, Tool::Disc(player)) => {
                Some(EditorCommand::Take(Tool::Disc(player.other())))
            }
            (Shortcut::OtherColour, Tool::Eraser) => {
                Some(EditorCommand::Take(Tool::Disc(rules.game().to_move())))
            }
            (Shortcut::Remove, _) => focused.map(|button| EditorCommand::Remove(button.0)),
            _ => None,
        };
        to_rules.write_batch(command.map(Apply::of));
    }
}

/// Left and Right have already moved the aim, and taken the focus away. The ring follows them.
fn move_focus(
    mut shortcuts: MessageReader<Shortcut>,
    rules: Res<Rules>,
    place: CurrentPlace,
    aim: Res<Aim>,
    buttons: Query<(Entity, &CellButton)>,
    mut focus: ResMut<InputFocus>,
    mut focus_is_visible: ResMut<InputFocusVisible>,
) {
    let editor = rules.editor().filter(|_| !place.is_covered());
    let focused = focus.get().and_then(|entity| buttons.get(entity).ok()).map(|(_, it)| it.0);
    let mut wanted = focused;
    for (shortcut, editor) in shortcuts.read().filter_map(|shortcut| Some((shortcut, editor?))) {
        let hole = highest(editor.grid(), aim.column);
        wanted = match (shortcut, wanted) {
            (Shortcut::Left | Shortcut::Right, _) => Some(hole),
            (Shortcut::Up, Some(cell)) => editor.grid().variant().offset(cell, 0, 1).or(wanted),
            (Shortcut::Down, Some(cell)) => editor.grid().variant().offset(cell, 0, -1).or(wanted),
            _ => wanted,
        };
    }
    // Removing a disc may also have taken the focused cell's button away.
    let wanted = wanted.zip(editor).map(|(cell, it)| cell.min(highest(it.grid(), cell.column)));
    if wanted != focused
        && let Some((button, _)) = buttons.iter().find(|(_, it)| Some(it.0) == wanted)
    {
        focus.set(button, FocusCause::Navigated);
        focus_is_visible.0 = true;
    }
}
