//! The game's own font, and the system's for the rest.

use std::{sync::Arc, task::Poll};

use bevy::{prelude::*, text::FontCx};
use fontique::{Blob, GenericFamily};

use crate::{
    gui::fonts::{Fonts, Missing, register_own},
    words::Language,
};

pub(super) fn plugin(app: &mut App) {
    let faces = [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(|face| Blob::new(Arc::new(face)));
    register_own(app.world_mut(), faces);
    // Bevy draws nothing from a COLRv1 font, which is what some systems have for colour emoji.
    let collection = &mut app.world_mut().resource_mut::<FontCx>().into_inner().collection;
    let outlined = collection.family_id("Noto Emoji");
    collection.append_generic_families(GenericFamily::Emoji, outlined.into_iter());
}

pub fn load_language(language: Language, fonts: &mut Fonts) -> Poll<Result<(), Missing>> {
    if language.fonts().eq(Language::ENGLISH.fonts()) {
        return Poll::Ready(Ok(()));
    }
    let installed = language.fonts().find(|name| fonts.collection().family_id(name).is_some());
    installed.inspect(|name| fonts.fall_back_on(name, Some(language)));
    find_fonts(language.name(), language, fonts);
    let is_drawn = language.name().chars().all(|character| fonts.can_draw(character));
    Poll::Ready(if is_drawn { Ok(()) } else { Err(Missing::Font) })
}

/// Tries the fonts that the languages name, and then any other.
pub fn find_fonts(characters: &str, current: Language, fonts: &mut Fonts) {
    let named = [current]
        .into_iter()
        .chain(Language::all())
        .flat_map(|language| language.fonts().map(move |name| (name.to_owned(), Some(language))));
    // macOS hides fonts behind a dot, and its last resort has only boxes.
    let is_usable = |name: &&str| !name.starts_with('.') && *name != "LastResort";
    let installed = fonts.collection().family_names().filter(is_usable);
    let mut others = Vec::from_iter(installed.map(|name| (name.to_owned(), None)));
    others.sort_by_key(|(name, _)| (!name.contains("Emoji"), !name.contains("Sans"), name.clone()));

    let mut lacking = Vec::from_iter(characters.chars().filter(|&it| !fonts.can_draw(it)));
    for (name, language) in named.chain(others) {
        let Some(family) = fonts.collection().family_id(&name) else { continue };
        if lacking.extract_if(.., |it| fonts.has(family, *it)).count() > 0 {
            fonts.fall_back_on(&name, language);
        }
    }
}
