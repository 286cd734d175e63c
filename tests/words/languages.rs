//! Every file in `assets/words`, and switching between them.

use std::{fs, path::Path, sync::Barrier, thread};

use connect4::internals::{
    rules::{Outcome, Player},
    session::{Options, Play, Seats, Seeds, Series},
    store::Document,
    words::{self, Direction, Language, Medium, check::check},
};

fn speak(language: Language, medium: Medium) {
    words::keep_language_to_this_thread();
    words::speak(language, medium);
}

fn wins(name: &str) -> String {
    let mut play = Play::new(Series::default(), Seeds::default());
    Options { names: [Some(name.parse().unwrap()), None], ..Options::default() }
        .apply_to(&mut play);
    words::result(play.series().seats(), Outcome::Win(Player::One))
}

#[test]
fn every_language_has_every_message_with_its_arguments_and_formats_it() {
    let english = Language::ENGLISH.text().unwrap();
    for language in Language::all() {
        let findings = check(language.tag(), language.text().unwrap(), english);
        assert!(findings.faults.is_empty(), "{language:?}:\n{}", findings.faults.join("\n"));
        assert!(findings.readings.len() > 500, "{language:?}");
    }
}

#[test]
fn every_language_is_found_by_its_tag_and_has_words_of_its_own() {
    let mut questions = Vec::new();
    for language in Language::all() {
        assert_eq!(format!("{}-ZZ", language.tag()).parse(), Ok(language));
        speak(language, Medium::Terminal);
        assert!(!questions.contains(&words::ask_for_a_move(&Default::default())), "{language:?}");
        questions.push(words::ask_for_a_move(&Default::default()));
        assert!(words::is_yes("YES") && words::is_yes("y") && words::is_no("no"));
        assert!(!words::is_yes("") && !words::is_yes("no") && !words::is_no("y"));
    }
}

#[test]
fn the_pseudo_language_is_two_fifths_longer_and_has_no_plain_letters() {
    let said = |language| {
        speak(language, Medium::Screen);
        let placed = "4".parse::<connect4::rules::Game>().unwrap();
        [
            words::ask_for_a_move(&Default::default()),
            words::title(),
            words::last_move(&Seats::default(), &placed).unwrap(),
        ]
    };
    for (english, pseudo) in said(Language::ENGLISH).iter().zip(said(Language::PSEUDO)) {
        let growth = pseudo.chars().count() as f32 / english.chars().count() as f32;
        assert!((1.35..1.5).contains(&growth), "{pseudo}");
        assert!(!pseudo.contains(|c: char| c.is_ascii_alphabetic()), "{pseudo}");
    }
    assert!(wins("Ada").starts_with("Ada "));
}

#[test]
fn threads_can_speak_different_languages_at_once() {
    let both_have_chosen = Barrier::new(2);
    let title = |language| {
        speak(language, Medium::Screen);
        both_have_chosen.wait();
        words::title()
    };
    thread::scope(|scope| {
        let other = scope.spawn(|| title(Language::PSEUDO));
        assert_eq!(title(Language::ENGLISH), "Connect 4");
        assert!(other.join().unwrap().starts_with('Ç'));
    });
}

#[test]
fn a_name_is_isolated_on_a_screen_when_it_runs_the_other_way() {
    for language in Language::all() {
        let (with, against) = match language.direction() {
            Direction::LeftToRight => ("Ada", "ليلى"),
            Direction::RightToLeft => ("ليلى", "Ada"),
        };
        let has_marks = |text: String| text.contains(['\u{200f}', '\u{2068}', '\u{2069}']);
        speak(language, Medium::Screen);
        assert!(wins(against).contains(&format!("\u{2068}{against}\u{2069}")), "{language:?}");
        assert!(!has_marks(wins(with)), "{language:?}");
        speak(language, Medium::Terminal);
        assert!(!has_marks(wins(against)), "{language:?}");
    }
}

#[test]
fn english_joins_and_dates() {
    speak(Language::ENGLISH, Medium::Screen);
    let moment = jiff::civil::date(2026, 3, 7).at(9, 5, 0, 0);
    assert_eq!(words::date_and_time(moment), "7 Mar 2026, 09:05");
    assert_eq!(words::date(moment.date()), "7 Mar 2026");
    assert_eq!(words::sentences([&words::sentence("Your turn"), "", "Go!"]), "Your turn. Go!");
    assert_eq!(words::list([4, 4, 5]), "4, 4, 5");
}

#[test]
fn the_setting_is_stored_and_one_from_another_build_is_no_damage() {
    let stored = |tag: &str| {
        let text = format!(r#"{{"connect4_format": 2, "settings": {{"language": "{tag}"}}}}"#);
        let document = Document::parse(&Document::parse(&text).unwrap().to_compact_text()).unwrap();
        document.settings.unwrap().language
    };
    assert_eq!(stored("en-XA"), Some(Language::PSEUDO));
    assert_eq!(stored("tlh"), None);
}

#[test]
fn every_message_is_said_somewhere() {
    fn text_under(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(folder) => folder.map(|entry| text_under(&entry.unwrap().path())).collect(),
            Err(_) => fs::read_to_string(path).unwrap_or_default(),
        }
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let code = ["src", "assets/web", "scripts"].map(|it| text_under(&root.join(it))).concat();
    let english = Language::ENGLISH.text().unwrap();
    let names = english.lines().filter(|line| line.starts_with(char::is_lowercase));
    let unused: Vec<_> = (names.filter_map(|line| line.split(" =").next()))
        .filter(|name| !code.contains(&format!("\"{name}\"")))
        .filter(|name| !english.contains(&format!("{{ {name} }}")))
        .collect();
    assert_eq!(unused, [""; 0]);
}
