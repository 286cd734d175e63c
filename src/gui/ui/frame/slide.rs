//! How a sheet comes and goes: by a tween, or under a finger.

use std::time::Duration;

use bevy::{prelude::*, ui_widgets::ScrollArea};
use bevy_tweening::{Lens, Tween, TweenAnim};

use crate::gui::{
    layout::{Layout, Shape},
    navigation::Sheet,
    tween::Pace,
    ui::{UiStage, readout::Plane},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Sheet::NONE), slide_out).add_systems(
        Update,
        (slide_in, follow_swipe, pose, clear_away).chain().in_set(UiStage::Settle),
    );
}

/// On a sheet's root: 0 is out of sight, and 1 is open.
#[derive(Component, Default)]
pub struct Openness(f32);

#[derive(Component)]
pub struct Panel;

#[derive(Component)]
pub struct Scrim;

/// A swipe this long, in UI pixels, closes the sheet.
const CLOSING_SWIPE: f32 = 70.0;

struct Slide(f32, f32);

impl Lens<Openness> for Slide {
    fn lerp(&mut self, mut openness: Mut<Openness>, ratio: f32) {
        openness.0 = self.0.lerp(self.1, ratio);
    }
}

fn slide(from: &Openness, to: f32) -> Tween {
    Tween::new(EaseFunction::CubicOut, Duration::from_millis(220), Slide(from.0, to))
}

fn slide_in(mut commands: Commands, new: Query<(Entity, &Openness), Added<Openness>>, pace: Pace) {
    for (sheet, openness) in &new {
        commands.entity(sheet).insert(pace.play(slide(openness, 1.0)));
    }
}

/// It is already closed as far as the keys and a screen reader go, and its buttons are under a lid.
fn slide_out(mut commands: Commands, sheets: Query<(Entity, &Openness)>, pace: Pace) {
    for (sheet, openness) in &sheets {
        let lid = Node {
            position_type: PositionType::Absolute,
            width: percent(100),
            height: percent(100),
            ..default()
        };
        commands
            .entity(sheet)
            .remove::<Plane>()
            .insert(pace.play(slide(openness, 0.0)))
            .with_child(lid);
    }
}

fn clear_away(
    mut commands: Commands,
    gone: Query<Entity, (With<Openness>, Without<Plane>, Without<TweenAnim>)>,
) {
    gone.iter().for_each(|sheet| commands.entity(sheet).despawn());
}

/// A finger pulls the sheet down, unless it is scrolling the list inside it back to its top.
fn follow_swipe(
    mut commands: Commands,
    mut starts: MessageReader<Pointer<DragStart>>,
    mut drags: MessageReader<Pointer<Drag>>,
    mut ends: MessageReader<Pointer<DragEnd>>,
    sheet: Single<(Entity, &mut Openness), With<Plane>>,
    panels: Query<&ComputedNode, With<Panel>>,
    areas: Query<&ComputedNode, With<ScrollArea>>,
    parents: Query<&ChildOf>,
    layout: Res<Layout>,
    pace: Pace,
    mut next: ResMut<NextState<Sheet>>,
    mut pulled_height: Local<Option<f32>>,
) {
    let (sheet, mut openness) = sheet.into_inner();
    for start in starts.read() {
        let family = || [start.entity].into_iter().chain(parents.iter_ancestors(start.entity));
        let is_at_top = areas.iter_many(family()).all(|area| area.scroll_position.y < 1.0);
        let panel =
            panels.iter_many(family()).next().filter(|_| is_at_top && start.pointer_id.is_touch());
        *pulled_height = panel.map(|panel| panel.size.y * panel.inverse_scale_factor);
    }
    let pull = |distance: Vec2| distance.y.max(0.0) / layout.scale;
    for drag in drags.read() {
        if drag.distance.y < -CLOSING_SWIPE / 4.0 {
            // It has turned out to be a scroll.
            (*pulled_height, openness.0) = (None, 1.0);
        } else if let Some(height) = *pulled_height {
            openness.0 = 1.0 - (pull(drag.distance) / height).min(1.0);
        }
    }
    for end in ends.read() {
        match pulled_height.take() {
            Some(_) if pull(end.distance) >= CLOSING_SWIPE => next.set(Sheet::NONE),
            Some(_) => drop(commands.entity(sheet).insert(pace.play(slide(&openness, 1.0)))),
            None => {}
        }
    }
}

fn pose(
    layout: Res<Layout>,
    openness: Single<&Openness, Changed<Openness>>,
    mut panel: Single<&mut UiTransform, With<Panel>>,
    mut scrim: Single<&mut BackgroundColor, With<Scrim>>,
) {
    // Beside the board the sheet floats, so it has further to go, and the game stays in sight.
    let (travel, shade) = if layout.shape == Shape::Wide { (130.0, 0.55) } else { (100.0, 0.85) };
    panel.translation.y = percent(travel * (1.0 - openness.0));
    scrim.0 = Color::BLACK.with_alpha(shade * openness.0);
}
