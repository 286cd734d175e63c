//! What there is to choose under an online game: joining, sending, a take-back, a rematch.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{invitation::INVITATION, name_field, sends_link};
use crate::{
    gui::{
        art::Icon,
        input::keys::Shortcut,
        layout::GAP,
        navigation::GoBack,
        online::{SendLink, own_profile},
        platform::can_alert,
        requests::SetAlerts,
        rules::{Apply, Rules},
        theme::Paint,
        tween::Shown,
        ui::{UiStage, paint::Look, readout::Role, typography::Type, widgets::*},
    },
    session::{
        SessionCommand, TimeControl,
        online::{Alerts, OnlineCommand, OnlineGame, OnlineId, OnlineStage, Proposal, RoomCommand},
    },
    words::{self, online, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_choices.in_set(UiStage::Show));
}

pub fn choices() -> impl Bundle {
    (column(GAP), Slot::<Choices>::default())
}

#[derive(PartialEq)]
enum Choices {
    Nothing,
    Leave,
    ShowInvitation,
    /// With the board and the clock that the friend has chosen.
    Join(String),
    Send,
    SendAgain,
    /// While the friend is to move: their name if they are away, and what the bell would do.
    Wait(Option<String>, Option<SetAlerts>),
    Standings(OnlineId),
    TakeBack(String),
    /// The question, and Yes and No.
    Rematch(String),
    /// Only the review is left, perhaps with a word about the rematch.
    Ended(Option<String>),
}

/// `None` where the platform or the server has no notifications.
fn bell(game: &OnlineGame, alerts: Option<&Alerts>) -> Option<SetAlerts> {
    let server_key = game.push_key().filter(|_| can_alert())?.to_owned();
    Some(if alerts.is_some_and(|it| it.key == server_key) {
        SetAlerts::Off
    } else {
        SetAlerts::On { server_key }
    })
}

fn choose(rules: &Rules, game: &OnlineGame, has_landed: bool) -> Choices {
    let games = rules.online_games();
    let tournament = rules.online_id().and_then(|id| games.tournament_of(id));
    let control = game.room().and_then(|room| Some(room.clock?.control()));
    let is_away = game.presence().is_some_and(|it| !it.here[game.friend().index()]);
    let is_quick = matches!(control, Some(TimeControl::Minutes { .. }));
    let name = online::friend(game);
    let can_rematch = matches!(game.check(&RoomCommand::Rematch { wanted: true }), Ok(Some(_)));
    match (game.stage(), game.proposals()) {
        (OnlineStage::Connecting | OnlineStage::Tournament, _) => Choices::Nothing,
        (OnlineStage::Unreachable(_), _) => Choices::Leave,
        (OnlineStage::Inviting, _) => Choices::ShowInvitation,
        (OnlineStage::Invited, _) => {
            Choices::Join(online::setup(game.played().game.variant(), control))
        }
        _ if game.is_by_links() && game.has_unsent() => Choices::Send,
        _ if game.is_over() && !has_landed => Choices::Nothing,
        _ if let Some(id) = tournament.filter(|_| game.is_over()) => Choices::Standings(id.clone()),
        (_, [_, Some(Proposal::TakeBack)]) => {
            Choices::TakeBack(say!("online-take-back-asked", name = name))
        }
        (_, [_, Some(Proposal::NoRematch)]) => {
            Choices::Ended(Some(say!("online-rematch-declined", name = name)))
        }
        (_, [Some(Proposal::Rematch), _]) => {
            Choices::Ended(Some(say!("online-rematch-sent", name = name)))
        }
        (_, [_, Some(Proposal::Rematch)]) => {
            Choices::Rematch(say!("online-rematch-asked", name = name))
        }
        _ if can_rematch => Choices::Rematch(words::another_game()),
        _ if game.is_over() => Choices::Ended(None),
        _ if game.is_by_links() && !game.is_my_turn() => Choices::SendAgain,
        _ if game.is_under_way()
            && !game.is_my_turn()
            && tournament.is_none()
            && !game.has_unsent() =>
        {
            Choices::Wait(is_away.then_some(name), bell(game, games.alerts()).filter(|_| !is_quick))
        }
        _ => Choices::Nothing,
    }
}

fn show_choices(rules: Res<Rules>, shown: Res<Shown>, mut slot: Showing<Choices>) {
    let Some(game) = rules.online() else { return };
    let send = |look, words| {
        (button_row(), Revealed, children![(button(look, Icon::Share, words), sends_link())])
    };
    let review = || {
        (button(Look::Plain, Icon::Eye, say!("review-title")), does(SessionCommand::ReviewOnline))
    };
    slot.show(choose(&rules, game, **shown == *rules.game()), |foot, choices| match choices {
        Choices::Nothing => {}
        Choices::Leave => {
            let close = word_button(Look::Accent, say!("button-close"));
            foot.spawn((button_row(), children![(close, sends(GoBack))]));
        }
        Choices::ShowInvitation => {
            let show = button(Look::Accent, Icon::Link, say!("online-show-invitation"));
            foot.spawn((button_row(), children![(show, opens(INVITATION))]));
        }
        Choices::Wait(friend, bell) => {
            if friend.is_none() && bell.is_none() {
                return;
            }
            foot.spawn(button_row()).with_children(|row| {
                if let Some(name) = friend {
                    let words = say!("online-nudge", name = name.as_str());
                    row.spawn((
                        button(Look::Accent, Icon::Share, words),
                        sends(SendLink::WithYourTurn),
                    ));
                }
                if let Some(request) = bell.clone() {
                    let words = if request == SetAlerts::Off {
                        say!("online-alerts-off")
                    } else {
                        say!("online-alerts-on")
                    };
                    row.spawn((button(Look::Card, Icon::Bell, words), sends(request)));
                }
            });
        }
        Choices::Standings(id) => {
            let standings = button(Look::Accent, Icon::Trophy, say!("tournament-standings"));
            foot.spawn((
                button_row(),
                Revealed,
                children![(standings, does(OnlineCommand::Open(id.clone())))],
            ));
        }
        Choices::Join(setup) => {
            foot.spawn((
                Role::Text,
                line(JustifyContent::Center, Type::Small, Paint::Highlight, setup),
            ));
            foot.spawn((name_field(&rules), observe(join)));
            let join = (button(Look::Accent, Icon::Play, say!("online-join")), observe(join));
            foot.spawn((Node { min_height: px(52), ..button_row() }, Revealed, children![join]));
        }
        Choices::Send => _ = foot.spawn(send(Look::Accent, say!("online-send-move"))),
        Choices::SendAgain => _ = foot.spawn(send(Look::Card, say!("online-send-again"))),
        Choices::TakeBack(words) => {
            let answer = |look, words, accept| {
                (word_button(look, words), does(RoomCommand::AnswerTakeBack { accept }))
            };
            let answers = children![
                answer(Look::Accent, say!("button-yes"), true),
                answer(Look::Plain, say!("button-no"), false)
            ];
            foot.spawn((
                callout(Paint::Highlight),
                Revealed,
                children![question(words), (button_row(), answers)],
            ));
        }
        Choices::Rematch(words) => {
            let wants = |wanted| sends(Apply::of(RoomCommand::Rematch { wanted }));
            let answers = children![
                (
                    button(Look::Accent, Icon::Play, say!("button-yes")),
                    wants(true),
                    HotKey(Shortcut::Yes)
                ),
                (
                    word_button(Look::Plain, say!("button-no")),
                    observe(decline),
                    HotKey(Shortcut::No)
                ),
                review(),
            ];
            foot.spawn((
                card(),
                Revealed,
                Appears,
                children![question(words), (button_row(), answers)],
            ));
        }
        Choices::Ended(words) => {
            let mut card = foot.spawn((card(), Revealed, Appears));
            if let Some(words) = words {
                card.with_child(question(words));
            }
            card.with_child((button_row(), children![review()]));
        }
    });
}

pub fn join(_: On<Activate>, rules: Res<Rules>, mut to_rules: MessageWriter<Apply>) {
    to_rules.write(Apply::of(RoomCommand::Join(own_profile(&rules))));
}

fn decline(_: On<Activate>, mut to_rules: MessageWriter<Apply>) {
    to_rules.write_batch([
        Apply::of(RoomCommand::Rematch { wanted: false }),
        Apply(SessionCommand::Leave),
    ]);
}

fn question(words: &str) -> impl Bundle + use<> {
    let words = aligned(Justify::Center, Type::Body, Paint::Ink, words.to_owned());
    (Name::new("Question"), Role::Alert, column(0.0), children![words])
}
