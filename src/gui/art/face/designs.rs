//! What each character looks like, from back to front, in a square from -50 to 50.

use bevy::{math::Affine2, prelude::*};

use crate::{
    gui::art::canvas::{Canvas, Shape, Shape::*, hex},
    session::Character,
};

pub const DARK: Color = hex(0x232634);

pub struct FaceDesign {
    backdrop: u32,
    parts: &'static [Part],
    pub between_eyes: Vec2,
    /// How far each eye is from there.
    pub eye_offset: f32,
    pub eye_radius: f32,
    pub mouth: Mouth,
    pub mouth_at: Vec2,
    pub mouth_size: f32,
    /// The colour of the eyes and the mouth.
    pub ink: Color,
}

pub enum Mouth {
    Lips,
    Beak,
}

struct Part {
    shape: Shape<'static>,
    /// At its top and its bottom.
    colours: [u32; 2],
    /// Without one, the shape is filled.
    line_width: Option<f32>,
    is_paired: bool,
}

const fn fill(shape: Shape<'static>, colour: u32) -> Part {
    shade(shape, colour, colour)
}

const fn shade(shape: Shape<'static>, top: u32, bottom: u32) -> Part {
    Part { shape, colours: [top, bottom], line_width: None, is_paired: false }
}

const fn line(path: &'static str, width: f32, colour: u32) -> Part {
    Part { line_width: Some(width), ..fill(Path(path), colour) }
}

/// The part and its mirror image.
const fn pair(part: Part) -> Part {
    Part { is_paired: true, ..part }
}

impl FaceDesign {
    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.fill(Circle(0.0, 0.0, 50.0), hex(self.backdrop));
        for part in self.parts {
            let draw = |canvas: &mut Canvas| match part.line_width {
                Some(width) => canvas.stroke(part.shape, width, part.colours.map(hex)),
                None => canvas.fill(part.shape, part.colours.map(hex)),
            };
            draw(canvas);
            if part.is_paired {
                canvas.within(Affine2::from_scale(Vec2::new(-1.0, 1.0)), draw);
            }
        }
    }
}

pub fn design(character: Character) -> &'static FaceDesign {
    match character {
        Character::Chick => &CHICK,
        Character::Rabbit => &RABBIT,
        Character::Fox => &FOX,
        Character::Owl => &OWL,
        Character::Lion => &LION,
        Character::Robot => &ROBOT,
        Character::Chameleon => &CHAMELEON,
    }
}

const CHICK: FaceDesign = FaceDesign {
    backdrop: 0x5a5124,
    parts: &[
        pair(fill(Path("M0 -28 C2 -40 11 -43 13 -39 C14 -36 8 -34 6 -27 Z"), 0xffd43b)),
        fill(Oval(0.0, -36.0, 3.8, 10.0), 0xffe066),
        fill(Oval(0.0, 22.0, 35.0, 18.0), 0xffcf3e),
        shade(Oval(0.0, 3.0, 35.0, 34.0), 0xffe566, 0xffc933),
        pair(fill(Oval(23.0, 8.0, 6.0, 4.8), 0xffa869)),
        pair(shade(
            Path("M-1 30 L9 35 L18 26 L28 31 L37 19 C37 37 20 46 -1 46 Z"),
            0xffffff,
            0xe6dfd0,
        )),
    ],
    between_eyes: Vec2::new(0.0, -4.0),
    eye_offset: 14.0,
    eye_radius: 5.3,
    mouth: Mouth::Beak,
    mouth_at: Vec2::new(0.0, 7.0),
    mouth_size: 1.0,
    ink: DARK,
};

const RABBIT: FaceDesign = FaceDesign {
    backdrop: 0x5c4060,
    parts: &[
        pair(fill(Path("M4 -8 C0 -26 5 -47 15 -47 C27 -46 25 -22 19 -5 Z"), 0xfaf6fc)),
        pair(shade(
            Path("M9 -13 C7 -26 10 -40 15 -40 C20 -39 19 -24 15 -12 Z"),
            0xffb3c9,
            0xf791b2,
        )),
        shade(
            Path(
                "M0 -14 C20 -14 33 4 33 20 C33 36 16 42 0 42 C-16 42 -33 36 -33 20 \
                 C-33 4 -20 -14 0 -14 Z",
            ),
            0xfdfaff,
            0xe8e0f0,
        ),
        pair(fill(Oval(22.0, 22.0, 5.8, 4.4), 0xffc2d4)),
        fill(Path("M-4.5 17 Q0 14 4.5 17 Q3 22 0 22 Q-3 22 -4.5 17 Z"), 0xf2739c),
    ],
    between_eyes: Vec2::new(0.0, 10.0),
    eye_offset: 13.5,
    eye_radius: 5.0,
    mouth: Mouth::Lips,
    mouth_at: Vec2::new(0.0, 27.0),
    mouth_size: 0.95,
    ink: DARK,
};

const FOX: FaceDesign = FaceDesign {
    backdrop: 0x5c3a2a,
    parts: &[
        pair(shade(
            Path("M7 -23 Q18 -37 31 -42 Q34 -43 35 -39 Q39 -22 35 -4 Z"),
            0xe86f22,
            0xf78d38,
        )),
        pair(fill(Path("M18 -23 Q23 -30 29.5 -33.5 Q32 -24 30.5 -14 Z"), 0x4a2420)),
        pair(shade(
            Path("M-1 -26 C20 -26 33 -17 36 -2 Q38 6 44 11 C34 28 16 39 -1 39 Z"),
            0xfb9a42,
            0xee7526,
        )),
        pair(shade(
            Path("M-1 16 C8 16 9 6 21 6 C29 6 35 11 44 11 C34 28.5 16 39.5 -1 39.5 Z"),
            0xfffaf0,
            0xfbe9d5,
        )),
        fill(Path("M-6 14 Q0 10 6 14 Q4 20.5 0 20.5 Q-4 20.5 -6 14 Z"), 0x232634),
    ],
    between_eyes: Vec2::new(0.0, -3.0),
    eye_offset: 15.5,
    eye_radius: 5.4,
    mouth: Mouth::Lips,
    mouth_at: Vec2::new(0.0, 26.0),
    mouth_size: 1.0,
    ink: DARK,
};

const OWL: FaceDesign = FaceDesign {
    backdrop: 0x3f3670,
    parts: &[
        pair(fill(Path("M8 -29 Q22 -31 32 -40 Q35 -41 35 -37 Q36 -24 31 -12 Z"), 0xa584e5)),
        shade(Oval(0.0, 5.0, 37.0, 37.0), 0xab8aea, 0x8663cf),
        fill(Path("M-22 34.5 C-17 15 17 15 22 34.5 Q0 50 -22 34.5 Z"), 0xcdb9f5),
        pair(line("M4 31 Q7.5 36 11 31", 2.0, 0x8663cf)),
        pair(fill(Circle(16.0, -4.0, 19.0), 0x7653bd)),
        pair(fill(Circle(16.0, -4.0, 16.0), 0xfff8e6)),
    ],
    between_eyes: Vec2::new(0.0, -3.0),
    eye_offset: 15.5,
    eye_radius: 6.8,
    mouth: Mouth::Beak,
    mouth_at: Vec2::new(0.0, 11.0),
    mouth_size: 0.95,
    ink: DARK,
};

const LION: FaceDesign = FaceDesign {
    backdrop: 0x54401f,
    parts: &[
        pair(shade(
            Path(
                "M-1 -41 Q13 -53 21 -36 Q38 -38 36 -20 Q53 -13 41 1 Q53 15 36 21 Q38 38 21 36 \
                 Q13 53 -1 42 Z",
            ),
            0xd1702a,
            0xa84a1c,
        )),
        pair(fill(Circle(22.0, -22.0, 9.0), 0xf9bd5c)),
        pair(fill(Circle(22.0, -22.0, 4.8), 0xd98a3a)),
        shade(Oval(0.0, 3.0, 30.0, 31.0), 0xfdc868, 0xf3ac47),
        fill(
            Path(
                "M-14 -27 Q0 -36 14 -27 Q6 -25 1 -17 Q0 -23 -4 -24 Q-6 -23 -7 -21 \
                 Q-9 -26 -14 -27 Z",
            ),
            0xc96828,
        ),
        fill(Oval(0.0, 19.0, 16.0, 13.5), 0xfff3d9),
        fill(Path("M-6.5 9 Q0 5.5 6.5 9 Q4 15.5 0 15.5 Q-4 15.5 -6.5 9 Z"), 0x4a2420),
    ],
    between_eyes: Vec2::new(0.0, -3.0),
    eye_offset: 13.5,
    eye_radius: 5.0,
    mouth: Mouth::Lips,
    mouth_at: Vec2::new(0.0, 21.0),
    mouth_size: 1.0,
    ink: DARK,
};

const ROBOT: FaceDesign = FaceDesign {
    backdrop: 0x22505e,
    parts: &[
        line("M0 -38 V-26", 3.2, 0xaebbd0),
        shade(Circle(0.0, -39.0, 5.2), 0xff8585, 0xe8484f),
        pair(fill(Slab(29.0, -6.0, 11.0, 21.0, 4.5), 0x8696b2)),
        shade(Slab(-34.0, -27.0, 68.0, 61.0, 17.0), 0xe6eef9, 0xb4c2d8),
        shade(Slab(-27.5, -20.5, 55.0, 47.0, 12.0), 0x171b29, 0x28304a),
    ],
    between_eyes: Vec2::new(0.0, -2.0),
    eye_offset: 12.5,
    eye_radius: 5.0,
    mouth: Mouth::Lips,
    mouth_at: Vec2::new(0.0, 14.0),
    mouth_size: 1.05,
    ink: hex(0x55e3f5),
};

const CHAMELEON: FaceDesign = FaceDesign {
    backdrop: 0x24503f,
    parts: &[
        line(
            "M-33 8 C-42 22 -35 37 -23 37 C-11 37 -10 22 -20 21 C-27 21 -28 29 -22 29.5",
            6.5,
            0x9d7bf0,
        ),
        line("M-5 14 L-2 33 L3 35 M14 14 L17 31 L22 33", 7.0, 0x35b58a),
        shade(
            Path("M-37 12 C-38 -16 -12 -26 8 -16 L16 20 C0 25 -14 9 -30 14 Z"),
            0x3fd0c0,
            0x5a9cf0,
        ),
        line("M-28 -4 L-24 5 M-20 -11 L-16 1", 4.0, 0xffd84a),
        shade(Path("M-6 -18 Q-5 -37 4 -43 Q7 -44 9 -42 Q24 -34 29 -17 Z"), 0xff8a5c, 0xffd84a),
        shade(Oval(12.0, -2.0, 28.0, 25.0), 0x8be061, 0x4cc46e),
        fill(Circle(-4.0, -9.0, 13.0), 0x48b862),
        fill(Circle(28.0, -9.0, 13.0), 0x48b862),
        fill(Circle(-4.0, -9.0, 9.5), 0xf4ffdb),
        fill(Circle(28.0, -9.0, 9.5), 0xf4ffdb),
    ],
    between_eyes: Vec2::new(12.0, -9.0),
    eye_offset: 16.0,
    eye_radius: 5.0,
    mouth: Mouth::Lips,
    mouth_at: Vec2::new(12.0, 9.0),
    mouth_size: 1.25,
    ink: DARK,
};
