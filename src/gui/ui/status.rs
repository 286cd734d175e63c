//! The messages, and under them the question of the moment: the replay prompt, or a retry.

use bevy::prelude::*;

use super::{
    View,
    binding::{bind, follow, justify, when},
    buttons::Look,
    readout::{Caption, Role},
    scrolling::scrolling,
    style::{Ink, Type},
    widgets::*,
};
use crate::{
    gui::{
        action::Action,
        layout::{GAP, Shape},
        overlay::{Panel, Replay},
    },
    session::{Activity, Command, Controller, DrillState, PlayedGame, Shelf, Step},
    words::labels,
};

pub fn messages() -> impl Bundle {
    let alignment = |view: &View| {
        if view.layout.shape == Shape::Upright { Justify::Center } else { Justify::Left }
    };
    let headline_type = |view: &View| {
        let has_room = view.layout.shape == Shape::Wide && view.rules.is_playing();
        if has_room || view.has_ended() { Type::Title } else { Type::Heading }
    };
    let detail = |view: &View| match view.overlay.replay {
        Replay::Declined if view.has_ended() => labels::FAREWELL.to_owned(),
        _ => keep_numbers_with_their_words(&view.status().detail),
    };
    let spoken = move |view: &View| match view.overlay.replay {
        Replay::Declined if view.has_ended() => detail(view),
        _ => view.status().spoken,
    };
    scrolling((
        Name::new("Messages"),
        column(4.0),
        Role::Status,
        follow(move |view| Caption(spoken(view))),
        children![
            (notice(), when(|view| view.overlay.notice.is_some() && view.overlay.panel.is_none())),
            (
                Name::new("Headline"),
                text(Type::Heading, Ink::Plain, |view| view.status().headline),
                bind(move |view, kind| *kind = headline_type(view)),
                justify(alignment),
            ),
            (Name::new("Detail"), text(Type::Body, Ink::Soft, detail), justify(alignment)),
        ],
    ))
}

/// So that no line ends in "column" and leaves its "4." alone on the next.
fn keep_numbers_with_their_words(text: &str) -> String {
    ('1'..='7').fold(text.to_owned(), |text, digit| {
        text.replace(&format!(" {digit}"), &format!("\u{a0}{digit}"))
    })
}

pub fn notice() -> impl Bundle {
    (
        Name::new("Notice"),
        Node {
            padding: UiRect::axes(px(10), px(6)),
            border_radius: BorderRadius::all(px(CORNER - 2.0)),
            ..column(0.0)
        },
        fill(|palette| palette.good),
        Role::Alert,
        children![text(Type::Small, Ink::OnVerdict, |view| view
            .overlay
            .notice
            .clone()
            .unwrap_or_default())],
    )
}

/// Right under the words where there is room, and down by the thumb where there is not.
pub fn prompts() -> impl Bundle {
    (
        Name::new("Prompts"),
        Node { flex_grow: 1.0, ..column(GAP) },
        bind(|view, node: &mut Node| {
            let is_roomy = view.layout.is_roomy();
            node.justify_content =
                if is_roomy { JustifyContent::Start } else { JustifyContent::End };
            node.padding.top = px(if is_roomy { GAP } else { 0.0 });
            // With nothing in it, it must not cost the words a gap.
            node.margin.top = px(if is_roomy { 0.0 } else { -GAP / 2.0 });
        }),
        children![suggestion(), replay_prompt(), review_prompt(), drill_prompt()],
    )
}

fn replay_prompt() -> impl Bundle {
    let is_cramped = |view: &View| !view.layout.is_roomy();
    let again = |_: &View| Some(Command::Reset.into());
    (
        Name::new("Replay prompt"),
        row(),
        when(|view| view.has_ended()),
        children![
            (accent_button(labels::YES, again), when(|view| view.asks_to_replay())),
            (button(labels::NO, Action::Decline), when(|view| view.asks_to_replay())),
            (accent_button(labels::NEW_GAME, again), when(|view| !view.asks_to_replay())),
            live_button(Look::Plain, fixed(labels::REVIEW), |view| view.review_current()),
            // These stand in for the toolbar, which has made way.
            (
                button(labels::UNDO, Command::Undo),
                when(move |view| is_cramped(view) && view.asks_to_replay())
            ),
            (button(labels::MORE, Panel::Menu), when(is_cramped)),
        ],
    )
}

fn suggestion() -> impl Bundle {
    let level = |view: &View| view.rules.series().suggested_level().filter(|_| view.has_ended());
    let label = move |view: &View| {
        level(view)
            .map(|level| labels::suggestion(view.rules.series().run(), level))
            .unwrap_or_default()
    };
    let action =
        move |view: &View| Some(Command::SetOpponent(Controller::Computer(level(view)?)).into());
    (
        row(),
        when(move |view| level(view).is_some()),
        children![live_button(Look::Plain, label, action)],
    )
}

fn review_prompt() -> impl Bundle {
    let label =
        |view: &View| review_step(view).map(|(label, _)| label.to_owned()).unwrap_or_default();
    let action = |view: &View| Some(review_step(view)?.1.into());
    (
        row(),
        when(|view| review_step(view).is_some()),
        children![live_button(Look::Accent, label, action)],
    )
}

/// The one thing that a reader of the review most likely wants next.
fn review_step(view: &View) -> Option<(&'static str, Command)> {
    let review = view.rules.review().filter(|review| !review.is_opening())?;
    if review.is_exploring() {
        Some((labels::BACK_TO_GAME, Command::Step(Step::To(review.position()))))
    } else if view.rules.allows(&Command::Retry) {
        Some((labels::RETRY, Command::Retry))
    } else if review.subject().is_none() && review.board().outcome().is_none() {
        // They have seen the truth about this position, so what follows is assisted.
        Some((
            labels::PLAY_ON,
            Command::Resume(PlayedGame { assisted: true, ..review.played().clone() }),
        ))
    } else {
        None
    }
}

fn drill_prompt() -> impl Bundle {
    let label =
        |view: &View| drill_step(view).map(|(label, _)| label.to_owned()).unwrap_or_default();
    let action = |view: &View| Some(drill_step(view)?.1);
    (
        row(),
        when(|view| drill_step(view).is_some()),
        children![live_button(Look::Accent, label, action)],
    )
}

fn drill_step(view: &View) -> Option<(&'static str, Action)> {
    let state = view.rules.drill_state().filter(|_| **view.shown == *view.rules.game())?;
    match (state, view.rules.activity()) {
        (DrillState::Wrong(_), _) => Some((labels::TRY_AGAIN, Command::Undo.into())),
        (DrillState::Done(_), Activity::Solving(shelved, _)) => {
            Some(match (shelved.shelf, view.next_puzzle()) {
                (Shelf::Daily(_), _) | (_, None) => (labels::PUZZLES, Panel::Puzzles.into()),
                (_, Some(next)) => (labels::NEXT_PUZZLE, next),
            })
        }
        _ => None,
    }
}
