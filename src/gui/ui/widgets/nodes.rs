//! Rows, columns and cards.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use crate::gui::{
    layout::{GAP, Layout, Shape},
    theme::Paint,
    ui::{
        UiStage,
        paint::{Edge, Fill},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (spread_tiles, arrange_halves).in_set(UiStage::Settle));
}

pub const CORNER: f32 = 14.0;

/// Like `children![]`, for a list.
pub fn each<B: Bundle>(children: impl IntoIterator<Item = B>) -> impl Bundle {
    Children::spawn(SpawnIter(Vec::from_iter(children).into_iter()))
}

pub fn row(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, column_gap: px(gap), flex_shrink: 0.0, ..default() }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), flex_shrink: 0.0, ..default() }
}

/// A column that takes the rest of a row.
pub fn rest() -> Node {
    Node { flex_grow: 1.0, flex_basis: px(0), min_width: px(0), ..column(0.0) }
}

/// Lets a text in a row be as wide as it likes, or wrap if there is less space. Bevy would take a
/// `min_width` on the text itself for its width.
pub fn yielding(text: impl Bundle) -> impl Bundle {
    (Node { flex_shrink: 1.0, min_width: px(0), ..column(0.0) }, children![text])
}

/// A row whose children all have one width and one height, however many they are.
pub fn even_row(gap: f32) -> Node {
    Node {
        display: Display::Grid,
        grid_auto_flow: GridAutoFlow::Column,
        grid_auto_columns: vec![GridTrack::flex(1.0)],
        column_gap: px(gap),
        flex_shrink: 0.0,
        ..default()
    }
}

pub fn grid(columns: u16) -> Node {
    Node {
        display: Display::Grid,
        grid_template_columns: RepeatedGridTrack::flex(columns, 1.0),
        grid_auto_rows: vec![GridTrack::fr(1.0)],
        column_gap: px(GAP),
        row_gap: px(GAP),
        flex_shrink: 0.0,
        ..default()
    }
}

/// A grid of three columns, or of this many on a phone that is held sideways.
#[derive(Component)]
#[require(Node = grid(3))]
pub struct TileGrid(pub u16);

fn spread_tiles(layout: Res<Layout>, mut grids: Query<(Ref<TileGrid>, &mut Node)>) {
    for (tiles, mut node) in grids.iter_mut().filter(|(it, _)| it.is_added() || layout.is_changed())
    {
        *node = grid(if layout.shape == Shape::Low { tiles.0 } else { 3 });
    }
}

/// Its two children stand side by side on a wide window, and otherwise one above the other.
#[derive(Component)]
#[require(Node)]
pub struct Halves;

fn arrange_halves(layout: Res<Layout>, mut pairs: Query<(Ref<Halves>, &mut Node)>) {
    for (_, mut node) in pairs.iter_mut().filter(|(it, _)| it.is_added() || layout.is_changed()) {
        let grid = grid(if layout.shape == Shape::Wide { 2 } else { 1 });
        let direction = node.direction;
        *node = Node {
            grid_auto_rows: Vec::new(),
            column_gap: px(24),
            align_items: AlignItems::Start,
            direction,
            ..grid
        };
    }
}

pub fn centred() -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..default() }
}

pub fn square(side: f32) -> Node {
    Node { width: px(side), height: px(side), flex_shrink: 0.0, ..centred() }
}

/// Pushes what follows it to the foot of a column, and costs no gap when there is no room.
pub fn spacer() -> Node {
    Node { flex_grow: 1.0, margin: UiRect::top(px(-GAP)), ..default() }
}

/// `node` with the corners and the border that every ground has.
pub fn rounded(node: Node) -> Node {
    Node { border: UiRect::all(px(2)), border_radius: BorderRadius::all(px(CORNER)), ..node }
}

pub fn padded(padding: f32, node: Node) -> Node {
    Node { padding: UiRect::all(px(padding)), ..node }
}

/// A column on a ground of its own.
pub fn card() -> impl Bundle {
    (rounded(padded(10.0, column(GAP))), Fill(Paint::Surface))
}

/// A card that asks to be read, in one of the three inks that catch the eye.
pub fn callout(ink: Paint) -> impl Bundle {
    let node = Node { border: UiRect::all(px(1)), ..rounded(padded(GAP, column(GAP))) };
    (node, Fill(ink.wash()), Edge(ink))
}

/// Shows or hides a row or a column, and wakes the layout only if that is news.
pub fn set_shown(node: &mut Mut<Node>, is_shown: bool) {
    let display = if is_shown { Display::Flex } else { Display::None };
    node.reborrow().map_unchanged(|node| &mut node.display).set_if_neq(display);
}
