//! Screen readers, through AccessKit.

use accesskit::{Action as Request, Live, Node as Described, Role as AccessRole, Toggled};
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    input_focus::{FocusCause, InputFocus},
    prelude::*,
};

use crate::gui::{
    action::Action,
    input::InputSource,
    overlay::Overlay,
    ui::{Does, Element, Readout, Role},
};

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .add_systems(Update, answer_requests.in_set(InputSource::Platform))
        .add_systems(
            Last,
            describe_screen
                .run_if(resource_changed::<Readout>.or_else(resource_changed::<Overlay>)),
        );
}

fn describe_screen(
    mut commands: Commands,
    readout: Res<Readout>,
    overlay: Res<Overlay>,
    window: Single<&Window>,
    described: Query<Entity, (With<Role>, With<AccessibilityNode>)>,
) {
    for entity in
        described.iter().filter(|&entity| readout.iter().all(|element| element.entity != entity))
    {
        commands.entity(entity).remove::<AccessibilityNode>();
    }
    for element in readout.iter() {
        let mut node = describe(element, &overlay.draft);
        node.set_transform(accesskit::Affine::scale(window.scale_factor().into()));
        commands.entity(element.entity).insert(AccessibilityNode(node));
    }
}

fn describe(element: &Element, draft: &str) -> Described {
    let mut node = Described::new(match element.role {
        Role::Text | Role::Cell | Role::Status | Role::Alert | Role::Dialog => AccessRole::Label,
        Role::Button | Role::Column => AccessRole::Button,
        Role::Choice { .. } => AccessRole::RadioButton,
        Role::Field => AccessRole::TextInput,
    });
    match element.role {
        Role::Status | Role::Dialog => node.set_live(Live::Polite),
        Role::Alert => node.set_live(Live::Assertive),
        Role::Choice { chosen } => node.set_toggled(Toggled::from(chosen)),
        Role::Field => node.set_value(draft),
        _ => {}
    }
    if node.role() == AccessRole::Label {
        node.set_value(element.label.as_str());
    } else {
        node.set_label(element.label.as_str());
        node.add_action(Request::Click);
        node.add_action(Request::Focus);
    }
    if !element.is_enabled {
        node.set_disabled();
    }
    let Rect { min, max } = element.rect;
    node.set_bounds(accesskit::Rect::new(min.x.into(), min.y.into(), max.x.into(), max.y.into()));
    node
}

pub fn answer_requests(
    mut requests: MessageReader<ActionRequest>,
    buttons: Query<&Does>,
    mut focus: ResMut<InputFocus>,
    mut actions: MessageWriter<Action>,
) {
    for request in requests.read() {
        let Some(entity) = Entity::try_from_bits(request.target_node.0) else { continue };
        match request.action {
            Request::Click => {
                actions.write_batch(buttons.get(entity).ok().and_then(|does| does.0.clone()));
            }
            Request::Focus => focus.set(entity, FocusCause::Navigated),
            _ => {}
        }
    }
}
