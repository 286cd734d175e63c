//! One of several: Bevy's radio buttons, each standing for a value.
//!
//! Observe `ValueChange<T>` on the group to learn of a choice, and call [`Choices::check`] to show
//! which one holds.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    ui::Checked,
    ui_widgets::{Button, RadioButton, RadioGroup, ValueChange, observe},
};

use super::{
    buttons::{focusable, touchable},
    nodes::*,
    text::line,
};
use crate::gui::{
    theme::Paint,
    ui::{
        paint::{Fill, Look},
        readout::Role,
        typography::Type,
    },
};

pub trait Value: Clone + PartialEq + Send + Sync + 'static {}
impl<T: Clone + PartialEq + Send + Sync + 'static> Value for T {}

#[derive(Component)]
pub struct Choice<T>(pub T);

/// A choice of your own shape, to be a child of a `RadioGroup`: add its children.
pub fn choice<T: Value>(value: T, look: Look, node: Node) -> impl Bundle {
    (
        RadioButton,
        Choice(value),
        look,
        focusable(Role::Choice),
        touchable(node),
        observe(tell_group::<T>),
    )
}

/// A button that is marked while its value holds, but can be pressed even so.
pub fn pick<T: Value>(value: T, look: Look, node: Node) -> impl Bundle {
    (Button, Choice(value), look, focusable(Role::Choice), touchable(node))
}

/// The track for a row of [`choice`]s that look [`Look::Flat`].
pub fn segments() -> impl Bundle {
    (RadioGroup, rounded(even_row(0.0)), Fill(Paint::Well))
}

/// A row of words, one of which is chosen.
pub fn segmented<T: Value>(options: impl IntoIterator<Item = (T, String)>) -> impl Bundle {
    (segments(), each(options.into_iter().map(|(value, words)| segment(value, words))))
}

/// The same in rows of three, for more than fit on one.
pub fn segment_grid<T: Value>(options: impl IntoIterator<Item = (T, String)>) -> impl Bundle {
    let node = Node { column_gap: px(0), row_gap: px(0), ..grid(3) };
    (
        RadioGroup,
        rounded(node),
        Fill(Paint::Well),
        each(options.into_iter().map(|(value, words)| segment(value, words))),
    )
}

pub fn segment<T: Value>(value: T, words: String) -> impl Bundle {
    let label = line(JustifyContent::Center, Type::Label, Paint::Ink, words);
    let node = Node { padding: UiRect::horizontal(px(2)), ..centred() };
    (choice(value, Look::Flat, node), children![label])
}

fn tell_group<T: Value>(
    checked: On<ValueChange<bool>>,
    mut commands: Commands,
    choices: Query<(&Choice<T>, &ChildOf)>,
) {
    if let Ok((Choice(value), group)) = choices.get(checked.source) {
        commands.trigger(ValueChange {
            source: group.parent(),
            value: value.clone(),
            is_final: true,
        });
    }
}

/// Every choice of a `T` that is on screen.
#[derive(SystemParam)]
pub struct Choices<'w, 's, T: Value> {
    commands: Commands<'w, 's>,
    choices: Query<'w, 's, (Entity, &'static Choice<T>, Has<Checked>)>,
}

impl<T: Value> Choices<'_, '_, T> {
    pub fn check(&mut self, current: T) {
        for (entity, Choice(value), is_checked) in &self.choices {
            match (*value == current, is_checked) {
                (true, false) => drop(self.commands.entity(entity).try_insert(Checked)),
                (false, true) => drop(self.commands.entity(entity).try_remove::<Checked>()),
                _ => {}
            }
        }
    }
}
