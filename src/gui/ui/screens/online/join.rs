//! A typed code, or a pasted link. The sheet stays up until the game is found, so that a wrong code
//! can be mended.

use super::invitation::close_when_joined;
use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use crate::{
    gui::{
        art::Icon,
        navigation::{Navigate, Sheet},
        online::{BeginOnline, NamedServer},
        platform::network,
        rules::{Apply, Rules},
        theme::Paint,
        ui::{UiStage, frame::sheet, paint::Look, readout::Role, typography::Type, widgets::*},
    },
    session::{
        SessionCommand,
        online::{Code, Invitation, InvitationError, OnlineStage, Start},
    },
    words::{online, say},
};

pub const JOIN: Sheet = Sheet("join");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(JOIN), spawn)
        .add_systems(OnExit(JOIN), give_up)
        .add_systems(
            Update,
            close_when_found.run_if(in_state(JOIN)).in_set(Navigate).after(close_when_joined),
        )
        .add_systems(Update, show_reading.in_set(UiStage::Show));
}

/// The field, with the text that was last looked for.
#[derive(Component, Default)]
struct CodeField {
    tried: Option<String>,
}

#[derive(Component)]
struct OpenButton;

#[derive(PartialEq)]
struct Reading(Paint, String);

fn read(field: &TextField, named: &NamedServer) -> Result<Invitation, InvitationError> {
    Invitation::read(field.text(), named.0.clone().or_else(network::site).as_ref())
}

fn spawn(mut commands: Commands) {
    let field = TextField::new("", 8192, |typed| typed.replace(char::is_control, " "));
    let field = text_field(field, say!("online-code-field"), "K7QM 2XPD".into());
    let open = (button(Look::Accent, Icon::Play, say!("online-open")), OpenButton, observe(follow));
    let content = children![
        section(say!("online-code-field"), (CodeField::default(), field, observe(follow))),
        (padded(4.0, column(0.0)), Slot::<Reading>::default()),
        (button_row(), children![open]),
    ];
    commands.spawn(sheet(JOIN, say!("online-have-code"), content));
}

fn follow(
    _: On<Activate>,
    mut field: Single<(&TextField, &mut CodeField)>,
    named: Res<NamedServer>,
    mut requests: MessageWriter<BeginOnline>,
) {
    if let Ok(invitation) = read(field.0, &named) {
        field.1.tried = Some(field.0.text().to_owned());
        requests.write(BeginOnline(Start::Follow(invitation)));
    }
}

fn is_found(rules: &Rules) -> Option<bool> {
    rules.online().map(|game| game.room().is_some() || game.tournament().is_some())
}

fn close_when_found(rules: Res<Rules>, mut next: ResMut<NextState<Sheet>>) {
    if is_found(&rules) == Some(true) {
        next.set(Sheet::NONE);
    }
}

fn give_up(rules: Res<Rules>, mut to_rules: MessageWriter<Apply>) {
    if is_found(&rules) == Some(false) {
        to_rules.write(Apply(SessionCommand::Leave));
    }
}

fn show_reading(
    mut commands: Commands,
    rules: Res<Rules>,
    named: Res<NamedServer>,
    field: Single<(&TextField, &CodeField)>,
    open: Single<Entity, With<OpenButton>>,
    mut slot: Showing<Reading>,
) {
    let (text, CodeField { tried }) = *field;
    let invitation = read(text, &named);
    set_enabled(commands.entity(*open), invitation.is_ok());
    let sought = rules.online().filter(|_| tried.as_deref() == Some(text.text()));
    let reading = match (invitation, sought) {
        (_, Some(game)) if let Some(trouble) = online::trouble(game) => {
            Reading(Paint::Danger, trouble)
        }
        (_, Some(game)) if game.stage() == OnlineStage::Connecting => {
            Reading(Paint::Soft, say!("online-connecting"))
        }
        // A code that is still being typed is not yet wrong.
        (Err(error), _)
            if error != InvitationError::CodeLength
                || text.text().chars().count() > Code::LENGTH =>
        {
            Reading(Paint::Danger, error.to_string())
        }
        _ => Reading(Paint::Soft, say!("online-code-how")),
    };
    slot.show(reading, |parent, Reading(ink, words)| {
        parent.spawn(prose(Type::Small, *ink, words.clone())).insert(Role::Alert);
    });
}
