//! Puts Bevy's text editor in each field.

use std::time::Duration;

use bevy::{
    input_focus::{FocusCause, InputFocus},
    prelude::*,
    text::{EditableText, TextCursorStyle, TextEdit, apply_text_edits},
};

use crate::{
    gui::{
        action::Action,
        input::InputSource,
        overlay::{Field, Overlay},
        preferences::Preferences,
        ui::{Ink, Type, UiStage},
    },
    rules::MAX_POSITION_BYTES,
    session::Name as PlayerName,
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            // Edits are applied now rather than at the end of the frame, or an Enter in the same
            // frame would close the panel on the last letters.
            (apply_text_edits, report_edits)
                .chain()
                .in_set(InputSource::Platform)
                .after(super::access::answer_requests),
            add_editors.after(UiStage::Spawn).before(UiStage::Bind),
        ),
    );
}

fn add_editors(
    mut commands: Commands,
    fields: Query<Entity, Added<Field>>,
    overlay: Res<Overlay>,
    preferences: Res<Preferences>,
    mut focus: ResMut<InputFocus>,
) {
    for entity in &fields {
        let palette = preferences.palette();
        let mut text = EditableText::new(&overlay.draft);
        text.max_characters = Some(MAX_POSITION_BYTES);
        // A blinking caret would keep the game from sleeping.
        text.cursor_blink_period = Duration::from_secs(u32::MAX.into());
        text.cursor_width = 0.1;
        text.queue_edit(TextEdit::SelectAll);
        let caret = TextCursorStyle {
            color: palette.ink,
            selection_color: palette.good,
            unfocused_selection_color: Color::NONE,
            selected_text_color: Some(palette.on_verdict),
        };
        commands.entity(entity).insert((
            text,
            caret,
            Type::Heading,
            Ink::Plain,
            TextLayout::no_wrap(),
        ));
        focus.set(entity, FocusCause::Navigated);
    }
}

fn report_edits(
    mut editors: Query<(&Field, &mut EditableText)>,
    overlay: Res<Overlay>,
    mut actions: MessageWriter<Action>,
) {
    for (&field, mut text) in editors.iter_mut().filter(|(_, text)| !text.is_composing()) {
        let typed = text.value().to_string();
        let kept = match field {
            Field::Name(_) => PlayerName::acceptable_part(&typed),
            Field::Position => typed.replace(char::is_control, " "),
        };
        if kept != typed {
            text.editor_mut().set_text(&kept);
            text.pending_edits.insert(0, TextEdit::TextEnd(false));
        }
        if kept != overlay.draft {
            actions.write(Action::Type(field, kept));
        }
    }
}
