//! Areas that scroll when large text or a small screen leaves them too little room.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    ui::UiSystems,
    ui_widgets::ScrollArea,
};

use super::widgets::{column, fill};
use crate::gui::layout::Layout;

pub fn plugin(app: &mut App) {
    app.add_observer(drag_to_scroll)
        .add_systems(PostUpdate, (scroll_by_keys, size_thumbs).chain().before(UiSystems::Prepare));
}

/// `content` in a column that gives way when its parent is short of height.
pub fn scrolling(content: impl Bundle) -> impl Bundle {
    let shrinking = || Node { flex_shrink: 1.0, min_height: px(0), ..column(0.0) };
    // The padding keeps a focus ring from being clipped; the margin takes it back.
    let (padding, margin) = (UiRect::all(px(3)), UiRect::all(px(-3)));
    let thumb = Node {
        position_type: PositionType::Absolute,
        right: px(-8),
        width: px(3),
        border_radius: BorderRadius::MAX,
        ..default()
    };
    (
        shrinking(),
        children![
            (
                ScrollArea,
                Node { overflow: Overflow::scroll_y(), padding, margin, ..shrinking() },
                children![content]
            ),
            (Thumb, thumb, fill(|palette| palette.soft_ink)),
        ],
    )
}

/// How much of an area's content is out of sight, in physical pixels.
pub fn overflow(area: &ComputedNode) -> f32 {
    let hidden = area.content_size.y - area.size.y;
    // Rounding can leave a pixel over.
    if hidden > 1.5 { hidden } else { 0.0 }
}

#[derive(Component)]
struct Thumb;

fn drag_to_scroll(
    drag: On<Pointer<Drag>>,
    layout: Res<Layout>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
) {
    if let Ok((area, mut position)) = areas.get_mut(drag.entity)
        && drag.pointer_id.is_touch()
    {
        scroll(area, &mut position, -drag.delta.y / layout.scale);
    }
}

fn scroll_by_keys(
    mut presses: MessageReader<KeyboardInput>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
) {
    for press in presses.read().filter(|press| press.state.is_pressed()) {
        let distance = match press.logical_key {
            Key::ArrowUp | Key::PageUp => -80.0,
            Key::ArrowDown | Key::PageDown => 80.0,
            _ => continue,
        };
        for (area, mut position) in &mut areas {
            scroll(area, &mut position, distance);
        }
    }
}

fn scroll(area: &ComputedNode, position: &mut ScrollPosition, distance: f32) {
    position.y = (position.y + distance).clamp(0.0, overflow(area) * area.inverse_scale_factor);
}

fn size_thumbs(
    mut thumbs: Query<(&ChildOf, &mut Node), With<Thumb>>,
    children: Query<&Children>,
    areas: Query<&ComputedNode, With<ScrollArea>>,
) {
    for (frame, mut node) in &mut thumbs {
        let Some(area) = areas.iter_many(children.relationship_sources(frame.parent())).next()
        else {
            continue;
        };
        let share = |length: f32| {
            percent(if overflow(area) > 0.0 { 100.0 * length / area.content_size.y } else { 0.0 })
        };
        let thumb =
            Node { top: share(area.scroll_position.y), height: share(area.size.y), ..node.clone() };
        node.set_if_neq(thumb);
    }
}
