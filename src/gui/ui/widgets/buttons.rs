//! Buttons of every shape. They are Bevy's, so each triggers `Activate`.

use bevy::{input_focus::tab_navigation::TabIndex, prelude::*, ui_widgets::Button};

use super::{nodes::*, text::*};
use crate::gui::{
    art::Icon,
    layout::{GAP, TOUCH_TARGET},
    theme::Paint,
    ui::{
        UiStage,
        paint::Look,
        readout::{Caption, Role},
        typography::Type,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, let_pointers_past_contents.in_set(UiStage::Settle));
}

/// What everything that can take the focus has.
pub fn focusable(role: Role) -> impl Bundle {
    (role, TabIndex(0), Outline::new(px(2), px(1), Color::NONE))
}

/// `node` with a ground, and large enough for a finger.
pub fn touchable(node: Node) -> Node {
    let at_least = |length| if length == Val::Auto { px(TOUCH_TARGET) } else { length };
    Node {
        min_width: at_least(node.min_width),
        min_height: at_least(node.min_height),
        ..rounded(node)
    }
}

/// A button of your own shape: add its children.
pub fn pressable(look: Look, node: Node) -> impl Bundle {
    (Button, look, focusable(Role::Button), touchable(node))
}

/// A row for [`button`]s, which share its width. Those that do not fit move to a second line.
pub fn button_row() -> Node {
    Node {
        flex_wrap: FlexWrap::Wrap,
        align_items: AlignItems::Stretch,
        row_gap: px(GAP),
        ..row(GAP)
    }
}

fn labelled() -> Node {
    Node {
        flex_grow: 1.0,
        max_width: percent(100),
        justify_content: JustifyContent::Center,
        padding: UiRect::axes(px(6), px(2)),
        ..row(GAP - 2.0)
    }
}

fn label(words: String) -> impl Bundle {
    yielding(aligned(Justify::Center, Type::Label, Paint::Ink, words))
}

/// It belongs in a [`button_row`].
pub fn button(look: Look, symbol: Icon, words: String) -> impl Bundle {
    picture_button(look, icon(symbol, Paint::Ink, 20.0), words)
}

pub fn word_button(look: Look, words: String) -> impl Bundle {
    (Name::new(words.clone()), pressable(look, labelled()), children![label(words)])
}

pub fn picture_button(look: Look, picture: impl Bundle, words: String) -> impl Bundle {
    (Name::new(words.clone()), pressable(look, labelled()), children![picture, label(words)])
}

/// An icon alone, with words for a screen reader.
pub fn icon_button(look: Look, symbol: Icon, words: String) -> impl Bundle {
    round_button(look, icon(symbol, Paint::Ink, 22.0), words)
}

pub fn round_button(look: Look, picture: impl Bundle, words: String) -> impl Bundle {
    let round = Node { border_radius: BorderRadius::MAX, ..touchable(square(TOUCH_TARGET)) };
    let face = children![picture];
    (Name::new(words.clone()), Button, look, focusable(Role::Button), round, Caption(words), face)
}

fn stacked(gap: f32) -> Node {
    Node { align_items: AlignItems::Center, justify_content: JustifyContent::Center, ..column(gap) }
}

/// For a screen's toolbar: an icon over a word.
pub fn tool(symbol: Icon, words: String) -> impl Bundle {
    (
        Name::new(words.clone()),
        pressable(Look::Flat, stacked(1.0)),
        children![
            icon(symbol, Paint::Ink, 22.0),
            line(JustifyContent::Center, Type::Tiny, Paint::Soft, words)
        ],
    )
}

/// The side of the picture on a [`tile`].
pub const TILE_PICTURE: f32 = 40.0;

/// A picture over a word or two, for a row or a grid of ways to go.
pub fn tile(look: Look, picture: impl Bundle, words: String) -> impl Bundle {
    // From the top, so that the pictures stay level when one tile's words wrap.
    let node = Node {
        justify_content: JustifyContent::Start,
        padding: UiRect::axes(px(1), px(6)),
        ..stacked(4.0)
    };
    (
        Name::new(words.clone()),
        pressable(look, node),
        children![
            (square(TILE_PICTURE), children![picture]),
            squeezed(Type::SmallLabel, Paint::Ink, words)
        ],
    )
}

pub fn icon_tile(look: Look, symbol: Icon, words: String) -> impl Bundle {
    tile(look, icon(symbol, Paint::Highlight, 28.0), words)
}

/// A wide button: a picture, a title over a second line (which may be empty), and an `end` such as
/// a [`chevron`].
pub fn list_row(
    look: Look,
    picture: impl Bundle,
    title: String,
    subtitle: String,
    end: impl Bundle,
) -> impl Bundle {
    let display = if subtitle.is_empty() { Display::None } else { Display::Flex };
    let second_line = (Node { display, ..default() }, text(Type::Small, Paint::Soft, subtitle));
    (
        Name::new(title.clone()),
        pressable(look, Node { padding: UiRect::axes(px(10), px(6)), ..row(12.0) }),
        children![
            picture,
            (rest(), children![text(Type::Label, Paint::Ink, title), second_line]),
            end
        ],
    )
}

pub fn chevron() -> impl Bundle {
    icon(Icon::Next, Paint::Soft, 18.0)
}

/// Bevy clicks the very node that was pressed, so a press on a button's icon that ended on its
/// word would be lost.
fn let_pointers_past_contents(
    mut commands: Commands,
    new: Query<Entity, (Added<Node>, Without<Look>, Without<Pickable>)>,
    parents: Query<&ChildOf>,
    controls: Query<(), With<Look>>,
) {
    for entity in &new {
        if parents.iter_ancestors(entity).any(|parent| controls.contains(parent)) {
            commands.entity(entity).insert(Pickable::IGNORE);
        }
    }
}
