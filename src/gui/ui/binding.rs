//! Components that follow the [`View`].
//!
//! ```text
//! (Text::default(), follow(|view| Text(view.status().headline)))
//! ```
//!
//! Entities are updated in place, never respawned, so a button keeps its focus and a press
//! survives a disc landing in the middle of it.

use bevy::{ecs::component::Mutable, prelude::*};

use super::{
    UiStage, View,
    buttons::{Does, Look},
    readout::{Caption, Role},
    style::{DiscIcon, Ink, Type},
};

pub fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            refresh::<Node>,
            refresh::<Present>,
            refresh::<Text>,
            refresh::<TextLayout>,
            refresh::<Type>,
            refresh::<Ink>,
            refresh::<BackgroundColor>,
            refresh::<DiscIcon>,
            refresh::<Does>,
            refresh::<Look>,
            refresh::<Role>,
            refresh::<Caption>,
            hide_absent,
        )
            .chain()
            .in_set(UiStage::Bind),
    );
}

/// Something worked out from the view.
pub trait Derived<T>: Fn(&View) -> T + Send + Sync + 'static {}

impl<T, F: Fn(&View) -> T + Send + Sync + 'static> Derived<T> for F {}

type Refresh<C> = Box<dyn Fn(&View, &mut Mut<C>) + Send + Sync>;

#[derive(Component)]
pub struct Binding<C: Component>(Refresh<C>);

/// Keeps part of the entity's `C` up to date.
pub fn bind<C: Component + Clone + PartialEq>(
    update: impl Fn(&View, &mut C) + Send + Sync + 'static,
) -> Binding<C> {
    Binding(Box::new(move |view, component| {
        // On a copy, so that Bevy lays out and draws again only what has really changed.
        let mut updated = C::clone(component);
        update(view, &mut updated);
        component.set_if_neq(updated);
    }))
}

/// Gives the entity a `C` that is always `value` of the view.
pub fn follow<C: Component + Default + PartialEq>(value: impl Derived<C>) -> (C, Binding<C>) {
    (
        C::default(),
        Binding(Box::new(move |view, component| {
            component.set_if_neq(value(view));
        })),
    )
}

/// Centres the entity's text, or ranges it left.
pub fn justify(to: impl Derived<Justify>) -> Binding<TextLayout> {
    Binding(Box::new(move |view, layout| {
        if layout.justify != to(view) {
            layout.justify = to(view);
        }
    }))
}

/// The entity and its children take part in the layout only while `condition` holds.
pub fn when(condition: impl Derived<bool>) -> impl Bundle {
    follow(move |view| Present(condition(view)))
}

#[derive(Component, Default, PartialEq)]
struct Present(bool);

fn refresh<C: Component<Mutability = Mutable>>(
    view: View,
    mut bound: Query<(Ref<Binding<C>>, &mut C)>,
) {
    let is_changed = view.is_changed();
    for (binding, mut component) in &mut bound {
        if is_changed || binding.is_added() {
            (binding.0)(&view, &mut component);
        }
    }
}

fn hide_absent(mut nodes: Query<(&Present, &mut Node), Changed<Present>>) {
    for (Present(is_present), mut node) in &mut nodes {
        node.display = if *is_present { Display::Flex } else { Display::None };
    }
}
