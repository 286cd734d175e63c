//! The screen as a list of what can be read and pressed, in order. The desktop turns it into
//! AccessKit nodes and the Tab order; the page turns it into real elements.

use bevy::{ecs::system::SystemParam, prelude::*, ui::UiSystems, window::PrimaryWindow};
use serde::Serialize;

use super::{Does, Screen, panels::Sheet, scrolling::overflow};

pub fn plugin(app: &mut App) {
    app.init_resource::<Readout>()
        .add_systems(PostUpdate, read_screen.after(UiSystems::PostLayout));
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(tag = "role", rename_all = "lowercase")]
pub enum Role {
    #[default]
    Text,
    /// The messages, to be spoken whenever they change.
    Status,
    /// A notice, to be spoken at once.
    Alert,
    /// The title of the open panel.
    Dialog,
    Button,
    Choice {
        chosen: bool,
    },
    Field,
    /// Drops a disc. Pointers go past it, to the board.
    Column,
    Cell,
}

/// What to say for an element, in place of the text inside it.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Caption(pub String);

#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    pub entity: Entity,
    pub role: Role,
    pub label: String,
    pub is_enabled: bool,
    /// In window pixels.
    pub rect: Rect,
    /// Whether it is in an area that has more than it can show, and so must be able to scroll.
    pub scrolls: bool,
}

/// While a panel is open, only that panel.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct Readout(Vec<Element>);

type Described<'a> = (
    &'a Node,
    &'a ComputedNode,
    &'a UiGlobalTransform,
    Option<&'a Role>,
    Option<&'a Caption>,
    Option<&'a Does>,
);

#[derive(SystemParam)]
struct Tree<'w, 's> {
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    nodes: Query<'w, 's, Described<'static>>,
    children: Query<'w, 's, &'static Children>,
    texts: Query<'w, 's, &'static Text>,
}

impl Tree<'_, '_> {
    fn read(&self, entity: Entity, scrolls: bool, elements: &mut Vec<Element>) {
        let Ok((node, computed, transform, role, caption, does)) = self.nodes.get(entity) else {
            return;
        };
        if node.display == Display::None {
            return;
        }
        if let Some(&role) = role {
            let scale = self.window.scale_factor();
            elements.push(Element {
                entity,
                role,
                label: caption
                    .map_or_else(|| self.text_inside(entity), |caption| caption.0.clone()),
                is_enabled: does.is_none_or(|does| does.0.is_some()),
                rect: Rect::from_center_size(transform.translation / scale, computed.size / scale),
                scrolls,
            });
        }
        let scrolls =
            scrolls || (node.overflow.y == OverflowAxis::Scroll && overflow(computed) > 0.0);
        for &child in self.children.get(entity).into_iter().flatten() {
            self.read(child, scrolls, elements);
        }
    }

    fn text_inside(&self, entity: Entity) -> String {
        let family = [entity].into_iter().chain(self.children.iter_descendants_depth_first(entity));
        let texts: Vec<&str> = self.texts.iter_many(family).map(|text| text.as_str()).collect();
        texts.join(", ")
    }
}

fn read_screen(
    tree: Tree,
    screen: Single<Entity, With<Screen>>,
    sheet: Option<Single<Entity, With<Sheet>>>,
    mut readout: ResMut<Readout>,
) {
    let mut elements = Vec::new();
    tree.read(sheet.map_or(*screen, |sheet| *sheet), false, &mut elements);
    readout.set_if_neq(Readout(elements));
}
