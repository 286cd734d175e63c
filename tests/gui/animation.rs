//! How discs fall and leave, how a win is celebrated, and when pictures are drawn.

use connect4::internals::gui::sound::Tone;
use connect4::internals::session::Character;
use std::{collections::HashMap, time::Duration};

use bevy::{prelude::*, time::TimeUpdateStrategy, window::RequestRedraw};
use connect4::internals::{
    coach::{Parity, Urgency},
    gui::{
        art::{Expression, Face, Icon, Stamp, Tint},
        board::{DiscLook, Layer},
        layout::cell_centre,
        preferences::Preferences,
        rules::Apply,
        sound::{PlaySound, Sound},
        tween::{BoardDisc, Confetti, Falling, Fanfare, Leaving, Mark, Placing},
    },
    rules::{Cell, Grid, Player},
    session::editor::EditorCommand,
    store::Motion,
};
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng};

use crate::headless::{FRAME, Headless};

fn asks_for_frames(game: &mut Headless) -> bool {
    game.app.world_mut().resource_mut::<Messages<RequestRedraw>>().clear();
    !game.frames(1).get::<Messages<RequestRedraw>>().is_empty()
}

fn reduce_motion(game: &mut Headless) {
    game.app.world_mut().resource_mut::<Preferences>().settings.motion = Some(Motion::Reduced);
}

fn cell(name: &str) -> Cell {
    Cell::all().find(|cell| cell.to_string() == name).unwrap()
}

/// The falling disc's height at each frame, until it comes to rest.
fn heights_of_a_drop(game: &mut Headless, key: &str) -> Vec<f32> {
    let column = key.parse().unwrap();
    let cell = game.settle().rules().grid().landing_cell(column).unwrap();
    let mut heights = Vec::new();
    game.keys(key).frames(1).until(|game| {
        let world = game.app.world_mut();
        let mut discs = world.query::<(&BoardDisc, &Transform)>();
        heights.extend(
            discs
                .iter(world)
                .filter(|(disc, _)| disc.played.cell == cell)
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

#[test]
fn reset_pours_the_discs_out_of_the_bottom_even_in_mid_fall() {
    let mut game = Headless::new("human", "4453");
    game.keys("1").frames(8).press("Reset");
    assert_eq!((game.moves().as_str(), game.count::<BoardDisc>()), ("-", 0));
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
    reduce_motion(&mut game);
    assert!(heights_of_a_drop(&mut game, "4").len() <= 3);
    game.assert_discs_match_grid();
}

#[test]
fn the_game_sleeps_when_nothing_moves_and_on_the_win_screen() {
    let mut game = Headless::new("human", "12121");
    for key in ["2", "1"] {
        assert!(asks_for_frames(game.keys(key).frames(10)));
        assert!(!asks_for_frames(game.think().frames(12)));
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
        let mut cursor = game.get::<Messages<PlaySound>>().get_cursor_current();
        let mut sounds = Vec::new();
        game.keys(keys).frames(1).until(|game| {
            sounds.extend(cursor.read(game.get()).map(|heard: &PlaySound| heard.sound));
            game.is_still() && !game.rules().series().computer_to_move()
        });
        sounds
    };
    let mut game = Headless::new("medium", "121212");
    assert_eq!(heard_after(&mut game, "9"), [Sound::Refusal]);
    assert!(
        matches!(heard_after(&mut game, "7")[..], [Sound::Clack { height: long }, Sound::Clack { height: short }, Sound::Loss] if long > short)
    );
    assert!(matches!(heard_after(&mut game, "u1")[..], [Sound::Clack { .. }, Sound::Win]));
    assert_eq!(
        heard_after(&mut game, "y"),
        [Sound::Pour { discs: 7 }, Sound::Voice(Character::Fox, Tone::Glad)]
    );
    assert_eq!(heard_after(&mut game, "m4"), []);
}

#[test]
fn the_winning_discs_light_one_after_another() {
    let mut game = Headless::new("human", "112233");
    let mut lit: Vec<Cell> = Vec::new();
    game.settle().keys("4").frames(1).until(|game| {
        let world = game.app.world_mut();
        let before = lit.len();
        for (mark, at) in world.query::<(&Mark, &Transform)>().iter(world) {
            match mark {
                Mark::Winner(cell) if at.scale.x > 0.5 && !lit.contains(cell) => lit.push(*cell),
                _ => {}
            }
        }
        assert!(lit.len() <= before + 1, "{lit:?}");
        game.is_still()
    });
    assert_eq!(lit, ["a1", "b1", "c1", "d1"].map(cell));
}

#[test]
fn a_fanfare_waits_for_the_disc_outdoes_a_plain_win_and_ends() {
    let celebration = |game: &mut Headless| {
        let mut cursor = game.get::<Messages<PlaySound>>().get_cursor_current();
        let (mut pieces, mut has_sounded) = (0, false);
        game.frames(1).until(|game| {
            pieces = pieces.max(game.count::<Confetti>());
            has_sounded |=
                cursor.read(game.get()).any(|heard: &PlaySound| heard.sound == Sound::Fanfare);
            assert!(game.count::<Falling>() == 0 || (pieces, has_sounded) == (0, false));
            game.is_still()
        });
        assert_eq!(game.count::<Confetti>(), 0);
        (pieces, has_sounded)
    };
    let mut game = Headless::new("human", "121212");
    let (plain, has_sounded) = celebration(game.settle().keys("1"));
    assert!(plain > 0 && !has_sounded);
    let (grand, has_sounded) = celebration(game.keys("u").settle().keys("1").send(Fanfare));
    assert!(grand > 2 * plain && has_sounded);

    game.keys("u").settle().keys("1").send(Fanfare).frames(2).keys("u").settle();
    assert_eq!(celebration(game.keys("1")), (plain, false), "the undo called it off");
    reduce_motion(&mut game);
    assert_eq!(celebration(game.keys("u").settle().keys("1").send(Fanfare)), (0, true));
}

#[test]
fn the_discs_follow_the_editor_through_any_edits_and_then_return_to_the_game() {
    let mut game = Headless::new("human", "4453");
    game.settle().press("More").press("Set up a board");
    let mut rng = ChaCha12Rng::seed_from_u64(1);
    let cells = Vec::from_iter(Cell::all().filter(|cell| cell.column.number() <= 3));
    for _ in 0..12 {
        for _ in 0..10 {
            let cell = cells[rng.random_range(0..cells.len())];
            let edit =
                [EditorCommand::Touch, EditorCommand::Remove][usize::from(rng.random_bool(0.3))];
            game.send(Apply::of(edit(cell))).frames(rng.random_range(0..5));
        }
        let grid = *game.settle().rules().editor().unwrap().grid();
        assert_ne!(grid, Grid::new());
        let world = game.settle().app.world_mut();
        let mut seen = HashMap::new();
        for (look, at) in
            world.query_filtered::<(&DiscLook, &Transform), With<BoardDisc>>().iter(world)
        {
            let place =
                Cell::all().find(|&cell| cell_centre(cell).distance(at.translation.xy()) < 0.001);
            assert!(at.scale.abs_diff_eq(Vec3::ONE, 0.001), "{at:?}");
            assert_eq!(seen.insert(place.unwrap(), *look), None);
        }
        let wanted = Cell::all().filter_map(|cell| Some((cell, DiscLook::Solid(grid[cell]?))));
        assert_eq!(seen, wanted.collect());
    }
    game.press("Close").settle().assert_discs_match_grid();
    assert_eq!(game.moves(), "4453");
}

#[test]
fn taking_a_disc_from_under_others_lets_them_fall() {
    let mut game = Headless::new("human", "-");
    game.press("More").press("Set up a board").keys("1111").settle();
    game.send(Apply::of(EditorCommand::Remove(cell("a2"))));
    assert_eq!((game.frames(1).count::<Leaving>(), game.count::<Falling>()), (1, 2));
}

#[test]
fn a_threat_is_marked_once_with_its_row_and_whether_it_is_ready() {
    use {Parity::*, Player::*, Urgency::*};
    let mut game = Headless::new("human", "1526371526");
    game.press("More").press("Settings").press("Show threats").press("Close");
    let drawn = |game: &mut Headless| -> Vec<_> {
        let marks =
            game.settle().frames(2).all::<Mark>().into_iter().filter_map(|mark| match mark {
                Mark::Threat(cell, icon, placing) => Some((cell, icon.row, icon.urgency, placing)),
                _ => None,
            });
        marks.collect()
    };
    let marks = drawn(&mut game);
    let expected = [
        (cell("d1"), Odd, Ready, Placing::Shared(One)),
        (cell("d1"), Odd, Ready, Placing::Shared(Two)),
    ];
    assert!(marks.len() == 2 && expected.iter().all(|mark| marks.contains(mark)), "{marks:?}");
    assert!(drawn(game.keys("3")).contains(&(cell("d2"), Even, Waiting, Placing::Alone)));
    game.press("More").press("Settings").press("Hide threats").press("Close");
    assert_eq!(drawn(&mut game), []);
}

#[test]
fn the_move_that_the_coach_suggests_has_a_dashed_ring() {
    let mut game = Headless::new("medium", "-");
    let stamps = game.keys("h").think().keys("h").think().all::<Stamp>();
    assert_eq!(stamps.iter().filter(|&&stamp| stamp == Stamp::Dashes).count(), 1, "{stamps:?}");
}

fn spawn_picture(game: &mut Headless, picture: impl Bundle) -> Entity {
    let node = Node { width: px(24), height: px(24), ..default() };
    game.app.world_mut().spawn((picture, node)).id()
}

fn image_of(game: &mut Headless, picture: Entity) -> AssetId<Image> {
    game.frames(1).app.world().get::<ImageNode>(picture).unwrap().image.id()
}

#[test]
fn a_picture_has_a_pixel_for_each_of_the_screens_and_is_drawn_only_when_it_changes() {
    let mut game = Headless::new("human", "-");
    let icon = spawn_picture(&mut game, Icon::Undo);
    for density in [1.0, 3.0] {
        let world = game.app.world_mut();
        let mut window = world.query::<&mut Window>().single_mut(world).unwrap();
        window.resolution.set_scale_factor(density);
        let image = image_of(game.resize(390.0, 844.0).frames(2), icon);
        let side = (24.0 * density * game.get::<UiScale>().0) as u32;
        assert_eq!(game.get::<Assets<Image>>().get(image).unwrap().size(), UVec2::splat(side));
    }
    let first = image_of(&mut game, icon);
    game.app.world_mut().entity_mut(icon).insert(Tint(Color::BLACK));
    assert_eq!(image_of(&mut game, icon), first);
    assert_eq!(game.app.world().get::<ImageNode>(icon).unwrap().color, Color::BLACK);
    game.app.world_mut().entity_mut(icon).insert(Icon::Redo);
    assert_ne!(image_of(&mut game, icon), first);
}

#[test]
fn a_face_blinks_after_each_change_and_then_rests_with_its_eyes_open() {
    let pixels = |game: &mut Headless, face| {
        let image = image_of(game, face);
        game.get::<Assets<Image>>().get(image).unwrap().data.clone().unwrap()
    };
    let mut game = Headless::new("human", "4");
    let face = spawn_picture(game.settle(), Face(Character::Chameleon));
    for expression in [Expression::Calm, Expression::Shocked] {
        game.app.world_mut().entity_mut(face).insert(expression);
        let mut seen: Vec<_> = (0..200).map(|_| pixels(&mut game, face)).collect();
        seen.dedup();
        assert_eq!(seen.len(), 7, "open, and three blinks");
        assert_eq!(seen.first(), seen.last());
        assert!(!asks_for_frames(&mut game));
    }
    game.app.world_mut().entity_mut(face).insert(Expression::Sad);
    assert!(asks_for_frames(game.frames(10)));
    reduce_motion(&mut game);
    assert!(!asks_for_frames(game.frames(10)));
}

#[test]
fn zz() {
    let mut game = Headless::new("human", "12121");
    game.app.add_systems(
        Last,
        |q: Query<
            (Entity, Option<&Name>, Option<&Text>, Has<bevy_tweening::TweenAnim>),
            Or<(With<bevy_tweening::TweenAnim>, Changed<Node>, Changed<Text>)>,
        >| println!("{:?}", q.iter().take(4).collect::<Vec<_>>()),
    );
    for key in ["2", "1"] {
        game.keys(key).frames(10).think();
        println!("SETTLED");
        game.frames(13);
        println!("END {}", asks_for_frames(&mut game));
    }
}
