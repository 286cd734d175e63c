//! The invitation: a QR code, the short code, and the link.

use bevy::prelude::*;
use qrcode::{Color as Module, EcLevel, QrCode};

use super::{Needs, foot, stack};
use crate::{
    gui::{
        art::{Icon, QrPicture},
        friends::{FarRequest, Friends, INVITATION},
        layout::{Layout, Room},
        navigation::{Navigate, Sheet},
        theme::Paint,
        ui::{
            UiStage,
            frame::sheet,
            paint::Look,
            readout::{Caption, Role},
            typography::Type,
            widgets::*,
        },
    },
    online::Code,
    session::FarStage,
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(INVITATION), spawn)
        .add_systems(Update, close_when_joined.run_if(in_state(INVITATION)).in_set(Navigate))
        .add_systems(Update, show.in_set(UiStage::Show));
}

#[derive(PartialEq)]
struct Contents {
    link: Option<(String, Code)>,
    trouble: Option<String>,
    room: Room,
}

fn spawn(mut commands: Commands) {
    let send = button(Look::Accent, Icon::Share, say!("far-send-link"));
    let content = children![
        (stack(), Slot::<Contents>::default()),
        (
            Node { min_height: px(48), ..button_row() },
            children![(send, sends(FarRequest::SendLink), Needs(|it| it.link.is_some()))]
        ),
    ];
    commands.spawn(sheet(INVITATION, say!("far-start"), content));
}

fn close_when_joined(friends: Res<Friends>, mut next: ResMut<NextState<Sheet>>) {
    let stage = friends.open.as_ref().map(|view| view.far.stage);
    if !matches!(stage, Some(FarStage::Looking | FarStage::Inviting)) {
        next.set(Sheet::NONE);
    }
}

fn show(friends: Res<Friends>, layout: Res<Layout>, mut slot: Showing<Contents>) {
    let Some(view) = &friends.open else { return };
    let contents = Contents {
        link: view.link.clone().zip(view.code),
        trouble: foot::trouble(view),
        room: layout.room(),
    };
    slot.show(contents, |parent, Contents { link, trouble, room }| {
        let centred =
            |kind, ink, words: String| (Role::Text, line(JustifyContent::Center, kind, ink, words));
        if let Some(words) = trouble {
            parent.spawn(foot::alert(words));
        }
        let Some((link, code)) = link else {
            parent.spawn(centred(Type::Body, Paint::Soft, say!("far-looking")));
            return;
        };
        if let Ok(qr) = QrCode::with_error_correction_level(link, EcLevel::L) {
            let dark = qr.to_colors().into_iter().map(|module| module == Module::Dark).collect();
            let node = Node {
                align_self: AlignSelf::Center,
                ..square(if *room == Room::Ample { 208.0 } else { 132.0 })
            };
            parent.spawn((QrPicture { dark }, node, Role::Text, Caption(say!("far-picture"))));
        }
        parent.spawn((Name::new("Code"), centred(Type::Display, Paint::Ink, code.spaced())));
        parent.spawn((
            Name::new("Link"),
            Role::Text,
            aligned(Justify::Center, Type::Small, Paint::Soft, link.clone()),
        ));
        parent.spawn(centred(Type::Body, Paint::Highlight, say!("far-waiting")));
    });
}
