//! The game's keys. Moving the focus between controls is the platform's business.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::InputFocus,
    prelude::*,
};

use super::Aim;
use crate::{
    gui::{
        action::Action,
        overlay::Panel,
        ui::{Does, View},
    },
    rules::Column,
    session::{Command, Step},
    store::Settings,
};

/// By position, so that they need no Shift on a French keyboard.
const DIGIT_ROW: [KeyCode; 10] = {
    use KeyCode::*;
    [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9]
};

pub fn read_keys(
    mut presses: MessageReader<KeyboardInput>,
    held: Res<ButtonInput<KeyCode>>,
    view: View,
    mut focus: ResMut<InputFocus>,
    buttons: Query<&Does>,
    mut aim: ResMut<Aim>,
    mut actions: MessageWriter<Action>,
) {
    for press in presses.read().filter(|press| press.state.is_pressed()) {
        let key = meaning(press, &held);
        if press.repeat && !matches!(key, Key::ArrowLeft | Key::ArrowRight) {
            continue;
        }
        let button = focus.get().and_then(|focused| buttons.get(focused).ok());
        let action = match (&key, button, view.overlay.panel) {
            (Key::Enter | Key::Space, Some(Does(action)), _) => action.clone(),
            (Key::Enter, _, Some(Panel::Position)) => view.review_draft(),
            (Key::Enter, _, Some(Panel::Player(_))) | (Key::Escape, _, Some(_)) => {
                Some(Action::ClosePanel)
            }
            (_, _, Some(_)) => None,
            (Key::Escape, Some(_), None) if view.rules.is_playing() => {
                focus.clear();
                None
            }
            (Key::ArrowLeft | Key::ArrowRight, ..) if view.rules.review().is_none() => {
                let steps = if key == Key::ArrowLeft { -1 } else { 1 };
                *aim = Aim::at(aim.column.offset(steps).unwrap_or(aim.column));
                // The arrows take Enter and Space back from whichever button had them.
                focus.clear();
                None
            }
            _ => board_key(&key, &view, aim.column),
        };
        if let Some(Action::Play(Command::Drop(Ok(column)))) = action {
            aim.column = column;
        }
        actions.write_batch(action);
    }
}

/// The key, with the modifiers worked into it.
fn meaning(press: &KeyboardInput, held: &ButtonInput<KeyCode>) -> Key {
    use KeyCode::*;
    let is_shifted = held.any_pressed([ShiftLeft, ShiftRight]);
    let is_shortcut = held.any_pressed([ControlLeft, ControlRight, SuperLeft, SuperRight, AltLeft]);
    let digit = DIGIT_ROW.iter().position(|&code| code == press.key_code);
    match (&press.logical_key, digit) {
        (Key::Character(text), _) if is_shortcut => match text.to_lowercase().as_str() {
            "z" if !is_shifted => Key::Undo,
            "z" | "y" => Key::Redo,
            _ => Key::Control,
        },
        (_, Some(digit)) => Key::Character(digit.to_string().into()),
        (Key::Character(text), _) => Key::Character(text.to_lowercase().into()),
        (key, _) => key.clone(),
    }
}

fn board_key(key: &Key, view: &View, aimed_at: Column) -> Option<Action> {
    let settings = view.preferences.settings;
    Some(match key {
        Key::Enter | Key::Space | Key::ArrowDown => Command::Drop(Ok(aimed_at)).into(),
        Key::ArrowLeft => Command::Step(Step::Back).into(),
        Key::ArrowRight => Command::Step(Step::Next).into(),
        Key::Home => Command::Step(Step::FIRST).into(),
        Key::End => Command::Step(Step::LAST).into(),
        Key::Escape => Command::Leave.into(),
        Key::Undo => Command::Undo.into(),
        Key::Redo => Command::Redo.into(),
        Key::F1 => Panel::Help.into(),
        Key::Character(text) => match text.as_str() {
            "u" => Command::Undo.into(),
            "r" => Command::Redo.into(),
            "h" => Command::Hint.into(),
            "m" => Action::Prefer(Settings { muted: !settings.muted, ..settings }),
            "?" => Panel::Help.into(),
            "y" if view.asks_to_replay() => Command::Reset.into(),
            "n" if view.asks_to_replay() => Action::Decline,
            digit if digit.bytes().all(|byte| byte.is_ascii_digit()) => {
                Command::Drop(digit.parse()).into()
            }
            _ => return None,
        },
        _ => return None,
    })
}
