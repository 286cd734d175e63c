//! Wins, draws and the replay prompt.

use bevy::prelude::*;
use connect4::internals::session::Character;
use connect4::internals::{
    engine::{Cancel, Solver},
    gui::{
        art::{Expression, Face},
        layout::Layout,
        tween::{Falling, Mark, WaitingDisc},
    },
    rules::{Outcome, Player},
};

use crate::{games, headless::Headless};

fn winners(game: &mut Headless) -> Vec<String> {
    let marks = game.all::<Mark>().into_iter();
    let mut cells: Vec<String> = marks
        .filter_map(
            |mark| if let Mark::Winner(cell) = mark { Some(cell.to_string()) } else { None },
        )
        .collect();
    cells.sort();
    cells
}

#[test]
fn the_example_games_end_as_they_should_and_count_once() {
    for example in games::examples() {
        let mut game = Headless::new("human", "-");
        game.keys(example.moves).settle().assert_discs_match_grid();
        let headline = match example.outcome {
            Some(Outcome::Win(winner)) => format!("Player {} wins!", winner.number()),
            Some(Outcome::Draw) => "It's a draw!".into(),
            None => format!("Player {}'s turn", example.moves.len() % 2 + 1),
        };
        assert_eq!(game.text("Headline"), headline, "{}", example.moves);
        assert_eq!(winners(&mut game), example.winning_cells);
        assert_eq!(game.button("Yes").is_some(), example.outcome.is_some());
        assert_eq!(
            game.rules().series().score(Player::One).games(),
            u64::from(example.outcome.is_some())
        );
    }
}

#[test]
fn each_of_the_69_lines_is_drawn_and_scored() {
    let mut game = Headless::new("human", "-");
    game.press("More").press("Settings").press("Reduced").press("Close");
    for line in games::all_lines() {
        game.keys(&games::game_ending_in(&line).to_string()).settle();
        assert_eq!(
            game.marks(|mark| matches!(mark, Mark::Line(_))),
            [Mark::Line([line[0], line[3]])]
        );
        game.press("Yes");
    }
    assert!(game.shows("Player 1, red, human, 69 wins"), "{:?}", game.labels());
}

#[test]
fn a_win_draws_every_line_and_dims_the_other_discs() {
    for (moves, lines, dimmed) in [("112244553", 1, 4), ("124317123556251", 2, 8)] {
        let mut game = Headless::new("human", "-");
        game.keys(moves).settle();
        assert_eq!(game.marks(|mark| matches!(mark, Mark::Line(_))).len(), lines);
        assert_eq!(game.marks(|mark| matches!(mark, Mark::Dimmed(_))).len(), dimmed);
    }
}

#[test]
fn the_result_waits_for_the_disc_to_land() {
    let mut game = Headless::new("human", "121212");
    game.keys("1").frames(1).until(|game| {
        let has_landed = game.count::<Falling>() == 0;
        for sign in [
            game.shows("wins!"),
            game.shows("1 win"),
            game.button("Yes").is_some(),
            !winners(game).is_empty(),
        ] {
            assert_eq!(sign, has_landed);
        }
        has_landed
    });
    assert_eq!(game.text("Prompt"), "Do you want to play another game?");
    assert_eq!(
        game.spoken(),
        "Player 1 has placed a red disc in row 4, column 1. Player 1 wins! Do you want to play another game?"
    );
}

#[test]
fn after_the_end_there_is_no_ghost_no_waiting_disc_and_no_drop() {
    for moves in ["1212121", "671435264733666176331224574513711272425545"] {
        let mut game = Headless::new("human", &moves[..moves.len() - 1]);
        game.keys(&moves[moves.len() - 1..])
            .keys("3")
            .frames(2)
            .click_column(4)
            .settle()
            .click_column(5)
            .settle();
        assert_eq!(game.moves(), moves);
        assert_eq!(game.marks(|mark| matches!(mark, Mark::Ghost(_) | Mark::Beam(_))), []);
        assert!(!game.is_visible::<WaitingDisc>());
    }
}

#[test]
fn yes_keeps_the_tally_and_no_ends_the_program() {
    let mut game = Headless::new("human", "121212");
    game.keys("1").settle().press("Yes").settle();
    assert_eq!((game.moves().as_str(), game.app.should_exit()), ("-", None));
    game.keys("12121232").settle();
    assert_eq!(Player::BOTH.map(|player| game.rules().series().score(player).wins), [1, 1]);
    assert_eq!(game.press("No").app.should_exit(), Some(AppExit::Success));
}

#[test]
fn a_game_that_was_set_up_finished_scores_nothing() {
    let mut game = Headless::new("human", "1212121");
    game.settle().press("Yes");
    assert_eq!(game.rules().series().score(Player::One).games(), 0);
}

/// Any move that does not win will lose soon enough.
fn lose(game: &mut Headless) -> &mut Headless {
    while game.rules().outcome().is_none() {
        let board = game.rules().game();
        let is_harmless = |column: &_| board.after(*column).unwrap().outcome().is_none();
        let column = board.legal_columns().find(is_harmless).unwrap();
        game.keys(&column.to_string()).settle();
    }
    game
}

fn faces(game: &mut Headless) -> Vec<Expression> {
    game.all::<Expression>()
}

#[test]
fn a_first_loss_offers_an_easier_level_on_a_button_of_its_own() {
    let mut game = Headless::new("medium", "-");
    assert!(faces(lose(&mut game)).contains(&Expression::Gloating));
    let [review, offer] = ["Review", "Try an easier one"].map(|it| game.button(it).unwrap().rect);
    assert_eq!(
        offer.center().y,
        review.center().y,
        "it must not read as the question that Yes answers"
    );
    game.press("Try an easier one").settle();
    assert!(!game.shows("medium") && game.moves() == "-", "{:?}", game.labels());
}

#[test]
fn three_losses_in_a_row_bring_the_offer_again() {
    let mut game = Headless::new("medium", "-");
    for round in 1..=3 {
        assert_eq!(lose(&mut game).shows("A tough run. Try Easy"), round == 3);
        game.press(if round == 3 { "A tough run" } else { "Yes" }).settle();
    }
    assert!(game.shows("Player 2, green, easy, 0 wins") && game.moves() == "-");
}

/// By pictures alone: the fox, the chick, the board, and the yellow button.
#[test]
fn a_child_picks_the_chick_wins_is_celebrated_once_and_plays_again() {
    let mut game = Headless::new("medium", "-");
    game.resize(390.0, 844.0).frames(3);
    game.press("Computer").press("Beginner");
    assert!(game.all::<Face>().iter().all(|face| face.0 == Character::Chick));
    for is_first in [true, false] {
        while game.rules().outcome().is_none() {
            let board = game.rules().game();
            let scores = Solver::new().column_scores(board, &Cancel::default()).unwrap();
            let best = board.legal_columns().max_by_key(|column| scores[column.index()]).unwrap();
            let place = game.over_column(best.number(), 2.0);
            game.pause().tap(place).settle();
        }
        assert_eq!(game.text("Headline"), "Player 1 wins!");
        assert!(faces(&mut game).contains(&Expression::Shocked) && game.shows("Stars: 2 of 3"));
        assert_eq!(game.shows("Your first win against Beginner!"), is_first);
        assert_eq!(game.press("Yes").settle().moves(), "-");
    }
}

#[test]
fn the_board_and_the_toolbar_stay_put_through_a_game() {
    let mut game = Headless::new("human", "-");
    game.resize(320.0, 568.0).frames(3);
    let places = |game: &Headless| {
        let tools =
            ["Undo", "Redo", "Hint", "Reset", "More"].map(|tool| game.button(tool).unwrap().rect);
        (game.get::<Layout>().clone(), tools)
    };
    let at_first = places(&game);
    for keys in ["121212", "h", "1"] {
        assert_eq!(places(game.keys(keys).think()), at_first, "after {keys}");
    }
    assert_eq!(*game.press("Review").think().get::<Layout>(), at_first.0);
}
