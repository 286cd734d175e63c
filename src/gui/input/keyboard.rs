//! The keys that no button or text field has taken.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::{FocusedInput, InputFocus},
    prelude::*,
};

use super::{
    Aim,
    keys::{Modifiers, Shortcut, shortcut},
};
use crate::{
    gui::{
        navigation::{CurrentPlace, GoBack, Sheet},
        preferences::Preferences,
        rules::{Apply, Rules},
    },
    rules::{Action, ColumnError},
    session::SessionCommand,
};

/// A key goes to whatever has the focus, and bubbles up to the window if nothing stops it.
pub fn look_up_key(
    press: On<FocusedInput<KeyboardInput>>,
    windows: Query<(), With<Window>>,
    held: Res<ButtonInput<KeyCode>>,
    mut shortcuts: MessageWriter<Shortcut>,
) {
    use KeyCode::*;
    let KeyboardInput { logical_key, key_code, state, repeat, .. } = &press.input;
    if !windows.contains(press.focused_entity) || !state.is_pressed() || held.pressed(AltLeft) {
        return;
    }
    let key = match logical_key {
        Key::Character(text) => text.to_string(),
        Key::Space => " ".to_owned(),
        named => format!("{named:?}"),
    };
    let modifiers = Modifiers {
        control: held.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight]),
        shift: held.any_pressed([ShiftLeft, ShiftRight]),
    };
    let meaning = shortcut(&key, &format!("{key_code:?}"), modifiers);
    shortcuts.write_batch(meaning.filter(|meaning| !repeat || meaning.repeats()));
}

pub fn apply_shortcuts(
    mut shortcuts: MessageReader<Shortcut>,
    rules: Res<Rules>,
    place: CurrentPlace,
    controls: Query<(), With<Node>>,
    mut focus: ResMut<InputFocus>,
    mut aim: ResMut<Aim>,
    mut preferences: ResMut<Preferences>,
    mut next_sheet: ResMut<NextState<Sheet>>,
    mut backs: MessageWriter<GoBack>,
    mut to_rules: MessageWriter<Apply>,
) {
    let variant = rules.game().variant();
    for &shortcut in shortcuts.read() {
        let is_covered = place.is_covered() || !matches!(*next_sheet, NextState::Unchanged);
        let is_on_a_control = focus.get().is_some_and(|entity| controls.contains(entity));
        let mut apply = |command| {
            to_rules.write(Apply(command));
        };
        match shortcut {
            Shortcut::Back if place.can_go_back() => drop(backs.write(GoBack)),
            Shortcut::Back => focus.clear(),
            Shortcut::Mute => preferences.settings.muted ^= true,
            _ if is_covered => {}
            Shortcut::Help => next_sheet.set(Sheet::HELP),
            Shortcut::Left | Shortcut::Right if rules.review().is_none() => {
                let steps = if shortcut == Shortcut::Left { -1 } else { 1 };
                let index = aim.column.index().saturating_add_signed(steps);
                *aim = Aim::at(variant.column(index).unwrap_or(aim.column));
                // The arrows take Enter and Space back from whichever button had them.
                focus.clear();
            }
            Shortcut::Drop | Shortcut::Down if !is_on_a_control => {
                apply(SessionCommand::Drop(Ok(aim.column)))
            }
            Shortcut::Column(column) => {
                aim.column = column.ok().filter(|&it| variant.has_column(it)).unwrap_or(aim.column);
                apply(SessionCommand::Drop(column));
            }
            Shortcut::Pop => apply(SessionCommand::Move(Action::Pop(aim.column))),
            Shortcut::Swap => apply(SessionCommand::Move(Action::Swap)),
            Shortcut::Draw => apply(SessionCommand::Move(Action::Draw)),
            Shortcut::OtherColour => apply(SessionCommand::Drop(Err(ColumnError::NotANumber))),
            Shortcut::Yes | Shortcut::No if rules.outcome().is_none() => {
                apply(SessionCommand::Drop(Err(ColumnError::NotANumber)));
            }
            Shortcut::Undo => apply(SessionCommand::Undo),
            Shortcut::Redo => apply(SessionCommand::Redo),
            Shortcut::Hint => apply(SessionCommand::Hint),
            // The rest belong to buttons and scroll areas, which read them for themselves.
            _ => {}
        }
    }
}
