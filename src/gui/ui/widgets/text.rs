//! Words and pictures.

use bevy::{prelude::*, text::LineHeight};

use super::nodes::{column, each, row, square};
use crate::gui::{
    art::{Icon, StarIcon, Thumbnail},
    theme::Paint,
    ui::{
        UiStage,
        paint::{Fill, Ink},
        readout::{Caption, Role},
        typography::{LINE_HEIGHT, Shrunk, TextMeasurer, Type, set_fonts},
    },
};
use crate::{
    rules::{Game, Player},
    session::{Seats, scores::Stars},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, fit_lines.in_set(UiStage::Style).before(set_fonts));
}

fn styled(kind: Type, paint: Paint, words: String, layout: TextLayout) -> impl Bundle {
    (
        Text(words),
        kind,
        Ink(paint),
        layout,
        LineHeight::RelativeToFont(LINE_HEIGHT),
        Pickable::IGNORE,
    )
}

/// Text that wraps. A word too long for its line is broken.
pub fn text(kind: Type, paint: Paint, words: impl Into<String>) -> impl Bundle {
    aligned(Justify::Start, kind, paint, words)
}

pub fn aligned(
    justify: Justify,
    kind: Type,
    paint: Paint,
    words: impl Into<String>,
) -> impl Bundle {
    styled(kind, paint, words.into(), TextLayout::new(justify, LineBreak::WordOrCharacter))
}

/// Text that stands alone, so that a screen reader reads it out. A button's text needs none of this.
pub fn prose(kind: Type, paint: Paint, words: impl Into<String>) -> impl Bundle {
    (Role::Text, text(kind, paint, words))
}

/// A word or a number that keeps its size, and its line.
pub fn word(kind: Type, paint: Paint, words: impl Into<String>) -> impl Bundle {
    let node = Node { flex_shrink: 0.0, ..default() };
    (node, styled(kind, paint, words.into(), TextLayout::no_wrap()))
}

/// On a node whose [`Caption`] is drawn as large as will fit, up to the size of its type.
#[derive(Component)]
pub enum Fit {
    Line,
    /// It wraps, but never inside a word.
    Words,
}

/// Text that shrinks to stay on one line. It fills its parent, which must have a width of its own.
pub fn line(
    justify: JustifyContent,
    kind: Type,
    paint: Paint,
    words: impl Into<String>,
) -> impl Bundle {
    let words = words.into();
    (
        Fit::Line,
        Caption(words.clone()),
        Node {
            width: percent(100),
            min_width: px(0),
            justify_content: justify,
            overflow: Overflow::clip_x(),
            ..default()
        },
        children![word(kind, paint, words)],
    )
}

/// Centred text that shrinks so that no word is broken. Like a [`line`], it fills its parent.
pub fn squeezed(kind: Type, paint: Paint, words: String) -> impl Bundle {
    let node = Node { align_self: AlignSelf::Stretch, ..column(0.0) };
    let layout = TextLayout::new(Justify::Center, LineBreak::WordBoundary);
    (Fit::Words, Caption(words.clone()), node, children![styled(kind, paint, words, layout)])
}

fn fit_lines(
    mut commands: Commands,
    mut measurer: TextMeasurer,
    lines: Query<(&Fit, Ref<Caption>, Ref<ComputedNode>, &Children)>,
    mut texts: Query<(&Type, &mut Text)>,
) {
    for (fit, caption, node, children) in &lines {
        // A node has no width until its first layout.
        let width = node.size.x * node.inverse_scale_factor;
        if (caption.is_changed() || node.is_changed() || measurer.is_changed())
            && width > 0.0
            && let Ok((kind, mut text)) = texts.get_mut(children[0])
        {
            let (words, size) = match fit {
                Fit::Line => measurer.fit(*kind, &caption.0, width),
                Fit::Words => {
                    let sizes =
                        caption.0.split(' ').map(|word| measurer.fit(*kind, word, width).1.0);
                    let wrapped = sizes.fold(f32::MAX, f32::min);
                    // Words that only just fit can be measured as one line and drawn as two.
                    let (whole, Shrunk(unwrapped)) = measurer.fit(*kind, &caption.0, width - 2.0);
                    let is_close = whole == caption.0 && unwrapped >= wrapped - 1.0;
                    (caption.0.clone(), Shrunk(if is_close { unwrapped } else { wrapped }))
                }
            };
            text.set_if_neq(Text(words));
            commands.entity(children[0]).insert_if_neq(size);
        }
    }
}

pub fn icon(icon: Icon, paint: Paint, side: f32) -> impl Bundle {
    (icon, Ink(paint), square(side))
}

/// A word or two on a pill, in one of the three inks that catch the eye.
pub fn chip(ink: Paint, words: impl Into<String>) -> impl Bundle {
    let pill =
        Node { padding: UiRect::axes(px(12), px(4)), border_radius: BorderRadius::MAX, ..row(0.0) };
    (pill, Fill(ink.wash()), Role::Text, children![word(Type::SmallLabel, ink, words)])
}

/// A level's three stars, each `side` across.
pub fn star_row(Stars(earned): Stars, side: f32) -> impl Bundle {
    (row(0.1 * side), each(earned.map(|is_earned| (StarIcon { is_earned }, square(side)))))
}

/// A heading over some controls.
pub fn section(title: String, content: impl Bundle) -> impl Bundle {
    let heading = Node { margin: UiRect::new(px(4), px(4), px(4), px(0)), ..default() };
    (column(6.0), children![(heading, prose(Type::Small, Paint::Soft, title)), content])
}

/// A small picture of a game's board.
pub fn thumbnail(game: &Game, seats: &Seats, width: f32) -> impl Bundle + use<> {
    let colours = Player::BOTH.map(|player| seats.colour(player));
    let node = Node { height: px((width / Thumbnail::ASPECT_RATIO).round()), ..square(width) };
    (Thumbnail { grid: *game.grid(), colours }, node)
}
