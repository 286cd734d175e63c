//! UI: the turn, the messages, the replay prompt, the buttons and the panels, as entities.
//!
//! The entities are spawned once and hold no copy of the game. Whatever changes about one is a
//! function of the [`View`], bound to the component that it fills in: see `binding`.

mod binding;
mod board_labels;
mod buttons;
mod cards;
mod graph;
mod panels;
mod readout;
mod scrolling;
mod status;
mod style;
mod toolbar;
mod view;
mod widgets;

use bevy::prelude::*;
pub use buttons::Does;
pub use readout::{Element, Readout, Role};
pub use style::{Ink, Type};
pub use view::View;

use super::{GameSystems, layout::GAP};
use binding::bind;
use widgets::place;

pub(super) fn plugin(app: &mut App) {
    use UiStage::*;
    app.configure_sets(Update, (Spawn, Bind, Style).chain().in_set(GameSystems::Ui))
        .add_plugins((
            binding::plugin,
            buttons::plugin,
            panels::plugin,
            readout::plugin,
            scrolling::plugin,
            style::plugin,
        ))
        .add_systems(Startup, spawn_screen);
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum UiStage {
    Spawn,
    Bind,
    Style,
}

/// The root of everything but the panels.
#[derive(Component)]
struct Screen;

fn spawn_screen(mut commands: Commands) {
    commands.spawn((
        Name::new("Screen"),
        Screen,
        Node { width: percent(100), height: percent(100), ..default() },
        children![
            (
                Name::new("Header"),
                Node::default(),
                bind(|view, node| place(node, view.layout.header)),
                children![cards::both(), graph::review_header(), cards::drill_header()],
            ),
            board_labels::all(),
            (
                Name::new("Body"),
                Node { flex_direction: FlexDirection::Column, row_gap: px(GAP), ..default() },
                bind(|view, node| place(node, view.layout.body)),
                children![status::messages(), status::prompts(), toolbar::all()],
            ),
        ],
    ));
}
