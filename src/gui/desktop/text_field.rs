//! Puts Bevy's text editor in each field.

use std::time::Duration;

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit, apply_text_edits},
};

use crate::gui::{
    input::{InputSource, keys::Shortcut},
    preferences::Preferences,
    ui::{Ink, Operate, TextField, UiStage},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            // Edits are applied now rather than at the end of the frame, or an Enter in the same
            // frame would close the sheet on the last letters.
            (apply_text_edits, report_edits, finish_editing)
                .chain()
                .in_set(InputSource::Platform)
                .after(super::access::answer_requests),
            (add_editors, focus_first_field).in_set(UiStage::Settle),
        ),
    );
}

fn add_editors(
    mut commands: Commands,
    fields: Query<(Entity, &TextField), Added<TextField>>,
    preferences: Res<Preferences>,
) {
    for (entity, field) in &fields {
        let palette = preferences.palette();
        let mut text = EditableText::new(field.text());
        // A blinking caret would keep the game from sleeping.
        text.cursor_blink_period = Duration::from_secs(u32::MAX.into());
        text.cursor_width = 0.1;
        text.queue_edit(TextEdit::SelectAll);
        let caret = TextCursorStyle {
            color: palette.ink,
            selection_color: palette.accent,
            unfocused_selection_color: Color::NONE,
            selected_text_color: Some(palette.on_accent),
        };
        let style = (caret, TextField::TYPE, Ink::default(), TextLayout::no_wrap());
        commands.entity(entity).insert((text, style));
    }
}

/// The first on screen, which a query's order does not tell.
fn focus_first_field(
    fields: Query<Entity, Added<TextField>>,
    parents: Query<&ChildOf>,
    children: Query<&Children>,
    mut focus: ResMut<InputFocus>,
) {
    let Some(any) = fields.iter().next() else { return };
    let mut in_order = children.iter_descendants_depth_first(parents.root_ancestor(any));
    focus.set(in_order.find(|&it| fields.contains(it)).unwrap_or(any), FocusCause::Navigated);
}

fn report_edits(
    mut editors: Query<(Entity, &TextField, &mut EditableText)>,
    mut operations: MessageWriter<Operate>,
) {
    for (entity, field, mut text) in editors.iter_mut().filter(|(.., text)| !text.is_composing()) {
        let typed = text.value().to_string();
        let kept = field.kept(&typed);
        if kept != typed {
            text.editor_mut().set_text(&kept);
            text.pending_edits.insert(0, TextEdit::TextEnd(false));
        }
        if kept != field.text() {
            operations.write(Operate::Type(entity, kept));
        }
    }
}

/// The editor makes nothing of Enter, and keeps Esc to itself.
fn finish_editing(
    mut presses: MessageReader<KeyboardInput>,
    focus: Res<InputFocus>,
    editors: Query<&EditableText, With<TextField>>,
    mut operations: MessageWriter<Operate>,
    mut shortcuts: MessageWriter<Shortcut>,
) {
    let field = focus.get().filter(|&it| editors.get(it).is_ok_and(|text| !text.is_composing()));
    for press in presses.read().filter(|press| press.state.is_pressed() && !press.repeat) {
        match (field, &press.logical_key) {
            (Some(field), Key::Enter) => drop(operations.write(Operate::Press(field))),
            (Some(_), Key::Escape) => drop(shortcuts.write(Shortcut::Back)),
            _ => {}
        }
    }
}
