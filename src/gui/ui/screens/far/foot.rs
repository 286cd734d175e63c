//! Round the messages: a word about the connection, passing news, and what there is to choose.

use bevy::prelude::*;

use super::{asks, friends_name, name_field, own_name, stack};
use crate::{
    gui::{
        art::Icon,
        friends::{FarRequest, Friends, INVITATION},
        input::keys::Shortcut,
        layout::GAP,
        navigation::GoBack,
        rules::Rules,
        theme::Paint,
        tween::Shown,
        ui::{UiStage, paint::Look, readout::Role, typography::Type, widgets::*},
    },
    online::{
        Command, Wish,
        shelf::{Reach, View},
    },
    rules::Player,
    session::{FarStage, PlayedGame, SessionCommand},
    words::{self, online, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_warning, show_remark, show_choices).in_set(UiStage::Show));
}

pub fn warning() -> impl Bundle {
    (stack(), Slot::<Warning>::default())
}

pub fn remark() -> impl Bundle {
    (stack(), Slot::<Remark>::default())
}

pub fn choices() -> impl Bundle {
    (stack(), Slot::<Choices>::default())
}

#[derive(PartialEq)]
struct Warning(Option<String>);

pub fn trouble(view: &View) -> Option<String> {
    match view.reach {
        Reach::Offline(Some(refusal)) | Reach::Ended(refusal) => Some(refusal.to_string()),
        Reach::Offline(None) if view.far.stage == FarStage::Looking => Some(say!("far-no-answer")),
        Reach::Offline(None) if view.is_under_way() => Some(say!("far-offline")),
        Reach::Offline(None) => Some(say!("online-offline")),
        _ => None,
    }
}

pub fn alert(words: &str) -> impl Bundle + use<> {
    let words = (rest(), Role::Alert, children![text(Type::Small, Paint::Ink, words.to_owned())]);
    (
        callout(Paint::Danger),
        children![(row(GAP), children![icon(Icon::Offline, Paint::Danger, 20.0), words])],
    )
}

fn show_warning(friends: Res<Friends>, mut slot: Showing<Warning>) {
    slot.show(Warning(friends.open.as_ref().and_then(trouble)), |parent, Warning(words)| {
        if let Some(words) = words {
            parent.spawn((Name::new("Connection"), Revealed, alert(words)));
        }
    });
}

#[derive(PartialEq)]
struct Remark(Option<String>);

fn show_remark(friends: Res<Friends>, mut slot: Showing<Remark>) {
    let Some(view) = &friends.open else { return };
    let seats = &view.far.played.seats;
    let words = match view.wishes[0] {
        _ if view.far.stage == FarStage::Watching => {
            view.remark.clone().or(Some(say!("far-watching")))
        }
        Some(Wish::TakeBack) => Some(online::take_back_sent(seats, Player::Two)),
        Some(Wish::TakeBackDeclined) => Some(online::take_back_declined(seats, Player::Two)),
        _ if view.remark.is_some() => view.remark.clone(),
        _ if view.is_under_way() && view.watchers > 0 => {
            Some(say!("far-watchers", count = view.watchers))
        }
        _ => None,
    };
    slot.show(Remark(words), |parent, Remark(words)| {
        if let Some(words) = words {
            let words = aligned(Justify::Center, Type::Label, Paint::Highlight, words.clone());
            parent.spawn((
                Name::new("Remark"),
                Role::Alert,
                column(0.0),
                Appears,
                children![words],
            ));
        }
    });
}

#[derive(PartialEq)]
enum Choices {
    Nothing,
    Leave,
    ShowInvitation,
    Join,
    TakeBack { friend: String },
    Send(Reach),
    Ending { played: Box<PlayedGame>, words: String, replay: Replay },
}

#[derive(PartialEq)]
enum Replay {
    Offered,
    Closed,
}

fn choose(view: &View, has_landed: bool) -> Choices {
    let played = &view.far.played;
    let ending = |words, replay| Choices::Ending { played: played.clone().into(), words, replay };
    match (view.far.stage, view.wishes) {
        (FarStage::Looking, _) => Choices::Nothing,
        (FarStage::Lost, _) => Choices::Leave,
        (FarStage::Inviting, _) => Choices::ShowInvitation,
        (FarStage::Invited, _) => Choices::Join,
        _ if view.reach == Reach::Unsent => Choices::Send(view.reach),
        _ if view.is_over() && !has_landed => Choices::Nothing,
        (FarStage::Watching, _) if view.is_over() => ending(String::new(), Replay::Closed),
        (FarStage::Watching, _) => Choices::Nothing,
        (_, [_, Some(Wish::TakeBack)]) => Choices::TakeBack { friend: friends_name(view) },
        (_, [_, Some(Wish::NoRematch)]) => {
            ending(online::rematch_declined(&played.seats, Player::Two), Replay::Closed)
        }
        (_, [Some(Wish::Rematch), _]) => {
            ending(online::rematch_sent(&played.seats, Player::Two), Replay::Closed)
        }
        (_, [_, Some(Wish::Rematch)]) => {
            ending(say!("far-rematch-asked", name = friends_name(view)), Replay::Offered)
        }
        _ if view.is_over() => ending(words::another_game(), Replay::Offered),
        _ if view.reach == Reach::Posted && !view.is_my_turn() => Choices::Send(view.reach),
        _ => Choices::Nothing,
    }
}

fn show_choices(
    friends: Res<Friends>,
    rules: Res<Rules>,
    shown: Res<Shown>,
    mut slot: Showing<Choices>,
) {
    let Some(view) = &friends.open else { return };
    let one = |look, symbol, words| {
        (
            button_row(),
            Revealed,
            children![(button(look, symbol, words), sends(FarRequest::SendLink))],
        )
    };
    slot.show(choose(view, **shown == view.far.played.game), |foot, choices| match choices {
        Choices::Nothing => {}
        Choices::Leave => {
            foot.spawn((
                button_row(),
                children![(word_button(Look::Accent, say!("button-close")), sends(GoBack))],
            ));
        }
        Choices::ShowInvitation => {
            let show = button(Look::Accent, Icon::Link, say!("far-show-invitation"));
            foot.spawn((button_row(), children![(show, opens(INVITATION))]));
        }
        Choices::Join => {
            foot.spawn((name_field(own_name(&rules)), sends(FarRequest::Join)));
            let join =
                (button(Look::Accent, Icon::Play, say!("far-join")), sends(FarRequest::Join));
            foot.spawn((Node { min_height: px(52), ..button_row() }, Revealed, children![join]));
        }
        Choices::Send(Reach::Unsent) => {
            foot.spawn(one(Look::Accent, Icon::Share, say!("far-send-move")));
        }
        Choices::Send(_) => {
            foot.spawn(one(Look::Card, Icon::Share, say!("far-send-again")));
        }
        Choices::TakeBack { friend } => {
            let answer = |look, words, accept| {
                (word_button(look, words), asks(Command::AnswerTakeBack { accept }))
            };
            let answers = children![
                answer(Look::Accent, say!("button-yes"), true),
                answer(Look::Plain, say!("button-no"), false)
            ];
            let question = question(say!("far-take-back-asked", name = friend.as_str()));
            foot.spawn((
                callout(Paint::Highlight),
                Revealed,
                children![question, (button_row(), answers)],
            ));
        }
        Choices::Ending { played, words, replay } => {
            foot.spawn((card(), Revealed, Appears))
                .with_children(|card| spawn_ending(card, played, words, replay));
        }
    });
}

fn question(words: String) -> impl Bundle {
    (
        Name::new("Question"),
        Role::Alert,
        column(0.0),
        children![aligned(Justify::Center, Type::Body, Paint::Ink, words)],
    )
}

fn spawn_ending(
    card: &mut ChildSpawnerCommands,
    played: &PlayedGame,
    words: &str,
    replay: &Replay,
) {
    if !words.is_empty() {
        card.spawn(question(words.to_owned()));
    }
    card.spawn(button_row()).with_children(|row| {
        let wants = |wanted| asks(Command::Rematch { wanted });
        if *replay == Replay::Offered {
            row.spawn((
                button(Look::Accent, Icon::Play, say!("button-yes")),
                wants(true),
                HotKey(Shortcut::Yes),
            ));
            row.spawn((
                word_button(Look::Plain, say!("button-no")),
                wants(false),
                sends(GoBack),
                HotKey(Shortcut::No),
            ));
        }
        if !played.game.moves().is_empty() {
            row.spawn((
                button(Look::Plain, Icon::Eye, say!("review-title")),
                does(SessionCommand::OpenReview(played.clone())),
            ));
        }
    });
}
