//! Screen readers, through AccessKit. Bevy keeps each node's bounds; this says what it is.

use accesskit::{Action as Request, Live, Node as Described, Role as AccessRole, Toggled};
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    prelude::*,
};

use crate::gui::{
    input::InputSource,
    ui::{Element, Operate, Readout, Role, TextField},
};

pub fn plugin(app: &mut App) {
    let is_stale = |readout: Res<Readout>, edited: Query<(), Changed<TextField>>| {
        readout.is_changed() || !edited.is_empty()
    };
    // Bevy hands nodes over in no particular order, unless their parents are described too.
    let container = || AccessibilityNode(Described::new(AccessRole::GenericContainer));
    app.register_required_components_with::<Node, _>(container)
        .add_message::<ActionRequest>()
        .add_systems(Update, answer_requests.in_set(InputSource::Platform))
        .add_systems(Last, (describe_screen.run_if(is_stale), pass_over_pictures));
}

fn describe_screen(
    readout: Res<Readout>,
    mut nodes: Query<(Entity, &mut AccessibilityNode, Option<&TextField>), With<Role>>,
) {
    for (entity, mut node, field) in &mut nodes {
        match readout.find(entity) {
            Some(element) => describe(&mut node, element, field),
            // Not `set_hidden`: as hidden subtrees come and go, AccessKit's thread on Linux panics.
            None => node.set_role(AccessRole::GenericContainer),
        }
    }
}

/// Bevy announces every picture, though the words beside it say the same.
fn pass_over_pictures(
    mut pictures: Query<&mut AccessibilityNode, (Changed<ImageNode>, Without<Role>)>,
) {
    pictures.iter_mut().for_each(|mut node| node.set_role(AccessRole::GenericContainer));
}

fn describe(node: &mut Described, element: &Element, field: Option<&TextField>) {
    node.set_role(match element.role {
        Role::Text | Role::Cell | Role::Status | Role::Alert | Role::Dialog => AccessRole::Label,
        Role::Button | Role::Column => AccessRole::Button,
        Role::Choice => AccessRole::RadioButton,
        Role::Field => AccessRole::TextInput,
    });
    match element.role {
        Role::Status | Role::Dialog => node.set_live(Live::Polite),
        Role::Alert => node.set_live(Live::Assertive),
        Role::Choice => node.set_toggled(Toggled::from(element.is_chosen)),
        Role::Field => node.set_value(field.map_or("", TextField::text)),
        _ => {}
    }
    if node.role() == AccessRole::Label {
        node.set_value(element.label.as_str());
    } else {
        node.set_label(element.label.as_str());
        node.add_action(Request::Click);
        node.add_action(Request::Focus);
    }
}

pub fn answer_requests(
    mut requests: MessageReader<ActionRequest>,
    mut operations: MessageWriter<Operate>,
) {
    for request in requests.read() {
        let Some(entity) = Entity::try_from_bits(request.target_node.0) else { continue };
        operations.write_batch(match request.action {
            Request::Click => Some(Operate::Press(entity)),
            Request::Focus => Some(Operate::Focus(entity)),
            _ => None,
        });
    }
}
