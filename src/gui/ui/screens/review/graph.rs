//! The review's graph: up while player 1 is winning and down while player 2 is, and further the
//! nearer the win. A dot marks each moment, and a finger on it goes to that move.

use bevy::{ecs::system::SystemParam, prelude::*, ui_widgets::observe};

use super::{dot, ink_for};
use crate::{
    coach::{Prospect, Verdict},
    gui::{
        art::{DiscIcon, Polyline},
        layout::GAP,
        rules::{Apply, Rules},
        theme::Paint,
        ui::{
            UiStage,
            direction::LeftToRight,
            game_changed,
            paint::{Fill, Ink},
            readout::{Caption, Role},
            widgets::*,
        },
    },
    rules::Player,
    session::{Colour, Review, ReviewCommand, Step},
    words::say,
};

/// A press this near to a dot, in window pixels, is meant for it.
const FINGER: f32 = 14.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_key, show_course, move_cursor).run_if(game_changed).in_set(UiStage::Show),
    );
}

#[derive(Component)]
struct Plot;

#[derive(Component)]
struct Cursor;

pub fn graph() -> impl Bundle {
    let frame = Node {
        flex_grow: 1.0,
        min_height: px(56),
        max_height: px(140),
        align_items: AlignItems::Stretch,
        padding: UiRect::new(px(GAP), px(14), px(6), px(6)),
        ..row(12.0)
    };
    let key = Node { justify_content: JustifyContent::SpaceBetween, ..column(0.0) };
    let level = Node { top: percent(50), height: px(1), ..layer() };
    let cursor = Node {
        width: px(2),
        margin: UiRect::left(px(-1)),
        border_radius: BorderRadius::MAX,
        ..layer()
    };
    (
        (Name::new("Graph"), Role::Text, Caption(say!("review-graph"))),
        (rounded(frame), Fill(Paint::Surface), LeftToRight),
        observe(|press: On<Pointer<Press>>, seeker: Seeker| {
            seeker.seek(press.pointer_location.position, FINGER)
        }),
        observe(|drag: On<Pointer<Drag>>, seeker: Seeker| {
            // A finger that goes up or down is scrolling.
            if drag.distance.x.abs() > drag.distance.y.abs() {
                seeker.seek(drag.pointer_location.position, 0.0);
            }
        }),
        children![
            (key, Slot::<[Colour; 2]>::default()),
            (
                (Plot, rest()),
                children![
                    (level, Fill(Paint::Faint), Pickable::IGNORE),
                    (Cursor, cursor, Fill(Paint::Faint), Pickable::IGNORE),
                    (layer(), Slot::<Course>::default(), Pickable::IGNORE),
                ],
            ),
        ],
    )
}

fn layer() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    }
}

/// How far across the plot the move with this `number` is, from 0 to 1.
fn across(number: usize, review: &Review) -> f32 {
    let (first, last) = review.moves().into_inner();
    (number.saturating_sub(first) as f32 / last.saturating_sub(first).max(1) as f32).min(1.0)
}

#[derive(SystemParam)]
struct Seeker<'w, 's> {
    rules: Res<'w, Rules>,
    window: Single<'w, 's, &'static Window>,
    plot: Single<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<Plot>>,
    to_rules: MessageWriter<'w, Apply>,
}

impl Seeker<'_, '_> {
    /// Goes to the move that is nearest to a point in the window, or to a moment within `reach`.
    fn seek(mut self, point: Vec2, reach: f32) {
        let Some(review) = self.rules.review() else { return };
        let (node, transform) = *self.plot;
        let scale = self.window.scale_factor();
        let distance = |number: &usize| {
            let x = transform.translation.x + (across(*number, review) - 0.5) * node.size.x;
            (x / scale - point.x).abs()
        };
        let nearer = |a: &usize, b: &usize| distance(a).total_cmp(&distance(b));
        let moments = self.rules.story().into_iter().flat_map(|story| story.moments);
        let moment = moments.map(|moment| moment.number).filter(|number| distance(number) < reach);
        if let Some(number) = moment.min_by(nearer).or_else(|| review.moves().min_by(nearer)) {
            self.to_rules.write(Apply::of(ReviewCommand::Step(Step::To(number - 1))));
        }
    }
}

fn show_key(rules: Res<Rules>, mut key: Showing<[Colour; 2]>) {
    key.show(Player::BOTH.map(|player| rules.seats().colour(player)), |key, colours| {
        for &colour in colours {
            key.spawn((DiscIcon(colour), square(16.0)));
        }
    });
}

#[derive(Default, PartialEq)]
struct Course {
    /// Each move that has been judged.
    points: Vec<Vec2>,
    /// Where each moment is, in what ink, and how large.
    dots: Vec<(Vec2, Paint, f32)>,
}

fn course(rules: &Rules, review: &Review) -> Course {
    let point =
        |verdict: &Verdict| Vec2::new(across(verdict.number, review), 0.5 - 0.44 * lead(verdict));
    let moments = rules.story().into_iter().flat_map(|story| story.moments);
    let dot = |moment: &Verdict| {
        let side = if rules.verdict() == Some(moment) { 14.0 } else { 10.0 };
        (point(moment), ink_for(moment.label()), side)
    };
    let points = review.verdicts(rules.answers()).into_iter().flatten().map(point).collect();
    Course { points, dots: moments.map(dot).collect() }
}

fn show_course(rules: Res<Rules>, mut plot: Showing<Course>) {
    let course = rules.review().map(|review| course(&rules, review)).unwrap_or_default();
    plot.show(course, |plot, Course { points, dots }| {
        let line = Polyline { points: points.clone(), width: 2.5 };
        plot.spawn((line, Ink(Paint::Ink), layer(), Pickable::IGNORE));
        for &(point, ink, side) in dots {
            let node = Node {
                position_type: PositionType::Absolute,
                left: percent(100.0 * point.x),
                top: percent(100.0 * point.y),
                margin: UiRect::all(px(-side / 2.0)),
                ..dot(side)
            };
            plot.spawn((node, Fill(ink), Pickable::IGNORE));
        }
    });
}

/// How clearly player 1 is winning after a move, from -1 to 1.
fn lead(verdict: &Verdict) -> f32 {
    let (leader, moves) = match verdict.prospect {
        Prospect::Win(moves) => (verdict.player, moves.saturating_sub(1)),
        Prospect::Loss(moves) => (verdict.player.other(), moves),
        Prospect::Draw | Prospect::Unknown => return 0.0,
    };
    let clarity = 0.3 + 0.7 / (1.0 + moves as f32 / 3.0);
    if leader == Player::One { clarity } else { -clarity }
}

fn move_cursor(rules: Res<Rules>, mut cursor: Single<&mut Node, With<Cursor>>) {
    if let Some(review) = rules.review() {
        let left = percent(100.0 * across(review.position() + 1, review));
        cursor.reborrow().map_unchanged(|node| &mut node.left).set_if_neq(left);
    }
}
