//! The review's graph: up while player 1 is winning and down while player 2 is, and further the
//! nearer the win. A dot marks each mistake, and a finger on it goes to that move.

use bevy::{ecs::system::SystemParam, prelude::*, ui_widgets::observe};

use crate::{
    coach::{Prospect, Verdict},
    gui::{
        art::{DiscIcon, Polyline},
        layout::GAP,
        rules::{Apply, Rules},
        theme::Paint,
        ui::{
            UiStage, game_changed,
            paint::{Fill, Ink},
            readout::{Caption, Role},
            widgets::*,
        },
    },
    rules::Player,
    session::{Colour, ReviewCommand, Step},
    words::say,
};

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
        width: px(4),
        margin: UiRect::left(px(-2)),
        border_radius: BorderRadius::MAX,
        ..layer()
    };
    (
        (Name::new("Graph"), Role::Text, Caption(say!("review-graph"))),
        (rounded(frame), Fill(Paint::Surface)),
        observe(|press: On<Pointer<Press>>, seeker: Seeker| {
            seeker.seek(press.pointer_location.position)
        }),
        observe(|drag: On<Pointer<Drag>>, seeker: Seeker| {
            // A finger that goes up or down is scrolling.
            if drag.distance.x.abs() > drag.distance.y.abs() {
                seeker.seek(drag.pointer_location.position);
            }
        }),
        children![
            (key, Slot::<[Colour; 2]>::default()),
            (
                (Plot, rest()),
                children![
                    (level, Fill(Paint::Faint), Pickable::IGNORE),
                    (Cursor, cursor, Fill(Paint::Accent), Pickable::IGNORE),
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

/// How far across the plot a move is, from 0 to 1.
fn across(index: usize, length: usize) -> f32 {
    (index as f32 / (length.max(2) - 1) as f32).min(1.0)
}

#[derive(SystemParam)]
struct Seeker<'w, 's> {
    rules: Res<'w, Rules>,
    window: Single<'w, 's, &'static Window>,
    plot: Single<'w, 's, (&'static ComputedNode, &'static UiGlobalTransform), With<Plot>>,
    to_rules: MessageWriter<'w, Apply>,
}

impl Seeker<'_, '_> {
    /// Goes to the move that is nearest to a point in the window.
    fn seek(mut self, point: Vec2) {
        let (node, transform) = *self.plot;
        let share =
            (point.x * self.window.scale_factor() - transform.translation.x) / node.size.x + 0.5;
        let last = self
            .rules
            .review()
            .map_or(0, |review| review.played().game.moves().len().saturating_sub(1));
        let index = ((share * last as f32).round() as usize).min(last);
        self.to_rules.write(Apply::of(ReviewCommand::Step(Step::To(index))));
    }
}

fn show_key(rules: Res<Rules>, mut key: Showing<[Colour; 2]>) {
    key.show(Player::BOTH.map(|player| rules.seats().colour(player)), |key, colours| {
        for &colour in colours {
            key.spawn((DiscIcon(colour), square(16.0)));
        }
    });
}

/// Each move that has been judged: where it is on the plot, and whether it was a mistake.
type Course = Vec<(Vec2, bool)>;

fn show_course(rules: Res<Rules>, mut plot: Showing<Course>) {
    let verdicts = rules.review().map_or(Vec::new(), |review| review.verdicts(rules.knowledge()));
    let course = verdicts.iter().enumerate().filter_map(|(index, &verdict)| {
        let point = Vec2::new(across(index, verdicts.len()), 0.5 - 0.44 * lead(verdict?));
        Some((point, verdict?.grade.is_error()))
    });
    plot.show(course.collect(), |plot, course| {
        let points = course.iter().map(|&(point, _)| point).collect();
        plot.spawn((Polyline { points, width: 2.5 }, Ink(Paint::Ink), layer(), Pickable::IGNORE));
        for (point, _) in course.iter().filter(|&&(_, is_error)| is_error) {
            let dot = Node {
                position_type: PositionType::Absolute,
                left: percent(100.0 * point.x),
                top: percent(100.0 * point.y),
                margin: UiRect::all(px(-4.5)),
                border_radius: BorderRadius::MAX,
                ..square(9.0)
            };
            plot.spawn((dot, Fill(Paint::Danger), Pickable::IGNORE));
        }
    });
}

/// How clearly player 1 is winning after a move, from -1 to 1.
fn lead(verdict: &Verdict) -> f32 {
    let (leader, moves) = match verdict.prospect {
        Prospect::Win(moves) => (verdict.played.player, moves - 1),
        Prospect::Loss(moves) => (verdict.played.player.other(), moves),
        Prospect::Draw => return 0.0,
    };
    let clarity = 0.3 + 0.7 / (1.0 + moves as f32 / 3.0);
    if leader == Player::One { clarity } else { -clarity }
}

fn move_cursor(rules: Res<Rules>, mut cursor: Single<&mut Node, With<Cursor>>) {
    if let Some(review) = rules.review() {
        cursor.left =
            percent(100.0 * across(review.position(), review.played().game.moves().len()));
    }
}
