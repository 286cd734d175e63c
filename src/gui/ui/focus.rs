//! The keyboard's focus. Bevy moves it with Tab; this keeps it on things that can be seen.

use bevy::{
    input::common_conditions::input_just_pressed,
    input_focus::{
        FocusCause, InputFocus, InputFocusSystems, InputFocusVisible,
        tab_navigation::{TabIndex, TabNavigationPlugin},
    },
    prelude::*,
    ui_widgets::ScrollIntoView,
};

use super::readout::{Readout, Role, read_screen};
use crate::gui::navigation::{CurrentPlace, Sheet};

pub fn plugin(app: &mut App) {
    if !app.is_plugin_added::<TabNavigationPlugin>() {
        app.add_plugins(TabNavigationPlugin);
    }
    app.init_resource::<Opener>().add_systems(OnExit(Sheet::NONE), remember_opener).add_systems(
        PostUpdate,
        (
            mark_tab_stops.run_if(resource_changed::<Readout>),
            reveal_focus.run_if(input_just_pressed(KeyCode::Tab)),
            keep_focus_in_sight,
            scroll_to_focus.run_if(resource_changed::<InputFocus>),
        )
            .chain()
            .after(read_screen)
            .after(InputFocusSystems::FocusChangeEvents),
    );
}

/// What had the focus when the sheet opened.
#[derive(Resource, Default)]
struct Opener(Option<Entity>);

fn remember_opener(focus: Res<InputFocus>, mut opener: ResMut<Opener>) {
    opener.0 = focus.get();
}

/// Bevy's Tab would also stop at what is hidden, switched off or under a sheet.
fn mark_tab_stops(readout: Res<Readout>, mut controls: Query<(Entity, &mut TabIndex), With<Role>>) {
    for (entity, mut index) in &mut controls {
        let is_stop = readout.find(entity).is_some_and(|it| it.is_enabled && it.role.is_control());
        index.set_if_neq(TabIndex(if is_stop { 0 } else { -1 }));
    }
}

/// Bevy's Tab never enters a modal group, and a sheet that a click opened holds no focus yet.
fn reveal_focus(mut is_visible: ResMut<InputFocusVisible>) {
    is_visible.0 = true;
}

fn keep_focus_in_sight(
    readout: Res<Readout>,
    place: CurrentPlace,
    is_visible: Res<InputFocusVisible>,
    mut opener: ResMut<Opener>,
    mut focus: ResMut<InputFocus>,
) {
    let opener = if place.is_covered() { None } else { opener.0.take() };
    let held = focus.get().and_then(|entity| readout.find(entity));
    let wanted = match held {
        Some(element) if element.role == Role::Field => Some(element),
        // A button that was clicked gives the focus up, so that Enter stays with the board.
        _ if !is_visible.0 => None,
        Some(element) => Some(element),
        None if place.is_covered() => {
            let controls = readout.iter().filter(|element| element.role.is_control());
            controls.min_by_key(|element| element.role != Role::Field)
        }
        None => opener.and_then(|entity| readout.find(entity)),
    };
    match wanted.map(|element| element.entity) {
        Some(entity) if focus.get() != Some(entity) => focus.set(entity, FocusCause::Navigated),
        // Even from the window: while that has the focus, Bevy tells a screen reader nothing.
        None if focus.get().is_some() => focus.clear(),
        _ => {}
    }
}

fn scroll_to_focus(
    mut commands: Commands,
    focus: Res<InputFocus>,
    is_visible: Res<InputFocusVisible>,
    readout: Res<Readout>,
) {
    if let Some(element) = focus.get().and_then(|entity| readout.find(entity))
        && is_visible.0
    {
        commands.trigger(ScrollIntoView { entity: element.entity });
    }
}
