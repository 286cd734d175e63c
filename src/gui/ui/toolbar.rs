//! The buttons at the foot of the screen: a set for each activity, in two rows or squeezed to one.

use bevy::prelude::*;

use super::{View, binding::when, buttons::Look, widgets::*};
use crate::{
    gui::{layout::GAP, overlay::Panel},
    session::{Activity, Command, Step},
    words::labels,
};

pub fn all() -> impl Bundle {
    (Name::new("Toolbar"), column(0.0), children![for_game(), for_review(), for_drill()])
}

fn is_roomy(view: &View) -> bool {
    view.layout.is_roomy()
}

fn is_cramped(view: &View) -> bool {
    !is_roomy(view)
}

fn for_game() -> impl Bundle {
    let reset = || button(labels::RESET, Command::Reset);
    let more = || button(labels::MORE, Panel::Menu);
    (
        column(GAP),
        when(|view| view.rules.is_playing() && (is_roomy(view) || !view.has_ended())),
        children![
            (
                row(),
                children![
                    button(labels::UNDO, Command::Undo),
                    button(labels::REDO, Command::Redo),
                    button(labels::HINT, Command::Hint),
                    (reset(), when(is_cramped)),
                    (more(), when(is_cramped)),
                ],
            ),
            (
                row(),
                when(is_roomy),
                children![reset(), button(labels::PUZZLES, Panel::Puzzles), more()]
            ),
        ],
    )
}

fn for_review() -> impl Bundle {
    let step = |label, step| button(label, Command::Step(step));
    let share = || live_button(Look::Plain, fixed(labels::SHARE), |view| view.share());
    let close = || button(labels::CLOSE, Command::Leave);
    (
        column(GAP),
        when(|view| view.rules.review().is_some()),
        children![
            (
                row(),
                children![
                    (step(labels::FIRST, Step::FIRST), when(is_roomy)),
                    step(labels::BACK, Step::Back),
                    step(labels::NEXT, Step::Next),
                    (step(labels::LAST, Step::LAST), when(is_roomy)),
                    (share(), when(is_cramped)),
                    (close(), when(is_cramped)),
                ],
            ),
            (row(), when(is_roomy), children![share(), close()]),
        ],
    )
}

fn for_drill() -> impl Bundle {
    let is_puzzle = |view: &View| matches!(view.rules.activity(), Activity::Solving(..));
    (
        row(),
        when(|view| view.rules.drill().is_some()),
        children![
            button(labels::HINT, Command::Hint),
            (
                live_button(Look::Plain, fixed(labels::SKIP), |view| view.next_puzzle()),
                when(is_puzzle)
            ),
            (button(labels::PUZZLES, Panel::Puzzles), when(is_puzzle)),
            (button(labels::CLOSE, Command::Leave), when(is_puzzle)),
            (button(labels::BACK_TO_REVIEW, Command::Leave), when(move |view| !is_puzzle(view))),
        ],
    )
}
