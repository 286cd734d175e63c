//! Other boards and rules, through the sheet, the pointer, the keys and the tween.

use bevy::{input::keyboard::Key, prelude::*};
use connect4::internals::{
    gui::{
        layout::Layout,
        links::OpenLink,
        tween::{Falling, Leaving, Mark, Shown},
        ui::{Operate, Readout, Role},
    },
    rules::{Outcome, Player, Preset},
    session::Options,
    store::Files,
};

use crate::{headless::Headless, scratch};

fn two_people(query: &str) -> Headless {
    let mut game = Headless::new("human", "-");
    game.send(OpenLink(format!("?{query}"))).settle();
    game
}

fn variant(game: &Headless) -> String {
    game.rules().game().variant().to_string()
}

#[test]
fn each_preset_is_chosen_by_its_picture_and_played_to_a_win_in_its_last_column() {
    let mut game = Headless::new("human", "-");
    game.resize(320.0, 568.0).settle();
    for (name, preset) in
        ["Little", "Classic", "PopOut", "Big", "Wide", "Five"].iter().zip(Preset::ALL)
    {
        let board = preset.variant();
        game.press("More").press("Board").press(name).settle();
        assert_eq!((game.rules().game().variant(), game.moves().as_str()), (board, "-"));
        for column in [board.width(), 1].into_iter().cycle().take(2 * board.connect() - 1) {
            let point = game.over_column(column, 1.0);
            game.pause().tap(point).settle();
        }
        assert_eq!(game.rules().outcome(), Some(Outcome::Win(Player::One)), "{name}");
        game.assert_discs_match_grid();
        let cells = game.get::<Readout>().iter().filter(|it| it.role == Role::Cell).count();
        assert_eq!(cells, board.cell_count());
    }
}

#[test]
fn a_size_of_ones_own_changes_nothing_until_it_is_played_and_undo_brings_the_game_back() {
    let mut game = Headless::new("human", "-");
    game.keys("44").settle().press("More").press("Board").press("Your own size");
    game.press("Columns, 8").press("Close").settle();
    assert_eq!((variant(&game).as_str(), game.moves().as_str()), ("7x6", "44"));

    game.press("More").press("Board").press("Your own size");
    for label in ["Columns, 8", "Columns, 9", "Columns, 10", "Rows, 5", "Discs to win, 5", "PopOut"]
    {
        game.press(label).frames(1);
    }
    assert!(!game.button("Columns, 11").unwrap().is_enabled);
    game.press("Play on this board").settle();
    assert_eq!(variant(&game), "10x5-connect5-popout");
    game.press("Undo").settle().assert_discs_match_grid();
    assert_eq!((variant(&game).as_str(), game.moves().as_str()), ("7x6", "44"));
}

#[test]
fn the_board_and_its_game_come_back_after_a_reload_and_stay_for_the_next_game() {
    let data = scratch::directory("variant-reload");
    let options = Options {
        opponent: "human".parse().ok(),
        variant: "10x6-popout".parse().ok(),
        ..default()
    };
    let mut game = Headless::launch(options, Files::in_directory(&data));
    game.keys("010").settle().keys("1").settle().keys("pu").settle();
    game.key(Key::ArrowLeft).keys("u").settle().keys("r").settle();
    let moves = game.moves();
    drop(game);
    let mut game = Headless::launch(Options::default(), Files::in_directory(&data));
    game.settle().assert_discs_match_grid();
    assert_eq!((variant(&game).as_str(), game.moves()), ("10x6-popout", moves));
    game.press("Reset").settle();
    assert_eq!((variant(&game).as_str(), game.moves().as_str()), ("10x6-popout", "-"));
}

#[test]
fn in_a_pop_the_bottom_disc_leaves_and_the_column_falls_before_the_result_is_told() {
    let mut game = two_people("board=5x4-connect3-popout&moves=13311225");
    assert!(game.shows("Drop one in, or pull one out!"));
    let arrow = game.over_column(1, -0.75);
    game.tap(arrow).frames(2);
    assert_eq!(
        (game.moves().as_str(), game.count::<Leaving>(), game.count::<Falling>()),
        ("13311225p1", 1, 2)
    );
    assert_eq!(game.get::<Shown>().outcome(), None);
    game.settle().assert_discs_match_grid();
    assert_eq!(game.get::<Shown>().outcome(), Some(Outcome::Win(Player::One)));
    assert!(game.spoken().starts_with("Player 1 has pulled a disc out of column 1."));
    game.keys("u").settle().assert_discs_match_grid();
    game.keys("r").settle().assert_discs_match_grid();
}

#[test]
fn moves_that_come_at_once_are_shown_in_turn_and_an_undo_in_mid_fall_leaves_no_disc_behind() {
    let mut game = two_people("board=popout&moves=4445");
    game.key(Key::ArrowLeft).key(Key::ArrowRight).keys("p4p").settle().assert_discs_match_grid();
    assert_eq!(game.moves(), "4445p44");
    for frames in 0..12 {
        game.keys("uu")
            .frames(frames)
            .keys("rr")
            .frames(frames)
            .keys("uur")
            .frames(frames)
            .keys("r");
        game.settle().assert_discs_match_grid();
        assert_eq!(**game.get::<Shown>(), *game.rules().game());
    }
}

#[test]
fn a_disc_is_pulled_by_a_drag_or_a_screen_reader_but_not_by_a_finger_that_slips() {
    let mut game = two_people("board=popout&moves=1234");
    let down = |game: &Headless, cells: f32| {
        Vec2::Y * cells * game.get::<Layout>().cell * game.get::<Layout>().scale
    };
    let (from, by) = (game.over_column(1, 2.0), down(&game, 2.8));
    assert_eq!(game.swipe(from, by).settle().moves(), "1234");
    let theirs = game.over_column(2, -0.75);
    assert!(game.pause().tap(theirs).settle().shows("only pull out a disc of your own"));
    let (from, by) = (game.over_column(1, 0.0), down(&game, 0.8));
    assert_eq!(game.pause().swipe(from, by).settle().moves(), "1234p1");

    let pulls =
        game.frames(2).get::<Readout>().iter().filter(|it| it.label.starts_with("Pull your disc"));
    let pulls: Vec<_> = pulls.map(|it| (it.label.clone(), it.entity)).collect();
    assert_eq!(Vec::from_iter(pulls.iter().map(|it| &it.0[29..])), ["2", "4"]);
    assert_eq!(game.send(Operate::Press(pulls[1].1)).settle().moves(), "1234p1p4");
}

#[test]
fn a_fair_start_rings_the_first_disc_and_offers_it() {
    let mut game = Headless::new("human", "-");
    game.press("Board").press("Fair start").press("Wide").settle().keys("5").settle();
    assert_eq!(variant(&game), "9x7-swap");
    assert_eq!(game.marks(|mark| matches!(mark, Mark::Lit(_))).len(), 1);
    game.press("Take the first disc").settle().assert_discs_match_grid();
    assert_eq!((game.moves().as_str(), game.button("Take the first disc")), ("5s", None));
    assert!(game.keys("s").settle().shows("only be taken as the second move"));
    game.keys("u").settle().assert_discs_match_grid();
}

#[test]
fn a_full_popout_board_offers_the_draw() {
    let mut game = two_people("board=4x4-popout&moves=1234123421432143");
    assert!(game.shows("The board is full."));
    assert_eq!(game.press("Take the draw").settle().rules().outcome(), Some(Outcome::Draw));
}

#[test]
fn a_column_that_the_board_lacks_is_refused_with_its_width() {
    let mut game = two_people("board=little&moves=-");
    assert!(game.keys("6").settle().shows("from 1 to 5."));
    for _ in 0..9 {
        game.key(Key::ArrowRight).frames(1);
    }
    assert_eq!(game.key(Key::Enter).settle().moves(), "5");
}

#[test]
fn the_editor_opens_on_the_board_in_play_and_keeps_discs_that_were_left_on_another() {
    let mut game = two_people("board=wide&moves=-");
    game.press("More").press("Set up a board").keys("99").settle().press("Close");
    game.press("Board").press("Little").press("More").press("Set up a board").settle();
    assert_eq!((variant(&game).as_str(), game.moves().as_str()), ("9x7", "99"));
    assert_eq!(variant(game.press("Clear").settle()), "5x4-connect3");
}

#[test]
fn the_computer_answers_on_another_board_and_its_score_is_kept_apart() {
    let mut game = Headless::new("beginner", "-");
    game.press("Board").press("Little").settle();
    while game.rules().outcome().is_none() {
        let column = game.rules().game().legal_columns().next().unwrap();
        game.keys(&column.to_string()).settle();
    }
    let played = |game: &Headless| game.rules().series().score(Player::One) != default();
    assert!(played(game.frames(2)));
    assert!(!played(game.press("More").press("Board").press("Classic").settle()));
    assert!(played(game.press("Board").press("Little").settle()));
}
