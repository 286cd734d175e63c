//! Fonts and translations, which `assets/web/js/languages.js` fetches as they are needed.

use std::task::Poll;

use bevy::prelude::*;
use parley::fontique::FontInfoOverride;
use wasm_bindgen::prelude::*;

use crate::{
    gui::{
        fonts::{Fonts, Missing, register_own},
        input::InputSource,
        preferences::Preferences,
    },
    words::{Language, Speaker},
};

#[wasm_bindgen(js_namespace = connect4)]
extern "C" {
    #[wasm_bindgen(js_name = ownFace)]
    fn own_face(index: usize) -> Vec<u8>;
    /// Nothing until it has arrived. It throws, once, if the download failed.
    #[wasm_bindgen(catch, js_name = translation)]
    fn translation(tag: &str) -> Result<Option<String>, JsValue>;
    #[wasm_bindgen(js_name = fetchCharacters)]
    fn fetch_characters(characters: &str, tag: &str);
    #[wasm_bindgen(js_name = takeFont)]
    fn take_font() -> Option<Face>;
    #[wasm_bindgen(js_name = browserLanguages)]
    fn browser_languages() -> Vec<String>;
    fn speak(tag: &str);
}

#[wasm_bindgen]
extern "C" {
    type Face;
    #[wasm_bindgen(method, getter)]
    fn family(this: &Face) -> String;
    #[wasm_bindgen(method, getter)]
    fn language(this: &Face) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &Face) -> Vec<u8>;
}

pub fn plugin(app: &mut App) {
    register_own(app.world_mut(), [0, 1].map(|index| own_face(index).into()));
    app.world_mut().resource_mut::<Preferences>().system_language =
        Language::preferred(browser_languages());
    app.add_systems(
        Update,
        (|mut fonts: Fonts| take_fonts(&mut fonts)).in_set(InputSource::Platform),
    )
    .add_systems(Last, tell_page);
}

pub fn load_language(language: Language, fonts: &mut Fonts) -> Poll<Result<(), Missing>> {
    if !language.is_loaded() {
        match translation(language.tag()) {
            Ok(Some(text)) => language.load(&text),
            Ok(None) => return Poll::Pending,
            Err(_) => return Poll::Ready(Err(Missing::Download)),
        }
    }
    take_fonts(fonts);
    Poll::Ready(Ok(()))
}

pub fn find_fonts(characters: &str, current: Language, _: &mut Fonts) {
    fetch_characters(characters, current.tag());
}

fn take_fonts(fonts: &mut Fonts) {
    while let Some(face) = take_font() {
        let family = face.family();
        let name = FontInfoOverride { family_name: Some(&family), ..default() };
        fonts.collection().register_fonts(face.bytes().into(), Some(name));
        fonts.fall_back_on(&family, face.language().parse().ok());
    }
}

fn tell_page(mut told: Local<Option<Language>>) {
    let language = Speaker::current().language;
    if told.replace(language) != Some(language) {
        speak(language.tag());
    }
}
