//! Every screen and every sheet, from 320×568 up, both ways round, at every text size.

use bevy::{input::keyboard::Key, prelude::*, ui::Checked};
use connect4::internals::{
    gui::{
        layout::{Layout, Shape},
        links::OpenLink,
        navigation::GoBack,
        ui::{Readout, Role},
    },
    rules::{Preset, Variant},
    session::{FileFault, Notice, Options},
    store::{MemoryStorage, TextSize, Theme},
};

use crate::{
    animals::{lose, win},
    clocks::with_a_clock,
    headless::{Headless, options},
    learn,
    sheets::notify,
    strategy::review_a_long_wait,
    tidy::{assert_tidy, faults_at, hidden_controls, is_inside, overlap},
};

pub type Scene = (&'static str, fn(&mut Headless) -> &mut Headless);

/// So many of the scenes come first, and are those of an ordinary game.
const GAME_SCENES: usize = 10;

/// These show more than the smallest phone does, so they can run out of room where it does not.
const TALLER_PHONES: [Vec2; 3] =
    [Vec2::new(360.0, 640.0), Vec2::new(390.0, 844.0), Vec2::new(844.0, 390.0)];

/// Each with the way to it from an empty board, against Medium. A new screen needs one line here.
pub const SCENES: &[Scene] = &[
    ("the start", |game| game),
    ("the computer has opened", |game| game.press("Computer").press("Computer").send(GoBack)),
    ("in play", |game| game.keys("4")),
    ("a refusal", |game| game.keys("4").settle().keys("9")),
    ("a hint", |game| game.press("Two players").keys("4455hh")),
    ("the column scores", |game| more(game, "Settings").press("Show").press("Close").keys("4")),
    ("a win", |game| finish(game, "1")),
    ("a loss", |game| finish(game, "7")),
    ("a first win", |game| win(game.press("Computer").press("Beginner").settle())),
    ("a first loss", lose),
    ("an error", |game| notify(game, Notice::CannotSave(FileFault::Full))),
    ("a browser that may erase", |game| notify(game, Notice::StorageNotKept { can_install: true })),
    ("a link to copy", |game| {
        notify(game.press("More"), Notice::CopyByHand("http://a/".repeat(9)))
    }),
    ("an offer", |game| game.send(OpenLink("?pos=445".into()))),
    ("the opponents", |game| game.press("Computer")),
    ("a clock", |game| with_a_clock(game)),
    ("the clocks", |game| game.press("Computer").press("Two players, with a clock")),
    ("the moves", |game| more(game.keys("4").settle(), "Moves")),
    ("an earlier move", |game| more(game.keys("4").settle(), "Moves").press("Move 1")),
    ("the boards", |game| game.press("Board")),
    ("a size of one's own", |game| game.press("Board").press("Your own size")),
    ("PopOut", |game| game.press("Two players").press("Board").press("PopOut").keys("4453")),
    ("a fair start", |game| {
        game.press("Two players").send(OpenLink("?board=big-swap&moves=4".into()))
    }),
    ("the largest board", |game| {
        game.press("Two players").send(OpenLink("?board=10x10-popout&moves=0011".into()))
    }),
    ("a player", |game| game.press("Player 1")),
    ("More", |game| game.press("More")),
    ("Settings", |game| more(game, "Settings")),
    ("the languages", |game| more(game, "Settings").press("Language")),
    ("Help", |game| more(game, "Help")),
    ("History", |game| more(finish(game, "1"), "History").until(|game| game.shows("beat"))),
    ("Statistics", |game| more(finish(game, "1"), "Statistics").until(|game| game.shows("1 won"))),
    ("the editor", |game| more(game, "Set up a board").keys("45")),
    ("the best move", |game| {
        more(game, "Set up a board").keys("4455").frames(1).press("Best move")
    }),
    ("a position", |game| more(game, "Set up a board").press("Type a position").keys("48")),
    ("a review", |game| finish(game, "7").press("Review")),
    ("a retry", |game| finish(game, "7").press("Review").think().press("Try again")),
    ("the deciding gap", |game| review_a_long_wait(game).press("The deciding gap")),
    ("the ways to invite", |game| game.press("Invite")),
    ("an invitation's options", |game| game.press("Invite").press("Board and clock")),
    ("a new tournament", |game| game.press("Invite").press("Hold a tournament")),
    ("a code", |game| game.press("Invite").press("I have a code")),
    ("a move by link", |game| game.press("Invite").press("Play by sending links").keys("4")),
    ("resigning", |game| {
        game.press("Invite").press("Play by sending links").keys("4").settle().press("Resign")
    }),
    ("Learn", |game| game.press("Learn")),
    ("a lesson", |game| learn::watch(game.press("Learn").press("Odd and even"))),
    ("a lesson with no reading", |game| learn::watch(game.press("Learn").press("Make four"))),
    ("an opening", |game| learn::watch(game.press("Learn").press("Openings: you start"))),
    ("exploring", |game| {
        learn::watch(game.press("Learn").press("Openings: you start")).press("Explore")
    }),
    ("the themes", |game| game.press("Learn").press("Themes")),
    ("a puzzle", |game| learn::err(game.press("Learn").press("Defend").settle())),
    ("a solved daily", |game| learn::solve(game.press("Today").settle())),
    ("progress", |game| {
        more(game.press("Two players").keys("71716151").think(), "Learn").press("Puzzle rating")
    }),
];

fn more<'a>(game: &'a mut Headless, tile: &str) -> &'a mut Headless {
    game.press("More").press(tile)
}

/// Column 1 wins, and any other loses.
fn finish<'a>(game: &'a mut Headless, column: &str) -> &'a mut Headless {
    game.send(OpenLink("?pos=121212".into())).settle().keys(column).settle()
}

#[test]
fn every_screen_is_tidy() {
    let is_untidy = |(name, reach): &&Scene| {
        let mut game = Headless::new("medium", "-");
        reach(&mut game).think();
        // Caught, so that one run names them all.
        std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| assert_tidy(&mut game, name)))
            .is_err()
    };
    assert_eq!(Vec::from_iter(SCENES.iter().filter(is_untidy).map(|scene| scene.0)), [""; 0]);
}

#[test]
fn in_every_theme_what_is_chosen_has_a_clear_edge_and_no_edge_looks_like_the_focus() {
    let mut game = Headless::new("medium", "-");
    more(&mut game, "Settings").key(Key::Tab);
    for theme in Theme::ALL {
        let rings = game.prefer(|settings| settings.theme = theme).frames(3).all::<Outline>();
        let focus = rings.iter().find(|ring| ring.color != Color::NONE).unwrap().color;
        let world = game.app.world_mut();
        let mut nodes = world.query::<(&BorderColor, &BackgroundColor, Has<Checked>)>();
        assert!(nodes.iter(world).any(|(.., is_chosen)| is_chosen));
        for (edge, ground, is_chosen) in nodes.iter(world) {
            let [a, b] = [edge.top, ground.0].map(|colour| colour.to_linear().luminance() + 0.05);
            // WCAG asks 3 to 1 of whatever shows a control's state.
            assert!(!is_chosen || a.max(b) / a.min(b) >= 3.0, "{theme:?}: {edge:?}");
            assert_ne!(edge.top, focus, "{theme:?}");
        }
    }
}

#[test]
fn the_widest_names_are_tidy() {
    let names = ["W", "Ж"].map(|letter| letter.repeat(24).parse().ok());
    let mut game =
        Headless::launch(Options { names, ..options("human", "121212") }, MemoryStorage::default());
    assert_tidy(game.settle(), "in play");
    assert_tidy(game.keys("1").settle(), "the replay prompt");
    assert_tidy(more(&mut game, "Opponent"), "who starts");
}

#[test]
fn on_a_phone_a_game_needs_no_scrolling_and_no_screen_hides_a_button() {
    let mut faults = Vec::new();
    for (index, (name, reach)) in SCENES.iter().enumerate() {
        let mut game = Headless::new("medium", "-");
        reach(&mut game).think();
        let taller = if index < GAME_SCENES { &TALLER_PHONES[..] } else { &[] };
        for &window in [Vec2::new(320.0, 568.0), Vec2::new(568.0, 320.0)].iter().chain(taller) {
            faults_at(&mut game, window, TextSize::Normal);
            let mut found = hidden_controls(&game);
            let elements = game.get::<Readout>().iter().filter(|_| index < GAME_SCENES);
            let words = elements.filter(|it| it.role == Role::Text);
            let clipped = words.filter(|it| !is_inside(it.rect, it.visible));
            found.extend(clipped.map(|it| format!("{:?} is clipped", it.label)));
            faults.extend(found.iter().map(|fault| format!("{name}, {window}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn a_field_that_has_scrolled_behind_the_title_bar_does_not_cover_it() {
    let mut game = Headless::new("human", "-");
    game.resize(568.0, 320.0).prefer(|settings| settings.text_size = TextSize::Largest).settle();
    game.press("Player 1").reach("Done");
    let field = game.get::<Readout>().iter().find(|it| it.role == Role::Field).unwrap();
    assert!(
        ["Close", "Done"].iter().all(|it| !overlap(game.button(it).unwrap().rect, field.visible))
    );
}

#[test]
fn the_board_and_the_column_fit_the_window_and_keep_apart_at_every_size() {
    let lengths = || (320..=3840).step_by(13).map(|length| length as f32);
    let windows = lengths().flat_map(|x| lengths().map(move |y| Vec2::new(x, y)));
    let extremes = ["4x4", "10x4", "4x10", "10x10", "10x10-popout"].map(|it| it.parse().unwrap());
    let variants: Vec<Variant> =
        Preset::ALL.iter().map(|it| it.variant()).chain(extremes).collect();
    let cases = windows.filter(|size| size.max_element() >= 568.0).zip(variants.iter().cycle());
    for (window, &variant) in cases.flat_map(|case| [case, (case.0, &Variant::CLASSIC)]) {
        let layout = Layout::new(window, TextSize::Largest, variant);
        let mut board = layout.rect_to_ui(layout.board().union(layout.lane()));
        board.max.y += layout.foot_height();
        let whole = Rect::from_corners(Vec2::ZERO, window / layout.scale);
        assert!(
            [board, layout.column, layout.sheet()].iter().all(|&it| is_inside(it, whole)),
            "{layout:?}"
        );
        assert!(layout.shape == Shape::Upright || !overlap(board, layout.column), "{layout:?}");
        assert!(
            layout.scale >= 1.0 && layout.cell >= if variant.is_classic() { 34.0 } else { 22.0 },
            "{layout:?}"
        );
    }
}
