//! How discs fall and leave.

use std::{collections::HashMap, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy, window::RequestRedraw};
use connect4::gui::{
    board::Layer,
    sound::{Heard, Sound},
    tween::{Disc, Falling, Leaving, Mark},
};

use crate::headless::{FRAME, Headless};

/// The falling disc's height at each frame, until it comes to rest.
fn heights_of_a_drop(game: &mut Headless, key: &str) -> Vec<f32> {
    let index = game.settle().count::<Disc>();
    let mut heights = Vec::new();
    game.keys(key).frames(1).until(|game| {
        let world = game.app.world_mut();
        let mut discs = world.query::<(&Disc, &Transform)>();
        heights.extend(
            discs
                .iter(world)
                .filter(|(disc, _)| disc.index == index)
                .map(|(_, at)| at.translation.y),
        );
        game.is_still()
    });
    heights
}

#[test]
fn a_disc_accelerates_for_a_time_that_grows_with_the_root_of_the_distance() {
    let mut game = Headless::new("human", "-");
    for row in 0..6 {
        let heights = heights_of_a_drop(&mut game, "4");
        let rest = row as f32;
        let landing = heights.iter().position(|&height| (height - rest).abs() < 0.001).unwrap();
        let expected = 0.45 * ((heights[0] - rest) / heights[0]).sqrt();
        assert!(
            (landing as f32 * FRAME.as_secs_f32() - expected).abs() <= 0.02,
            "row {row}: {landing} frames"
        );

        let steps: Vec<f32> = heights[..landing].windows(2).map(|pair| pair[0] - pair[1]).collect();
        assert!(steps.is_sorted_by(|a, b| a < b), "{steps:?}");
        let bounce =
            heights[landing..].iter().fold(0.0, |highest, height| (height - rest).max(highest));
        assert!((0.02..0.3).contains(&bounce), "{bounce}");
        assert!(heights.iter().all(|&height| height > rest - 0.001));
    }
}

#[test]
fn a_disc_falls_behind_the_face_and_a_resize_does_not_disturb_it() {
    let mut game = Headless::new("human", "-");
    game.keys("2").frames(10);
    assert!(game.position_of::<Falling>().z < Layer::Face.at(Vec2::ZERO).translation.z);
    game.resize(360.0, 640.0).settle().assert_discs_match_grid();
    assert!(matches!(game.all::<Mark>()[..], [Mark::LastMove(cell)] if cell.to_string() == "b1"));
}

/// Bevy never sorts a mesh again, so one that changed layers would be drawn in the wrong one.
#[test]
fn nothing_changes_layer_after_it_is_spawned() {
    let mut game = Headless::new("human", "121212");
    let mut depths = HashMap::new();
    game.keys("1").frames(1).until(|game| {
        let world = game.app.world_mut();
        for (entity, transform) in
            world.query_filtered::<(Entity, &GlobalTransform), With<Mesh2d>>().iter(world)
        {
            let depth = transform.translation().z;
            assert!((*depths.entry(entity).or_insert(depth) - depth).abs() < 0.001);
        }
        game.is_still()
    });
    assert!(depths.len() > 60, "the confetti and the line were seen");
}

#[test]
fn reset_pours_the_discs_out_of_the_bottom_even_in_mid_fall() {
    let mut game = Headless::new("human", "4453");
    game.keys("1").frames(8).press("Reset");
    assert_eq!((game.moves().as_str(), game.count::<Disc>()), ("-", 0));
    let mut last_seen = HashMap::new();
    game.until(|game| {
        let world = game.app.world_mut();
        let mut leaving = world.query_filtered::<(Entity, &Transform), With<Leaving>>();
        last_seen.extend(leaving.iter(world).map(|(disc, at)| (disc, at.translation.y)));
        game.is_still()
    });
    assert!(
        last_seen.len() == 5 && last_seen.values().all(|&height| height < -1.5),
        "{last_seen:?}"
    );
    assert_eq!(game.settle().count::<Leaving>(), 0);
}

#[test]
fn with_reduced_motion_a_disc_is_in_place_at_once() {
    let mut game = Headless::new("human", "-");
    game.press("More").press("Settings").press("Reduced").press("Done");
    assert!(heights_of_a_drop(&mut game, "4").len() <= 3);
    game.assert_discs_match_grid();
}

#[test]
fn the_game_sleeps_when_nothing_moves_and_on_the_win_screen() {
    let asks_for_frames = |game: &mut Headless| {
        game.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
        !game.frames(1).get::<Messages<RequestRedraw>>().is_empty()
    };
    let mut game = Headless::new("human", "12121");
    for key in ["2", "1"] {
        assert!(asks_for_frames(game.keys(key).frames(10)));
        assert!(!asks_for_frames(game.settle().frames(6)));
    }
}

#[test]
fn the_first_fall_after_a_sleep_starts_from_the_top() {
    let mut game = Headless::new("human", "-");
    game.settle().frames(6);
    let long_pause = Duration::from_secs(30);
    game.app.insert_resource(TimeUpdateStrategy::ManualDuration(long_pause));
    game.keys("4").frames(1).app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    assert!(game.frames(1).position_of::<Falling>().y > 6.0);
}

#[test]
fn each_event_has_its_sound_until_the_sound_is_muted() {
    let heard_after = |game: &mut Headless, keys: &str| {
        let mut cursor = game.get::<Messages<Heard>>().get_cursor_current();
        let mut sounds = Vec::new();
        game.keys(keys).frames(1).until(|game| {
            sounds.extend(cursor.read(game.get()).map(|heard: &Heard| heard.sound));
            game.is_still() && game.rules().series().computer_to_move().is_none()
        });
        sounds
    };
    let mut game = Headless::new("medium", "121212");
    assert_eq!(heard_after(&mut game, "9"), [Sound::Refusal]);
    assert!(
        matches!(heard_after(&mut game, "7")[..], [Sound::Clack { height: long }, Sound::Clack { height: short }, Sound::Loss] if long > short)
    );
    assert!(matches!(heard_after(&mut game, "u1")[..], [Sound::Clack { .. }, Sound::Win]));
    assert_eq!(heard_after(&mut game, "y"), [Sound::Pour { discs: 7 }]);
    assert_eq!(heard_after(&mut game, "m4"), []);
}
