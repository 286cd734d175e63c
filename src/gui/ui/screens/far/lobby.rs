//! The ways to begin a game with a friend far away, and those that are under way.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, ValueChange, observe},
};

use super::{foot, join::JOIN, list, name_field, own_name, stack};
use crate::{
    gui::{
        art::Icon,
        friends::{FarRequest, Friends},
        navigation::Sheet,
        platform::network,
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
    online::Address,
    words::say,
};

const LOBBY: Sheet = Sheet("friends");

pub(super) fn plugin(app: &mut App) {
    fn tile(look: Look) -> impl Bundle {
        (icon_tile(look, Icon::Link, say!("far-invite")), opens(LOBBY))
    }
    let row = || (way(Look::Plain, Icon::Link, say!("far-title"), String::new()), opens(LOBBY));
    app.add_observer(entry::<StartTiles, _>(30, || tile(Look::Card)))
        .add_observer(entry::<MoreTiles, _>(15, || tile(Look::Plain)))
        .add_observer(entry::<OtherOpponents, _>(60, row))
        .add_systems(OnEnter(LOBBY), spawn)
        .add_systems(Update, (show_ways, show_server_field).in_set(UiStage::Show));
}

fn way(look: Look, symbol: Icon, title: String, detail: String) -> impl Bundle {
    list_row(look, icon(symbol, Paint::Highlight, 28.0), title, detail, chevron())
}

fn spawn(mut commands: Commands, rules: Res<Rules>) {
    network::look_for_server();
    let content = children![
        name_field(own_name(&rules)),
        (stack(), Slot::<Ways>::default()),
        (way(Look::Plain, Icon::Keyboard, say!("far-have-code"), String::new()), opens(JOIN)),
        list::all(),
        (stack(), Slot::<NeedsServer>::default()),
    ];
    commands.spawn(sheet(LOBBY, say!("far-title"), content));
}

#[derive(PartialEq)]
struct Ways {
    /// `None` while the page is finding out whether its site has one.
    has_server: Option<bool>,
    cannot_host: bool,
}

/// The site's own, if it has one, and otherwise the one that the player has named.
fn server(friends: &Friends) -> Option<Address> {
    network::site().filter(|_| network::site_has_server() == Some(true)).or(friends.server.clone())
}

fn show_ways(friends: Res<Friends>, mut slot: Showing<Ways>) {
    let has_server =
        network::site_has_server().map(|_| network::HAS_SOCKETS && server(&friends).is_some());
    slot.show(Ways { has_server, cannot_host: friends.cannot_host }, |list, ways| {
        let invite =
            |_: On<Activate>, friends: Res<Friends>, mut requests: MessageWriter<FarRequest>| {
                requests.write_batch(server(&friends).map(FarRequest::Invite));
            };
        let first =
            |detail| way(Look::Lit(Paint::Highlight), Icon::Link, say!("far-start"), detail);
        match ways.has_server {
            None => set_enabled(list.spawn(first(say!("far-looking"))), false),
            Some(true) => {
                list.spawn((first(say!("far-start-detail")), observe(invite)));
            }
            Some(false) if network::CAN_HOST => {
                set_enabled(
                    list.spawn(way(
                        Look::Plain,
                        Icon::Link,
                        say!("far-start"),
                        say!("far-start-needs-server"),
                    )),
                    false,
                );
            }
            Some(false) => {
                list.spawn((first(say!("far-post-detail")), sends(FarRequest::BeginByPost)));
            }
        }
        if network::CAN_HOST {
            list.spawn((
                way(Look::Plain, Icon::Online, say!("far-host"), say!("far-host-detail")),
                sends(FarRequest::Host),
            ));
            if ways.cannot_host {
                list.spawn(foot::alert(&say!("far-cannot-host")));
            }
            let post = way(Look::Plain, Icon::Share, say!("far-post"), say!("far-post-detail"));
            list.spawn((post, sends(FarRequest::BeginByPost)));
        }
    });
}

#[derive(PartialEq)]
struct NeedsServer(bool);

fn show_server_field(friends: Res<Friends>, mut slot: Showing<NeedsServer>) {
    let is_needed = network::HAS_SOCKETS && network::site_has_server() == Some(false);
    slot.show(NeedsServer(is_needed), |parent, &NeedsServer(is_needed)| {
        let choose = |edit: On<ValueChange<String>>, mut requests: MessageWriter<FarRequest>| {
            requests.write(FarRequest::ChooseServer(edit.value.parse().ok()));
        };
        let named = friends.server.as_ref().map(Address::to_string).unwrap_or_default();
        let field = TextField::new(named, 2048, |typed| typed.replace(char::is_control, ""));
        if is_needed {
            let field = text_field(field, say!("far-server"), "example.org".into());
            parent.spawn(section(say!("far-server"), (field, observe(choose))));
        }
    });
}
