//! Tells the page what is on screen, so that it can lay real elements over the canvas: for phone
//! keyboards, screen readers and Tab.

use bevy::prelude::*;
use serde::Serialize;

use super::page;
use crate::{
    gui::{
        overlay::Field,
        ui::{Readout, Role, Type, View},
    },
    rules::MAX_POSITION_BYTES,
    session::Name as PlayerName,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Last, show_screen);
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Screen<'a> {
    elements: Vec<Element<'a>>,
    draft: &'a str,
    field_font_size: f32,
    ink: String,
    focus: String,
    backdrop: String,
    /// Whether the page could reload into a new release without interrupting anything.
    is_between_games: bool,
}

#[derive(Serialize)]
struct Element<'a> {
    id: String,
    #[serde(flatten)]
    role: Role,
    label: &'a str,
    enabled: bool,
    scrolls: bool,
    rect: [f32; 4],
    /// The most characters that a field takes.
    limit: Option<usize>,
}

fn show_screen(view: View, readout: Res<Readout>, fields: Query<&Field>) {
    if !(readout.is_changed() || view.preferences.is_changed() || view.rules.is_changed()) {
        return;
    }
    let elements = readout.iter().map(|element| Element {
        id: element.entity.to_bits().to_string(),
        role: element.role,
        label: &element.label,
        enabled: element.is_enabled,
        scrolls: element.scrolls,
        rect: [element.rect.min.x, element.rect.min.y, element.rect.width(), element.rect.height()],
        limit: fields.get(element.entity).ok().map(|field| match field {
            Field::Name(_) => PlayerName::MAX_LENGTH,
            Field::Position => MAX_POSITION_BYTES,
        }),
    });
    let palette = view.preferences.palette();
    let css = |colour: Color| colour.to_srgba().to_hex();
    let screen = Screen {
        elements: elements.collect(),
        draft: &view.overlay.draft,
        field_font_size: Type::Heading.size(&view.layout) * view.layout.scale,
        ink: css(palette.ink),
        focus: css(palette.focus),
        backdrop: css(palette.backdrop[1]),
        is_between_games: view.rules.is_playing()
            && view.rules.game().moves().is_empty()
            && !view.rules.series().can_redo()
            && view.overlay.panel.is_none()
            && view.overlay.notice.is_none(),
    };
    if let Ok(screen) = serde_json::to_string(&screen) {
        page::show(&screen);
    }
}
