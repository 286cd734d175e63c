//! What happens in the page, turned into the actions and keys that the game already knows.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
    },
    prelude::*,
    ui_widgets::ScrollIntoView,
};
use serde::Deserialize;
use wasm_bindgen::closure::Closure;

use super::{Scribe, page};
use crate::{
    gui::{
        action::Action,
        idle::Waker,
        input::InputSource,
        overlay::{Field, Overlay},
        ui::Does,
    },
    store::{DocumentError, Job},
    words::{labels, storage},
};

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    page::on_activity(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    app.add_systems(Update, take_events.in_set(InputSource::Platform));
}

/// An `id` is an entity's bits, as text because a JavaScript number cannot hold them all.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum PageEvent {
    Press { id: String },
    Focus { id: String },
    Type { id: String, text: String },
    Key { name: String, repeat: bool },
    Copied,
    NotCopied { link: String },
    File { text: String },
    FileTooLarge,
    FileUnreadable { cause: String },
    EngineUnavailable,
}

fn take_events(
    mut commands: Commands,
    controls: Query<(Entity, Option<&Does>, Option<&Field>)>,
    window: Single<Entity, With<Window>>,
    mut actions: MessageWriter<Action>,
    mut keys: MessageWriter<KeyboardInput>,
    mut overlay: ResMut<Overlay>,
    mut scribe: ResMut<Scribe>,
) {
    let control = |id: String| controls.get(Entity::try_from_bits(id.parse().ok()?)?).ok();
    for event in page::take_events().iter().filter_map(|event| serde_json::from_str(event).ok()) {
        match event {
            PageEvent::Press { id } => {
                actions.write_batch(control(id).and_then(|(_, does, _)| does?.0.clone()));
            }
            PageEvent::Focus { id } => {
                if let Some((entity, ..)) = control(id) {
                    commands.trigger(ScrollIntoView { entity });
                }
            }
            PageEvent::Type { id, text } => {
                actions.write_batch(
                    control(id).and_then(|(.., field)| Some(Action::Type(*field?, text))),
                );
            }
            PageEvent::Key { name, repeat } => {
                keys.write_batch([ButtonState::Pressed, ButtonState::Released].map(|state| {
                    KeyboardInput {
                        key_code: KeyCode::Unidentified(NativeKeyCode::Unidentified),
                        logical_key: key(&name),
                        state,
                        text: None,
                        repeat,
                        window: *window,
                    }
                }));
            }
            PageEvent::File { text } => scribe.send(Job::Import(text)),
            PageEvent::Copied => overlay.notice = Some(labels::LINK_COPIED.to_owned()),
            PageEvent::NotCopied { link } => overlay.notice = Some(labels::copy_by_hand(&link)),
            PageEvent::FileTooLarge => {
                overlay.notice = Some(storage::import_refused(DocumentError::TooLarge))
            }
            PageEvent::FileUnreadable { cause } => {
                overlay.notice = Some(storage::import_refused(cause))
            }
            PageEvent::EngineUnavailable => {
                overlay.notice = Some(labels::ENGINE_UNAVAILABLE.to_owned())
            }
        }
    }
}

fn key(name: &str) -> Key {
    match name {
        "Enter" => Key::Enter,
        " " => Key::Space,
        "Escape" => Key::Escape,
        "ArrowLeft" => Key::ArrowLeft,
        "ArrowRight" => Key::ArrowRight,
        "ArrowUp" => Key::ArrowUp,
        "ArrowDown" => Key::ArrowDown,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Home" => Key::Home,
        "End" => Key::End,
        "Undo" => Key::Undo,
        "Redo" => Key::Redo,
        character => Key::Character(character.into()),
    }
}
