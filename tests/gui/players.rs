//! The cards: names, colours, the opponent and who starts.

use bevy::input::keyboard::Key;
use connect4::internals::{
    rules::Player,
    session::Colour,
    store::{MemoryStorage, Storage},
};

use crate::headless::{Headless, options};

fn colours(game: &Headless) -> [Colour; 2] {
    Player::BOTH.map(|player| game.rules().seats().colour(player))
}

#[test]
fn a_name_is_typed_on_the_card_and_its_digits_drop_nothing() {
    let mut game = Headless::new("human", "-");
    game.press("Player 1").frames(1).keys("Zoë4Ωμ7Жук").key(Key::Enter).settle();
    assert_eq!(game.moves(), "-");
    game.keys("4").settle();
    assert_eq!(game.text("Detail"), "Zoë4Ωμ7Жук has placed a red disc in row 1, column 4.");
}

#[test]
fn a_digit_in_the_frame_that_opens_the_card_drops_nothing() {
    let mut game = Headless::new("human", "-");
    game.keys("4").press("Player 1").settle();
    assert_eq!(game.moves(), "-");
}

#[test]
fn a_name_stops_at_24_characters_and_an_empty_one_falls_back() {
    let mut game = Headless::new("human", "-");
    game.press("Player 2").frames(1).keys(&"e\u{301}".repeat(30)).frames(2).press("Done");
    assert_eq!(game.rules().seats().chosen_name(Player::Two), Some("e\u{301}".repeat(24).as_str()));
    game.press("e\u{301}").frames(2).key(Key::Backspace).key(Key::Space).frames(1).press("Done");
    assert!(game.shows("Player 2, blue"), "{:?}", game.labels());
}

#[test]
fn the_two_colours_always_differ() {
    let mut game = Headless::new("medium", "4");
    game.press("Player 1");
    for colour in ["Green", "Blue", "Red", "Purple", "Orange", "White", "Green"] {
        let [first, second] = colours(game.press(colour));
        assert_eq!(first, colour.parse().unwrap());
        assert_ne!(first, second);
    }
}

#[test]
fn a_friend_is_one_tile_away_and_brings_red_and_blue() {
    let mut game = Headless::new("medium", "-");
    assert_eq!(colours(game.press("Two players")), [Colour::Red, Colour::Blue]);
    assert_eq!(game.text("Headline"), "Player 1's turn");
    assert!(
        game.keys("4").settle().button("Two players").is_none(),
        "the tiles go with the first disc"
    );
}

#[test]
fn each_opponent_has_a_name_and_a_score_of_their_own() {
    // Its history has a win against Medium.
    let mut storage = MemoryStorage::default();
    storage.write("history/old.json", include_str!("../data/export-v1.json")).unwrap();
    let mut game = Headless::launch(options("medium", "-"), storage);
    game.settle().press("Player 2").press("Name and colour");
    game.keys("Rex").key(Key::Enter).settle();
    assert!(game.press("Computer").shows("Medium, Fox, Stars: 2 of 3"), "{:?}", game.labels());
    assert!(game.press("Hard").shows("Player 2, green, hard") && !game.shows("1 win"));
    assert!(game.press("Computer").press("Medium").shows("Rex, green") && game.shows("1 win"));
}

#[test]
fn the_starter_changes_at_once_on_an_empty_board_and_otherwise_next_game() {
    let mut game = Headless::new("human", "-");
    game.press("Computer").press("Player 2").press("Go back").keys("4").settle();
    game.press("More").press("Opponent").press("Player 1").press("Go back");
    assert_eq!(game.rules().game().to_query(), "pos=4&first=2");
    assert_eq!(game.press("Reset").rules().game().first(), Player::One);
}

#[test]
fn in_turn_the_other_player_starts_the_next_game() {
    let mut game = Headless::new("human", "-");
    assert!(game.press("Computer").press("In turn").button("In turn").unwrap().is_chosen);
    game.press("Go back").keys("1212121").settle().press("Yes").settle();
    assert_eq!(game.text("Headline"), "Player 2's turn");
}
