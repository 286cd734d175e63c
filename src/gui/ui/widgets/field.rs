//! A box to type in. The platform puts an editor in it: Bevy's in a window, an `<input>` in a page.
//!
//! It triggers `ValueChange<String>` at each edit, and `Activate` at Enter.

use bevy::prelude::*;

use super::{buttons::focusable, nodes::*, text::word};
use crate::gui::{
    layout::Layout,
    theme::Paint,
    ui::{
        UiStage,
        paint::{Edge, Fill},
        readout::{Caption, Role},
        typography::Type,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (size_fields, show_placeholders).in_set(UiStage::Settle));
}

#[derive(Component, Clone, Debug)]
pub struct TextField {
    text: String,
    /// The most characters that it takes.
    pub limit: usize,
    /// What it keeps of the text that is typed. With `None`, its text can only be selected.
    filter: Option<fn(&str) -> String>,
}

impl TextField {
    pub const TYPE: Type = Type::Heading;
    /// From the inside of the border to the text, in UI pixels.
    pub const PADDING: Vec2 = Vec2::new(12.0, 10.0);

    pub fn new(text: impl Into<String>, limit: usize, filter: fn(&str) -> String) -> Self {
        Self { text: text.into(), limit, filter: Some(filter) }
    }

    pub fn read_only(text: impl Into<String>) -> Self {
        let text = text.into();
        Self { limit: text.len(), text, filter: None }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn is_read_only(&self) -> bool {
        self.filter.is_none()
    }

    /// What it would hold after `typed`.
    pub fn kept(&self, typed: &str) -> String {
        self.filter.map_or_else(|| self.text.clone(), |filter| filter(typed))
    }

    pub fn take(&mut self, typed: &str) {
        self.text = self.kept(typed);
    }
}

#[derive(Component)]
struct Placeholder;

pub fn text_field(field: TextField, label: String, placeholder: String) -> impl Bundle {
    let [across, down] = TextField::PADDING.to_array().map(px);
    let inside = Node { position_type: PositionType::Absolute, left: across, ..default() };
    (
        Name::new(label.clone()),
        field,
        focusable(Role::Field),
        Caption(label),
        rounded(Node { padding: UiRect::axes(across, down), min_width: px(0), ..row(0.0) }),
        (Fill(Paint::Well), Edge(Paint::Faint)),
        children![(
            Placeholder,
            inside,
            Pickable::IGNORE,
            children![word(Type::Body, Paint::Soft, placeholder)]
        )],
    )
}

fn size_fields(layout: Res<Layout>, mut fields: Query<&mut Node, With<TextField>>) {
    let height = (1.25 * TextField::TYPE.size(&layout)).ceil() + 2.0 * TextField::PADDING.y + 4.0;
    for node in &mut fields {
        node.map_unchanged(|node| &mut node.height).set_if_neq(px(height));
    }
}

fn show_placeholders(
    fields: Query<&TextField, Changed<TextField>>,
    mut placeholders: Query<(&ChildOf, &mut Node), With<Placeholder>>,
) {
    for (parent, mut node) in &mut placeholders {
        if let Ok(field) = fields.get(parent.parent()) {
            set_shown(&mut node, field.text.is_empty());
        }
    }
}
