//! Tab moves the focus through the controls that are on screen and enabled.

use bevy::{
    input::keyboard::KeyboardInput,
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    ui_widgets::ScrollIntoView,
};

use crate::gui::{
    input::InputSource,
    ui::{Readout, Role},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (release_stale_focus, tab_between_controls)
            .chain()
            .in_set(InputSource::Platform)
            .before(super::access::answer_requests),
    );
}

/// A clicked button does not take the focus, so Enter and Space stay with the board.
fn release_stale_focus(
    readout: Res<Readout>,
    mut clicks: MessageReader<Pointer<Press>>,
    mut focus: ResMut<InputFocus>,
) {
    let was_clicked = clicks.read().count() > 0;
    let focused = readout.iter().find(|element| Some(element.entity) == focus.get());
    let keeps_focus = focused.is_some_and(|element| element.role == Role::Field || !was_clicked);
    if focus.get().is_some() && !keeps_focus {
        focus.clear();
    }
}

fn tab_between_controls(
    mut commands: Commands,
    mut presses: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    readout: Res<Readout>,
    mut focus: ResMut<InputFocus>,
) {
    for _ in
        presses.read().filter(|press| press.state.is_pressed() && press.key_code == KeyCode::Tab)
    {
        let mut order: Vec<_> = readout.iter().collect();
        if held.any_pressed([KeyCode::ShiftLeft, KeyCode::ShiftRight]) {
            order.reverse();
        }
        let after_current = order
            .iter()
            .position(|element| Some(element.entity) == focus.get())
            .map_or(0, |place| place + 1);
        order.rotate_left(after_current);
        let is_control = |role| matches!(role, Role::Button | Role::Choice { .. } | Role::Field);
        if let Some(next) =
            order.iter().find(|element| element.is_enabled && is_control(element.role))
        {
            focus.set(next.entity, FocusCause::Navigated);
            commands.trigger(ScrollIntoView { entity: next.entity });
        }
    }
}
