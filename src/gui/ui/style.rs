//! Fonts and colours. Widgets say what a thing is for; the theme says how that looks.

use bevy::{platform::collections::HashMap, prelude::*, text::FontAtlasSet};
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
};
use unicode_segmentation::UnicodeSegmentation;

use super::{
    UiStage,
    buttons::{Does, Look, paint_buttons},
};
use crate::{
    gui::{board::DiscIconMaterial, layout::Layout, preferences::Preferences},
    session::Colour,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Fonts>().add_systems(
        Update,
        (drop_old_glyphs, set_type, set_ink, set_edges, paint_buttons, paint_icons)
            .chain()
            .in_set(UiStage::Style),
    );
}

/// The few sizes of text. Each costs an atlas of glyphs.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Type {
    Title,
    Heading,
    Label,
    #[default]
    Body,
    Small,
    Tiny,
    /// Tiny text that must fit a cell, however large the player likes text.
    Micro,
}

impl Type {
    /// In UI pixels.
    pub fn size(self, layout: &Layout) -> f32 {
        let normal = match self {
            Self::Title => 24.0,
            Self::Heading => 18.0,
            Self::Label | Self::Body => 15.0,
            Self::Small => 13.0,
            Self::Tiny => 11.0,
            Self::Micro => return (layout.cell * 0.25).floor().min(13.0),
        };
        (normal * layout.text_scale).round()
    }

    fn is_bold(self) -> bool {
        matches!(self, Self::Title | Self::Heading | Self::Label)
    }

    /// `text`, cut short with an ellipsis if it is wider than `width`.
    pub fn fit(self, text: &str, width: f32, layout: &Layout) -> String {
        let Ok(font) =
            FontRef::new(if self.is_bold() { notosans::BOLD_TTF } else { notosans::REGULAR_TTF })
        else {
            return text.to_owned();
        };
        let (glyphs, metrics) = (
            font.charmap(),
            font.glyph_metrics(Size::new(self.size(layout)), LocationRef::default()),
        );
        let measure = |text: &str| -> f32 {
            text.chars()
                .filter_map(|c| metrics.advance_width(glyphs.map(c).unwrap_or_default()))
                .sum()
        };
        if measure(text) <= width {
            return text.to_owned();
        }
        let mut room = width - measure("…");
        let fitting = text.graphemes(true).take_while(|character| {
            room -= measure(character);
            room >= 0.0
        });
        fitting.chain(["…"]).collect()
    }
}

#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Ink {
    #[default]
    Plain,
    Soft,
    OnVerdict,
}

/// A border in the theme's colour for edges.
#[derive(Component)]
pub struct Edged;

#[derive(Component, Clone, Copy, Default, PartialEq)]
pub struct DiscIcon(pub Option<Colour>);

#[derive(Resource)]
struct Fonts {
    regular: Handle<Font>,
    bold: Handle<Font>,
}

impl FromWorld for Fonts {
    fn from_world(world: &mut World) -> Self {
        let mut load = |bytes: &[u8]| world.add_asset(Font::from_bytes(bytes.to_vec()));
        Self { regular: load(notosans::REGULAR_TTF), bold: load(notosans::BOLD_TTF) }
    }
}

fn set_type(layout: Res<Layout>, fonts: Res<Fonts>, mut texts: Query<(Ref<Type>, &mut TextFont)>) {
    for (kind, mut font) in
        texts.iter_mut().filter(|(kind, _)| kind.is_changed() || layout.is_changed())
    {
        let (handle, weight) = if kind.is_bold() {
            (&fonts.bold, FontWeight::BOLD)
        } else {
            (&fonts.regular, FontWeight::NORMAL)
        };
        font.set_if_neq(TextFont {
            font: handle.clone().into(),
            font_size: FontSize::Px(kind.size(&layout)),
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

/// Text on a button takes its colour from the button's state.
fn set_ink(
    preferences: Res<Preferences>,
    mut texts: Query<(Entity, &Ink, &mut TextColor)>,
    parents: Query<&ChildOf>,
    buttons: Query<(&Does, &Look)>,
) {
    let palette = preferences.palette();
    for (entity, ink, mut colour) in &mut texts {
        let button = parents.iter_ancestors(entity).find_map(|ancestor| buttons.get(ancestor).ok());
        colour.set_if_neq(TextColor(match (button, ink) {
            (Some((Does(None), _)), _) => palette.disabled_ink,
            (Some((_, Look::Accent)), _) => palette.on_accent,
            (_, Ink::Plain) => palette.ink,
            (_, Ink::Soft) => palette.soft_ink,
            (_, Ink::OnVerdict) => palette.on_verdict,
        }));
    }
}

fn set_edges(preferences: Res<Preferences>, mut borders: Query<&mut BorderColor, With<Edged>>) {
    for mut border in &mut borders {
        border.set_if_neq(BorderColor::all(preferences.palette().edge));
    }
}

fn paint_icons(
    mut commands: Commands,
    icons: Query<(Entity, &DiscIcon), Changed<DiscIcon>>,
    mut materials: ResMut<Assets<DiscIconMaterial>>,
    mut mixed: Local<HashMap<Colour, Handle<DiscIconMaterial>>>,
) {
    for (entity, colour) in icons.iter().filter_map(|(entity, icon)| Some((entity, icon.0?))) {
        let paint = mixed.entry(colour).or_insert_with(|| materials.add(colour));
        commands.entity(entity).insert(MaterialNode(paint.clone()));
    }
}
