//! Fonts and sizes.

use bevy::{prelude::*, text::FontAtlasSet};
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};
use unicode_segmentation::UnicodeSegmentation;

use super::UiStage;
use crate::gui::layout::Layout;

pub fn plugin(app: &mut App) {
    app.init_resource::<Fonts>()
        .add_systems(Update, (drop_old_glyphs, set_fonts).chain().in_set(UiStage::Style));
}

/// No text is smaller, in UI pixels.
pub const LEAST_SIZE: f32 = 11.0;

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

    fn is_bold(self) -> bool {
        matches!(self, Self::Display | Self::Title | Self::Heading | Self::Label | Self::SmallLabel)
    }

    /// `text` on one line of `width`: smaller if need be, and as a last resort cut short.
    pub(super) fn fit(self, text: &str, width: f32, layout: &Layout) -> (String, Shrunk) {
        let face = if self.is_bold() { notosans::BOLD_TTF } else { notosans::REGULAR_TTF };
        let font = FontRef::new(face).expect("the embedded font is sound");
        let (glyphs, metrics) =
            (font.charmap(), font.glyph_metrics(Size::new(100.0), LocationRef::default()));
        let ems = |text: &str| -> f32 {
            let advance = |c| metrics.advance_width(glyphs.map(c).unwrap_or_default());
            text.chars().filter_map(advance).sum::<f32>() / 100.0
        };
        let full = self.size(layout);
        let size = (width / ems(text)).floor().clamp((0.55 * full).round().max(LEAST_SIZE), full);
        let mut room = width / size;
        if ems(text) <= room {
            return (text.to_owned(), Shrunk(size));
        }
        room -= ems("…");
        let fitting = text.graphemes(true).take_while(|character| {
            room -= ems(character);
            room >= 0.0
        });
        (fitting.chain(["…"]).collect(), Shrunk(size))
    }
}

/// The size at which a text fits, in place of its type's own.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct Shrunk(pub f32);

#[derive(Resource)]
pub struct Fonts {
    regular: Handle<Font>,
    bold: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut load = |bytes: &[u8]| world.add_asset(Font::from_bytes(bytes.to_vec()));
        Self { regular: load(notosans::REGULAR_TTF), bold: load(notosans::BOLD_TTF) }
    }
}

pub fn set_fonts(
    layout: Res<Layout>,
    fonts: Res<Fonts>,
    mut texts: Query<(Ref<Type>, Option<Ref<Shrunk>>, &mut TextFont)>,
) {
    for (kind, shrunk, mut font) in &mut texts {
        if !(layout.is_changed() || kind.is_changed() || shrunk.is_some_and(|s| s.is_changed())) {
            continue;
        }
        let (handle, weight) = if kind.is_bold() {
            (&fonts.bold, FontWeight::BOLD)
        } else {
            (&fonts.regular, FontWeight::NORMAL)
        };
        font.set_if_neq(TextFont {
            font: handle.clone().into(),
            font_size: FontSize::Px(shrunk.map_or(kind.size(&layout), |shrunk| shrunk.0)),
            weight,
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
