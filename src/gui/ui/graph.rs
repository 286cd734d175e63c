//! The review's graph: a bar for each disc, up while player 1 is winning and down while player 2
//! is, and longer the nearer the win. A dot marks each mistake.

use bevy::{ecs::system::SystemParam, prelude::*, ui_widgets::observe};

use super::{
    View,
    binding::{bind, follow, when},
    readout::{Caption, Role},
    style::{Ink, Type},
    widgets::*,
};
use crate::{
    coach::{Prospect, Verdict},
    gui::{action::Action, rules::Rules, theme::DiscPaint},
    rules::{COLUMNS, Player, ROWS},
    session::{Command, Step},
    words::{self, labels},
};

pub fn review_header() -> impl Bundle {
    let key = |player| (square(13.0), disc_icon(move |view| view.rules.seats().colour(player)));
    (
        Name::new("Graph"),
        Node {
            align_items: AlignItems::Stretch,
            flex_direction: FlexDirection::Column,
            ..button_node()
        },
        bind(|view, node: &mut Node| {
            node.padding =
                if is_tall(view) { UiRect::all(px(10)) } else { UiRect::axes(px(8), px(2)) };
            node.row_gap = px(if is_tall(view) { 6.0 } else { 0.0 });
        }),
        surface(),
        when(|view| view.rules.review().is_some()),
        Role::Text,
        follow(|_| Caption(labels::GRAPH.to_owned())),
        observe(|press: On<Pointer<Press>>, seeker: Seeker| {
            seeker.seek(press.pointer_location.position)
        }),
        observe(|drag: On<Pointer<Drag>>, seeker: Seeker| {
            seeker.seek(drag.pointer_location.position)
        }),
        children![
            (
                line(Type::Small, Ink::Plain, |view| Some(words::review_caption(&view.rules))
                    .filter(|caption| !caption.is_empty())
                    .unwrap_or(labels::REVIEW.into())),
                bind(|view, kind| *kind = if is_tall(view) { Type::Label } else { Type::Tiny }),
            ),
            (
                Node { flex_grow: 1.0, column_gap: px(6), ..default() },
                children![
                    (
                        Node { justify_content: JustifyContent::SpaceAround, ..column(0.0) },
                        each(Player::BOTH.map(key))
                    ),
                    (
                        Plot,
                        Node { flex_grow: 1.0, ..default() },
                        each((0..ROWS * COLUMNS).map(slot))
                    ),
                ],
            ),
        ],
    )
}

fn is_tall(view: &View) -> bool {
    view.layout.header.height() >= 96.0
}

#[derive(Component)]
struct Plot;

#[derive(SystemParam)]
struct Seeker<'w, 's> {
    rules: Res<'w, Rules>,
    window: Single<'w, 's, &'static Window>,
    plot: Single<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<Plot>>,
    actions: MessageWriter<'w, Action>,
}

impl Seeker<'_, '_> {
    /// Goes to the move whose bar is nearest to a point in the window.
    fn seek(mut self, point: Vec2) {
        let (node, transform) = *self.plot;
        let across =
            (point.x * self.window.scale_factor() - transform.translation.x) / node.size.x + 0.5;
        let length = self.rules.review().map_or(0, |review| review.length());
        let index = ((across * length as f32) as usize).min(length.saturating_sub(1));
        self.actions.write(Command::Step(Step::To(index)).into());
    }
}

fn verdict<'a>(view: &'a View, index: usize) -> Option<&'a Verdict> {
    let game = &view.rules.review()?.played().game;
    view.rules.knowledge().verdict(game.moves().get(index).map(|_| game.prefix(index + 1))?)
}

/// Who is winning after a move, and how clearly, from 0 to 1.
fn lead(verdict: &Verdict) -> Option<(Player, f32)> {
    let (leader, moves) = match verdict.prospect {
        Prospect::Win(moves) => (verdict.played.player, moves - 1),
        Prospect::Loss(moves) => (verdict.played.player.other(), moves),
        Prospect::Draw => return None,
    };
    Some((leader, 0.3 + 0.7 / (1.0 + moves as f32 / 3.0)))
}

fn slot(index: usize) -> impl Bundle {
    let lead = move |view: &View| verdict(view, index).and_then(lead);
    let bar = Node {
        position_type: PositionType::Absolute,
        left: percent(12),
        right: percent(12),
        min_height: px(2),
        border_radius: BorderRadius::all(px(2)),
        ..default()
    };
    let dot = Node { border_radius: BorderRadius::MAX, ..square(6.0) };
    (
        Node {
            flex_grow: 1.0,
            flex_basis: px(0),
            min_width: px(0),
            border_radius: BorderRadius::all(px(3)),
            ..centred()
        },
        when(move |view| view.rules.review().is_some_and(|review| index < review.length())),
        follow(move |view| {
            let is_current = view.rules.review().is_some_and(|review| review.position() == index);
            BackgroundColor(if is_current {
                view.preferences.palette().hovered_button
            } else {
                Color::NONE
            })
        }),
        children![
            (
                bar,
                bind(move |view, node: &mut Node| {
                    let (leader, clarity) = lead(view).unwrap_or((Player::Two, 0.0));
                    node.height = percent(48.0 * clarity);
                    node.top =
                        percent(if leader == Player::One { 50.0 - 48.0 * clarity } else { 50.0 });
                }),
                follow(move |view| {
                    let colour = lead(view).map(|(leader, _)| {
                        DiscPaint::of(view.rules.seats().colour(leader)).middle()
                    });
                    BackgroundColor(colour.unwrap_or(view.preferences.palette().disabled_ink))
                }),
            ),
            (
                dot,
                fill(|palette| palette.ink),
                when(move |view| verdict(view, index)
                    .is_some_and(|verdict| verdict.grade.is_error()))
            ),
        ],
    )
}
