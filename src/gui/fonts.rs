//! The game's own font, and the list of others for the characters that it lacks.

use bevy::{ecs::system::SystemParam, prelude::*, text::FontCx};
use parley::fontique::{
    Blob, Collection, FamilyId, FontInfoOverride, QueryStatus, Script, ScriptExt,
};

use crate::words::Language;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Fallbacks>();
    // The system's choice for a script would come before the fonts that a language names.
    let collection = &mut app.world_mut().resource_mut::<FontCx>().into_inner().collection;
    for &(script, _) in Script::all_samples() {
        collection.set_fallbacks(script, [].into_iter());
    }
}

/// Makes these, a regular and a bold, the game's own font.
pub fn register_own(world: &mut World, faces: [Blob<u8>; 2]) {
    for face in faces {
        let name = FontInfoOverride { family_name: Some(OWN_FAMILY), ..default() };
        world.resource_mut::<FontCx>().collection.register_fonts(face, Some(name));
    }
}

/// What keeps a language from being shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Missing {
    Download,
    Font,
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

    /// Puts one language's fonts first, because Japanese and Chinese draw a character differently.
    pub fn prefer(&mut self, language: Language) {
        let mut families = self.fallbacks.0.clone();
        families.sort_by_key(|&(_, meant)| (meant != Some(language), meant.is_none()));
        self.collection().set_fallbacks(ANY_SCRIPT, families.into_iter().map(|(id, _)| id));
    }

    pub fn is_changed(&self) -> bool {
        self.fallbacks.is_changed()
    }

    /// Whether the game's own font or one of its fallbacks has this character.
    pub fn can_draw(&mut self, character: char) -> bool {
        let own = self.collection().family_id(OWN_FAMILY);
        let families =
            Vec::from_iter(own.into_iter().chain(self.fallbacks.0.iter().map(|it| it.0)));
        families.into_iter().any(|family| self.has(family, character))
    }

    pub fn has(&mut self, family: FamilyId, character: char) -> bool {
        let context = &mut self.context.context;
        let mut query = context.collection.query(&mut context.source_cache);
        query.set_families([family]);
        let mut is_found = false;
        query.matches_with(|font| {
            is_found = font.charmap().and_then(|map| map.map(character)).is_some_and(|id| id != 0);
            QueryStatus::Stop
        });
        is_found
    }
}
