//! Areas that scroll when they have too little space. Bevy gives them the wheel and a scroll bar;
//! this adds fingers and keys.

use std::time::Duration;

use bevy::{
    ecs::spawn::SpawnWith,
    prelude::*,
    ui::UiSystems,
    ui_widgets::{ControlOrientation, ScrollArea, ScrollIntoView, Scrollbar, ScrollbarThumb},
};
use bevy_tweening::{Lens, Tween, TweenAnim};

use super::nodes::column;
use crate::{
    gui::{
        GameSystems,
        input::{InputSource, keys::Shortcut},
        layout::{GAP, Layout},
        navigation::CurrentPlace,
        preferences::Preferences,
        theme::Paint,
        ui::{UiStage, paint::Fill, readout::Plane},
    },
    store::Motion,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(stop_coasting)
        .add_systems(PostUpdate, reveal.after(UiSystems::PostLayout))
        .add_systems(
            Update,
            (
                (scroll_by_finger, scroll_by_keys)
                    .chain()
                    .after(InputSource::Board)
                    .in_set(GameSystems::Input),
                follow_content.in_set(UiStage::Settle),
            ),
        );
}

/// A column that takes the rest of its parent's height, and scrolls if that is not enough.
/// `content` is its children.
pub fn scrolling(content: impl Bundle) -> impl Bundle {
    let yielding =
        |gap| Node { flex_grow: 1.0, flex_shrink: 1.0, min_height: px(0), ..column(gap) };
    // The padding keeps a focus ring from being clipped; the margin takes it back.
    let area = Node {
        overflow: Overflow::scroll_y(),
        padding: UiRect::all(px(3)),
        margin: UiRect::all(px(-3)),
        ..yielding(GAP)
    };
    let track = Node {
        position_type: PositionType::Absolute,
        right: px(-6),
        width: px(4),
        height: percent(100),
        ..default()
    };
    let thumb = ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() };
    let parts = SpawnWith(move |parent: &mut ChildSpawner| {
        let area = parent.spawn((ScrollArea, area, content)).id();
        let bar = Scrollbar::new(area, ControlOrientation::Vertical, 24.0);
        parent.spawn((bar, track, Visibility::Hidden, children![(thumb, Fill(Paint::Faint))]));
    });
    (yielding(0.0), Children::spawn(parts))
}

/// How far an area can scroll, in UI pixels.
fn range(area: &ComputedNode) -> f32 {
    let hidden = area.content_size.y - area.size.y;
    // Rounding can leave a pixel over.
    if hidden > 1.5 { hidden * area.inverse_scale_factor } else { 0.0 }
}

/// Scrolls itself into view when it is spawned.
#[derive(Component)]
pub struct Revealed;

fn reveal(mut commands: Commands, new: Query<Entity, Added<Revealed>>) {
    new.iter().for_each(|entity| commands.trigger(ScrollIntoView { entity }));
}

fn follow_content(
    mut bars: Query<(&Scrollbar, &mut Visibility)>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition)>,
) {
    for (bar, mut visibility) in &mut bars {
        let Ok((area, mut position)) = areas.get_mut(bar.target) else { continue };
        if position.y > range(area) {
            position.y = range(area);
        }
        let is_needed = range(area) > 0.0;
        visibility.set_if_neq(if is_needed { Visibility::Inherited } else { Visibility::Hidden });
    }
}

/// Reads messages, because a button would keep the end of a drag from an observer.
fn scroll_by_finger(
    mut commands: Commands,
    mut drags: MessageReader<Pointer<Drag>>,
    mut ends: MessageReader<Pointer<DragEnd>>,
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    time: Res<Time<Real>>,
    parents: Query<&ChildOf>,
    mut areas: Query<(&ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
    mut swipe: Local<Option<Swipe>>,
) {
    let mut moved = 0.0;
    for drag in drags.read().filter(|drag| drag.pointer_id.is_touch()) {
        let mut family = [drag.entity].into_iter().chain(parents.iter_ancestors(drag.entity));
        let Some(entity) = family.find(|&entity| areas.contains(entity)) else { continue };
        let Ok((area, mut position)) = areas.get_mut(entity) else { continue };
        moved -= drag.delta.y / layout.scale;
        position.y = (position.y - drag.delta.y / layout.scale).clamp(0.0, range(area));
        let speed = moved / time.delta_secs().max(0.008);
        *swipe = Some(Swipe { area: entity, speed, time: time.elapsed() });
    }
    if ends.read().count() > 0
        && let Some(swipe) = swipe.take()
        && time.elapsed() - swipe.time < Duration::from_millis(80)
        && preferences.motion() == Motion::Full
        && let Ok((area, position)) = areas.get(swipe.area)
    {
        // A cubic ease starts at three times its mean speed.
        let end = (position.y + swipe.speed * COASTING.as_secs_f32() / 3.0).clamp(0.0, range(area));
        if (end - position.y).abs() > 8.0 {
            let coast = Tween::new(EaseFunction::CubicOut, COASTING, Coast(position.y, end));
            commands.entity(swipe.area).insert(TweenAnim::new(coast));
        }
    }
}

/// How long a list runs on after the finger has left it.
const COASTING: Duration = Duration::from_millis(600);

struct Swipe {
    area: Entity,
    /// In UI pixels a second.
    speed: f32,
    time: Duration,
}

struct Coast(f32, f32);

impl Lens<ScrollPosition> for Coast {
    fn lerp(&mut self, mut position: Mut<ScrollPosition>, ratio: f32) {
        position.y = self.0.lerp(self.1, ratio);
    }
}

fn stop_coasting(
    _: On<Pointer<Press>>,
    mut commands: Commands,
    areas: Query<Entity, (With<ScrollArea>, With<TweenAnim>)>,
) {
    for area in &areas {
        commands.entity(area).try_remove::<TweenAnim>();
    }
}

/// With no sheet open the arrows are the board's.
fn scroll_by_keys(
    mut shortcuts: MessageReader<Shortcut>,
    place: CurrentPlace,
    parents: Query<&ChildOf>,
    planes: Query<&Plane>,
    mut areas: Query<(Entity, &ComputedNode, &mut ScrollPosition), With<ScrollArea>>,
) {
    let front = if place.is_covered() { Plane::Sheet } else { Plane::Screen };
    for shortcut in shortcuts.read() {
        let pages = match (shortcut, front) {
            (Shortcut::Up, Plane::Sheet) => -0.25,
            (Shortcut::Down, Plane::Sheet) => 0.25,
            (Shortcut::PageUp, _) => -0.8,
            (Shortcut::PageDown, _) => 0.8,
            _ => continue,
        };
        for (entity, area, mut position) in &mut areas {
            if planes.get(parents.root_ancestor(entity)) == Ok(&front) {
                let page = area.size.y * area.inverse_scale_factor;
                position.y = (position.y + pages * page).clamp(0.0, range(area));
            }
        }
    }
}
