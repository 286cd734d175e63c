//! The end of a game: the result, Review, the replay prompt, and perhaps another level to try.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{Foot, Phase};
use crate::{
    gui::{
        art::{DiscIcon, Expression, Face, Icon},
        input::keys::Shortcut,
        layout::{GAP, Layout, Room},
        requests::Quit,
        rules::{Reported, Rules},
        theme::Paint,
        tween::Fanfare,
        ui::{
            UiStage,
            paint::{Fill, Look},
            readout::{Caption, Role},
            screens::{opponent::character, review::moment_count},
            typography::Type,
            widgets::*,
        },
    },
    rules::Outcome,
    session::{Controller, PlayCommand, PlayedGame, Report, SessionCommand, Suggestion},
    words::{self, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Ended), spawn)
        .add_systems(Update, (show_ending, celebrate_first_win).in_set(UiStage::Show));
}

/// Where the replay prompt stands. Only a page gets to show it declined: a window has closed.
#[derive(Component, Clone, Copy, PartialEq)]
enum Replay {
    Offered,
    Declined,
}

fn spawn(mut commands: Commands, foot: Single<Entity, With<Foot>>) {
    commands.spawn((
        (Name::new("Ending"), ChildOf(*foot), DespawnOnExit(Phase::Ended)),
        (Replay::Offered, Slot::<Ending>::default(), column(GAP - 2.0), Appears),
    ));
}

#[derive(PartialEq)]
struct Ending {
    played: PlayedGame,
    is_first_win: bool,
    suggestion: Option<Suggestion>,
    replay: Replay,
    room: Room,
}

fn show_ending(
    rules: Res<Rules>,
    layout: Res<Layout>,
    replay: Single<&Replay>,
    mut slot: Showing<Ending>,
) {
    let series = rules.series();
    let ending = Ending {
        played: series.current().clone(),
        is_first_win: series.is_first_win(),
        suggestion: series.suggestion(),
        replay: **replay,
        room: layout.room(),
    };
    slot.show(ending, |parent, ending| {
        let (padding, gap) = if ending.room == Room::Ample { (10.0, 10.0) } else { (5.0, 3.0) };
        let card = (rounded(padded(padding, column(gap))), Fill(Paint::Surface), Revealed);
        parent.spawn(card).with_children(|card| fill_card(card, ending));
        if let Some(suggestion) = ending.suggestion {
            parent.spawn((button_row(), children![suggest(suggestion)]));
        }
    });
}

fn fill_card(card: &mut ChildSpawnerCommands, ending: &Ending) {
    let Ending { played, room, replay, .. } = ending;
    let Some(outcome) = played.game.outcome() else { return };
    let is_ample = *room == Room::Ample;
    let review = || does(SessionCommand::OpenReview(played.clone()));

    spawn_result(card, played, outcome, *room);
    if ending.is_first_win {
        let words = say!("play-first-win", level = words::opponent(played.seats.opponent));
        let label = yielding(prose(Type::SmallLabel, Paint::Highlight, words));
        let ribbon = Node { justify_content: JustifyContent::Center, ..row(6.0) };
        card.spawn((ribbon, children![icon(Icon::Trophy, Paint::Highlight, 20.0), label]));
    }
    if is_ample {
        let eye = icon(Icon::Eye, Paint::Highlight, 24.0);
        let end = (row(6.0), children![moment_count(), chevron()]);
        card.spawn((
            list_row(Look::Plain, eye, say!("review-title"), String::new(), end),
            review(),
        ));
    }
    let prompt =
        if *replay == Replay::Offered { words::another_game() } else { say!("play-farewell") };
    let kind = if is_ample { Type::Body } else { Type::Small };
    card.spawn((
        Name::new("Prompt"),
        Role::Text,
        line(JustifyContent::Center, kind, Paint::Ink, prompt),
    ));

    let answers = Node { min_height: px(if is_ample { 52 } else { 0 }), ..button_row() };
    card.spawn(answers).with_children(|row| {
        let again = (does(PlayCommand::AnotherGame), HotKey(Shortcut::Yes));
        if *replay == Replay::Offered {
            let decline = observe(|_: On<Activate>, mut replay: Single<&mut Replay>| {
                **replay = Replay::Declined
            });
            row.spawn((button(Look::Accent, Icon::Play, say!("button-yes")), again))
                .entry::<Node>()
                .and_modify(|mut node| node.flex_grow = 2.5);
            row.spawn((
                word_button(Look::Plain, say!("button-no")),
                HotKey(Shortcut::No),
                sends(Quit),
                decline,
            ));
        } else {
            row.spawn((button(Look::Accent, Icon::Play, say!("button-new-game")), again));
        }
        if !is_ample {
            row.spawn((button(Look::Plain, Icon::Eye, say!("review-title")), review()))
                .with_child(moment_count());
        }
    });
}

/// The winner's picture, so that the result needs no reading.
fn spawn_result(
    card: &mut ChildSpawnerCommands,
    played: &PlayedGame,
    outcome: Outcome,
    room: Room,
) {
    let (kind, side) =
        if room == Room::Ample { (Type::Display, 46.0) } else { (Type::Title, 28.0) };
    let result = words::result(&played.seats, outcome);
    let line = Node { justify_content: JustifyContent::Center, ..row(10.0) };
    card.spawn((Name::new("Headline"), Role::Text, Caption(result.clone()), line)).with_children(
        |line| {
            if let Outcome::Win(winner) = outcome {
                match character(played.seats.controller(winner)) {
                    Some(character) => {
                        line.spawn((Face(character), Expression::Gloating, square(side)))
                    }
                    None => line.spawn((DiscIcon(played.seats.colour(winner)), square(side))),
                };
            }
            line.spawn(yielding(aligned(Justify::Center, kind, Paint::Ink, result)));
        },
    );
}

fn suggest(suggestion: Suggestion) -> impl Bundle {
    let face = (Face(suggestion.level.into()), Expression::Happy, square(36.0));
    (
        picture_button(Look::Card, face, words::suggestion(suggestion)),
        does(PlayCommand::SetOpponent(Controller::Computer(suggestion.level))),
    )
}

fn celebrate_first_win(
    mut reports: MessageReader<Reported>,
    rules: Res<Rules>,
    mut fanfares: MessageWriter<Fanfare>,
) {
    let has_ended =
        reports.read().filter(|report| matches!(report.0, Report::Played(_))).count() > 0;
    if has_ended && rules.series().is_first_win() {
        fanfares.write(Fanfare);
    }
}
