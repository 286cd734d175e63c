//! Closing the game and coming back, links, imports and a second window.

use std::{fs, path::Path};

use bevy::{prelude::*, window::WindowFocused};
use connect4::internals::{
    gui::{links::OpenLink, memory::Archive, preferences::Preferences, requests::ReadHistory},
    rules::Player,
    session::{Notice, Options, PlayedGame},
    store::{Files, Theme},
};

use crate::{
    headless::{Headless, options},
    scratch,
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
    let named = Options { names: ["Ada".parse().ok(), None], ..options("easy", "121212") };
    let mut game = start(&data, named);
    game.keys("1").settle().press("Yes").press("More").press("Settings").press("Light");
    game.press("Close").keys("7").frames(1);
    drop(game);

    let mut game = start(&data, default());
    assert_eq!(game.moves(), "7");
    assert_eq!(game.rules().series().tally().wins(Player::One), 1);
    assert!(game.shows("Ada") && game.shows("green, easy"), "{:?}", game.labels());
    assert_eq!(game.get::<Preferences>().settings.theme, Theme::Light);
    assert_eq!(game.settle().moves().len(), 2);
    game.assert_discs_match_grid();
    assert!(game.open_history().shows("Ada beat Player 2"), "{:?}", game.labels());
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
