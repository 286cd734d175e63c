//! Mouse and touch. A click, a slide and a drag are one gesture: press on the board, and the disc
//! drops into the column where you let go.

use std::time::Duration;

use bevy::{
    picking::pointer::{PointerAction, PointerId, PointerInput},
    prelude::*,
    window::WindowEvent,
};

use super::{Aim, taps::Taps};
use crate::{
    gui::{
        layout::{BOARD, Layout},
        navigation::Whereabouts,
        rules::{Apply, Rules},
    },
    rules::{Cell, Column, Row},
    session::{SessionCommand, editor::EditorCommand},
};

/// A second click on the same column within this time is a double click, not a second move.
const DOUBLE_CLICK: Duration = Duration::from_millis(250);

#[derive(Default)]
pub struct Gesture {
    press: Option<Press>,
    last_drop: Option<(SessionCommand, Duration)>,
}

#[derive(Clone, Copy)]
struct Press {
    pointer: PointerId,
    /// A press above the board picks the waiting disc up.
    carries_disc: bool,
}

impl Gesture {
    fn is_double_click(&self, command: &SessionCommand, now: Duration) -> bool {
        self.last_drop
            .as_ref()
            .is_some_and(|(last, then)| last == command && now - *then < DOUBLE_CLICK)
    }
}

/// Reads pointer messages rather than the pointer's state, so that every click of a slow frame
/// counts, each where it was made.
pub fn map_cursor_to_column(
    mut inputs: MessageReader<PointerInput>,
    layout: Res<Layout>,
    whereabouts: Whereabouts,
    rules: Res<Rules>,
    taps: Res<Taps>,
    time: Res<Time<Real>>,
    mut gesture: Local<Gesture>,
    mut aim: ResMut<Aim>,
    mut to_rules: MessageWriter<Apply>,
) {
    for input in inputs.read() {
        // The latest press has the disc, so that a resting palm or a lost release blocks nothing.
        let is_bystander = gesture.press.is_some_and(|press| press.pointer != input.pointer_id);
        if is_bystander && !matches!(input.action, PointerAction::Press(_)) {
            continue;
        }
        let point = layout.window_to_board(input.location.position);
        let column =
            layout.column_at(input.location.position).filter(|_| !whereabouts.is_covered());
        match input.action {
            PointerAction::Press(PointerButton::Primary) => {
                let press =
                    Press { pointer: input.pointer_id, carries_disc: point.y > BOARD.max.y };
                gesture.press = column.filter(|_| taps.reaches_board(input)).map(|_| press);
            }
            PointerAction::Release(PointerButton::Primary) => {
                if let (Some(_), Some(column)) = (gesture.press.take(), column)
                    && let command = command_at(column, point.y, &rules)
                    && !gesture.is_double_click(&command, time.elapsed())
                {
                    gesture.last_drop = Some((command.clone(), time.elapsed()));
                    to_rules.write(Apply(command));
                }
            }
            PointerAction::Cancel => gesture.press = None,
            PointerAction::Move { .. } => {}
            _ => continue,
        }
        // A mouse aims by hovering; a finger only while it is down.
        let is_aiming = gesture.press.is_some() || input.pointer_id.is_mouse();
        aim.set_if_neq(Aim {
            column: column.unwrap_or(aim.column),
            is_on_target: is_aiming && column.is_some(),
            carried_to: gesture.press.filter(|press| press.carries_disc).map(|_| point),
        });
    }
}

/// In the editor, the height of a tap matters too.
fn command_at(column: Column, height: f32, rules: &Rules) -> SessionCommand {
    let row = Row::ALL.into_iter().find(|row| (row.height() as f32 - height).abs() <= 0.5);
    match row.filter(|_| rules.editor().is_some()) {
        Some(row) => EditorCommand::Touch(Cell { column, row }).into(),
        None => SessionCommand::Drop(Ok(column)),
    }
}

/// A mouse that leaves the window sends no last move, and would otherwise stay on its column.
pub fn stop_aiming_when_cursor_leaves(
    mut events: MessageReader<WindowEvent>,
    mut aim: ResMut<Aim>,
) {
    let has_left = events.read().fold(false, |has_left, event| match event {
        WindowEvent::CursorLeft(_) => true,
        WindowEvent::CursorMoved(_) => false,
        _ => has_left,
    });
    if has_left {
        aim.is_on_target = false;
    }
}
