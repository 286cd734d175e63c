//! Mouse and touch. A click, a slide and a drag are one gesture: press on the board, and the disc
//! drops into the column where you let go. In PopOut, letting go under the board pulls a disc out.

use std::time::Duration;

use bevy::{
    picking::pointer::{PointerAction, PointerId, PointerInput},
    prelude::*,
    window::WindowEvent,
};

use super::{
    Aim,
    taps::{DOUBLE_TAP_DISTANCE, DOUBLE_TAP_TIME, Taps},
};
use crate::{
    gui::{
        layout::Layout,
        navigation::CurrentPlace,
        rules::{Apply, Rules},
    },
    rules::{Action, Cell, Column},
    session::{SessionCommand, editor::EditorCommand},
};

#[derive(Default)]
pub struct Gesture {
    press: Option<Press>,
    /// The last release that counted.
    last: Option<Release>,
}

#[derive(Clone, Copy)]
struct Press {
    pointer: PointerId,
    time: Duration,
    /// In board units. A press above the board picks the waiting disc up.
    height: f32,
}

struct Release {
    command: SessionCommand,
    position: Vec2,
    time: Duration,
}

impl Release {
    /// Whether this ends a double tap, which between two people would play both their moves. On
    /// the edge of a column, its second half can land in the next.
    fn repeats(&self, last: &Self, press: Press) -> bool {
        let is_a_near_drop =
            matches!(self.command, SessionCommand::Drop(_) | SessionCommand::Move(_))
                && self.position.distance(last.position) < DOUBLE_TAP_DISTANCE;
        (self.command == last.command || is_a_near_drop) && press.time < last.time + DOUBLE_TAP_TIME
    }
}

/// Reads pointer messages rather than the pointer's state, so that every click of a slow frame
/// counts, each where it was made.
pub fn map_cursor_to_column(
    mut inputs: MessageReader<PointerInput>,
    layout: Res<Layout>,
    place: CurrentPlace,
    rules: Res<Rules>,
    taps: Res<Taps>,
    time: Res<Time<Real>>,
    mut gesture: Local<Gesture>,
    mut aim: ResMut<Aim>,
    mut to_rules: MessageWriter<Apply>,
) {
    for input in inputs.read() {
        // The latest press has the disc, so that a resting palm or a lost release blocks nothing.
        let is_other_pointer = gesture.press.is_some_and(|press| press.pointer != input.pointer_id);
        if is_other_pointer && !matches!(input.action, PointerAction::Press(_)) {
            continue;
        }
        let point = layout.window_to_board(input.location.position);
        let column = layout.column_at(input.location.position).filter(|_| !place.is_covered());
        match input.action {
            PointerAction::Press(PointerButton::Primary) => {
                let press =
                    Press { pointer: input.pointer_id, time: time.elapsed(), height: point.y };
                gesture.press = column.filter(|_| taps.reaches_board(input)).map(|_| press);
            }
            PointerAction::Release(PointerButton::Primary) => {
                if let (Some(press), Some(column)) = (gesture.press.take(), column)
                    && let Some(command) =
                        command_at(column, [press.height, point.y], &layout, &rules)
                {
                    let position = input.location.position;
                    let release = Release { command, position, time: time.elapsed() };
                    if !gesture.last.as_ref().is_some_and(|last| release.repeats(last, press)) {
                        to_rules.write(Apply(release.command.clone()));
                        gesture.last = Some(release);
                    }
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
            is_pulling: is_under_popout_board(point.y, &layout),
            carried_to: gesture
                .press
                .filter(|press| press.height > layout.board().max.y)
                .map(|_| point),
        });
    }
}

fn is_under_popout_board(height: f32, layout: &Layout) -> bool {
    layout.variant.has_popout() && height < layout.board().min.y
}

/// What a gesture means, given the heights at which it was pressed and let go.
fn command_at(
    column: Column,
    [from, to]: [f32; 2],
    layout: &Layout,
    rules: &Rules,
) -> Option<SessionCommand> {
    let row_at =
        |height: f32| layout.variant.rows().find(|row| (row.height() as f32 - height).abs() <= 0.5);
    match [from, to].map(|height| is_under_popout_board(height, layout)) {
        _ if let Some(row) = rules.editor().and(row_at(to)) => {
            Some(EditorCommand::Touch(Cell { column, row }).into())
        }
        [false, false] => Some(SessionCommand::Drop(Ok(column))),
        // A tap on the arrow, or the bottom disc dragged down to it.
        [_, true] if from < 0.5 => Some(SessionCommand::Move(Action::Pop(column))),
        // A finger that has slid across the board's lower edge may have meant either.
        _ => None,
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
