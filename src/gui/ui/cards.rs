//! The two player cards: whose turn it is, and the tally. Pressing one opens that player's panel.

use bevy::prelude::*;

use super::{
    View,
    binding::{bind, follow, when},
    buttons::Look,
    readout::{Caption, Role},
    style::{Ink, Type},
    widgets::*,
};
use crate::{
    gui::{
        layout::{GAP, Layout, Shape},
        overlay::Panel,
    },
    rules::{Outcome, Player},
    session::Activity,
    words::{self, labels},
};

pub fn both() -> impl Bundle {
    (
        Name::new("Cards"),
        Node { flex_grow: 1.0, column_gap: px(GAP), row_gap: px(GAP), ..default() },
        bind(|view, node: &mut Node| {
            node.flex_direction =
                if is_stacked(&view.layout) { FlexDirection::Column } else { FlexDirection::Row };
        }),
        when(|view| view.rules.is_playing()),
        each(Player::BOTH.map(card)),
    )
}

fn is_stacked(layout: &Layout) -> bool {
    layout.shape == Shape::Wide
}

/// The icon's side, and the space between a card's parts.
fn icon_and_gap(layout: &Layout) -> (f32, f32) {
    if is_stacked(layout) { (40.0, 13.0) } else { (28.0, 6.0) }
}

fn card(player: Player) -> impl Bundle {
    let name_type =
        |view: &View| if is_stacked(&view.layout) { Type::Heading } else { Type::Label };
    let name = move |view: &View| {
        name_type(view).fit(
            &words::name(view.rules.seats(), player),
            name_room(view, player),
            &view.layout,
        )
    };
    let seat = move |view: &View| {
        let seat = view.rules.seats().seat(player);
        let words =
            if is_stacked(&view.layout) { labels::seat_in_full(seat) } else { labels::seat(seat) };
        Type::Small.fit(&words, name_room(view, player), &view.layout)
    };
    (
        Name::new(format!("Card {}", player.number())),
        Node {
            min_width: px(0),
            border_radius: BorderRadius::all(px(CORNER + 2.0)),
            ..button_node()
        },
        bind(|view, node: &mut Node| {
            let (_, gap) = icon_and_gap(&view.layout);
            (node.column_gap, node.padding) = (px(gap), UiRect::horizontal(px(gap + 1.0)));
        }),
        Role::Button,
        does(move |_| Some(Panel::Player(player).into())),
        follow(move |view| Caption(labels::card(view.rules.seats(), player, wins(view, player)))),
        follow(move |view| {
            if is_lit(view, player) {
                Look::Lit(view.rules.seats().colour(player))
            } else {
                Look::Card
            }
        }),
        children![
            (
                square(0.0),
                bind(|view, node| *node = square(icon_and_gap(&view.layout).0)),
                disc_icon(move |view| view.rules.seats().colour(player)),
            ),
            (
                Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(0.0) },
                children![
                    (
                        line(Type::Label, Ink::Plain, name),
                        bind(move |view, kind| *kind = name_type(view))
                    ),
                    line(Type::Small, Ink::Soft, seat),
                ],
            ),
            line(Type::Title, Ink::Plain, move |view| wins(view, player).to_string()),
        ],
    )
}

/// The player to move, or the winner.
fn is_lit(view: &View, player: Player) -> bool {
    view.shown
        .outcome()
        .map_or(view.shown.to_move() == player, |outcome| outcome == Outcome::Win(player))
}

/// A win counts once its disc has landed.
fn wins(view: &View, player: Player) -> u32 {
    let series = view.rules.series();
    if view.has_ended() { series.tally() } else { series.earlier_tally() }.wins(player)
}

fn name_room(view: &View, player: Player) -> f32 {
    let layout = &view.layout;
    let card = if is_stacked(layout) {
        layout.header.width()
    } else {
        (layout.header.width() - GAP) / 2.0
    };
    let (icon, gap) = icon_and_gap(layout);
    let tally = 0.58 * Type::Title.size(layout) * wins(view, player).to_string().len() as f32;
    card - icon - tally - 4.0 * gap - 5.0
}

/// Takes the cards' place during a puzzle or a retry.
pub fn drill_header() -> impl Bundle {
    let title = |view: &View| match view.rules.activity() {
        Activity::Solving(shelved, _) => labels::shelf(shelved.shelf).to_owned(),
        _ => labels::TRY_AGAIN.to_owned(),
    };
    let subtitle = |view: &View| match view.rules.activity() {
        Activity::Solving(shelved, _) => labels::puzzle_number(shelved),
        Activity::Retrying(review, _) => labels::retry_number(review.position()),
        _ => String::new(),
    };
    let learner = |view: &View| view.rules.drill().map_or(Player::One, |drill| drill.learner());
    (
        Name::new("Drill header"),
        Node {
            column_gap: px(12),
            padding: UiRect::horizontal(px(12)),
            justify_content: JustifyContent::Start,
            ..button_node()
        },
        surface(),
        when(|view| view.rules.drill().is_some()),
        Role::Text,
        children![
            (square(34.0), disc_icon(move |view| view.rules.seats().colour(learner(view)))),
            (
                column(0.0),
                children![
                    line(Type::Heading, Ink::Plain, title),
                    line(Type::Small, Ink::Soft, subtitle)
                ]
            ),
        ],
    )
}
