//! The screen as a list of what can be read and pressed, in order. The desktop turns it into
//! AccessKit nodes, the page into real elements, and the tests into assertions.

use bevy::{
    a11y::AccessibilityNode,
    ecs::{query::QueryData, system::SystemParam},
    prelude::*,
    ui::{CalculatedClip, Checked, InteractionDisabled, UiSystems},
    window::PrimaryWindow,
};
use serde::Serialize;

pub fn plugin(app: &mut App) {
    app.init_resource::<Readout>()
        .add_systems(PostUpdate, read_screen.after(UiSystems::PostLayout));
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[require(AccessibilityNode)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    #[default]
    Text,
    /// The messages, to be spoken whenever they change.
    Status,
    /// A notice, to be spoken at once.
    Alert,
    /// The title of the open sheet.
    Dialog,
    Button,
    Choice,
    Field,
    /// Drops a disc. Pointers go past it, to the board.
    Column,
    Cell,
}

impl Role {
    /// Whether it is a thing for a finger and for Tab.
    pub fn is_control(self) -> bool {
        matches!(self, Self::Button | Self::Choice | Self::Field)
    }
}

/// What to say for a node, in place of the text inside it.
#[derive(Component, Clone, Debug, Default, PartialEq)]
pub struct Caption(pub String);

/// A root that can be read. Only the one in front is.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Plane {
    Screen,
    Sheet,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Element {
    pub entity: Entity,
    pub role: Role,
    pub label: String,
    pub is_enabled: bool,
    pub is_chosen: bool,
    /// In window pixels.
    pub rect: Rect,
    /// The part of it that is not scrolled out of sight.
    pub visible: Rect,
}

#[derive(Resource, Default, Deref, PartialEq)]
pub struct Readout(Vec<Element>);

impl Readout {
    pub fn find(&self, entity: Entity) -> Option<&Element> {
        self.iter().find(|element| element.entity == entity)
    }
}

#[derive(QueryData)]
struct Described {
    node: &'static Node,
    computed: &'static ComputedNode,
    transform: &'static UiGlobalTransform,
    clip: Option<&'static CalculatedClip>,
    role: Option<&'static Role>,
    caption: Option<&'static Caption>,
    text: Option<&'static Text>,
    is_disabled: Has<InteractionDisabled>,
    is_checked: Has<Checked>,
}

#[derive(SystemParam)]
pub struct Tree<'w, 's> {
    window: Single<'w, 's, &'static Window, With<PrimaryWindow>>,
    nodes: Query<'w, 's, Described>,
    children: Query<'w, 's, &'static Children>,
}

impl Tree<'_, '_> {
    fn shown(&self, entity: Entity) -> Option<DescribedItem<'_, '_>> {
        self.nodes.get(entity).ok().filter(|described| described.node.display != Display::None)
    }

    fn read(&self, entity: Entity, elements: &mut Vec<Element>) {
        let Some(node) = self.shown(entity) else { return };
        if let Some(&role) = node.role {
            let scale = self.window.scale_factor();
            let in_window = |rect: Rect| Rect { min: rect.min / scale, max: rect.max / scale };
            let rect = Rect::from_center_size(node.transform.translation, node.computed.size);
            elements.push(Element {
                entity,
                role,
                label: self.words(entity).join(", "),
                is_enabled: !node.is_disabled,
                is_chosen: node.is_checked,
                rect: in_window(rect),
                visible: in_window(node.clip.map_or(rect, |clip| rect.intersect(clip.clip))),
            });
        }
        self.children.relationship_sources(entity).for_each(|child| self.read(child, elements));
    }

    fn words(&self, entity: Entity) -> Vec<&str> {
        let Some(node) = self.shown(entity) else { return Vec::new() };
        match node.caption.map(|caption| &caption.0).or(node.text.map(|text| &text.0)) {
            Some(words) => Vec::from_iter(Some(words.as_str()).filter(|words| !words.is_empty())),
            None => self
                .children
                .relationship_sources(entity)
                .flat_map(|child| self.words(child))
                .collect(),
        }
    }
}

pub fn read_screen(tree: Tree, roots: Query<(Entity, &Plane)>, mut readout: ResMut<Readout>) {
    let mut elements = Vec::new();
    if let Some((front, _)) = roots.iter().max_by_key(|&(_, plane)| plane) {
        tree.read(front, &mut elements);
    }
    elements.retain(|element| !element.label.is_empty());
    readout.set_if_neq(Readout(elements));
}
