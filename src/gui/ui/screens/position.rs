//! A typed or pasted position, to review or to play from.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use crate::{
    gui::{
        art::Icon,
        layout::GAP,
        navigation::Sheet,
        rules::{Apply, Rules},
        theme::Paint,
        ui::{UiStage, frame::sheet, lists::MoreTiles, paint::Look, typography::Type, widgets::*},
    },
    rules::{MAX_POSITION_BYTES, NotationError, Position},
    session::{PlayedGame, SessionCommand},
    words::{boards, say},
};

const POSITION: Sheet = Sheet("position");

pub(super) fn plugin(app: &mut App) {
    let tile = || (icon_tile(Look::Plain, Icon::Board, say!("position-title")), opens(POSITION));
    app.add_observer(entry::<MoreTiles, _>(70, tile))
        .add_systems(OnEnter(POSITION), spawn)
        .add_systems(Update, show_reading.in_set(UiStage::Show));
}

#[derive(Component)]
struct Moves;

#[derive(Component)]
struct NeedsPosition;

type Reading = Result<Position, NotationError>;

fn spawn(mut commands: Commands) {
    let field =
        TextField::new("", MAX_POSITION_BYTES, |typed| typed.replace(char::is_control, " "));
    let review = || {
        opens_with(|game, rules| {
            SessionCommand::OpenReview(PlayedGame::at(game, rules.series().seats().clone()))
        })
    };
    let play = opens_with(|game, _| SessionCommand::OpenPosition(game));
    let content = children![
        section(
            say!("position-field"),
            (Moves, text_field(field, say!("position-field"), "4453".into()), review())
        ),
        (padded(4.0, row(GAP + 4.0)), Slot::<Reading>::default()),
        (
            button_row(),
            children![
                (button(Look::Accent, Icon::Eye, say!("review-title")), NeedsPosition, review()),
                (button(Look::Plain, Icon::Play, say!("position-play")), NeedsPosition, play),
            ],
        ),
    ];
    commands.spawn(sheet(POSITION, say!("position-title"), content));
}

fn opens_with(command: fn(Position, &Rules) -> SessionCommand) -> impl Bundle {
    observe(
        move |_: On<Activate>,
              field: Single<&TextField, With<Moves>>,
              rules: Res<Rules>,
              mut to_rules: MessageWriter<Apply>,
              mut sheet: ResMut<NextState<Sheet>>| {
            if let Ok(game) = field.text().parse() {
                to_rules.write(Apply(command(game, &rules)));
                sheet.set(Sheet::NONE);
            }
        },
    )
}

fn show_reading(
    mut commands: Commands,
    rules: Res<Rules>,
    field: Single<&TextField, (With<Moves>, Changed<TextField>)>,
    buttons: Query<Entity, With<NeedsPosition>>,
    mut slot: Showing<Reading>,
) {
    let reading: Reading = field.text().parse();
    buttons.iter().for_each(|button| set_enabled(commands.entity(button), reading.is_ok()));
    slot.show(reading, |row, reading| {
        let is_wrong = reading.as_ref().is_err_and(|error| *error != NotationError::Blank);
        let words = match reading {
            Ok(position) => say!("position-moves", moves = position.game().moves().len()),
            Err(NotationError::Blank) => say!("position-how"),
            Err(error) => boards::position_fault(error),
        };
        let words = prose(Type::Small, if is_wrong { Paint::Danger } else { Paint::Soft }, words);
        row.spawn(thumbnail(
            reading.as_ref().map_or(&default(), Position::game),
            rules.seats(),
            76.0,
        ));
        row.spawn((rest(), children![words]));
    });
}
