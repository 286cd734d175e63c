//! A screen: a header, a body that scrolls and a toolbar, set round the board.

use bevy::{input_focus::tab_navigation::TabGroup, prelude::*};

use super::Body;
use crate::{
    gui::{
        art::Icon,
        layout::{GAP, Layout},
        navigation::{GoBack, Screen},
        theme::Paint,
        ui::{
            UiStage,
            direction::LeftToRight,
            paint::{Fill, Look},
            readout::{Caption, Plane, Role},
            typography::Type,
            widgets::*,
        },
    },
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (place_parts, place_pinned).in_set(UiStage::Settle));
}

#[derive(Component)]
enum Part {
    Column,
    Header,
    Board,
    Toolbar,
}

/// What a screen reader says when something happens. Set its [`Caption`].
#[derive(Component)]
pub struct Announcement;

/// The list, on every screen, of what is [`Pinned`] to the board.
#[derive(Component)]
#[require(LeftToRight)]
pub struct OverBoard;

/// Keeps a node under [`OverBoard`] on this rectangle, in board units.
#[derive(Component)]
#[require(Pickable = Pickable::IGNORE)]
pub struct Pinned(pub Rect);

/// `header` is one node; `body` and `tools` are lists of children.
pub fn screen(
    state: Screen,
    header: impl Bundle,
    body: impl Bundle,
    tools: impl Bundle,
) -> impl Bundle {
    let unseen = || Node { position_type: PositionType::Absolute, ..default() };
    let toolbar = Node { margin: UiRect::top(px(GAP)), ..rounded(even_row(0.0)) };
    (
        Name::new(state.0),
        DespawnOnExit(state),
        (Plane::Screen, Part::Column, TabGroup::default()),
        (column(0.0), Pickable::IGNORE),
        children![
            (Part::Header, even_row(0.0), children![header]),
            (Part::Board, OverBoard, unseen()),
            (Announcement, Role::Status, Caption::default(), unseen()),
            scrolling((Body, body)),
            (Part::Toolbar, toolbar, Fill(Paint::Surface), tools),
        ],
    )
}

/// A header with the way back, a title, and an `end` (a node) for a figure or a button.
pub fn title_bar(title: impl Bundle, end: impl Bundle) -> impl Bundle {
    (
        Node { padding: UiRect::right(px(4)), min_width: px(0), ..row(GAP) },
        children![
            (icon_button(Look::Flat, Icon::Back, say!("button-go-back")), sends(GoBack)),
            (rest(), children![title]),
            end,
        ],
    )
}

/// The usual title for a [`title_bar`]. To change it, set its [`Caption`].
pub fn title(words: String) -> impl Bundle {
    (Role::Text, line(JustifyContent::Start, Type::Title, Paint::Ink, words))
}

pub(super) fn place(node: &mut Node, rect: Rect) {
    node.position_type = PositionType::Absolute;
    (node.left, node.top) = (px(rect.min.x), px(rect.min.y));
    (node.width, node.height) = (px(rect.width()), px(rect.height()));
}

fn place_parts(layout: Res<Layout>, mut parts: Query<(Ref<Part>, &mut Node)>) {
    for (part, mut node) in
        parts.iter_mut().filter(|(part, _)| part.is_added() || layout.is_changed())
    {
        match *part {
            Part::Column => place(&mut node, layout.column),
            Part::Header => {
                node.min_height = px(layout.header_height());
                node.margin.bottom = px(layout.header_gap());
            }
            // Back to the window's corner, which is where the layout measures from.
            Part::Board => place(&mut node, Rect::from_center_size(-layout.column.min, Vec2::ZERO)),
            Part::Toolbar => node.height = px(layout.toolbar_height()),
        }
    }
}

fn place_pinned(layout: Res<Layout>, mut pinned: Query<(Ref<Pinned>, &mut Node)>) {
    for (area, mut node) in &mut pinned {
        if area.is_changed() || layout.is_changed() {
            place(&mut node, layout.rect_to_ui(area.0));
        }
    }
}
