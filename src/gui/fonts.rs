//! The game's own font, and others for the characters that it lacks, found when they first appear.

use std::collections::HashSet;

use bevy::{
    ecs::system::SystemParam,
    prelude::*,
    text::{EditableText, FontCx},
};
use parley::fontique::{Collection, FamilyId, FontInfoOverride, QueryStatus, Script};

use super::{GameSystems, language::Spoken, platform::FontLibrary};
use crate::words::Language;

pub(super) fn plugin(app: &mut App) {
    let mut context = app.world_mut().resource_mut::<FontCx>();
    for face in FontLibrary::own_faces() {
        let name = FontInfoOverride { family_name: Some(OWN_FAMILY), ..default() };
        context.collection.register_fonts(face, Some(name));
    }
    app.init_resource::<Fallbacks>()
        .init_resource::<FontLibrary>()
        .add_systems(Update, (find_new_characters, apply_fallbacks).chain().after(GameSystems::Ui));
}

/// Noto Sans, under a name that no other font of the system or of a host program has.
pub const OWN_FAMILY: &str = "Connect 4";

/// Parley tries this script's fallbacks for text in any script, so one list serves them all.
const ANY_SCRIPT: Script = Script::from_bytes(*b"Hani");

/// Each family with the language that it is meant for. Text is set again when this changes.
#[derive(Resource, Default)]
pub struct Fallbacks(Vec<(FamilyId, Option<Language>)>);

#[derive(SystemParam)]
pub struct Fonts<'w> {
    context: ResMut<'w, FontCx>,
    fallbacks: ResMut<'w, Fallbacks>,
}

impl Fonts<'_> {
    pub fn collection(&mut self) -> &mut Collection {
        &mut self.context.collection
    }

    /// `family` must be in the collection.
    pub fn fall_back_on(&mut self, family: &str, language: Option<Language>) {
        if let Some(id) = self.collection().family_id(family)
            && !self.fallbacks.0.contains(&(id, language))
        {
            self.fallbacks.0.push((id, language));
            self.collection().append_fallbacks(ANY_SCRIPT, [id].into_iter());
        }
    }

    pub fn can_draw(&mut self, character: char) -> bool {
        let context = &mut self.context.context;
        let mut query = context.collection.query(&mut context.source_cache);
        query.set_families([OWN_FAMILY]);
        query.set_fallbacks(ANY_SCRIPT);
        let mut is_found = false;
        query.matches_with(|font| {
            is_found = font.charmap().and_then(|map| map.map(character)).is_some_and(|id| id != 0);
            if is_found { QueryStatus::Stop } else { QueryStatus::Continue }
        });
        is_found
    }
}

/// Joiners, marks of direction and the like, which need no glyph.
pub fn is_unseen(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}')
}

fn find_new_characters(
    texts: Query<&Text, Changed<Text>>,
    editors: Query<&EditableText>,
    spoken: Res<Spoken>,
    mut library: ResMut<FontLibrary>,
    mut fonts: Fonts,
    mut seen: Local<HashSet<char>>,
) {
    // The raw text has what an input method is still composing.
    let typed = editors.iter().map(|text| text.editor().raw_text());
    let characters = texts.iter().map(|text| text.as_str()).chain(typed).flat_map(str::chars);
    let lacking: String = characters
        .filter(|&it| !it.is_ascii() && seen.insert(it) && !is_unseen(it) && !fonts.can_draw(it))
        .collect();
    if !lacking.is_empty() {
        library.find(&lacking, spoken.language, &mut fonts);
    }
}

/// The spoken language's fonts come first, because Japanese and Chinese draw one character
/// differently.
fn apply_fallbacks(spoken: Res<Spoken>, mut fonts: Fonts, mut texts: Query<&mut TextFont>) {
    if spoken.is_changed() || fonts.fallbacks.is_changed() {
        let mut families = fonts.fallbacks.0.clone();
        families.sort_by_key(|&(_, meant)| (meant != Some(spoken.language), meant.is_none()));
        fonts.collection().set_fallbacks(ANY_SCRIPT, families.into_iter().map(|(id, _)| id));
        texts.iter_mut().for_each(|mut font| font.set_changed());
    }
}
