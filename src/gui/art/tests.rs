use std::collections::HashSet;

use bevy::prelude::*;
use qrcode::QrCode;

use super::{face::Pose, *};
use crate::{
    coach::{Parity, Urgency, lessons::Lesson},
    rules::Game,
    session::{Character, Colour},
    store::Theme,
};

fn drawn(picture: &impl Picture, width: u32, height: u32) -> Canvas {
    let mut canvas = Canvas::new(UVec2::new(width, height));
    picture.draw(&mut canvas, Setting { palette: Palette::of(Theme::Dark), density: 2.0 });
    canvas
}

#[test]
fn every_icon_is_its_own_and_stays_inside_its_square() {
    let mut seen = HashSet::new();
    for icon in Icon::ALL {
        let canvas = drawn(icon, 48, 48);
        let inked = || canvas.pixels().iter().enumerate().filter(|(_, pixel)| pixel[3] > 0);
        let is_inside = |index| (1..47).contains(&(index % 48)) && (1..47).contains(&(index / 48));
        assert!(inked().count() > 100 && inked().all(|(index, _)| is_inside(index)), "{icon:?}");
        assert!(seen.insert(canvas.pixels().to_vec()), "{icon:?}");
    }
}

#[test]
fn at_40_pixels_every_expression_and_blink_of_every_character_shows() {
    use {Character::*, Expression::*};
    for character in [Chick, Rabbit, Fox, Owl, Lion, Robot, Chameleon] {
        let open = [Calm, Thinking, Gloating, Shocked, Happy, Sad].map(|mood| (mood, false));
        let poses = open.into_iter().chain([(Calm, true)]).map(|(expression, is_blinking)| {
            let pose = Pose { character, expression, is_blinking, ..default() };
            (pose, drawn(&pose, 40, 40))
        });
        let poses: Vec<_> = poses.collect();
        for (index, (pose, canvas)) in poses.iter().enumerate() {
            for (other, other_canvas) in &poses[..index] {
                let pairs = canvas.pixels().iter().zip(other_canvas.pixels());
                let changed =
                    pairs.filter(|(a, b)| (0..3).any(|i| a[i].abs_diff(b[i]) > 40)).count();
                assert!(changed >= 12, "{pose:?} and {other:?} differ in {changed} pixels");
            }
        }
    }
}

#[test]
fn every_lesson_has_a_picture_of_its_own() {
    let pictures =
        Lesson::ALL.map(|lesson| drawn(&LessonPicture(lesson), 48, 48).pixels().to_vec());
    assert_eq!(HashSet::from(pictures).len(), Lesson::ALL.len());
}

#[test]
fn no_two_threat_marks_need_colour_to_tell_them_apart() {
    let mut shapes = HashSet::new();
    for colour in Colour::ALL {
        for row in [Parity::Odd, Parity::Even] {
            for urgency in [Urgency::Ready, Urgency::Waiting] {
                let canvas = drawn(&ThreatIcon { colour, row, urgency }, 40, 40);
                let is_edge = |pair: &[[u8; 4]]| pair[0] != pair[1];
                let edges: Vec<_> = canvas.pixels().windows(2).map(is_edge).collect();
                assert!(shapes.insert(edges), "{colour:?} {row:?} {urgency:?}");
            }
        }
    }
}

#[test]
fn a_thumbnail_shows_each_disc_in_its_cell() {
    let grid = *"4453117".parse::<Game>().unwrap().grid();
    let canvas = drawn(&Thumbnail { grid, colours: [Colour::Red, Colour::Blue] }, 183, 158);
    for (y, row) in grid.rows().iter().enumerate() {
        for (x, held) in row.iter().enumerate() {
            let beside_emblem = Vec2::new(x as f32 + 0.97, y as f32 + 0.66) * 25.0;
            let seen = match canvas.pixel(beside_emblem) {
                [200..=255, ..100, ..100, 255] => Some(0),
                [..100, _, 200..=255, 255] => Some(1),
                [..30, ..30, ..30, 255] => None,
                other => panic!("{other:?} at {x}, {y}"),
            };
            assert_eq!(seen, held.map(|player| player.index()), "at {x}, {y}");
        }
    }
}

#[test]
fn a_qr_code_has_whole_modules_and_a_quiet_zone_at_any_size() {
    let code = QrCode::new("https://example.org/#K7QM2XPD").unwrap();
    let dark: Vec<_> = code.to_colors().iter().map(|colour| colour.select(true, false)).collect();
    for side in [111, 208, 333] {
        let canvas = drawn(&QrPicture { dark: dark.clone() }, side as u32, side as u32);
        let first = canvas.pixels().iter().position(|&pixel| pixel == [0, 0, 0, 255]).unwrap();
        let (corner, module) = (first % side, side / (code.width() + 8));
        assert!(corner >= 4 * module);
        for y in 0..code.width() * module {
            for x in 0..code.width() * module {
                let grey = if dark[y / module * code.width() + x / module] { 0 } else { 255 };
                assert_eq!(canvas.pixels()[first + y * side + x], [grey, grey, grey, 255]);
            }
        }
    }
}

#[test]
fn a_graph_passes_through_its_points_and_skips_any_that_is_no_number() {
    let points = vec![Vec2::new(0.1, 0.5), Vec2::NAN, Vec2::new(0.5, 0.5), Vec2::new(0.9, 0.1)];
    let canvas = drawn(&Polyline { points, width: 2.0 }, 200, 40);
    let column = |x| (0..40).map(|y| canvas.pixel(Vec2::new(x, y as f32))[3] as u32).sum::<u32>();
    assert_eq!(canvas.pixel(Vec2::new(140.0, 12.0))[3], 255);
    assert_eq!((column(10.0), column(60.0)), (0, 4 * 255));
}
