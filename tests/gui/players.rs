//! The cards: names, colours, the opponent and who starts.

use bevy::input::keyboard::Key;
use connect4::{rules::Player, session::Colour};

use crate::headless::Headless;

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
fn a_friend_brings_red_and_blue_except_in_mid_game() {
    let mut game = Headless::new("medium", "-");
    assert_eq!(
        colours(game.press("Player 2").press("Human").press("Done")),
        [Colour::Red, Colour::Blue]
    );
    game.keys("4").settle().press("Player 2").press("Hard").press("Done").settle();
    assert_eq!((colours(&game), game.moves().len()), ([Colour::Red, Colour::Blue], 2));
}

#[test]
fn the_starter_changes_at_once_on_an_empty_board_and_otherwise_next_game() {
    let mut game = Headless::new("human", "-");
    game.press("Player 1").press("Player 2").press("Done").keys("4").settle();
    game.press("Player 1").press("Player 1").press("Done");
    assert_eq!(game.rules().game().to_query(), "pos=4&first=2");
    assert_eq!(game.press("Reset").rules().game().first(), Player::One);
}
