//! A typed code, or a pasted link.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use crate::{
    gui::{
        art::Icon,
        friends::{FarRequest, Friends},
        navigation::Sheet,
        theme::Paint,
        ui::{UiStage, frame::sheet, paint::Look, typography::Type, widgets::*},
    },
    online::{CodeError, Invitation, InvitationError, LinkError},
    words::say,
};

pub const JOIN: Sheet = Sheet("join");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(JOIN), spawn).add_systems(Update, show_reading.in_set(UiStage::Show));
}

#[derive(Component)]
struct Typed;

#[derive(Component)]
struct Opener;

#[derive(PartialEq)]
struct Reading(Option<InvitationError>);

fn read(field: &TextField, friends: &Friends) -> Result<Invitation, InvitationError> {
    Invitation::from_typed(field.text(), friends.usual_server().as_ref())
}

fn spawn(mut commands: Commands) {
    let follows = || {
        observe(
            |_: On<Activate>,
             field: Single<&TextField, With<Typed>>,
             friends: Res<Friends>,
             mut requests: MessageWriter<FarRequest>| {
                requests
                    .write_batch(read(&field, &friends).map(|it| FarRequest::Follow(it.into())));
            },
        )
    };
    let field = TextField::new("", 8192, |typed| typed.replace(char::is_control, " "));
    let content = children![
        section(
            say!("far-code-field"),
            (Typed, text_field(field, say!("far-code-field"), "K7QM 2XPD".into()), follows())
        ),
        (padded(4.0, column(0.0)), Slot::<Reading>::default()),
        (
            button_row(),
            children![(button(Look::Accent, Icon::Play, say!("far-open")), Opener, follows())]
        ),
    ];
    commands.spawn(sheet(JOIN, say!("far-have-code"), content));
}

fn show_reading(
    mut commands: Commands,
    friends: Res<Friends>,
    field: Single<&TextField, (With<Typed>, Changed<TextField>)>,
    opener: Single<Entity, With<Opener>>,
    mut slot: Showing<Reading>,
) {
    let reading = read(&field, &friends);
    set_enabled(commands.entity(*opener), reading.is_ok());
    // A code that is still being typed is not yet wrong.
    let is_short = field.text().len() < 9;
    let unfinished = InvitationError::Link(LinkError::Code(CodeError::Length));
    let fault = reading.err().filter(|&fault| !(is_short && fault == unfinished));
    slot.show(Reading(fault), |parent, Reading(fault)| {
        parent.spawn(match fault {
            Some(fault) => prose(Type::Small, Paint::Danger, fault.to_string()),
            None => prose(Type::Small, Paint::Soft, say!("far-code-how")),
        });
    });
}
