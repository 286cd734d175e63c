//! Sheets, the way back, notices and offers.

use bevy::{input::keyboard::Key, prelude::*};
use connect4::internals::{
    gui::{
        art::Thumbnail,
        links::OpenLink,
        navigation::{GoBack, Screen, Sheet},
        notices::NoticeBoard,
        ui::{Readout, Role, TextField},
    },
    session::{FileFault, Notice},
};

use crate::headless::Headless;

fn on_a_phone() -> Headless {
    let mut game = Headless::new("human", "-");
    game.resize(390.0, 844.0).settle();
    game
}

fn top_of(game: &Headless, words: &str) -> f32 {
    game.get::<Readout>().iter().find(|it| it.label.starts_with(words)).unwrap().rect.min.y
}

pub fn notify(game: &mut Headless, notice: Notice) -> &mut Headless {
    game.app.world_mut().resource_mut::<NoticeBoard>().push(notice);
    game.frames(2)
}

#[test]
fn a_sheet_slides_up_from_the_bottom_and_leaves_nothing_behind() {
    let mut game = on_a_phone();
    let nodes = game.count::<Node>();
    let more = game.reach("More");
    let rising = top_of(game.tap(more).frames(2), "Import");
    let risen = top_of(game.slide(), "Import");
    assert!(rising > risen + 50.0 && risen > 760.0, "from {rising} to {risen}");
    assert_eq!(game.press("Settings").press("Close").settle().count::<Node>(), nodes);
}

#[test]
fn a_long_swipe_closes_a_sheet_and_a_short_one_springs_back() {
    let mut game = on_a_phone();
    let tile = game.press("More").reach("Settings");
    game.pause().swipe(tile, Vec2::new(0.0, 40.0)).settle();
    assert_eq!(game.reach("Settings"), tile);
    assert_eq!(game.pause().swipe(tile, Vec2::new(0.0, 120.0)).settle().sheet(), Sheet::NONE);
}

#[test]
fn a_sheet_scrolls_back_before_it_closes_and_opens_at_its_top() {
    let mut game = on_a_phone();
    let middle = Vec2::new(195.0, 500.0);
    let top = top_of(game.open(Sheet::HELP), "Take turns");
    game.swipe(middle, Vec2::new(0.0, -200.0))
        .pause()
        .swipe(middle, Vec2::new(0.0, 120.0))
        .settle();
    assert_eq!(top_of(&game, "Take turns"), top - 80.0);
    assert_eq!(top_of(game.key(Key::Escape).frames(1).open(Sheet::HELP), "Take turns"), top);
}

#[test]
fn back_closes_a_sheet_then_leaves_a_review_and_then_does_nothing() {
    let mut game = on_a_phone();
    game.keys("1212121").settle().press("Review").think().open(Sheet::HELP);
    let mut back = || {
        game.send(GoBack).settle();
        (game.sheet(), *game.get::<State<Screen>>().get() == Screen::PLAY)
    };
    assert_eq!([back(), back(), back()], [false, true, true].map(|plays| (Sheet::NONE, plays)));
    assert_eq!(game.text("Headline"), "Player 1 wins!");
}

#[test]
fn the_history_shows_each_games_final_board() {
    let mut game = on_a_phone();
    let grid = *game.keys("1212121").settle().rules().grid();
    game.press("Yes")
        .press("More")
        .press("History")
        .until(|game| game.shows("Player 1 beat Player 2"));
    assert_eq!(game.all::<Thumbnail>().iter().filter(|it| it.grid == grid).count(), 1);
    assert!(game.press("Player 1 beat").rules().review().is_some());
}

#[test]
fn an_error_follows_the_player_into_a_sheet_and_stays_until_it_is_dismissed() {
    let mut game = on_a_phone();
    let alert = |game: &Headless| {
        game.get::<Readout>().iter().find(|it| it.role == Role::Alert).map(|it| it.label.clone())
    };
    let error = alert(notify(&mut game, Notice::CannotSave(FileFault::Full)));
    assert!(error.as_ref().unwrap().contains("cannot be saved"));
    assert_eq!(alert(game.keys("4").frames(500).press("More")), error);
    assert!(alert(notify(&mut game, Notice::Copied)).unwrap().starts_with("Copied"));
    assert_eq!(alert(game.frames(500)), error);
    assert_eq!(alert(game.press("Dismiss")), None);
}

#[test]
fn without_a_clipboard_a_link_is_shown_as_text_that_cannot_be_spoilt() {
    const LINK: &str = "http://192.168.1.2/?pos=4453";
    let mut game = on_a_phone();
    notify(&mut game, Notice::CopyByHand(LINK.into())).keys("x").key(Key::Backspace).frames(3);
    assert_eq!(game.all::<TextField>()[0].text(), LINK);
}

#[test]
fn a_link_in_which_the_computer_would_move_waits_for_a_choice() {
    let mut game = Headless::new("medium", "-");
    let offer = |game: &mut Headless| {
        game.send(OpenLink("?pos=445".into())).frames(2).until(Headless::is_still).frames(30);
        assert_eq!(game.moves(), "445");
    };
    offer(&mut game);
    assert_eq!(game.press("Keep my game").settle().moves(), "-");
    offer(&mut game);
    assert_eq!(game.press("Play green").settle().moves(), "445");
    assert_eq!(game.text("Headline"), "Your turn");
}
