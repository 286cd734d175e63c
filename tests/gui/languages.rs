//! Every screen in every language, changing language, and other scripts.
//!
//! The ignored tests need Noto's fonts for Arabic, Chinese, Japanese and emoji. `.ci/run` installs
//! them, and runs `cargo test --test gui languages -- --ignored`.

use bevy::{
    prelude::*,
    text::{ComputedTextBlock, FontCx},
    window::Ime,
};
use connect4::internals::{
    gui::{
        language::{Missing, Spoken},
        ui::{Readout, Role},
    },
    rules::Player,
    session::Options,
    store::{Files, MemoryStorage, Motion, TextSize},
    words::{self, Language},
};
use fontique::{Blob, Collection, CollectionOptions, FontInfoOverride};

use crate::{
    headless::{Headless, options},
    layout::SCENES,
    tidy::{faults_at, hidden_controls},
};

const PHONE: Vec2 = Vec2::new(320.0, 568.0);
/// For the pseudo-language, whose single words are longer than any real language's.
const COMMON_PHONE: Vec2 = Vec2::new(360.0, 640.0);

fn language(tag: &str) -> Language {
    tag.parse().unwrap()
}

fn switch(game: &mut Headless, language: Language) -> &mut Headless {
    game.prefer(|settings| settings.language = Some(language)).frames(3).slide();
    assert_eq!(game.get::<Spoken>().language, language, "is its font installed?");
    game
}

/// The texts that have a box in place of a character.
fn undrawn(game: &mut Headless) -> Vec<String> {
    let world = game.app.world_mut();
    let has_a_box = |block: &ComputedTextBlock| {
        let runs = block.buffer().lines().flat_map(|line| Vec::from_iter(line.runs()));
        Vec::from_iter(runs)
            .iter()
            .any(|run| run.clusters().any(|it| it.glyphs().any(|it| it.id == 0)))
    };
    let mut texts = world.query::<(&Text, &ComputedTextBlock)>();
    texts
        .iter(world)
        .filter(|(_, block)| has_a_box(block))
        .map(|(text, _)| text.0.clone())
        .collect()
}

/// What is drawn or read aloud in plain letters, which the pseudo-language has none of.
fn left_in_code(game: &mut Headless) -> Vec<String> {
    let drawn = game.all::<Text>().into_iter().map(|text| text.0);
    let said = game.get::<Readout>().iter().map(|element| element.label.clone());
    let names = || {
        Language::all()
            .chain([Language::PSEUDO])
            .map(Language::name)
            .chain(["K7QM 2XPD", "example.org"])
    };
    let has_a_word = |text: &String| {
        // The languages' own names, the fields' examples and the letters on keys are never translated.
        let text = names().fold(text.clone(), |text, name| text.replace(name, ""));
        text.split(|c: char| !c.is_ascii_alphabetic()).any(|word| word.len() > 1)
    };
    drawn.chain(said).filter(has_a_word).collect()
}

fn has_the_games_own_font(language: &Language) -> bool {
    language.fonts().eq(Language::ENGLISH.fonts())
}

#[test]
fn every_screen_is_whole_and_fits_the_smallest_phone_in_the_games_own_font() {
    let languages = Language::all().skip(1).filter(has_the_games_own_font);
    assert_every_screen_fits(&Vec::from_iter(languages.chain([Language::PSEUDO])));
}

#[test]
#[ignore = "needs Noto's fonts"]
fn every_screen_is_whole_and_fits_the_smallest_phone_in_other_scripts() {
    let languages = Language::all().filter(|language| !has_the_games_own_font(language));
    assert_every_screen_fits(&Vec::from_iter(languages));
}

fn assert_every_screen_fits(languages: &[Language]) {
    let roles = |game: &Headless| Vec::from_iter(game.get::<Readout>().iter().map(|it| it.role));
    let mut faults = Vec::new();
    for (scene, reach) in SCENES {
        let mut game = Headless::new("medium", "-");
        reach(&mut game).think().resize(PHONE.x, PHONE.y);
        game.prefer(|settings| settings.motion = Some(Motion::Reduced));
        let in_english = roles(game.frames(3).steady());
        for &language in languages {
            let phone = if language == Language::PSEUDO { COMMON_PHONE } else { PHONE };
            let mut found = faults_at(switch(&mut game, language), phone, TextSize::Normal);
            if phone == PHONE {
                if roles(&game) != in_english {
                    found.push(format!("something has come or gone: {:?}", game.labels()));
                }
                found.extend(hidden_controls(&game));
            }
            found.extend(undrawn(&mut game).iter().map(|text| format!("no glyph in {text:?}")));
            if language == Language::PSEUDO {
                found.extend(
                    left_in_code(&mut game).iter().map(|text| format!("{text:?} is in code")),
                );
            }
            faults.extend(found.iter().map(|fault| format!("{language:?}, {scene}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn the_setting_changes_everything_at_once_and_is_remembered() {
    let storage = crate::scratch::directory("language");
    let launch = || Headless::launch(options("human", "44"), Files::in_directory(&storage));
    let mut game = launch();
    game.press("More").press("Settings").press("Language");
    assert!(Language::all().all(|language| game.button(language.name()).is_some()));
    game.press("Deutsch");
    assert!(game.shows("Sprache") && !game.shows("Language"), "{:?}", game.labels());
    game.until(|_| {
        std::fs::read_to_string(storage.join("save.json")).is_ok_and(|it| it.contains("\"de\""))
    });
    drop(game);

    let mut game = launch();
    assert_eq!((game.get::<Spoken>().language, game.moves()), (language("de"), "44".to_owned()));
    assert!(game.settle().shows(&words::ask_for_a_move(&default())) && !game.shows("Which column"));
}

#[test]
#[ignore = "needs Noto's fonts"]
fn arabic_mirrors_the_panels_and_not_the_board() {
    let mut game = Headless::new("human", "4");
    let places = |game: &mut Headless, is_wanted: fn(Role) -> bool| -> Vec<f32> {
        let elements = game.settle().get::<Readout>().iter().filter(|it| is_wanted(it.role));
        elements.map(|element| element.rect.center().x).collect()
    };
    let board = |role| matches!(role, Role::Cell | Role::Column);
    let buttons = |role| role == Role::Button;
    game.resize(390.0, 844.0);
    let (cells, controls) = (places(&mut game, board), places(&mut game, buttons));
    switch(&mut game, language("ar"));
    assert_eq!(places(&mut game, board), cells);
    let mirrored = places(&mut game, buttons);
    assert!(controls.len() > 4 && mirrored.len() == controls.len());
    assert!(controls.iter().zip(mirrored).all(|(x, mirrored)| (x + mirrored - 390.0).abs() < 3.0));
    assert_eq!(game.click_column(1).settle().moves(), "41");
}

#[test]
#[ignore = "needs Noto's fonts"]
fn names_in_any_script_are_drawn_in_every_language() {
    let names = ["田中 ゆき 龙 🦊", "ليلى Жора ♞"].map(|name| name.parse().ok());
    let mut game =
        Headless::launch(Options { names, ..options("human", "4") }, MemoryStorage::default());
    for language in Language::all() {
        assert_eq!(undrawn(switch(&mut game, language)), [""; 0], "{language:?}");
        assert!(game.all::<Text>().iter().any(|text| text.contains("田中")));
    }
}

#[test]
fn a_name_can_be_typed_with_an_input_method() {
    let mut game = Headless::new("human", "-");
    game.press("Player 1").frames(2);
    let world = game.app.world_mut();
    let (window, settings) = world.query::<(Entity, &Window)>().single(world).unwrap();
    assert!(settings.ime_enabled);
    let chosen = |game: &Headless| game.rules().seats().chosen_name(Player::One).map(str::to_owned);
    game.send(Ime::Preedit { window, value: "たなか".into(), cursor: Some((9, 9)) }).frames(3);
    assert_eq!(chosen(&game), None);
    game.send(Ime::Commit { window, value: "田中".into() }).frames(3).press("Done");
    assert_eq!(chosen(&game).as_deref(), Some("田中"));
}

#[test]
fn without_its_font_a_language_is_refused_in_words_that_can_be_read() {
    let mut game = Headless::new("human", "-");
    let mut only_its_own =
        Collection::new(CollectionOptions { shared: false, system_fonts: false });
    let name = FontInfoOverride { family_name: Some("Connect 4"), ..default() };
    only_its_own.register_fonts(Blob::from(notosans::REGULAR_TTF.to_vec()), Some(name));
    game.app.world_mut().resource_mut::<FontCx>().collection = only_its_own;
    game.press("More").press("Settings").press("Language").press("日本語").frames(2);
    assert_eq!(game.get::<Spoken>().unavailable, Some((language("ja"), Missing::Font)));
    assert!(game.shows("Install Noto Sans CJK JP"), "{:?}", game.labels());
    assert!(undrawn(&mut game).contains(&"日本語".to_owned()));
}

#[test]
fn the_column_scores_have_signs_only_where_their_words_do_not_fit() {
    let mut game = Headless::new("human", "121212");
    game.press("More").press("Settings").press("Show").press("Close").think();
    let has_signs = |game: &mut Headless| game.all::<Text>().iter().any(|text| text.0 == "+1");
    assert!(!has_signs(game.resize(PHONE.x, PHONE.y).frames(3)));
    assert!(has_signs(switch(&mut game, Language::PSEUDO)));
    assert!(!has_signs(game.resize(1280.0, 800.0).frames(3)));
}
