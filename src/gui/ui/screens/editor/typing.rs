//! Text for the editor: pasted, or typed into a sheet.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use crate::{
    gui::{
        GameSystems,
        art::Icon,
        input::InputSource,
        layout::GAP,
        navigation::Sheet,
        requests::Pasted,
        rules::{Apply, Rules},
        theme::Paint,
        ui::{UiStage, frame::sheet, paint::Look, typography::Type, widgets::*},
    },
    rules::{MAX_POSITION_BYTES, NotationError, Position},
    session::editor::EditorCommand,
    words::{boards, say},
};

pub(super) const TYPING: Sheet = Sheet("position");
/// The field has one line, so this stands for the end of each of a board's rows.
const LINE_END: &str = "¶";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(TYPING), spawn).add_systems(
        Update,
        (
            take_pasted.in_set(GameSystems::Input).after(InputSource::Board),
            show_reading.in_set(UiStage::Show),
        ),
    );
}

#[derive(Component)]
struct Typed;

#[derive(Component)]
struct SetUpButton;

type Reading = Result<Position, NotationError>;

/// Where the clipboard is empty or out of bounds, the sheet's field can still be pasted into.
fn take_pasted(
    mut pasted: MessageReader<Pasted>,
    rules: Res<Rules>,
    mut sheet: ResMut<NextState<Sheet>>,
    mut to_rules: MessageWriter<Apply>,
) {
    for Pasted(text) in pasted.read().filter(|_| rules.editor().is_some()) {
        if text.trim().is_empty() {
            sheet.as_mut().set_if_neq(TYPING);
        } else {
            to_rules.write(Apply::of(EditorCommand::Paste(text.clone())));
            sheet.as_mut().set_if_neq(Sheet::NONE);
        }
    }
}

fn spawn(mut commands: Commands) {
    let field = TextField::new("", MAX_POSITION_BYTES, |typed| {
        typed.replace('\n', LINE_END).replace(char::is_control, " ")
    });
    let field = (Typed, text_field(field, say!("position-field"), "4453".into()), observe(set_up));
    let button = (button(Look::Accent, Icon::Board, say!("position-set-up")), SetUpButton);
    let content = children![
        section(say!("position-field"), field),
        (padded(4.0, row(GAP + 4.0)), Slot::<Reading>::default()),
        (button_row(), children![(button, observe(set_up))]),
    ];
    commands.spawn(sheet(TYPING, say!("editor-type"), content));
}

fn typed(field: &TextField) -> String {
    field.text().replace(LINE_END, "\n")
}

fn set_up(
    _: On<Activate>,
    field: Single<&TextField, With<Typed>>,
    rules: Res<Rules>,
    mut sheet: ResMut<NextState<Sheet>>,
    mut to_rules: MessageWriter<Apply>,
) {
    let text = typed(&field);
    if rules.editor().is_some_and(|editor| editor.read(&text).is_ok()) {
        to_rules.write(Apply::of(EditorCommand::Paste(text)));
        sheet.set(Sheet::NONE);
    }
}

fn show_reading(
    mut commands: Commands,
    rules: Res<Rules>,
    field: Single<&TextField, (With<Typed>, Changed<TextField>)>,
    button: Single<Entity, With<SetUpButton>>,
    mut slot: Showing<Reading>,
) {
    let Some(editor) = rules.editor() else { return };
    let reading = editor.read(&typed(&field));
    set_enabled(commands.entity(*button), reading.is_ok());
    slot.show(reading, |row, reading| {
        let (ink, words) = match reading {
            Ok(position) => {
                (Paint::Soft, say!("position-discs", discs = position.game().actions().len()))
            }
            Err(NotationError::Blank) => (Paint::Soft, say!("position-how")),
            Err(error) => (Paint::Danger, boards::position_fault(error)),
        };
        row.spawn(thumbnail(
            reading.as_ref().map_or(&rules.game().prefix(0), Position::game),
            rules.seats(),
            76.0,
        ));
        row.spawn((rest(), children![prose(Type::Small, ink, words)]));
    });
}
