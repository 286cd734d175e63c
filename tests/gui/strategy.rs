//! The list of moves, the gap that decided a game, shared reviews, and the opening trainer.

use connect4::internals::{
    coach::openings::{Side, repertoire_move},
    gui::{links::OpenLink, persistence::Archive},
    session::DrillState,
};

use crate::{headless::Headless, learn::watch};

/// Player 1 runs out of moves, and must play under a threat in an even row.
const LONG_WAIT: &str = "4443546755653554766664122221221717717133";

pub fn review_a_long_wait(game: &mut Headless) -> &mut Headless {
    let link = format!("?pos={LONG_WAIT}&review={}", LONG_WAIT.len());
    game.send(OpenLink(link)).settle().think()
}

#[test]
fn an_earlier_move_can_be_looked_at_and_the_game_goes_on_unassisted() {
    let mut game = Headless::new("human", "-");
    game.resize(1280.0, 720.0).keys("4453").settle();
    assert_eq!(game.press("Move 2").settle().moves(), "44");
    assert_eq!(game.keys("1").settle().moves(), "44");
    assert_eq!(game.press("Close").keys("1").settle().moves(), "44531");
    assert!(!game.rules().series().current().assisted);
}

#[test]
fn a_shared_review_shows_the_deciding_gap_and_leaves_the_board_alone() {
    let mut game = Headless::new("human", "-");
    review_a_long_wait(game.keys("44").settle()).press("The deciding gap").settle();
    assert!(game.shows("The even rows are"), "{:?}", game.labels());
    assert!(watch(game.press("Fill it up")).rules().game().outcome().is_some());
    game.assert_discs_match_grid();
    while game.rules().review().is_some() {
        game.key(bevy::input::keyboard::Key::Escape).settle();
    }
    assert_eq!(game.moves(), "44");
}

#[test]
fn a_line_that_is_tried_in_a_review_stays_as_a_branch() {
    let mut game = Headless::new("human", "-");
    game.send(OpenLink("?pos=4455326&review=2".into())).settle().think();
    game.keys("1").think().keys("2").think().press("Moves");
    assert!(game.shows("Your line, from move 3"), "{:?}", game.labels());
    // A review shows a move as a ghost, on the board that it was played on.
    assert_eq!(game.press("Move 7").settle().moves(), "445532");
    assert!(game.press("Moves").shows("Your line, from move 3"));
}

#[test]
fn a_days_openings_are_four_new_lines() {
    let mut game = Headless::new("medium", "-");
    watch(game.resize(320.0, 568.0).press("Learn").press("Openings: you start"));
    for line in 1..=4 {
        while !matches!(game.rules().drill_state(), Some(DrillState::Done(_))) {
            let (column, before) = (repertoire_move(game.rules().game()).unwrap(), game.moves());
            assert_ne!(watch(game.pause().click_column(column.number())).moves(), before);
        }
        assert_eq!(game.button("Next line").is_some(), line < 4, "{:?}", game.labels());
        watch(game.press(if line < 4 { "Next line" } else { "One more" }));
    }
    let today = game.get::<connect4::internals::gui::ui::Today>().0;
    let progress = &game.get::<Archive>().puzzles;
    assert!(progress.lines_due(Side::First, today).is_empty());
}
