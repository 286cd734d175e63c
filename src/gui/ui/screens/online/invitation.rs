//! The invitation: a QR code, the short code, and the link.

use bevy::prelude::*;
use qrcode::{Color as Module, EcLevel, QrCode};

use super::{remarks::alert, sends_link};
use crate::{
    gui::{
        art::{Icon, QrPicture},
        layout::{GAP, Layout, Space},
        navigation::{Navigate, Sheet},
        online::link,
        platform::network::Hosting,
        rules::Rules,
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
    session::online::{Code, OnlineGame, OnlineStage},
    words::{online, say},
};

pub const INVITATION: Sheet = Sheet("invitation");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(INVITATION), spawn)
        .add_systems(Update, close_when_joined.run_if(in_state(INVITATION)).in_set(Navigate))
        .add_systems(Update, show.in_set(UiStage::Show));
}

#[derive(PartialEq)]
struct Contents {
    link: Option<(String, Code)>,
    trouble: Option<String>,
    space: Space,
}

fn spawn(mut commands: Commands) {
    let send = button(Look::Accent, Icon::Share, say!("online-send-link"));
    let content = children![
        (column(GAP), Slot::<Contents>::default()),
        (Node { min_height: px(48), ..button_row() }, children![(send, sends_link())]),
    ];
    commands.spawn(sheet(INVITATION, say!("online-start"), content));
}

pub(super) fn close_when_joined(rules: Res<Rules>, mut next: ResMut<NextState<Sheet>>) {
    let stage = rules.online().map(OnlineGame::stage);
    if !matches!(stage, Some(OnlineStage::Connecting | OnlineStage::Inviting)) {
        next.set(Sheet::NONE);
    }
}

fn show(
    rules: Res<Rules>,
    hosting: Res<Hosting>,
    layout: Res<Layout>,
    mut slot: Showing<Contents>,
) {
    let Some(game) = rules.online() else { return };
    let is_hosted = game.saved().on_server().is_some_and(|seat| seat.hosted);
    let is_cut_off = is_hosted && hosting.address_for_others().is_none();
    let contents = Contents {
        link: link(&rules, &hosting).zip(game.saved().code()).filter(|_| !is_cut_off),
        trouble: online::trouble(game).or(is_cut_off.then(|| say!("online-no-local-network"))),
        space: layout.space(),
    };
    slot.show(contents, |parent, Contents { link, trouble, space }| {
        let centred =
            |kind, ink, words: String| (Role::Text, line(JustifyContent::Center, kind, ink, words));
        if let Some(words) = trouble {
            parent.spawn(alert(words));
        }
        let Some((link, code)) = link else {
            if trouble.is_none() {
                parent.spawn(centred(Type::Body, Paint::Soft, say!("online-connecting")));
            }
            return;
        };
        parent.spawn(qr_code(link, if *space == Space::Ample { 208.0 } else { 132.0 }));
        parent.spawn((Name::new("Code"), centred(Type::Display, Paint::Ink, code.spaced())));
        parent.spawn((
            Name::new("Link"),
            Role::Text,
            aligned(Justify::Center, Type::Small, Paint::Soft, link.clone()),
        ));
        parent.spawn(centred(Type::Body, Paint::Highlight, say!("online-waiting")));
    });
}

pub fn qr_code(link: &str, side: f32) -> impl Bundle + use<> {
    // An address is short enough for any code.
    let modules = QrCode::with_error_correction_level(link, EcLevel::L).map(QrCode::into_colors);
    let dark =
        modules.unwrap_or_default().into_iter().map(|module| module == Module::Dark).collect();
    let node = Node { align_self: AlignSelf::Center, ..square(side) };
    (QrPicture { dark }, node, Role::Text, Caption(say!("online-picture")))
}
