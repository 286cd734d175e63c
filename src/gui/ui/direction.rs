//! Mirrors the panels for a language that is read from right to left. Screens are written left to
//! right, and are spawned again when the language changes.

use std::mem::swap;

use bevy::{ecs::system::SystemParam, prelude::*, text::EditableText, ui::InlineDirection};

use super::UiStage;
use crate::{
    gui::{art::Icon, language::Spoken},
    words::Direction,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            // Before the layout's own places are filled in, which are the window's and never mirrored.
            swap_sides.after(UiStage::Show).before(UiStage::Settle),
            (turn_rows, turn_arrows, align_text)
                .chain()
                .after(UiStage::Settle)
                .before(UiStage::Style),
        ),
    );
}

/// On what runs the same way in every language, with all that is in it: the board, and time.
#[derive(Component, Default)]
pub struct LeftToRight;

#[derive(SystemParam)]
struct Mirror<'w, 's> {
    spoken: Res<'w, Spoken>,
    parents: Query<'w, 's, &'static ChildOf>,
    exempt: Query<'w, 's, (), With<LeftToRight>>,
}

impl Mirror<'_, '_> {
    fn is_on(&self) -> bool {
        self.spoken.language.direction() == Direction::RightToLeft
    }

    /// Whether a node's place among its siblings is mirrored.
    fn moves(&self, node: Entity) -> bool {
        self.is_on() && !self.parents.iter_ancestors(node).any(|it| self.exempt.contains(it))
    }

    /// Whether its contents are.
    fn turns(&self, node: Entity) -> bool {
        self.moves(node) && !self.exempt.contains(node)
    }
}

fn swap_sides(mirror: Mirror, mut nodes: Query<(Entity, &mut Node), Added<Node>>) {
    for (entity, node) in nodes.iter_mut().filter(|&(entity, _)| mirror.moves(entity)) {
        let Node { left, right, margin, padding, border, .. } = node.into_inner();
        swap(left, right);
        swap(&mut margin.left, &mut margin.right);
        if mirror.turns(entity) {
            swap(&mut padding.left, &mut padding.right);
            swap(&mut border.left, &mut border.right);
        }
    }
}

/// Bevy's nodes do not inherit their direction.
fn turn_rows(mirror: Mirror, mut nodes: Query<(Entity, &mut Node), Changed<Node>>) {
    for (_, node) in nodes.iter_mut().filter(|&(entity, _)| mirror.turns(entity)) {
        node.map_unchanged(|node| &mut node.direction).set_if_neq(InlineDirection::Rtl);
    }
}

fn turn_arrows(mirror: Mirror, mut icons: Query<(Entity, &Icon, &mut ImageNode), Changed<Icon>>) {
    for (entity, icon, mut image) in &mut icons {
        let points = matches!(icon, Icon::Back | Icon::Next | Icon::Undo | Icon::Redo);
        image.flip_x = points && mirror.moves(entity);
    }
}

/// A line starts on the language's side, even if it is only a name in another script.
fn align_text(
    mirror: Mirror,
    mut texts: Query<&mut TextLayout, (Changed<TextLayout>, With<Text>, Without<EditableText>)>,
) {
    for mut text in &mut texts {
        text.justify = match (text.justify, mirror.is_on()) {
            (Justify::Start, false) | (Justify::End, true) => Justify::Left,
            (Justify::Start, true) | (Justify::End, false) => Justify::Right,
            _ => continue,
        };
    }
}
