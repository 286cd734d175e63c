//! The ways to begin an online game, and those that are under way.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange, observe},
};

use super::{
    LOBBY, chosen_server,
    invitation::INVITATION,
    join::JOIN,
    list, name_field,
    options::{NEW_TOURNAMENT, OPTIONS, OnlineOptions},
    remarks::alert,
};
use crate::{
    gui::{
        art::Icon,
        layout::GAP,
        online::{BeginOnline, NamedServer},
        platform::network::{self, Hosting},
        requests::SiteServer,
        rules::Rules,
        theme::Paint,
        ui::{
            UiStage,
            frame::sheet,
            lists::{MoreTiles, OtherOpponents, StartTiles},
            paint::Look,
            widgets::*,
        },
    },
    session::online::{Address, RoomSetup, Start},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    fn tile(look: Look) -> impl Bundle {
        (icon_tile(look, Icon::Link, say!("online-invite")), opens(LOBBY))
    }
    let row = || (way(Look::Plain, Icon::Link, say!("online-title"), String::new()), opens(LOBBY));
    app.add_observer(entry::<StartTiles, _>(30, || tile(Look::Card)))
        .add_observer(entry::<MoreTiles, _>(15, || tile(Look::Plain)))
        .add_observer(entry::<OtherOpponents, _>(60, row))
        .add_systems(OnEnter(LOBBY), (spawn, || network::look_for_server(true)))
        .add_systems(OnExit(LOBBY), || network::look_for_server(false))
        .add_systems(Update, (show_ways, show_tournament, show_server_field).in_set(UiStage::Show));
}

fn way(look: Look, symbol: Icon, title: String, detail: String) -> impl Bundle {
    list_row(look, icon(symbol, Paint::Highlight, 28.0), title, detail, chevron())
}

fn spawn(mut commands: Commands, rules: Res<Rules>) {
    let content = children![
        name_field(&rules),
        (column(GAP), Slot::<Ways>::default()),
        (way(Look::Plain, Icon::Keyboard, say!("online-have-code"), String::new()), opens(JOIN)),
        list::all(),
        (column(GAP), Slot::<CanOrganise>::default()),
        (column(GAP), Slot::<NeedsServer>::default()),
    ];
    commands.spawn(sheet(LOBBY, say!("online-title"), content));
}

#[derive(PartialEq)]
struct Ways {
    site: SiteServer,
    server: Option<Address>,
    setup: RoomSetup,
    cannot_host: bool,
}

fn show_ways(
    rules: Res<Rules>,
    options: Res<OnlineOptions>,
    named: Res<NamedServer>,
    hosting: Res<Hosting>,
    mut slot: Showing<Ways>,
) {
    let ways = Ways {
        site: network::site_server(),
        server: chosen_server(&named),
        setup: options.room(&rules),
        cannot_host: hosting.has_failed(),
    };
    slot.show(ways, |list, &Ways { site, ref server, setup, cannot_host }| {
        let invite = |look, detail| way(look, Icon::Link, say!("online-start"), detail);
        let lit = Look::Lit(Paint::Highlight);
        let by_links = || (sends(BeginOnline(Start::ByLinks(setup))), closes_sheet());
        match (site, server.clone()) {
            (SiteServer::Unknown, _) => {
                set_enabled(list.spawn(invite(lit, say!("online-connecting"))), false)
            }
            (_, Some(server)) => {
                let begin = sends(BeginOnline(Start::Invite(server, setup)));
                list.spawn((invite(lit, say!("online-start-detail")), begin, opens(INVITATION)));
            }
            (SiteServer::Away, None) => _ = list.spawn(alert(&say!("online-server-away"))),
            _ if network::CAN_HOST => {
                set_enabled(
                    list.spawn(invite(Look::Plain, say!("online-start-needs-server"))),
                    false,
                );
            }
            _ => _ = list.spawn((invite(lit, say!("online-by-links-detail")), by_links())),
        }
        if network::CAN_HOST {
            let host =
                way(Look::Plain, Icon::Online, say!("online-host"), say!("online-host-detail"));
            list.spawn((host, hosts(setup)));
        }
        if cannot_host {
            list.spawn(alert(&say!("online-cannot-host")));
        }
        if network::CAN_HOST || site == SiteServer::Away {
            let (title, detail) = (say!("online-by-links"), say!("online-by-links-detail"));
            list.spawn((way(Look::Plain, Icon::Share, title, detail), by_links()));
        }
        let detail = crate::words::online::setup(setup.board, setup.clock);
        list.spawn((
            way(Look::Flat, Icon::Settings, say!("online-options"), detail),
            opens(OPTIONS),
        ));
    });
}

#[derive(PartialEq)]
struct CanOrganise(bool);

fn show_tournament(named: Res<NamedServer>, mut slot: Showing<CanOrganise>) {
    let can_organise = network::CAN_HOST || chosen_server(&named).is_some();
    slot.show(CanOrganise(can_organise), |list, _| {
        if can_organise {
            let (title, detail) = (say!("tournament-new"), say!("tournament-new-detail"));
            list.spawn((way(Look::Plain, Icon::Trophy, title, detail), opens(NEW_TOURNAMENT)));
        }
    });
}

fn hosts(setup: RoomSetup) -> impl Bundle {
    observe(move |_: On<Activate>, mut commands: Commands, mut hosting: ResMut<Hosting>| {
        if let Some(server) = hosting.start() {
            commands.write_message(BeginOnline(Start::Host(server, setup)));
            commands.set_state(INVITATION);
        }
    })
}

#[derive(PartialEq)]
struct NeedsServer(bool);

fn show_server_field(named: Res<NamedServer>, mut slot: Showing<NeedsServer>) {
    let is_needed = network::HAS_SOCKETS && network::site_server() == SiteServer::Absent;
    slot.show(NeedsServer(is_needed), |parent, &NeedsServer(is_needed)| {
        let choose = |edit: On<ValueChange<String>>, mut named: ResMut<NamedServer>| {
            named.0 = edit.value.parse().ok();
        };
        let address = named.0.as_ref().map(Address::to_string).unwrap_or_default();
        let field = TextField::new(address, 2048, |typed| typed.replace(char::is_control, ""));
        if is_needed {
            let field = text_field(field, say!("online-server"), "example.org".into());
            parent.spawn(section(say!("online-server"), (field, observe(choose))));
        }
    });
}
