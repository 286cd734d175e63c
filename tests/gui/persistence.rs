//! Closing the game and coming back, links, imports and a second window.

use std::{fs, path::Path};

use bevy::{prelude::*, window::WindowFocused};
use connect4::internals::{
    gui::{
        links::OpenLink, notices::Install, persistence::Archive, preferences::Preferences,
        requests::ReadHistory, rules::Apply,
    },
    rules::Player,
    session::{Controller, Notice, Options, PlayCommand, PlayedGame},
    store::{Files, Theme},
};

use crate::{
    headless::{Headless, options},
    scratch,
    sheets::notify,
};

fn start(directory: &Path, options: Options) -> Headless {
    Headless::launch(options, Files::in_directory(directory))
}

impl Headless {
    /// The newest first. The store works in order, so all that came before is on the disk too.
    pub fn history(&mut self) -> Vec<PlayedGame> {
        self.frames(1).app.world_mut().resource_mut::<Archive>().history = None;
        self.send(ReadHistory).until(|game| game.get::<Archive>().history.is_some());
        let history = self.get::<Archive>().history.iter().flat_map(|history| history.records());
        history.map(|record| record.played.clone()).collect()
    }

    /// Gives the window the focus, and waits until it has caught up.
    pub fn look_again(&mut self) -> &mut Self {
        let world = self.app.world_mut();
        let window = world.query_filtered::<Entity, With<Window>>().single(world).unwrap();
        self.send(WindowFocused { window, focused: true }).history();
        self
    }

    pub fn drop_file(&mut self, path: &Path) -> &mut Self {
        self.send(FileDragAndDrop::DroppedFile {
            window: Entity::PLACEHOLDER,
            path_buf: path.into(),
        })
    }

    fn open_history(&mut self) -> &mut Self {
        self.press("More").press("History").history();
        self.frames(2)
    }
}

#[test]
fn everything_comes_back_and_the_computer_takes_its_turn() {
    let data = scratch::directory("comes-back");
    let named = Options { names: ["Ada".parse().ok(), None], ..options("human", "121212") };
    let mut game = start(&data, named);
    game.keys("1").settle().press("Yes").press("Computer").press("Easy").press("More");
    game.press("Settings").press("Light").press("Close").keys("7").frames(1);
    drop(game);

    let mut game = start(&data, default());
    assert_eq!(game.moves(), "7");
    assert!(game.shows("Ada") && game.shows("green, easy"), "{:?}", game.labels());
    assert_eq!(game.get::<Preferences>().settings.theme, Theme::Light);
    assert_eq!(game.settle().moves().len(), 2);
    game.assert_discs_match_grid();
    assert!(game.open_history().shows("Ada beat Player 2"), "{:?}", game.labels());
    game.send(Apply::of(PlayCommand::SetOpponent(Controller::Person))).frames(1);
    assert_eq!(game.rules().series().score(Player::One).wins, 1);
}

#[test]
fn a_board_that_is_half_copied_comes_back_in_the_editor() {
    let data = scratch::directory("half-copied");
    let edit = |game: &mut Headless| {
        game.press("More").press("Set up a board").settle().pause();
    };
    let mut game = start(&data, default());
    edit(&mut game);
    for key in ["1", "c", "3", "c", "3"] {
        game.keys(key).frames(1);
    }
    let copied = *game.rules().editor().unwrap().grid();
    assert_eq!(Player::BOTH.map(|player| copied.count(player)), [3, 0]);
    drop(game);

    let mut game = start(&data, default());
    edit(&mut game);
    assert_eq!(*game.rules().editor().unwrap().grid(), copied);
    assert_eq!(game.text("Standing"), "Green needs 2 more discs.");
    assert_eq!(game.keys("4").frames(1).rules().sketch().grid.count(Player::Two), 1);
    game.press("Clear").frames(1);
    drop(game);
    assert_eq!(start(&data, default()).rules().sketch(), default());
}

#[test]
fn a_position_sends_the_unfinished_game_to_the_history_where_it_goes_on_as_one_game() {
    let data = scratch::directory("displaced");
    start(&data, options("human", "-")).keys("445566").frames(1);
    let mut game = start(&data, options("human", "1"));
    assert_eq!(game.moves(), "1");
    game.open_history().press("Unfinished").think().press("Play on").keys("7").settle();
    let listed = Vec::from_iter(game.history().iter().map(|played| played.game.to_string()));
    assert_eq!(listed, ["4455667"]);
}

#[test]
fn a_bad_link_leaves_the_game_and_its_cause_stays_until_it_is_dismissed() {
    let mut game = Headless::new("human", "-");
    game.keys("17").settle().send(OpenLink("https://example.com/?pos=4458".into())).frames(2);
    game.keys("2").settle().frames(500);
    assert!(
        game.shows("This link's game cannot be opened") && game.shows("ove 4"),
        "{:?}",
        game.labels()
    );
    assert_eq!(game.press("Dismiss").notice(), None);
    assert_eq!(game.moves(), "172");
    game.send(OpenLink("https://example.com/?pos=4453.".into())).settle();
    assert_eq!((game.moves(), game.history()[0].game.to_string()), ("4453".into(), "172".into()));
}

#[test]
fn a_good_link_withdraws_what_was_said_of_a_bad_one() {
    let mut game = Headless::new("human", "-");
    assert!(game.send(OpenLink("?pos=4458".into())).frames(2).notice().is_some());
    game.send(OpenLink("?pos=4453".into())).frames(2);
    assert_eq!((game.moves().as_str(), game.notice()), ("4453", None));
}

#[test]
fn a_link_with_the_computer_to_move_stands_until_a_side_is_chosen() {
    let mut game = Headless::new("medium", "-");
    assert_eq!(game.send(OpenLink("?pos=445".into())).think().moves(), "445");
    assert_eq!(game.press("Play green").think().moves(), "445");
    assert_eq!(game.keys("3").settle().moves().len(), 5);
}

#[test]
fn a_dropped_file_asks_for_the_board_and_its_good_news_goes_by_itself() {
    let mut game = Headless::new("human", "-");
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/export-v1.json");
    game.keys("17").frames(1).drop_file(&file);
    game.until(|game| game.shows("Imported, with 3 new games")).settle();
    assert_eq!(game.get::<Preferences>().settings.theme, Theme::HighContrast);
    assert_eq!(game.rules().series().game().to_string(), "17");
    game.until(|game| game.notice().is_none()).press("Play this game").settle();
    assert_eq!((game.moves(), game.history()[0].game.to_string()), ("44536".into(), "17".into()));
    game.press("More").press("Statistics").history();
    assert!(game.frames(2).shows("1 won · 0 drawn · 1 lost"), "{:?}", game.labels());
}

#[test]
fn two_windows_keep_each_others_changes_and_catch_up_when_looked_at() {
    let data = scratch::directory("two-windows");
    let mut first = start(&data, options("human", "-"));
    first.history();
    let mut second = start(&data, default());
    first.keys("4453").history();
    second.prefer(|settings| settings.theme = Theme::Light).history();
    for game in [&mut second, first.look_again()] {
        assert_eq!(
            (game.settle().moves().as_str(), game.get::<Preferences>().settings.theme),
            ("4453", Theme::Light)
        );
        game.assert_discs_match_grid();
    }
}

#[test]
fn the_player_is_told_of_a_damaged_save_and_plays_on() {
    let data = scratch::directory("damaged");
    fs::write(data.join("save.json"), "{\"connect4_form").unwrap();
    let mut game = start(&data, default());
    assert!(game.shows("kept aside as save.json.damaged-"));
    assert_eq!(game.keys("4").settle().moves().len(), 2);
}

#[test]
fn where_nothing_can_be_written_the_player_is_told_once() {
    let not_a_directory = scratch::directory("unwritable").join("file");
    fs::write(&not_a_directory, "").unwrap();
    let mut game = start(&not_a_directory, options("human", "-"));
    game.until(|game| matches!(game.notice(), Some(Notice::CannotSave(_)))).frames(2);
    assert_eq!(game.press("Dismiss").keys("1212121").history().len(), 1);
    assert_eq!(game.notice(), None);
}

#[test]
fn a_good_import_replaces_a_refused_one_and_its_question_comes_out_from_behind_more() {
    let mut game = Headless::new("human", "-");
    let data = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data");
    game.keys("17").settle().press("More").drop_file(&data.join("games.tsv"));
    game.until(|game| game.shows("Nothing was imported")).drop_file(&data.join("export-v1.json"));
    game.until(|game| game.shows("Imported, with 3 new games")).settle();
    assert!(!game.shows("Statistics"), "{:?}", game.labels());
    assert_eq!(game.press("Dismiss").notice(), None);
    assert_eq!(game.press("Play this game").settle().moves(), "44536");
}

#[test]
fn a_browser_that_may_erase_the_games_gets_export_and_install() {
    let mut game = Headless::new("human", "-");
    notify(&mut game, Notice::StorageNotKept { can_install: false });
    assert!(game.shows("may erase your games") && game.shows("Export") && !game.shows("Install"));
    notify(game.press("Dismiss"), Notice::StorageNotKept { can_install: true }).press("Install");
    assert!(!game.get::<Messages<Install>>().is_empty());
}

#[test]
fn statistics_count_a_game_between_people_and_one_that_was_set_up() {
    let mut game = Headless::new("easy", "121212");
    game.keys("1").settle().press("Yes").press("Two players").keys("1212121").settle();
    game.press("More").press("Statistics").history();
    for row in ["Player 1 against Player 2", "Other games"] {
        assert!(game.frames(2).shows(row), "{:?}", game.labels());
    }
}
