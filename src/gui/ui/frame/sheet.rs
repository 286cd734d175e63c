//! A sheet: a panel that rises from the bottom, over a scrim that closes it.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*, ui_widgets::observe};

use super::{
    Body,
    screen::{place, title_bar},
    slide::{Openness, Panel, Scrim},
};
use crate::{
    gui::{
        art::Icon,
        layout::{GAP, Layout, Shape},
        navigation::Sheet,
        theme::Paint,
        ui::{
            UiStage,
            paint::{Fill, Look},
            readout::{Plane, Role},
            typography::Type,
            widgets::*,
        },
    },
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, place_parts.in_set(UiStage::Settle));
}

#[derive(Component)]
enum Part {
    Bounds(Extent),
    Panel(Extent),
    Grip,
}

#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Content,
    FullHeight,
    WholeWindow,
}

/// A sheet as tall as its `content`, which is a list of children.
pub fn sheet(state: Sheet, title: String, content: impl Bundle) -> impl Bundle {
    let bar = (
        Node { padding: UiRect::left(px(4)), ..row(GAP) },
        children![
            dialog_title(title),
            (icon_button(Look::Plain, Icon::Close, say!("button-close")), closes_sheet())
        ],
    );
    frame(state, Extent::Content, bar, content)
}

/// A sheet of the full height, with Back in its title bar: a screen that needs no board.
pub fn page(state: Sheet, title: String, content: impl Bundle) -> impl Bundle {
    frame(state, Extent::FullHeight, title_bar(dialog_title(title), Node::default()), content)
}

/// A [`page`] that takes the whole of a wide window. `end` is a node for the end of its title bar.
pub fn wide_page(
    state: Sheet,
    title: String,
    end: impl Bundle,
    content: impl Bundle,
) -> impl Bundle {
    frame(state, Extent::WholeWindow, title_bar(dialog_title(title), end), content)
}

fn dialog_title(words: String) -> impl Bundle {
    (Role::Dialog, line(JustifyContent::Start, Type::Title, Paint::Ink, words))
}

fn frame(state: Sheet, extent: Extent, bar: impl Bundle, content: impl Bundle) -> impl Bundle {
    let whole = || Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    };
    let grip = Node {
        width: px(40),
        height: px(4),
        position_type: PositionType::Absolute,
        top: px(5),
        align_self: AlignSelf::Center,
        border_radius: BorderRadius::MAX,
        ..default()
    };
    let panel = Node {
        height: if extent == Extent::Content { Val::Auto } else { percent(100) },
        max_height: percent(100),
        padding: UiRect::new(px(12), px(12), px(12), px(14)),
        ..rounded(column(GAP))
    };
    let contents =
        children![(Part::Grip, grip, Fill(Paint::Faint)), bar, scrolling((Body, content))];
    (
        (Name::new(state.0), Plane::Sheet, Openness::default(), TabGroup::modal()),
        (whole(), GlobalZIndex(1)),
        // Not `DespawnOnExit`: when nothing takes its place, it stays to slide away.
        DespawnWhen::<Sheet>::new(|change| change.entered != Some(Sheet::NONE)),
        children![
            (Scrim, whole(), observe(close)),
            (
                (Part::Bounds(extent), Pickable::IGNORE),
                Node { justify_content: JustifyContent::End, ..column(0.0) },
                children![(Part::Panel(extent), Panel, panel, Fill(Paint::Sheet), contents)],
            ),
        ],
    )
}

fn close(_: On<Pointer<Click>>, mut sheet: ResMut<NextState<Sheet>>) {
    sheet.as_mut().set_if_neq(Sheet::NONE);
}

fn place_parts(layout: Res<Layout>, mut parts: Query<(Ref<Part>, &mut Node)>) {
    for (part, mut node) in
        parts.iter_mut().filter(|(part, _)| part.is_added() || layout.is_changed())
    {
        let is_wide = layout.shape == Shape::Wide;
        match *part {
            Part::Bounds(Extent::WholeWindow) if is_wide => {
                place(&mut node, Rect::from_corners(Vec2::ZERO, layout.size))
            }
            Part::Bounds(_) => place(&mut node, layout.sheet()),
            Part::Panel(extent) => {
                let is_whole = is_wide && extent == Extent::WholeWindow;
                let side = px(12.0 + if is_whole { layout.page().min.x } else { 0.0 });
                (node.padding.left, node.padding.right) = (side, side);
                node.border_radius = match (is_whole, is_wide) {
                    (true, _) => BorderRadius::ZERO,
                    (false, true) => BorderRadius::all(px(22)),
                    (false, false) => BorderRadius::top(px(22)),
                };
            }
            Part::Grip => set_shown(&mut node, layout.shape == Shape::Upright),
        }
    }
}
