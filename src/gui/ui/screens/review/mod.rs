//! The review: a game's moments, what the coach says of each move, and the ways to step through it.

mod accuracy;
mod count;
mod graph;
mod moments;
mod retry;
mod verdict;

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};
pub use count::moment_count;

use super::{
    more::shares_game,
    moves::{MOVES, nearby_moves},
};
use crate::{
    coach::Label,
    gui::{
        art::Icon,
        input::{InputSource, keys::Shortcut},
        navigation::{AddScreen, GoBack, Screen, Sheet},
        rules::{Apply, Rules},
        theme::Paint,
        ui::{
            UiStage,
            direction::LeftToRight,
            frame::{screen, title, title_bar},
            game_changed,
            lists::MoreTiles,
            paint::Look,
            widgets::*,
        },
    },
    session::{Review, ReviewCommand, SessionCommand, Step},
    words::say,
};

const REVIEW: Screen = Screen("review");

pub(super) fn plugin(app: &mut App) {
    let is_in_front = in_state(REVIEW).and_then(in_state(Sheet::NONE));
    app.add_screen(REVIEW, |rules| rules.review().is_some())
        .add_plugins((accuracy::plugin, graph::plugin, moments::plugin, verdict::plugin))
        .add_plugins((count::plugin, retry::plugin))
        .add_observer(entry::<MoreTiles, _>(20, review_tile))
        .add_systems(OnEnter(REVIEW), spawn)
        .add_systems(
            Update,
            (
                jump_to_an_end.run_if(is_in_front).in_set(InputSource::ScreenKeys),
                enable_review_tile.run_if(game_changed).in_set(UiStage::Show),
            ),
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
    set_enabled(commands.entity(*tile), rules.series().game().actions().last().is_some());
}

fn spawn(mut commands: Commands, rules: Res<Rules>) {
    let step = |symbol, words, step, key| {
        (tool(symbol, words), does(ReviewCommand::Step(step)), HotKey(key))
    };
    let has_game = rules.review().is_some_and(Review::has_game);
    let heading = if has_game { say!("review-title") } else { say!("explore-title") };
    let header = title_bar(title(heading), accuracy::figures());
    let graph = SpawnIter(has_game.then(graph::graph).into_iter());
    let body = Children::spawn((
        Spawn(verdict::card()),
        graph,
        Spawn(nearby_moves()),
        Spawn(moments::list()),
    ));
    let tools = children![
        step(Icon::Back, say!("review-back"), Step::Back, Shortcut::Left),
        step(Icon::Next, say!("review-next"), Step::Next, Shortcut::Right),
        (tool(Icon::List, say!("moves-title")), opens(MOVES)),
        (tool(Icon::Share, say!("button-share")), shares_game()),
        (tool(Icon::Close, say!("button-close")), sends(GoBack)),
    ];
    // Back and Next go the way of the graph and of the arrow keys.
    commands.spawn(screen(REVIEW, header, body, (LeftToRight, tools)));
}

/// Home and End. A pointer has the ends of the graph.
fn jump_to_an_end(mut shortcuts: MessageReader<Shortcut>, mut to_rules: MessageWriter<Apply>) {
    for shortcut in shortcuts.read() {
        let step = match shortcut {
            Shortcut::First => Step::FIRST,
            Shortcut::Last => Step::LAST,
            _ => continue,
        };
        to_rules.write(Apply::of(ReviewCommand::Step(step)));
    }
}

/// Red for what lost or missed a win at once, and amber for the rest of what went wrong.
fn ink_for(label: Label) -> Paint {
    match label {
        Label::MissedWin | Label::MissedBlock | Label::UnderThreat => Paint::Danger,
        Label::Best => Paint::Success,
        Label::Good | Label::Unknown => Paint::Soft,
        _ => Paint::Highlight,
    }
}

fn dot(side: f32) -> Node {
    Node { border_radius: BorderRadius::MAX, ..square(side) }
}
