//! Eyes, brows and mouths. Every character shares them, each at its own place and size.

use bevy::{math::Affine2, prelude::*};

use super::{
    Expression::{self, *},
    Pose,
    designs::{DARK, FaceDesign, Mouth},
};
use crate::gui::art::canvas::{Canvas, Shape::*, hex, placed};

const TONGUE: Color = hex(0xff7d8f);
const THROAT: Color = hex(0x5c1f2b);
const BEAK: [Color; 2] = [hex(0xffa02e), hex(0xf57a1c)];
const WATER: [Color; 2] = [hex(0xc9f0ff), hex(0x55bdfa)];

pub fn draw(canvas: &mut Canvas, design: &FaceDesign, pose: Pose) {
    let FaceDesign { between_eyes, eye_offset, eye_radius, mouth_at, mouth_size, ink, .. } =
        *design;
    for side in [-1.0, 1.0] {
        let socket = placed(between_eyes + Vec2::X * side * eye_offset, eye_radius);
        canvas.within(socket, |canvas| eye(canvas, pose, ink));
        let outwards = Affine2::from_scale(Vec2::new(side, 1.0));
        if let Some(line) = brow(pose.expression, side) {
            canvas.within(socket * outwards, |canvas| {
                canvas.stroke(Path(line), 2.6 / eye_radius, ink);
            });
        }
    }
    canvas.within(placed(mouth_at, mouth_size), |canvas| match design.mouth {
        Mouth::Lips => lips(canvas, pose.expression, ink),
        Mouth::Beak => beak(canvas, pose.expression),
    });
    // A head that is off centre has its room on the other side.
    let roomy_side = Vec2::new(if between_eyes.x > 0.0 { -1.0 } else { 1.0 }, 1.0);
    let under_eye = between_eyes * roomy_side + Vec2::new(eye_offset, eye_radius);
    canvas.within(Affine2::from_scale(roomy_side), |canvas| {
        aside(canvas, pose.expression, under_eye);
    });
}

/// The unit is the eye's radius.
fn eye(canvas: &mut Canvas, pose: Pose, ink: Color) {
    let mut looking = |x: f32, y: f32| {
        canvas.fill(Oval(x, y, 1.0, 1.12), ink);
        canvas.fill(Circle(x + 0.32, y - 0.4, 0.36), Color::WHITE);
    };
    match pose.expression {
        Happy => canvas.stroke(Path("M-1.05 0.45 Q0 -1.3 1.05 0.45"), 0.62, ink),
        _ if pose.is_blinking => canvas.stroke(Path("M-1.05 0.1 Q0 0.9 1.05 0.1"), 0.55, ink),
        Calm => looking(0.6 * pose.gaze.0.x, 0.5 * pose.gaze.0.y),
        Thinking => looking(0.45, -0.4),
        Sad => looking(0.0, 0.25),
        Gloating => {
            canvas.fill(Path("M-1.1 -0.2 H0.9 C0.9 1.35 -1.1 1.35 -1.1 -0.2 Z"), ink);
            canvas.stroke(Path("M-1.25 -0.2 H1.25"), 0.45, ink);
            canvas.fill(Circle(0.15, 0.3, 0.22), Color::WHITE);
        }
        Shocked => {
            canvas.fill(Oval(0.0, 0.0, 1.55, 1.7), ink);
            canvas.fill(Oval(0.0, 0.0, 1.3, 1.45), Color::WHITE);
            canvas.fill(Circle(0.0, 0.0, 0.58), DARK);
        }
    }
}

/// In the eye's units, with `x` running away from the nose.
fn brow(expression: Expression, side: f32) -> Option<&'static str> {
    match expression {
        Calm | Happy => None,
        Thinking | Gloating if side > 0.0 => Some("M-0.8 -2.1 Q0.3 -2.9 1.4 -2.1"),
        Thinking => Some("M-1.2 -2 H0.7"),
        Gloating => Some("M-1.1 -1.1 L1.1 -1.7"),
        Shocked => Some("M-0.9 -2.5 Q0.2 -3 1.2 -2.3"),
        Sad => Some("M-0.8 -2 Q0.2 -1.4 1.3 -1.2"),
    }
}

fn lips(canvas: &mut Canvas, expression: Expression, ink: Color) {
    match expression {
        Calm => canvas.stroke(Path("M-6.5 -1 Q0 5.5 6.5 -1"), 2.6, ink),
        Thinking => canvas.stroke(Path("M-3 2.2 L5.5 0.4"), 2.6, ink),
        Sad => canvas.stroke(Path("M-5.5 3.5 Q0 -1.8 5.5 3.5"), 2.6, ink),
        Gloating => {
            let grin = Path("M-8 -0.5 Q2 0.5 11 -4.5 C9 7 -4 9 -8 -0.5 Z");
            canvas.fill(grin, Color::WHITE);
            canvas.stroke(grin, 2.1, ink);
        }
        Shocked => {
            canvas.fill(Oval(0.0, 3.0, 4.8, 5.8), ink);
            canvas.fill(Oval(0.0, 5.6, 2.7, 2.0), TONGUE);
        }
        Happy => {
            canvas.fill(Path("M-8.5 -1.8 H8.5 C8.5 11.5 -8.5 11.5 -8.5 -1.8 Z"), ink);
            canvas.fill(Oval(0.0, 4.6, 4.2, 2.5), TONGUE);
        }
    }
}

fn beak(canvas: &mut Canvas, expression: Expression) {
    let gape = match expression {
        Calm | Thinking | Sad => 0.0,
        Gloating => 3.0,
        Happy => 5.0,
        Shocked => 8.5,
    };
    canvas.fill(Oval(0.0, 1.0 + gape / 2.0, 6.2, 2.0 + gape / 2.0), BEAK[1]);
    canvas.within(placed(Vec2::Y * gape, 1.0), |canvas| {
        canvas.fill(Path("M-6 1 H6 Q3.5 6.5 0 8 Q-3.5 6.5 -6 1 Z"), BEAK[1]);
    });
    canvas.fill(Oval(0.0, 1.5 + gape / 2.0, 4.4, 0.6 + gape / 1.7), THROAT);
    canvas.fill(Path("M-8 0 Q0 -8.5 8 0 Q3 2 0 4.2 Q-3 2 -8 0 Z"), BEAK);
}

/// What a cartoon adds beside a face, which shows even where the features are too small to.
fn aside(canvas: &mut Canvas, expression: Expression, under_eye: Vec2) {
    let drop = Path("M0 -9 C10 3 5 8 0 8 C-5 8 -10 3 0 -9 Z");
    match expression {
        Calm | Happy => {}
        Thinking => {
            for (x, y, radius) in [(29.0, -22.0, 2.6), (35.0, -29.0, 3.8), (42.0, -39.5, 6.0)] {
                canvas.fill(Circle(x, y, radius + 1.3), DARK);
                canvas.fill(Circle(x, y, radius), Color::WHITE);
            }
        }
        Gloating => canvas.within(placed(Vec2::new(39.0, -20.0), 1.0), |canvas| {
            let sparkle = Path("M0 -10 Q1 -1 9 0 Q1 1 0 10 Q-1 1 -9 0 Q-1 -1 0 -10 Z");
            canvas.stroke(sparkle, 1.6, hex(0xd98a00));
            canvas.fill(sparkle, hex(0xfff3a8));
        }),
        Shocked => {
            canvas.within(placed(Vec2::new(36.0, -19.0), 1.1), |canvas| canvas.fill(drop, WATER));
        }
        Sad => canvas.within(placed(under_eye + Vec2::new(3.0, 7.5), 0.65), |canvas| {
            canvas.fill(drop, WATER);
        }),
    }
}
