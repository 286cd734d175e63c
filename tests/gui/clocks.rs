//! A clock between two people at one screen.

use std::time::Duration;

use bevy::prelude::*;

use crate::headless::Headless;

pub fn with_a_clock(game: &mut Headless) -> &mut Headless {
    game.press("Computer").press("Two players, with a clock").press("1 + 1").press("Play")
}

fn wait(game: &mut Headless, seconds: u64) -> &mut Headless {
    for _ in 0..seconds {
        let mut time = game.app.world_mut().resource_mut::<Time<Real>>();
        time.update_with_duration(Duration::from_secs(1));
        game.frames(1);
    }
    game.frames(3)
}

#[test]
fn it_starts_with_the_first_disc_and_whoever_runs_out_loses() {
    let mut game = Headless::new("medium", "-");
    assert_eq!(wait(with_a_clock(&mut game), 70).rules().outcome(), None);
    assert!(wait(game.keys("4"), 52).shows("seconds left"), "{:?}", game.labels());
    assert!(wait(&mut game, 10).settle().shows("Player 2 has run out of time."));
    assert_eq!(game.text("Headline"), "Player 1 wins!");

    assert_eq!(wait(game.press("Yes"), 70).moves(), "-");
    assert!(game.shows("Player 1 has 1:00 left") && game.shows("Player 2 has 1:00 left"));
}
