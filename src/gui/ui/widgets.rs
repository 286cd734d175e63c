//! The small bundles that every screen is made of.

use bevy::{ecs::spawn::SpawnIter, prelude::*, text::LineHeight};

use super::{
    View,
    binding::{Derived, follow},
    buttons::{Does, Look},
    readout::Role,
    style::{DiscIcon, Edged, Ink, Type},
};
use crate::{
    gui::{
        action::Action,
        layout::{GAP, TOUCH_TARGET},
        theme::Palette,
    },
    session::Colour,
};

pub const CORNER: f32 = 12.0;

/// Text that never changes, where a widget expects text that might.
pub fn fixed(words: impl Into<String>) -> impl Derived<String> {
    let words = words.into();
    move |_: &View| words.clone()
}

pub fn each<B: Bundle>(children: impl IntoIterator<Item = B>) -> impl Bundle {
    Children::spawn(SpawnIter(Vec::from_iter(children).into_iter()))
}

/// Pins a node to a rectangle of the layout.
pub fn place(node: &mut Node, rect: Rect) {
    node.position_type = PositionType::Absolute;
    (node.left, node.top) = (px(rect.min.x), px(rect.min.y));
    (node.width, node.height) = (px(rect.width()), px(rect.height()));
}

/// Children side by side. Buttons that do not fit move to a second line.
pub fn row() -> Node {
    Node {
        flex_wrap: FlexWrap::Wrap,
        column_gap: px(GAP - 2.0),
        row_gap: px(GAP),
        flex_shrink: 0.0,
        ..default()
    }
}

pub fn column(gap: f32) -> Node {
    Node { flex_direction: FlexDirection::Column, row_gap: px(gap), flex_shrink: 0.0, ..default() }
}

pub fn centred() -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..default() }
}

pub fn fill(colour: impl Fn(&Palette) -> Color + Send + Sync + 'static) -> impl Bundle {
    follow(move |view| BackgroundColor(colour(view.preferences.palette())))
}

/// Gives a node with a border the look of a card.
pub fn surface() -> impl Bundle {
    (Edged, fill(|palette| palette.surface))
}

/// Text with no style of its own yet. A word too long for its line is broken.
pub fn words(words: impl Derived<String>) -> impl Bundle {
    (
        follow(move |view| Text(words(view))),
        TextLayout::linebreak(LineBreak::WordOrCharacter),
        LineHeight::RelativeToFont(1.27),
    )
}

pub fn text(kind: Type, ink: Ink, content: impl Derived<String>) -> impl Bundle {
    (kind, ink, words(content))
}

/// Text that a screen reader reads out too.
pub fn prose(kind: Type, ink: Ink, content: impl Derived<String>) -> impl Bundle {
    (Role::Text, text(kind, ink, content))
}

/// Text on one line.
pub fn line(kind: Type, ink: Ink, content: impl Derived<String>) -> impl Bundle {
    (
        kind,
        ink,
        follow(move |view| Text(content(view))),
        TextLayout::no_wrap(),
        LineHeight::RelativeToFont(1.27),
    )
}

pub fn disc_icon(colour: impl Derived<Colour>) -> impl Bundle {
    follow(move |view| DiscIcon(Some(colour(view))))
}

pub fn square(side: f32) -> Node {
    Node { width: px(side), height: px(side), flex_shrink: 0.0, ..default() }
}

/// Makes an entity act when it is pressed.
pub fn does(action: impl Derived<Option<Action>>) -> impl Bundle {
    follow(move |view| Does(action(view).and_then(|action| view.offer(action))))
}

pub fn button_node() -> Node {
    Node {
        flex_grow: 1.0,
        flex_basis: px(0),
        min_height: px(TOUCH_TARGET),
        padding: UiRect::horizontal(px(1)),
        border: UiRect::all(px(2)),
        border_radius: BorderRadius::all(px(CORNER)),
        ..centred()
    }
}

/// It keeps its button wide enough to touch, however short the word.
fn button_label(label: impl Derived<String>) -> impl Bundle {
    (
        Node { min_width: px(TOUCH_TARGET - 6.0), ..centred() },
        children![line(Type::Label, Ink::Plain, label)],
    )
}

/// A button whose words and action follow the view.
pub fn live_button(
    look: Look,
    label: impl Derived<String>,
    action: impl Derived<Option<Action>>,
) -> impl Bundle {
    (button_node(), look, Role::Button, does(action), children![button_label(label)])
}

pub fn button(label: &'static str, action: impl Into<Action>) -> impl Bundle {
    let action = action.into();
    (Name::new(label), live_button(Look::Plain, fixed(label), move |_| Some(action.clone())))
}

pub fn accent_button(label: &'static str, action: impl Derived<Option<Action>>) -> impl Bundle {
    (Name::new(label), live_button(Look::Accent, fixed(label), action))
}

/// One of a set of options.
pub fn choice(
    label: impl Derived<String>,
    is_chosen: impl Derived<bool> + Clone,
    action: impl Derived<Action>,
) -> impl Bundle {
    let is_lit = is_chosen.clone();
    (
        button_node(),
        follow(move |view| if is_lit(view) { Look::Accent } else { Look::Plain }),
        follow(move |view| Role::Choice { chosen: is_chosen(view) }),
        does(move |view| Some(action(view))),
        children![button_label(label)],
    )
}

/// A wide button with a second line of smaller text.
pub fn tile(
    title: impl Derived<String>,
    subtitle: impl Derived<String>,
    action: impl Derived<Option<Action>>,
) -> impl Bundle {
    (
        Node {
            flex_direction: FlexDirection::Column,
            align_items: AlignItems::Stretch,
            padding: UiRect::axes(px(10), px(5)),
            min_width: px(0),
            ..button_node()
        },
        Look::Plain,
        Role::Button,
        does(action),
        children![text(Type::Label, Ink::Plain, title), text(Type::Small, Ink::Soft, subtitle)],
    )
}
