//! The end of a game: the result, Review, the replay prompt, and perhaps another level to try.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{Foot, Phase};
use crate::{
    engine::Level,
    gui::{
        art::{DiscIcon, Expression, Face, Icon},
        companion::Companion,
        input::keys::Shortcut,
        layout::{GAP, Layout, Shape, Space},
        requests::Quit,
        rules::{Reported, Rules},
        theme::Paint,
        tween::Fanfare,
        ui::{
            UiStage,
            paint::{Fill, Look},
            readout::{Caption, Role},
            screens::review::moment_count,
            typography::Type,
            widgets::*,
        },
    },
    rules::Outcome,
    session::{
        Character, Controller, PlayCommand, PlayedGame, Report, Series, SessionCommand,
        scores::{Matchup, Stars, Suggestion},
    },
    words::{self, animals, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Ended), spawn)
        .add_systems(Update, (show_ending, celebrate_new_star).in_set(UiStage::Show));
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
    /// The opponent's stars, if this game could earn any.
    stars: Option<Stars>,
    /// The opponent's face, unless that is beside the card already.
    face: Option<(Character, Expression)>,
    suggestion: Option<Suggestion>,
    replay: Replay,
    space: Space,
}

fn show_ending(
    rules: Res<Rules>,
    layout: Res<Layout>,
    companion: Res<Companion>,
    replay: Single<&Replay>,
    mut slot: Showing<Ending>,
) {
    let series = rules.series();
    let ending = Ending {
        played: series.current().clone(),
        is_first_win: series.is_first_win(),
        stars: star_giver(series).map(|level| series.stars(level)),
        face: companion
            .filter(|_| layout.shape != Shape::Wide)
            .map(|it| (it.character, it.expression)),
        suggestion: series.suggestion(),
        replay: **replay,
        space: layout.space(),
    };
    slot.show(ending, |parent, ending| {
        let (padding, gap) = if ending.space == Space::Ample { (10.0, 10.0) } else { (5.0, 3.0) };
        let card = (rounded(padded(padding, column(gap))), Fill(Paint::Surface), Revealed);
        parent.spawn(card).with_children(|card| fill_card(card, ending));
    });
}

fn fill_card(card: &mut ChildSpawnerCommands, ending: &Ending) {
    let Ending { played, space, replay, .. } = ending;
    let Some(outcome) = played.outcome() else { return };
    let is_ample = *space == Space::Ample;
    spawn_result(card, ending, outcome);
    if ending.is_first_win && is_ample {
        let words = say!("play-first-win", level = words::opponent(played.seats.opponent()));
        let label = yielding(prose(Type::SmallLabel, Paint::Highlight, words));
        let ribbon = Node { justify_content: JustifyContent::Center, ..row(6.0) };
        card.spawn((ribbon, children![icon(Icon::Trophy, Paint::Highlight, 20.0), label]));
    }
    if is_ample {
        let one_line = Node { flex_wrap: FlexWrap::NoWrap, ..button_row() };
        card.spawn(one_line).with_children(|row| spawn_ways_on(row, ending));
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
            let mut no = match space {
                Space::Ample => row.spawn(button(Look::Plain, Icon::Close, say!("button-no"))),
                Space::Tight => row.spawn(word_button(Look::Plain, say!("button-no"))),
            };
            no.insert((HotKey(Shortcut::No), sends(Quit), decline));
        } else {
            row.spawn((button(Look::Accent, Icon::Play, say!("button-new-game")), again));
        }
        if !is_ample {
            spawn_ways_on(row, ending);
        }
    });
}

/// Review, and the opponent to try next. With little room, the two are pictures alone.
fn spawn_ways_on(row: &mut ChildSpawnerCommands, ending: &Ending) {
    let review = does(SessionCommand::OpenReview(ending.played.clone()));
    let title = say!("review-title");
    let Some(suggestion) = ending.suggestion else {
        row.spawn((button(Look::Plain, Icon::Eye, title), review))
            .with_child(moment_count(ending.space));
        return;
    };
    let face = (Face(suggestion.level.into()), Expression::Happy, square(36.0));
    let words = words::suggestion(suggestion, ending.played.game.variant());
    let accept = does(PlayCommand::SetOpponent(Controller::Computer(suggestion.level)));
    match ending.space {
        Space::Ample => {
            row.spawn((button(Look::Plain, Icon::Eye, title), review))
                .with_child(moment_count(Space::Tight));
            row.spawn((picture_button(Look::Plain, face, words), accept))
                .with_child(icon(Icon::Next, Paint::Highlight, 18.0))
                .entry::<Node>()
                .and_modify(|mut node| node.flex_shrink = 1.0);
        }
        Space::Tight => {
            row.spawn((icon_button(Look::Plain, Icon::Eye, title), review));
            row.spawn((round_button(Look::Plain, face, words), accept));
        }
    }
}

/// The winner's picture and the stars, so that the result needs no reading.
fn spawn_result(card: &mut ChildSpawnerCommands, ending: &Ending, outcome: Outcome) {
    let (seats, is_ample) = (&ending.played.seats, ending.space == Space::Ample);
    let (kind, side) = if is_ample { (Type::Display, 46.0) } else { (Type::Title, 28.0) };
    let result = words::result(seats, outcome);
    let line = Node { justify_content: JustifyContent::Center, ..row(10.0) };
    card.spawn(line).with_children(|line| {
        match (ending.face, outcome) {
            (Some((character, expression)), _) => {
                line.spawn((
                    Face(character),
                    expression,
                    square(if is_ample { 76.0 } else { side }),
                ));
            }
            (None, Outcome::Win(winner)) => {
                line.spawn((DiscIcon(seats.colour(winner)), square(side)));
            }
            (None, Outcome::Draw) => {}
        }
        let flex_direction = if is_ample { FlexDirection::Column } else { FlexDirection::Row };
        let beside =
            Node { flex_direction, flex_shrink: 1.0, min_width: px(0), row_gap: px(2), ..row(6.0) };
        let headline =
            (Name::new("Headline"), Role::Text, aligned(Justify::Center, kind, Paint::Ink, result));
        let mut beside = line.spawn((beside, children![yielding(headline)]));
        if let Some(stars) = ending.stars {
            let row = star_row(stars, if is_ample { 36.0 } else { 20.0 });
            beside.with_child((row, Role::Text, Caption(animals::stars(stars))));
        }
    });
}

/// The level that played the whole of the game on the board.
fn star_giver(series: &Series) -> Option<Level> {
    Matchup::of(series.current())?.opponent.level()
}

fn celebrate_new_star(
    mut reports: MessageReader<Reported>,
    rules: Res<Rules>,
    mut fanfares: MessageWriter<Fanfare>,
) {
    let has_ended =
        reports.read().filter(|report| matches!(report.0, Report::Played(_))).count() > 0;
    let series = rules.series();
    let has_new_star = |level| series.stars(level) != series.stars_before_this_game(level);
    if has_ended && star_giver(series).is_some_and(has_new_star) {
        fanfares.write(Fanfare);
    }
}
