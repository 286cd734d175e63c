//! Tells the page what is on screen, so that it can lay real elements over the canvas: for phone
//! keyboards, screen readers and Tab.

use bevy::{input_focus::InputFocus, prelude::*};
use serde::Serialize;

use super::page;
use crate::{
    gui::{
        layout::Layout,
        navigation::CurrentPlace,
        notices::NoticeBoard,
        preferences::Preferences,
        rules::Rules,
        ui::{Readout, Role, TextField},
    },
    session::PlayCommand,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, show_screen);
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Screen<'a> {
    elements: Vec<Element<'a>>,
    focused: Option<String>,
    can_go_back: bool,
    field_font_size: f32,
    ink: String,
    backdrop: String,
    /// Whether the page could reload into a new release without interrupting anything.
    is_between_games: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Element<'a> {
    id: String,
    role: Role,
    label: &'a str,
    enabled: bool,
    chosen: bool,
    /// Only as much as is in sight, so that nothing lies over what it has scrolled behind.
    rect: [f32; 4],
    value: Option<&'a str>,
    /// The most characters that a field takes.
    limit: Option<usize>,
    read_only: bool,
}

/// An entity's bits, as text because a JavaScript number cannot hold them all.
fn id(entity: Entity) -> String {
    entity.to_bits().to_string()
}

fn show_screen(
    readout: Res<Readout>,
    rules: Res<Rules>,
    layout: Res<Layout>,
    preferences: Res<Preferences>,
    notices: Res<NoticeBoard>,
    focus: Res<InputFocus>,
    place: CurrentPlace,
    fields: Query<&TextField>,
) {
    if !(readout.is_changed()
        || preferences.is_changed()
        || rules.is_changed()
        || focus.is_changed())
    {
        return;
    }
    let elements = readout.iter().map(|element| {
        let (field, seen) = (fields.get(element.entity).ok(), element.visible);
        Element {
            id: id(element.entity),
            role: element.role,
            label: &element.label,
            enabled: element.is_enabled,
            chosen: element.is_chosen,
            rect: [seen.min.x, seen.min.y, seen.width(), seen.height()],
            value: field.map(TextField::text),
            limit: field.map(|field| field.limit),
            read_only: field.is_some_and(TextField::is_read_only),
        }
    });
    let palette = preferences.palette();
    let css = |colour: Color| colour.to_srgba().to_hex();
    let screen = Screen {
        elements: elements.collect(),
        focused: focus.get().filter(|&entity| readout.find(entity).is_some()).map(id),
        can_go_back: place.can_go_back(),
        field_font_size: TextField::TYPE.size(&layout) * layout.scale,
        ink: css(palette.ink),
        backdrop: css(palette.backdrop[1]),
        is_between_games: !place.can_go_back()
            && rules.game().moves().is_empty()
            && !rules.allows(&PlayCommand::Undo.into())
            && !rules.series().can_redo()
            && notices.current().is_none(),
    };
    if let Ok(screen) = serde_json::to_string(&screen) {
        page::show(&screen);
    }
}
