//! Seeded nonsense, at full speed. `MONKEY_EVENTS=1000000` makes it a soak test.

use std::env;

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
};
use connect4::{
    gui::{
        preferences::Preferences,
        ui::{Readout, Role},
    },
    store::{Files, Keeper, Snapshot},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng, seq::IndexedRandom};

use crate::{
    headless::{Headless, options},
    scratch,
};

const CHECKS: usize = 50;
/// These reach outside the game: to the home directory, a file dialog and the clipboard.
const OFF_LIMITS: [&str; 3] = ["Export", "Import", "Share"];

fn do_something(game: &mut Headless, rng: &mut ChaCha12Rng) {
    let window = game.all::<Window>()[0].size();
    let anywhere = window * Vec2::new(rng.random_range(-0.1..1.1), rng.random_range(-0.1..1.1));
    let on_board = game.over_column(rng.random_range(1..=7), rng.random_range(-1.0..7.0));
    let elements = game.get::<Readout>().to_vec();
    let is_menu_open = game.button(OFF_LIMITS[0]).is_some();
    let is_forbidden = |point| {
        elements.iter().any(|element| {
            OFF_LIMITS.contains(&element.label.as_str())
                && element.rect.inflate(2.0).contains(point)
        })
    };
    let buttons: Vec<Vec2> = elements
        .iter()
        .filter(|element| matches!(element.role, Role::Button | Role::Choice { .. }))
        .map(|button| button.rect.center())
        .collect();
    let button = *buttons.choose(rng).unwrap();
    let keys = [
        Key::Enter,
        Key::Space,
        Key::ArrowLeft,
        Key::ArrowRight,
        Key::Escape,
        Key::Backspace,
        Key::Home,
        Key::Tab,
    ];

    match rng.random_range(0..40) {
        _ if [anywhere, on_board, button].into_iter().any(is_forbidden) => &mut *game,
        0..6 => game.click_at(button),
        _ if is_menu_open => game.key(Key::Escape),
        6..15 => game.click_at(on_board),
        15 | 16 => game.click_at(anywhere),
        17 => game
            .hover(on_board)
            .mouse(ButtonState::Pressed)
            .frames(1)
            .hover(anywhere)
            .frames(1)
            .mouse(ButtonState::Released),
        18 => game
            .touch(TouchPhase::Started, on_board)
            .frames(1)
            .touch(TouchPhase::Moved, anywhere)
            .touch(TouchPhase::Ended, anywhere),
        19..32 => game.keys(&rng.random_range(0..=9).to_string()),
        32..35 => game.keys(["u", "r", "h", "y", "é"].choose(rng).unwrap()),
        35..39 => game.key(keys.choose(rng).unwrap().clone()),
        // Rarely, because a new scale draws every glyph again.
        _ if rng.random_ratio(3, 4) => game.hover(anywhere),
        _ => game.resize(rng.random_range(1..2000) as f32, rng.random_range(1..1400) as f32),
    };
    // Often several events share a frame, as they do on a slow machine.
    game.frames(usize::from(rng.random_ratio(1, 3)));
}

/// Resident memory in megabytes, where the system tells.
fn megabytes() -> Option<usize> {
    let pages: usize =
        std::fs::read_to_string("/proc/self/statm").ok()?.split(' ').nth(1)?.parse().ok()?;
    Some(pages / 256)
}

#[test]
fn screen_rules_and_save_agree_after_any_input() {
    let events: usize = env::var("MONKEY_EVENTS").map_or(5000, |count| count.parse().unwrap());
    let data = scratch::directory("monkey");
    let mut game = Headless::launch(options("human", "-"), Files::in_directory(&data));
    let mut rng = ChaCha12Rng::seed_from_u64(6);
    let resting_entities = game.settle().app.world().entities().count_spawned();

    for check in 1..=CHECKS {
        (0..events / CHECKS).for_each(|_| do_something(&mut game, &mut rng));
        game.frames(1).key(Key::Escape).resize(1280.0, 800.0).settle().assert_discs_match_grid();

        let expected = Snapshot {
            series: game.rules().series().clone(),
            settings: game.get::<Preferences>().settings,
        };
        game.until(|_| {
            let mut saved = Keeper::new(Files::in_directory(&data)).load();
            let mut expected = expected.clone();
            // The seed is the one thing that is not saved.
            [&mut saved, &mut expected].into_iter().for_each(|snapshot| snapshot.series.reseed(0));
            saved == expected
        });
        // At most a disc and two marks for each cell.
        let entities = game.app.world().entities().count_spawned();
        assert!(
            entities <= resting_entities + 3 * 42,
            "{entities} entities, from {resting_entities}"
        );
        println!("{} events: {entities} entities, {:?} MB", check * events / CHECKS, megabytes());
    }
}
