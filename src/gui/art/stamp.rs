//! The pictures that lie on the board, as sprites. The unit is a hundredth of a cell.

use std::f32::consts::TAU;

use bevy::{math::Affine2, prelude::*};

use super::{
    ThreatIcon,
    canvas::{Canvas, Shape::*, hex},
    disc, skin, star, threat,
};
use crate::{
    gui::theme::DiscPaint,
    session::{Colour, Judgement},
    store::Skin,
};

/// Behind a bright line, so that it shows on a white disc and on the board's yellow.
const EDGE: Color = Color::srgba(0.04, 0.05, 0.08, 0.7);
/// The rim of a hole.
const RIM: f32 = 42.0;

/// Makes an entity's sprite this picture, at its natural size. The sprite's colour tints it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(Sprite)]
pub enum Stamp {
    Disc(Colour, Skin),
    /// A disc with no emblem.
    Blank(Colour),
    /// A white disc, to be tinted.
    Spot,
    Ring,
    /// The coach's ring, which is not to be taken for that of the last move.
    Highlight,
    /// A broken ring, for a disc that is not there.
    Dashes,
    Threat(ThreatIcon),
    /// A tick or a cross, on the disc that a learner has played.
    Judgement(Judgement),
    Arrow,
    /// One cell's length of a line, to be stretched along `x`.
    Bar,
    /// The round end of such a line.
    Pin,
    Paper,
    Star,
}

impl Stamp {
    /// The side of its square, in cells.
    pub fn side(self) -> f32 {
        match self {
            Self::Threat(_) => threat::SIDE / 100.0,
            Self::Pin | Self::Paper => 0.3,
            Self::Star => 0.5,
            _ => 1.0,
        }
    }

    pub fn image(self, pixels_per_cell: u32) -> Image {
        let pixels = (self.side() * pixels_per_cell as f32).ceil() as u32;
        let mut canvas = Canvas::new(UVec2::splat(pixels));
        canvas.frame_square(self.side() * 100.0);
        self.draw(&mut canvas);
        canvas.into_image()
    }

    fn draw(self, canvas: &mut Canvas) {
        let (body, ring) = (Circle(0.0, 0.0, disc::RADIUS), Circle(0.0, 0.0, RIM));
        match self {
            Self::Disc(colour, skin) => {
                disc::draw(canvas, colour);
                skin::trim(canvas, skin, colour);
            }
            Self::Judgement(judgement) => {
                let (ground, sign) = match judgement {
                    Judgement::Right => (0x0f8a4c, "M-15 1 L-4 12 L16 -11"),
                    Judgement::Wrong => (0xd42a3c, "M-12 -12 L12 12 M12 -12 L-12 12"),
                };
                canvas.fill(Circle(0.0, 0.0, 33.0), Color::WHITE);
                canvas.fill(Circle(0.0, 0.0, 29.0), hex(ground));
                canvas.stroke(Path(sign), 8.0, Color::WHITE);
            }
            Self::Arrow => {
                let arrow = Path("M-11 -36 H11 V2 H30 L0 38 L-30 2 H-11 Z");
                canvas.stroke(arrow, 13.0, EDGE.with_alpha(1.0));
                canvas.stroke(arrow, 5.0, hex(0x6df3ff));
                canvas.fill(arrow, hex(0x6df3ff));
            }
            Self::Blank(colour) => canvas.fill(body, DiscPaint::of(colour).body),
            Self::Spot => canvas.fill(body, Color::WHITE),
            Self::Ring => {
                canvas.stroke(Circle(0.0, 0.0, RIM - 3.5), 2.0, EDGE.with_alpha(0.45));
                canvas.stroke(ring, 6.5, Color::WHITE);
            }
            Self::Highlight => {
                canvas.stroke(ring, 12.5, EDGE);
                canvas.stroke(ring, 8.5, hex(0x6df3ff));
            }
            Self::Dashes => {
                canvas.stroke(ring, 10.5, EDGE.with_alpha(1.0));
                for dash in 0..10 {
                    canvas.within(Affine2::from_angle(TAU * dash as f32 / 10.0), |canvas| {
                        canvas.stroke(Path("M-6 -41.6 Q0 -42.4 6 -41.6"), 6.5, hex(0x6df3ff));
                    });
                }
            }
            Self::Threat(threat) => threat.draw_mark(canvas),
            Self::Bar => {
                canvas.fill(Slab(-60.0, -6.5, 120.0, 13.0, 0.0), EDGE.with_alpha(0.45));
                canvas.fill(Slab(-60.0, -5.0, 120.0, 10.0, 0.0), Color::WHITE);
            }
            Self::Pin => canvas.fill(Circle(0.0, 0.0, 6.5), Color::WHITE),
            Self::Paper => canvas.fill(Slab(-11.0, -5.5, 22.0, 11.0, 2.0), Color::WHITE),
            Self::Star => star::draw(canvas),
        }
    }
}
