//! Working the controls without a pointer: for screen readers, the page's elements and hot keys.

use bevy::{
    input_focus::{FocusCause, InputFocus, InputFocusVisible},
    prelude::*,
    ui_widgets::{Activate, RadioButton, ValueChange},
};

use super::{
    readout::Readout,
    widgets::{HotKey, TextField},
};
use crate::gui::input::{InputSource, keys::Shortcut};

pub fn plugin(app: &mut App) {
    app.add_message::<Operate>()
        .add_systems(Update, (press_hot_keys, operate).chain().in_set(InputSource::Controls));
}

/// It does nothing to a control that is switched off, or under a sheet.
#[derive(Message, Clone, Debug, PartialEq)]
pub enum Operate {
    Press(Entity),
    Focus(Entity),
    /// A text field now holds this.
    Type(Entity, String),
}

fn press_hot_keys(
    mut shortcuts: MessageReader<Shortcut>,
    buttons: Query<(Entity, &HotKey)>,
    mut operations: MessageWriter<Operate>,
) {
    for shortcut in shortcuts.read() {
        let matching = buttons.iter().filter(|(_, HotKey(key))| key == shortcut);
        operations.write_batch(matching.map(|(button, _)| Operate::Press(button)));
    }
}

fn operate(
    mut commands: Commands,
    mut operations: MessageReader<Operate>,
    readout: Res<Readout>,
    radios: Query<(), With<RadioButton>>,
    mut fields: Query<&mut TextField>,
    mut focus: ResMut<InputFocus>,
    mut focus_is_visible: ResMut<InputFocusVisible>,
) {
    let works = |entity| readout.find(entity).is_some_and(|element| element.is_enabled);
    for operation in operations.read() {
        match *operation {
            Operate::Press(entity) if !works(entity) => {}
            Operate::Press(source) if radios.contains(source) => {
                commands.trigger(ValueChange { source, value: true, is_final: true });
            }
            Operate::Press(entity) => commands.trigger(Activate { entity }),
            Operate::Focus(entity) => {
                focus.set(entity, FocusCause::Navigated);
                focus_is_visible.0 = true;
            }
            Operate::Type(source, ref typed) => {
                if let Ok(mut field) = fields.get_mut(source) {
                    field.take(typed);
                    let value = field.text().to_owned();
                    commands.trigger(ValueChange { source, value, is_final: false });
                }
            }
        }
    }
}
