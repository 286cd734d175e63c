//! Setting up a board, by every kind of input.

use bevy::{input::keyboard::Key, prelude::*};
use connect4::internals::{
    gui::{
        board::DiscLook,
        requests::{Pasted, Share},
        tween::BoardDisc,
        ui::{Operate, Readout},
    },
    rules::{Grid, Position},
    store::TextSize,
};

use crate::{
    headless::Headless,
    tidy::{faults_at, is_inside},
};

fn editing() -> Headless {
    let mut game = Headless::new("medium", "-");
    game.press("More").press("Set up a board").settle().pause();
    game
}

/// The rows that hold discs, from the top, with `x` for player 1.
fn rows(game: &Headless) -> Vec<String> {
    let mark = |held: &Option<_>| {
        held.map_or('.', |player: connect4::rules::Player| ['x', 'o'][player.index()])
    };
    let rows = game.rules().editor().unwrap().grid().rows().into_iter();
    rows.map(|row| row.iter().map(mark).collect()).filter(|row| row != ".......").collect()
}

fn tap(game: &mut Headless, column: usize, row: usize) -> &mut Headless {
    let place = game.over_column(column, row as f32 - 1.0);
    game.pause().tap(place).settle()
}

fn keys<const N: usize>(game: &mut Headless, keys: [Key; N]) -> &mut Headless {
    keys.into_iter().fold(game, |game, key| game.key(key).frames(2))
}

#[test]
fn a_finger_adds_changes_and_removes_discs() {
    let mut game = editing();
    for (column, row) in [(4, 6), (4, 2), (5, 1), (4, 3), (4, 1)] {
        tap(&mut game, column, row);
    }
    assert_eq!(rows(&game), ["...o...", "...o...", "...ox.."]);
    assert_eq!(game.text("Standing"), "Blue needs 1 more disc.");
    assert!(
        ["Best move", "Play from", "Share"].iter().all(|it| !game.button(it).unwrap().is_enabled)
    );
    let world = game.app.world_mut();
    let drawn: Vec<_> =
        world.query::<(&BoardDisc, &DiscLook)>().iter(world).map(|it| *it.1).collect();
    assert_eq!(drawn.len(), 4, "{drawn:?}");

    tap(game.press("Eraser"), 4, 2);
    let place = game.press("Blue disc").over_column(1, 3.0);
    game.pause().click_at(place).settle();
    assert_eq!(rows(&game), ["...o...", "x..ox.."]);
    game.assert_discs_match_grid();
    assert!(rows(game.press("Clear")).is_empty());
    assert_eq!(rows(game.press("Undo")).len(), 2);
}

#[test]
fn the_keyboard_reaches_every_disc() {
    let mut game = editing();
    game.keys("1").frames(1).keys("c").frames(1).keys("3").frames(1);
    assert_eq!(rows(&game), ["x.x...."]);
    keys(&mut game, [Key::ArrowRight, Key::Enter, Key::Enter, Key::Enter]);
    assert_eq!(rows(&game), ["...o...", "...x...", "x.xo..."]);
    keys(&mut game, [Key::ArrowDown, Key::Enter, Key::ArrowDown, Key::ArrowDown, Key::Delete]);
    assert_eq!(rows(&game), ["...x...", "x.xx..."]);
    assert_eq!(rows(game.keys("u").frames(1)).len(), 3);
    assert!(game.key(Key::Escape).frames(2).rules().is_playing());
}

#[test]
fn a_screen_reader_hears_and_presses_each_disc() {
    let mut game = editing();
    let press = |game: &mut Headless, label: &str| {
        let found = game.get::<Readout>().iter().find(|it| it.label == label).map(|it| it.entity);
        game.send(Operate::Press(found.expect(label))).settle();
    };
    press(&mut game, "Add a blue disc in row 1, column 2");
    press(&mut game, "Add a green disc in row 2, column 2");
    press(&mut game, "Change the green disc in row 2, column 2");
    assert_eq!(game.spoken(), "Row 2, column 2 is blue. Green needs 1 more disc.");
    let cells = game
        .get::<Readout>()
        .iter()
        .filter(|it| it.role == connect4::internals::gui::ui::Role::Cell);
    assert_eq!(cells.filter(|it| it.label.to_lowercase().contains("blue")).count(), 2);
    press(&mut game, "Eraser");
    press(&mut game, "Remove the blue disc in row 1, column 2");
    assert_eq!(rows(&game), [".x....."]);
}

#[test]
fn a_pasted_board_gets_its_best_move_a_link_and_a_game() {
    let mut game = editing();
    game.send(Pasted("x.....o\nx.....o\nx.....o".into())).settle();
    assert!(game.shows("Who moves next?") && game.button("Review").is_none());
    game.press("Green moves next").press("Best move").think();
    assert!(game.text("Advice").contains("olumn 7"), "{}", game.text("Advice"));

    let mut shares = game.get::<Messages<Share>>().get_cursor_current();
    let share = game.button("Share").unwrap().entity;
    game.send(Operate::Press(share)).frames(1);
    let Some(Share::Query(query)) = shares.read(game.get()).next().cloned() else { panic!() };
    let shared: Position = format!("?{query}").parse().unwrap();
    assert_eq!((shared.game(), shared.made_up()), (game.rules().game(), 6));

    // With no clipboard, the link is shown in a field, which would take the keys.
    if game.frames(2).button("Dismiss").is_some() {
        game.press("Dismiss");
    }
    game.press("Play from here").settle();
    assert!(!game.button("Review").unwrap().is_enabled);
    assert!(!game.press("Play green").settle().shows("has placed"));
    game.keys("7").settle();
    assert!(game.rules().outcome().is_some() && game.shows("wins"), "{:?}", game.labels());
    game.assert_discs_match_grid();
}

#[test]
fn a_bad_paste_says_why_and_an_empty_clipboard_offers_a_field() {
    let mut game = editing();
    game.send(Pasted("4458".into())).settle();
    assert_eq!(game.text("Standing"), "Move 4 is “8”, but the columns are 1 to 7.");
    assert_eq!(*game.rules().grid(), Grid::new());

    game.send(Pasted(String::new())).settle().keys("48").frames(2);
    assert!(!game.button("Set up").unwrap().is_enabled);
    game.key(Key::Backspace).keys("45").frames(1).key(Key::Enter).settle();
    assert_eq!(rows(&game), ["...o...", "...xx.."]);
    assert!(game.press("Review").rules().review().is_some());
}

#[test]
fn the_smallest_phone_shows_every_control_without_scrolling() {
    let mut game = editing();
    game.keys("45").settle();
    for window in [Vec2::new(320.0, 568.0), Vec2::new(568.0, 320.0), Vec2::new(390.0, 844.0)] {
        assert_eq!(faults_at(&mut game, window, TextSize::Normal), [""; 0]);
        for element in game.get::<Readout>().iter().filter(|it| it.role.is_control()) {
            assert!(is_inside(element.rect, element.visible), "{window}: {element:?}");
        }
    }
}
