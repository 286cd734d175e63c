//! Getting into a tournament: its code, the name to join with, and where one stands in it.

use bevy::{prelude::*, ui_widgets::observe};

use super::{asks, is_side_by_side, view};
use crate::{
    gui::{
        art::Icon,
        layout::{GAP, Layout},
        online::{link, own_profile},
        platform::network::Hosting,
        rules::Rules,
        theme::Paint,
        ui::{
            UiStage,
            paint::Look,
            readout::Role,
            screens::online::{join, name_field, qr_code},
            typography::Type,
            widgets::*,
        },
    },
    session::online::{
        Code, EntrantStatus, OnlineCommand, OnlineId, Phase, RoomCommand, TournamentRequest,
    },
    words::{self, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_own_status, switch_join, show_invitation, show_code).chain().in_set(UiStage::Show),
    );
}

pub fn own_status() -> impl Bundle {
    (column(GAP), Slot::<OwnStatus>::default())
}

/// Large, before the start.
pub fn invitation() -> impl Bundle {
    (Node { align_items: AlignItems::Center, ..column(4.0) }, Slot::<Invitation>::default())
}

/// Small, for those who come late.
pub fn code() -> impl Bundle {
    (Node { justify_content: JustifyContent::End, ..row(GAP) }, Slot::<SmallCode>::default())
}

#[derive(PartialEq)]
enum OwnStatus {
    Nothing,
    CanStart { can_join: bool },
    CanJoin,
    CanComeBack(Option<String>),
    Playing(OnlineId),
    Told(String),
}

#[derive(Component)]
struct JoinButton;

fn show_own_status(rules: Res<Rules>, mut slot: Showing<OwnStatus>) {
    let Some((view, id)) = view(&rules).zip(rules.online_id()) else { return };
    let status = match (view.tournament.phase, view.status()) {
        (Phase::Over | Phase::Ending, _) => OwnStatus::Nothing,
        (Phase::Lobby, status) if view.you.organiser => {
            OwnStatus::CanStart { can_join: status.is_none() }
        }
        (_, None) if view.you.organiser => OwnStatus::Nothing,
        (_, None) => OwnStatus::CanJoin,
        (_, Some(EntrantStatus::Away | EntrantStatus::Left)) => {
            OwnStatus::CanComeBack(words::tournament::own_status(view))
        }
        _ if let Some(game) = rules.online_games().game_in_play(id) => OwnStatus::Playing(game),
        _ => words::tournament::own_status(view).map_or(OwnStatus::Nothing, OwnStatus::Told),
    };
    slot.show(status, |parent, status| {
        let wide = |words| (button_row(), Name::new(words));
        match status {
            OwnStatus::Nothing => {}
            &OwnStatus::CanStart { can_join } => {
                let start = button(Look::Accent, Icon::Play, say!("tournament-start"));
                let mut row = parent.spawn(wide("Start"));
                row.with_child((start, asks(TournamentRequest::Start)));
                if can_join {
                    row.with_child((
                        button(Look::Card, Icon::Person, say!("tournament-play-too")),
                        observe(join),
                    ));
                }
            }
            OwnStatus::CanComeBack(words) => {
                if let Some(words) = words {
                    parent.spawn((
                        Role::Alert,
                        aligned(Justify::Center, Type::Label, Paint::Ink, words),
                    ));
                }
                parent.spawn(wide("Back")).with_child((
                    button(Look::Accent, Icon::Play, say!("tournament-come-back")),
                    observe(join),
                ));
            }
            OwnStatus::CanJoin => {
                let name = (rest(), children![(name_field(&rules), observe(join))]);
                let button = (
                    button(Look::Accent, Icon::Play, say!("online-join")),
                    JoinButton,
                    observe(join),
                );
                let button = (Node { min_width: px(110), ..button_row() }, children![button]);
                parent.spawn((row(GAP), children![name, button]));
            }
            OwnStatus::Playing(id) => {
                let back = button(Look::Accent, Icon::Play, say!("tournament-to-game"));
                parent
                    .spawn(wide("Game"))
                    .with_child((back, does(OnlineCommand::Open(id.clone()))));
            }
            OwnStatus::Told(words) => {
                let words = aligned(Justify::Center, Type::Label, Paint::Ink, words.clone());
                parent.spawn((callout(Paint::Highlight), Role::Alert, children![words]));
            }
        }
    });
}

fn switch_join(
    mut commands: Commands,
    rules: Res<Rules>,
    button: Single<Entity, With<JoinButton>>,
) {
    let profile = own_profile(&rules);
    let has_name = profile.name.chosen().is_some();
    set_enabled(
        commands.entity(*button),
        has_name && rules.allows(&RoomCommand::Join(profile).into()),
    );
}

#[derive(PartialEq)]
struct Invitation(Option<(String, Code, f32)>);

#[derive(PartialEq)]
struct SmallCode(Option<(String, Code)>);

/// A player has no more use for it.
fn link_and_code(rules: &Rules, hosting: &Hosting) -> Option<(String, Code, Phase)> {
    let view = view(rules).filter(|view| view.you.organiser || view.you.player.is_none())?;
    Some((link(rules, hosting)?, rules.online()?.saved().code()?, view.tournament.phase))
}

fn show_invitation(
    rules: Res<Rules>,
    hosting: Res<Hosting>,
    layout: Res<Layout>,
    mut slot: Showing<Invitation>,
) {
    let is_for_others =
        is_side_by_side(&layout) || view(&rules).is_some_and(|view| view.you.organiser);
    let shown = link_and_code(&rules, &hosting)
        .filter(|(.., phase)| *phase == Phase::Lobby && is_for_others);
    let side = (layout.size.y - 300.0).min(layout.size.x - 140.0).clamp(120.0, 420.0);
    slot.show(
        Invitation(shown.map(|(link, code, _)| (link, code, side))),
        |parent, Invitation(shown)| {
            let Some((link, code, side)) = shown else { return };
            parent.spawn(qr_code(link, *side));
            parent.spawn((
                Name::new("Code"),
                Role::Text,
                word(Type::Display, Paint::Ink, code.spaced()),
            ));
            parent.spawn((
                Name::new("Link"),
                Role::Text,
                aligned(Justify::Center, Type::Body, Paint::Soft, link.clone()),
            ));
        },
    );
}

fn show_code(rules: Res<Rules>, hosting: Res<Hosting>, mut slot: Showing<SmallCode>) {
    let shown = link_and_code(&rules, &hosting)
        .filter(|(.., phase)| matches!(phase, Phase::Round | Phase::Break { .. }));
    slot.show(SmallCode(shown.map(|(link, code, _)| (link, code))), |parent, SmallCode(shown)| {
        let Some((link, code)) = shown else { return };
        parent.spawn((Name::new("Code"), Role::Text, word(Type::Title, Paint::Ink, code.spaced())));
        parent.spawn(qr_code(link, 96.0));
    });
}
