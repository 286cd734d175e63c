//! Fonts from the system's folders, which are first read when some text needs them.

use std::{
    env, fs,
    path::{Path, PathBuf},
    sync::Arc,
    task::Poll,
};

use bevy::prelude::*;
use parley::fontique::{Blob, Collection, CollectionOptions, FamilyInfo, FontInfo, FontWeight};

use crate::{
    gui::{fonts::Fonts, language::Lack},
    words::Language,
};

/// Folders may link to one another in a circle.
const DEEPEST_FOLDER: u8 = 6;

#[derive(Resource)]
pub struct FontLibrary {
    folders: Vec<PathBuf>,
    installed: Option<Collection>,
}

impl Default for FontLibrary {
    fn default() -> Self {
        Self::in_folders(system_folders())
    }
}

impl FontLibrary {
    pub fn in_folders(folders: Vec<PathBuf>) -> Self {
        Self { folders, installed: None }
    }

    pub fn own_faces() -> [Blob<u8>; 2] {
        [notosans::REGULAR_TTF, notosans::BOLD_TTF].map(|face| Blob::new(Arc::new(face)))
    }

    pub fn prepare(&mut self, language: Language, fonts: &mut Fonts) -> Poll<Result<(), Lack>> {
        if language.fonts().eq(Language::ENGLISH.fonts()) {
            return Poll::Ready(Ok(()));
        }
        let family = language.fonts().find_map(|name| self.installed().family_by_name(name));
        family.inspect(|family| add(family, Some(language), fonts));
        self.find(language.name(), language, fonts);
        let is_drawn = language.name().chars().all(|character| fonts.can_draw(character));
        Poll::Ready(if is_drawn { Ok(()) } else { Err(Lack::Font) })
    }

    /// Tries the fonts that the languages name, and then any other.
    pub fn find(&mut self, characters: &str, spoken: Language, fonts: &mut Fonts) {
        let installed = self.installed();
        let named = [spoken].into_iter().chain(Language::all()).flat_map(|language| {
            language.fonts().map(move |name| (name.to_owned(), Some(language)))
        });
        // macOS hides fonts behind a dot, and its last resort has only boxes.
        let is_usable = |name: &&str| !name.starts_with('.') && *name != "LastResort";
        let mut others =
            Vec::from_iter(installed.family_names().filter(is_usable).map(str::to_owned));
        others.sort_by_key(|name| (!name.contains("Sans"), name.clone()));

        let mut lacking = Vec::from_iter(characters.chars());
        for (name, language) in named.chain(others.into_iter().map(|name| (name, None))) {
            lacking.retain(|&character| !fonts.can_draw(character));
            if lacking.is_empty() {
                return;
            }
            let family = installed.family_by_name(&name);
            if let Some(family) = family.filter(|family| has_any(family, &lacking)) {
                add(&family, language, fonts);
            }
        }
    }

    fn installed(&mut self) -> &mut Collection {
        self.installed.get_or_insert_with(|| {
            let mut all = Collection::new(CollectionOptions { shared: false, system_fonts: false });
            let files = self.folders.iter().flat_map(|folder| files_in(folder, DEEPEST_FOLDER));
            // One at a time: given many, fontique takes in each font again for every later one.
            files.for_each(|file| all.load_fonts_from_paths([file]));
            all
        })
    }
}

fn face(family: &FamilyInfo, weight: FontWeight) -> Option<&FontInfo> {
    family.match_font(default(), default(), weight, false)
}

fn has_any(family: &FamilyInfo, characters: &[char]) -> bool {
    let Some((font, data)) =
        face(family, FontWeight::NORMAL).and_then(|it| Some((it, it.load(None)?)))
    else {
        return false;
    };
    let map = font.charmap_index().charmap(data.as_ref());
    map.is_some_and(|map| characters.iter().any(|&it| map.map(it).is_some_and(|glyph| glyph != 0)))
}

fn add(family: &FamilyInfo, language: Option<Language>, fonts: &mut Fonts) {
    // One file can hold several families, so this one may have come with another.
    if fonts.collection().family_id(family.name()).is_none() {
        let faces = [FontWeight::NORMAL, FontWeight::BOLD].map(|weight| face(family, weight));
        for data in faces.into_iter().filter_map(|face| face?.load(None)) {
            fonts.collection().register_fonts(data, None);
        }
    }
    fonts.fall_back_on(family.name(), language);
}

fn files_in(path: &Path, depth: u8) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(_) if depth == 0 => Vec::new(),
        Ok(entries) => entries.flatten().flat_map(|it| files_in(&it.path(), depth - 1)).collect(),
        Err(_) => Vec::from_iter(path.is_file().then(|| path.to_owned())),
    }
}

fn system_folders() -> Vec<PathBuf> {
    let under = |variable, folder| env::var_os(variable).map(|root| Path::new(&root).join(folder));
    let mut folders = if cfg!(windows) {
        let found = [under("WINDIR", "Fonts"), under("LOCALAPPDATA", "Microsoft/Windows/Fonts")];
        found.into_iter().flatten().collect()
    } else if cfg!(target_os = "macos") {
        vec!["/System/Library/Fonts".into(), "/Library/Fonts".into()]
    } else {
        let usual = ["/usr/share", "/usr/local/share"].map(PathBuf::from);
        let listed = env::var_os("XDG_DATA_DIRS").unwrap_or_default();
        let roots =
            usual.into_iter().chain(env::split_paths(&listed).filter(|it| it.is_absolute()));
        Vec::from_iter(roots.map(|root| root.join("fonts")).chain(under("HOME", ".fonts")))
    };
    folders.extend(directories::UserDirs::new().and_then(|user| Some(user.font_dir()?.to_owned())));
    folders.sort();
    folders.dedup();
    folders
}
