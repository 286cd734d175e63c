//! What happens in the page, turned into the messages that the game already knows.

use bevy::prelude::*;
use serde::Deserialize;
use wasm_bindgen::closure::Closure;

use super::{StoreWorker, page};
use crate::{
    gui::{
        idle::Waker,
        input::{
            InputSource,
            keys::{Modifiers, Shortcut, shortcut},
        },
        links::OpenLink,
        navigation::GoBack,
        notices::NoticeBoard,
        requests::{CatchUp, Pasted, Shared},
        rules::Apply,
        ui::Operate,
    },
    session::{
        FileFault, Notice,
        online::{Alerts, OnlineCommand},
    },
    store::{Job, TOO_LARGE},
};

pub fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    page::on_activity(Closure::<dyn Fn()>::new(move || waker.wake()).into_js_value());
    let is_ours =
        |press: String| serde_json::from_str(&press).ok().and_then(KeyPress::meaning).is_some();
    page::on_key(Closure::<dyn Fn(String) -> bool>::new(is_ours).into_js_value());
    app.add_systems(Update, take_events.in_set(InputSource::Platform));
}

/// An `id` is an entity's bits, as text because a JavaScript number cannot hold them all.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
enum PageEvent {
    Press {
        id: String,
    },
    Focus {
        id: String,
    },
    Type {
        id: String,
        text: String,
    },
    Key(KeyPress),
    Back,
    Link(String),
    LookedAt,
    Pasted(String),
    Shared(String),
    Copied,
    NotCopied {
        text: String,
    },
    File {
        text: String,
    },
    FileTooLarge,
    FileUnreadable,
    #[serde(rename_all = "camelCase")]
    StorageNotKept {
        can_install: bool,
    },
    EngineUnavailable,
    EngineReady,
    Subscribed(Alerts),
    AlertsRefused,
}

#[derive(Deserialize)]
struct KeyPress {
    key: String,
    code: String,
    control: bool,
    shift: bool,
    repeat: bool,
}

impl KeyPress {
    fn meaning(self) -> Option<Shortcut> {
        // The browser's own paste needs no permission, so it keeps that key.
        shortcut(&self.key, &self.code, Modifiers { control: self.control, shift: self.shift })
            .filter(|&meaning| meaning != Shortcut::Paste)
    }
}

fn take_events(
    mut commands: Commands,
    mut notices: ResMut<NoticeBoard>,
    mut store: ResMut<StoreWorker>,
) {
    let entity = |id: String| Entity::try_from_bits(id.parse().ok()?);
    let commands = &mut commands;
    for event in page::take_events().iter().filter_map(|event| serde_json::from_str(event).ok()) {
        match event {
            PageEvent::Press { id } => write(commands, entity(id).map(Operate::Press)),
            PageEvent::Focus { id } => write(commands, entity(id).map(Operate::Focus)),
            PageEvent::Type { id, text } => {
                write(commands, entity(id).map(|field| Operate::Type(field, text)));
            }
            PageEvent::Key(press) => {
                let is_held = press.repeat;
                write(commands, press.meaning().filter(|meaning| !is_held || meaning.repeats()));
            }
            PageEvent::Back => write(commands, Some(GoBack)),
            PageEvent::Link(link) => write(commands, Some(OpenLink(link))),
            PageEvent::Pasted(text) => write(commands, Some(Pasted(text))),
            PageEvent::Shared(text) => write(commands, Some(Shared(text))),
            PageEvent::LookedAt => write(commands, Some(CatchUp)),
            PageEvent::File { text } => store.send(Job::Import(text)),
            PageEvent::Copied => notices.push(Notice::Copied),
            PageEvent::NotCopied { text } => notices.push(Notice::CopyByHand(text)),
            PageEvent::FileTooLarge => notices.push(Notice::ImportRefused(TOO_LARGE)),
            PageEvent::FileUnreadable => {
                notices.push(Notice::ImportRefused(FileFault::Unavailable))
            }
            PageEvent::StorageNotKept { can_install } => {
                notices.push(Notice::StorageNotKept { can_install });
            }
            PageEvent::Subscribed(alerts) => {
                write(commands, Some(Apply::of(OnlineCommand::SetAlerts(Some(alerts.into())))))
            }
            PageEvent::AlertsRefused => notices.push(Notice::AlertsRefused),
            PageEvent::EngineUnavailable => notices.push(Notice::EngineUnavailable),
            PageEvent::EngineReady => notices.withdraw(&Notice::EngineUnavailable),
        }
    }
}

fn write(commands: &mut Commands, message: Option<impl Message>) {
    if let Some(message) = message {
        commands.write_message(message);
    }
}
