//! Places that are filled later: from a value, or by other features.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::gui::ui::UiStage;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, despawn_replaced.after(UiStage::Show).before(UiStage::Settle));
}

/// On a row, a column or a grid whose children are made from a `T`, and made again when that changes.
/// While it has no children it takes no room.
#[derive(Component)]
pub struct Slot<T>(Option<T>);

impl<T> Default for Slot<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> Slot<T> {
    pub fn show(
        &mut self,
        mut node: EntityCommands,
        value: T,
        fill: impl FnOnce(&mut ChildSpawnerCommands, &T),
    ) {
        if self.0.as_ref() != Some(&value) {
            node.queue(set_children_aside)
                .with_children(|parent| fill(parent, &value))
                .queue(hide_if_empty);
            self.0 = Some(value);
        }
    }
}

/// It stays until every system of the stage has had its say, since one may write to it.
#[derive(Component)]
struct Replaced;

fn set_children_aside(mut slot: EntityWorldMut) {
    let children = slot.get::<Children>().map_or(Vec::new(), |children| children.to_vec());
    slot.detach_all_children();
    slot.into_world_mut().insert_batch(children.into_iter().map(|child| (child, Replaced)));
}

fn despawn_replaced(mut commands: Commands, replaced: Query<Entity, With<Replaced>>) {
    replaced.iter().for_each(|entity| commands.entity(entity).despawn());
}

fn hide_if_empty(mut slot: EntityWorldMut) {
    let is_empty = slot.get::<Children>().is_none_or(|children| children.is_empty());
    if let Some(mut node) = slot.get_mut::<Node>() {
        let is_grid = !(node.grid_template_columns.is_empty() && node.grid_auto_columns.is_empty());
        node.display = match (is_empty, is_grid) {
            (true, _) => Display::None,
            (false, true) => Display::Grid,
            (false, false) => Display::Flex,
        };
    }
}

/// The one [`Slot`] for a `T`. A system that takes this runs only while there is one.
#[derive(SystemParam)]
pub struct Showing<'w, 's, T: Send + Sync + 'static> {
    commands: Commands<'w, 's>,
    slot: Single<'w, 's, (Entity, &'static mut Slot<T>)>,
}

impl<T: PartialEq + Send + Sync> Showing<'_, '_, T> {
    pub fn show(&mut self, value: T, fill: impl FnOnce(&mut ChildSpawnerCommands, &T)) {
        let (entity, slot) = &mut *self.slot;
        slot.show(self.commands.entity(*entity), value, fill);
    }
}

#[derive(Component, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank(u8);

/// An observer that adds a child to every `List` that is spawned, so that a feature can put its
/// button in another's list. Low ranks come first.
pub fn entry<List: Component, B: Bundle>(
    rank: u8,
    make: fn() -> B,
) -> impl Fn(On<Add, List>, Commands) {
    move |list, mut commands| {
        commands.entity(list.entity).with_child((make(), Rank(rank))).queue(sort_by_rank);
    }
}

fn sort_by_rank(mut list: EntityWorldMut) {
    let mut order = list.get::<Children>().map_or(Vec::new(), |children| children.to_vec());
    order.sort_by_key(|&child| list.world().get::<Rank>(child).copied());
    list.replace_children(&order);
}
