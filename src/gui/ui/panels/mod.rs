//! Panels: one sheet at a time, over a scrim that closes it.

mod help;
mod history;
mod menu;
mod player;
mod position;
mod puzzles;
mod settings;
mod statistics;

use bevy::prelude::*;

use super::{
    UiStage,
    binding::{Derived, bind, follow, when},
    buttons::{Does, Look},
    readout::{Caption, Role},
    scrolling::scrolling,
    status::notice,
    style::{Edged, Ink, Type},
    widgets::*,
};
use crate::{
    gui::{
        action::Action,
        layout::{GAP, Shape},
        overlay::{Field, Overlay, Panel},
    },
    words::{self, labels},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, show_panel.run_if(resource_changed::<Overlay>).in_set(UiStage::Spawn));
}

const PADDING: f32 = 14.0;

#[derive(Component)]
pub struct Sheet(Panel);

fn show_panel(
    mut commands: Commands,
    overlay: Res<Overlay>,
    open: Option<Single<(Entity, &Sheet)>>,
) {
    // Turning a page keeps the sheet, and so the focus.
    let wanted = overlay.panel.map(|panel| match panel {
        Panel::History { .. } => Panel::History { page: 0 },
        panel => panel,
    });
    if open.as_ref().map(|open| open.1.0) == wanted {
        return;
    }
    if let Some(open) = open {
        commands.entity(open.0).despawn();
    }
    let Some(panel) = wanted else { return };
    let whole_window = Node { width: percent(100), height: percent(100), ..default() };
    let mut root =
        commands.spawn((Name::new("Panel"), Sheet(panel), whole_window, GlobalZIndex(1)));
    match panel {
        Panel::Player(who) => root.insert(sheet(words::default_name(who), player::content(who))),
        Panel::Menu => root.insert(sheet(labels::TITLE, menu::content())),
        Panel::Settings => root.insert(sheet(labels::SETTINGS, settings::content())),
        Panel::Help => root.insert(sheet(labels::HELP, help::content())),
        Panel::History { .. } => root.insert(sheet(labels::HISTORY, history::content())),
        Panel::Statistics => root.insert(sheet(labels::STATISTICS, statistics::content())),
        Panel::Puzzles => root.insert(sheet(labels::PUZZLES, puzzles::content())),
        Panel::Position => root.insert(sheet(labels::POSITION, position::content())),
    };
}

fn sheet(title: impl Into<String>, content: impl Bundle) -> impl Bundle {
    let scrim = (
        Node { width: percent(100), height: percent(100), ..default() },
        // Beside the board, the game stays in sight: it shows each choice as it is made.
        follow(|view| {
            BackgroundColor(Color::BLACK.with_alpha(if view.layout.shape == Shape::Wide {
                0.45
            } else {
                0.85
            }))
        }),
        Does(Some(Action::ClosePanel)),
    );
    let title_bar = (
        Node {
            align_items: AlignItems::Center,
            justify_content: JustifyContent::SpaceBetween,
            flex_shrink: 0.0,
            ..default()
        },
        children![
            (Role::Dialog, text(Type::Title, Ink::Plain, fixed(title))),
            (
                Node { width: px(78), flex_shrink: 0.0, ..default() },
                children![live_button(Look::Plain, fixed(labels::DONE), |_| Some(
                    Action::ClosePanel
                ))],
            ),
        ],
    );
    let frame = Node {
        padding: UiRect::all(px(PADDING - 1.0)),
        border: UiRect::all(px(1)),
        border_radius: BorderRadius::all(px(CORNER + 6.0)),
        ..column(GAP + 2.0)
    };
    let fit_sheet = bind(|view, node: &mut Node| {
        place(node, view.layout.sheet);
        if view.layout.shape != Shape::Wide {
            (node.max_height, node.height) = (node.height, Val::Auto);
        } else {
            node.max_height = Val::Auto;
        }
    });
    let notice = (notice(), when(|view| view.overlay.notice.is_some()));
    children![
        scrim,
        (frame, fit_sheet, surface(), children![title_bar, notice, scrolling(content)])
    ]
}

/// The width of a panel's content, in UI pixels.
fn content_width(view: &super::View) -> f32 {
    view.layout.sheet.width() - 2.0 * PADDING
}

/// A heading over some controls.
fn section(title: impl Derived<String>, content: impl Bundle) -> impl Bundle {
    (column(5.0), children![prose(Type::Small, Ink::Soft, title), content])
}

/// A box to type in. The platform puts an editor in it.
fn field(field: Field, label: &'static str, placeholder: impl Into<String>) -> impl Bundle {
    let frame = Node {
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(CORNER)),
        align_items: AlignItems::Center,
        ..default()
    };
    let placeholder = (
        Node { position_type: PositionType::Absolute, left: px(13), ..default() },
        line(Type::Body, Ink::Soft, fixed(placeholder)),
        when(|view| view.overlay.draft.is_empty()),
    );
    let inside = Node {
        flex_grow: 1.0,
        min_width: px(0),
        padding: UiRect::axes(px(10), px(11)),
        ..default()
    };
    let one_line = bind(|view, node: &mut Node| {
        node.height = px(22.0 + (1.25 * Type::Heading.size(&view.layout)).ceil())
    });
    let editor = (field, Role::Field, Caption(label.to_owned()), inside, one_line);
    section(
        fixed(label),
        (frame, Edged, fill(|palette| palette.backdrop[1]), children![placeholder, editor]),
    )
}
