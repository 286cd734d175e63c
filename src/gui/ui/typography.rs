//! Fonts and sizes.

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::{FontAtlasSet, FontCx, LayoutCx, TextBrush},
};
use parley::{FontFamily, StyleProperty};
use unicode_segmentation::UnicodeSegmentation;

use super::UiStage;
use crate::gui::{
    fonts::{Fallbacks, OWN_FAMILY},
    layout::Layout,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (drop_old_glyphs, set_fonts).chain().in_set(UiStage::Style));
}

/// No text is smaller, in UI pixels.
pub const LEAST_SIZE: f32 = 11.0;

/// In sizes of the text.
pub const LINE_HEIGHT: f32 = 1.25;
/// The size at which text is measured.
const EM: f32 = 100.0;

/// The few styles of text. Each size costs an atlas of glyphs.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Type {
    Display,
    Title,
    Heading,
    Label,
    #[default]
    Body,
    SmallLabel,
    Small,
    Tiny,
    /// For text that must fit a cell, however large the player likes text.
    Micro,
}

impl Type {
    /// In UI pixels.
    pub fn size(self, layout: &Layout) -> f32 {
        let normal = match self {
            Self::Display => 27.0,
            Self::Title => 21.0,
            Self::Heading => 17.0,
            Self::Label | Self::Body => 15.0,
            Self::SmallLabel | Self::Small => 13.0,
            Self::Tiny => 12.0,
            Self::Micro => return (layout.cell * 0.25).floor().clamp(LEAST_SIZE, 15.0),
        };
        (normal * layout.text_scale).round()
    }

    fn weight(self) -> FontWeight {
        match self {
            Self::Display | Self::Title | Self::Heading | Self::Label | Self::SmallLabel => {
                FontWeight::BOLD
            }
            _ => FontWeight::NORMAL,
        }
    }
}

/// Measures text as it will be set, with letters joined and other scripts in their own fonts.
#[derive(SystemParam)]
pub struct TextMeasurer<'w> {
    layout: Res<'w, Layout>,
    fallbacks: Res<'w, Fallbacks>,
    fonts: ResMut<'w, FontCx>,
    shaper: ResMut<'w, LayoutCx>,
}

impl TextMeasurer<'_> {
    /// Whether what it has measured may be out of date.
    pub fn is_changed(&self) -> bool {
        self.layout.is_changed() || self.fallbacks.is_changed()
    }

    /// `text` at a size of [`EM`], wrapped between words to `width`.
    fn set(&mut self, kind: Type, text: &str, width: Option<f32>) -> parley::Layout<TextBrush> {
        let mut builder = self.shaper.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(StyleProperty::FontFamily(FontFamily::named(OWN_FAMILY)));
        builder.push_default(StyleProperty::FontWeight(kind.weight().into()));
        builder.push_default(StyleProperty::FontSize(EM));
        let mut lines = builder.build(text);
        lines.break_all_lines(width);
        lines
    }

    fn ems(&mut self, kind: Type, text: &str) -> f32 {
        self.set(kind, text, None).full_width() / EM
    }

    pub fn width(&mut self, kind: Type, text: &str) -> f32 {
        self.ems(kind, text) * kind.size(&self.layout)
    }

    /// Whether `text` goes into `space` at its own size, with no word broken.
    pub fn holds(&mut self, kind: Type, text: &str, space: Vec2) -> bool {
        let space = space / kind.size(&self.layout);
        let lines = self.set(kind, text, Some(space.x * EM));
        lines.width() <= space.x * EM && lines.len() as f32 * LINE_HEIGHT <= space.y
    }

    /// `text` on one line of `width`: smaller if need be, and as a last resort cut short.
    pub fn fit(&mut self, kind: Type, text: &str, width: f32) -> (String, Shrunk) {
        let (full, ems) = (kind.size(&self.layout), self.ems(kind, text));
        let size = (width / ems).floor().clamp((0.55 * full).round().max(LEAST_SIZE), full);
        if ems * size <= width {
            return (text.to_owned(), Shrunk(size));
        }
        let cut = |end: usize| format!("{}…", &text[..end]);
        let ends = Vec::from_iter(text.grapheme_indices(true).map(|(start, _)| start));
        let fitting = ends.partition_point(|&end| self.ems(kind, &cut(end)) * size <= width);
        (cut(ends[..fitting].last().copied().unwrap_or(0)), Shrunk(size))
    }
}

/// The size at which a text fits, in place of its type's own.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Shrunk(pub f32);

pub fn set_fonts(
    layout: Res<Layout>,
    mut texts: Query<(Ref<Type>, Option<Ref<Shrunk>>, &mut TextFont)>,
) {
    for (kind, shrunk, mut font) in &mut texts {
        if !(layout.is_changed() || kind.is_changed() || shrunk.is_some_and(|s| s.is_changed())) {
            continue;
        }
        font.set_if_neq(TextFont {
            font: FontSource::Family(OWN_FAMILY.into()),
            font_size: FontSize::Px(shrunk.map_or(kind.size(&layout), |shrunk| shrunk.0)),
            weight: kind.weight(),
            ..default()
        });
    }
}

/// Bevy keeps an atlas for every size that it has ever drawn, so dragging a window's corner would
/// pile them up.
fn drop_old_glyphs(
    layout: Res<Layout>,
    mut drawn_at: Local<f32>,
    mut atlases: ResMut<FontAtlasSet>,
    mut fonts: Query<&mut TextFont>,
) {
    if std::mem::replace(&mut *drawn_at, layout.scale) != layout.scale {
        atlases.clear();
        fonts.iter_mut().for_each(|mut font| font.set_changed());
    }
}
