//! The store loses nothing: old files, damaged ones, newer ones, full disks and second windows.

#[path = "support/scratch.rs"]
mod scratch;

use std::{
    fs, io,
    path::Path,
    sync::{Arc, Mutex},
};

use connect4::{
    engine::Level,
    rules::Player,
    session::{Colour, Controller, PlayedGame, PuzzleBook, Run, Shelf},
    store::*,
};

const VERSION_1: &str = include_str!("data/export-v1.json");

fn keeper(directory: &Path) -> Keeper {
    Keeper::new(Files::in_directory(directory))
}

fn news_of(keeper: &mut Keeper, job: Job) -> Vec<News> {
    keeper.work(job);
    keeper.take_news()
}

fn history(keeper: &mut Keeper) -> History {
    match news_of(keeper, Job::ReadHistory).pop() {
        Some(News::History(history)) => history,
        other => panic!("{other:?}"),
    }
}

fn record(moves: &str) -> Job {
    Job::Record(Record::new(PlayedGame { game: moves.parse().unwrap(), ..Default::default() }))
}

fn save(moves: &str) -> Job {
    let mut snapshot = Snapshot::default();
    snapshot.series.set_up(moves.parse().unwrap());
    Job::Save(snapshot.into())
}

#[test]
fn a_version_1_file_opens_whole() {
    let Document { settings, series, puzzles, games } = Document::parse(VERSION_1).unwrap();
    let expected = Settings {
        theme: Theme::HighContrast,
        text_size: TextSize::Large,
        motion: Some(Motion::Reduced),
        volume: Volume::Soft,
        muted: true,
    };
    assert_eq!(settings, Some(expected));

    let mut series = series.unwrap();
    assert_eq!(series.seats().chosen_name(Player::One), Some("Zoë"));
    assert_eq!(
        Player::BOTH.map(|player| series.seats().colour(player)),
        [Colour::Purple, Colour::Orange]
    );
    assert_eq!(
        (series.seats().opponent, series.starter()),
        (Controller::Computer(Level::Hard), Player::Two)
    );
    assert_eq!(
        (series.tally().wins(Player::One), series.tally().draws(), series.run()),
        (3, 2, Run::Wins(2))
    );
    assert!(series.current().assisted);
    series.redo();
    assert_eq!(series.game().to_query(), "pos=4453672&first=2");

    let puzzles = puzzles.unwrap();
    assert_eq!(puzzles.shelf(Shelf::Missed)[0].to_string(), "121212 four 1");
    assert!(puzzles.is_solved(&"4455 open-three 2".parse().unwrap()));

    let medium = History::new(games).against(Level::Medium);
    assert_eq!(
        (medium.results(), medium.assisted, medium.run, medium.longest_winning_run),
        ([1, 0, 1], 1, Run::Losses(1), 1)
    );
}

#[test]
fn a_save_opens_however_an_editor_left_it() {
    let utf16: Vec<u8> =
        format!("\u{feff}{VERSION_1}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let variants = [
        VERSION_1.replace('\n', "\r\n").into_bytes(),
        format!("\u{feff}{VERSION_1}").into_bytes(),
        utf16,
    ];
    let directory = scratch::directory("encodings");
    for bytes in variants {
        fs::write(directory.join("save.json"), bytes).unwrap();
        assert_eq!(
            Some(keeper(&directory).load().series),
            Document::parse(VERSION_1).unwrap().series
        );
    }
}

#[test]
fn a_damaged_save_is_kept_aside_and_the_game_starts() {
    let mut damages = vec![
        Vec::new(),
        vec![0xff; 100],
        b"[]".to_vec(),
        VERSION_1.replace("44536", "4444444").into_bytes(),
        VERSION_1.replace("orange", "purple").into_bytes(),
        // As saved in Latin-1: reading on would lose the name.
        VERSION_1.chars().map(|c| u8::try_from(c).unwrap_or(b'?')).collect(),
    ];
    damages.extend(
        (1..VERSION_1.len() - 2).step_by(97).map(|length| VERSION_1.as_bytes()[..length].to_vec()),
    );
    for damaged in damages {
        let directory = scratch::directory("damaged");
        fs::write(directory.join("save.json"), &damaged).unwrap();
        let mut keeper = keeper(&directory);
        assert_eq!(keeper.load(), Snapshot::default());
        let news = news_of(&mut keeper, save("44"));
        let [News::Trouble(Trouble::Damaged { kept_as })] = &news[..] else { panic!("{news:?}") };
        assert_eq!(fs::read(directory.join(kept_as)).unwrap(), damaged);
        assert_eq!(keeper.load().series.game().to_string(), "44");
    }
}

#[test]
fn a_newer_save_is_left_untouched() {
    let directory = scratch::directory("newer");
    let newer = r#"{"connect4_format": 2, "series": "who knows"}"#;
    fs::write(directory.join("save.json"), newer).unwrap();
    let mut keeper = keeper(&directory);
    keeper.load();
    keeper.work(save("4"));
    keeper.work(record("1212121"));
    assert!(matches!(keeper.take_news()[..], [News::Trouble(Trouble::Newer)]));
    assert_eq!(fs::read_to_string(directory.join("save.json")).unwrap(), newer);
    assert_eq!(history(&mut self::keeper(&directory)).records().len(), 1);
}

/// Storage that a test can fill up and look into.
#[derive(Clone, Default)]
struct Disk(Arc<Mutex<DiskState>>);

#[derive(Default)]
struct DiskState {
    contents: Volatile,
    is_full: bool,
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<String>> {
        self.0.lock().unwrap().contents.read(name)
    }

    fn write(&mut self, name: &str, text: &str) -> io::Result<()> {
        let mut disk = self.0.lock().unwrap();
        if disk.is_full {
            Err(io::ErrorKind::StorageFull.into())
        } else {
            disk.contents.write(name, text)
        }
    }

    fn rename(&mut self, from: &str, to: &str) -> io::Result<()> {
        self.0.lock().unwrap().contents.rename(from, to)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.0.lock().unwrap().contents.list(folder)
    }
}

#[test]
fn a_full_disk_is_reported_once_and_catches_up_later() {
    let disk = Disk::default();
    let mut keeper = Keeper::new(disk.clone());
    disk.0.lock().unwrap().is_full = true;
    for job in [save("1"), record("1212121"), save("12")] {
        keeper.work(job);
    }
    assert!(matches!(keeper.take_news()[..], [News::Trouble(Trouble::CannotWrite { .. })]));
    assert_eq!(history(&mut keeper).records().len(), 1);

    disk.0.lock().unwrap().is_full = false;
    keeper.work(save("123"));
    let mut restarted = Keeper::new(disk);
    assert_eq!(restarted.load().series.game().to_string(), "123");
    assert_eq!(history(&mut restarted).records().len(), 1);
}

#[test]
fn two_windows_keep_each_others_games_and_puzzles() {
    let directory = scratch::directory("two-windows");
    let mut windows = [keeper(&directory), keeper(&directory)];
    let puzzles = ["4455 open-three 2", "121212 four 1"].map(|line| line.parse().unwrap());
    for (window, puzzle) in windows.iter_mut().zip(&puzzles) {
        let mut progress = PuzzleBook::default();
        progress.mark_solved(puzzle);
        window.work(Job::MergePuzzles(progress));
        window.work(record("1212121"));
    }
    assert_eq!(history(&mut windows[0]).records().len(), 2);
    let news = news_of(&mut windows[0], Job::MergePuzzles(PuzzleBook::default()));
    assert!(
        matches!(&news[..], [News::Puzzles(book)] if puzzles.iter().all(|puzzle| book.is_solved(puzzle)))
    );
}

#[test]
fn a_bad_import_changes_nothing() {
    let cases = [
        (VERSION_1.replace("4645464", "4645469"), "'9' is not a column"),
        (VERSION_1.replace("format\": 1", "format\": 7"), "newer version"),
        ("{}".to_owned(), "not a Connect 4 save"),
        (" ".repeat(MAX_DOCUMENT_BYTES + 1), "larger than 32 MB"),
    ];
    let directory = scratch::directory("bad-import");
    for (text, cause) in cases {
        let news = news_of(&mut keeper(&directory), Job::Import(text));
        assert!(
            matches!(&news[..], [News::ImportRefused(error)] if error.to_string().contains(cause)),
            "{news:?}"
        );
        assert_eq!(fs::read_dir(&directory).unwrap().count(), 0);
    }
}

#[test]
fn an_oversized_file_is_refused_unread() {
    let path = scratch::directory("oversized").join("huge.json");
    fs::File::create(&path).unwrap().set_len(MAX_DOCUMENT_BYTES as u64 + 1).unwrap();
    assert_eq!(read_text(&path).unwrap_err().kind(), io::ErrorKind::FileTooLarge);
}
