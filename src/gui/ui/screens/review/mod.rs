//! The review: what the coach says of each move, and the ways to step through the game.

mod graph;

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::more::shares_game;
use crate::{
    gui::{
        art::Icon,
        input::keys::Shortcut,
        layout::{Layout, Room},
        navigation::{AddScreen, Screen},
        rules::{Apply, Rules},
        theme::Paint,
        tween::Shown,
        ui::{
            UiStage,
            frame::{screen, title, title_bar},
            game_changed,
            lists::MoreTiles,
            messages::unbroken,
            paint::Look,
            typography::Type,
            widgets::*,
        },
    },
    session::{PlayCommand, PlayedGame, ReviewCommand, SessionCommand, Step},
    words::{self, Status, say},
};

const REVIEW: Screen = Screen("review");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(REVIEW, |rules| rules.review().is_some())
        .add_plugins(graph::plugin)
        .add_observer(entry::<MoreTiles, _>(20, review_tile))
        .add_systems(OnEnter(REVIEW), spawn)
        .add_systems(
            Update,
            (show_verdict, enable_review_tile).run_if(game_changed).in_set(UiStage::Show),
        );
}

#[derive(Component)]
struct ReviewTile;

fn review_tile() -> impl Bundle {
    let open = |_: On<Activate>, rules: Res<Rules>, mut to_rules: MessageWriter<Apply>| {
        to_rules.write(Apply(SessionCommand::OpenReview(rules.series().current().clone())));
    };
    (
        ReviewTile,
        icon_tile(Look::Plain, Icon::Eye, say!("review-title")),
        observe(open),
        closes_sheet(),
    )
}

fn enable_review_tile(
    mut commands: Commands,
    rules: Res<Rules>,
    tile: Single<Entity, With<ReviewTile>>,
) {
    set_enabled(commands.entity(*tile), rules.series().game().last_move().is_some());
}

fn spawn(mut commands: Commands) {
    let step = |symbol, words, step, key| {
        (tool(symbol, words), does(ReviewCommand::Step(step)), HotKey(key))
    };
    let header = title_bar(title(say!("review-title")), Node::default());
    let body = children![(card(), Slot::<Verdict>::default()), graph::graph()];
    let tools = children![
        step(Icon::First, say!("review-first"), Step::FIRST, Shortcut::First),
        step(Icon::Back, say!("review-back"), Step::Back, Shortcut::Left),
        step(Icon::Next, say!("review-next"), Step::Next, Shortcut::Right),
        step(Icon::Last, say!("review-last"), Step::LAST, Shortcut::Last),
        (tool(Icon::Share, say!("button-share")), shares_game()),
    ];
    commands.spawn(screen(REVIEW, header, body, tools));
}

#[derive(PartialEq)]
struct Verdict {
    caption: String,
    is_error: bool,
    status: Status,
    next: Option<(Icon, String, SessionCommand)>,
    room: Room,
}

fn show_verdict(
    rules: Res<Rules>,
    shown: Res<Shown>,
    layout: Res<Layout>,
    mut card: Showing<Verdict>,
) {
    let verdict = Verdict {
        caption: words::review::label(&rules).unwrap_or_default(),
        is_error: rules.verdict().is_some_and(|verdict| verdict.grade.is_error()),
        status: Status::of(&rules, &shown),
        next: next_step(&rules),
        room: layout.room(),
    };
    card.show(verdict, |card, Verdict { caption, is_error, status, next, room }| {
        let (large, small) = if *room == Room::Ample {
            (Type::Heading, Type::Body)
        } else {
            (Type::Label, Type::Small)
        };
        let ink = if *is_error { Paint::Danger } else { Paint::Soft };
        card.spawn((column(2.0), Revealed)).with_children(|lines| {
            if !caption.is_empty() {
                lines.spawn((row(0.0), children![chip(ink, caption.clone())]));
            }
            for (name, kind, ink, words) in [
                ("Headline", large, Paint::Ink, &status.headline),
                ("Prompt", small, Paint::Danger, &status.prompt),
                ("Detail", small, Paint::Soft, &status.detail),
            ] {
                if !words.is_empty() {
                    lines.spawn((Name::new(name), prose(kind, ink, unbroken(words))));
                }
            }
        });
        if let Some((symbol, words, command)) = next.clone() {
            card.spawn((
                button_row(),
                children![(button(Look::Accent, symbol, words), does(command))],
            ));
        }
    });
}

/// The one thing that a reader of the review most likely wants next.
fn next_step(rules: &Rules) -> Option<(Icon, String, SessionCommand)> {
    let review = rules.review().filter(|review| !review.is_opening())?;
    if review.is_exploring() {
        Some((
            Icon::Undo,
            say!("review-real-moves"),
            ReviewCommand::Step(Step::To(review.position())).into(),
        ))
    } else if rules.allows(&ReviewCommand::Retry.into()) {
        Some((Icon::Reset, say!("button-try-again"), ReviewCommand::Retry.into()))
    } else if review.subject().is_none() && review.board().outcome().is_none() {
        // They have seen the truth about this position, so what follows is assisted.
        let played = PlayedGame { assisted: true, ..review.played().clone() };
        Some((Icon::Play, say!("review-play-on"), PlayCommand::Resume(played.into()).into()))
    } else {
        None
    }
}
