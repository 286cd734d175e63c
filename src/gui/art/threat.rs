//! The mark of a threat. Whose it is shows in the emblem as well as the colour; an odd row is a
//! triangle and an even one a square, as their corners count; a ready threat is filled in.

use bevy::prelude::*;

use super::{
    Drawn, Picture, Setting,
    canvas::{Canvas, Shape::*, placed},
    disc,
};
use crate::{
    coach::{Parity, Urgency},
    gui::theme::DiscPaint,
    session::Colour,
};

/// In hundredths of a cell.
pub const SIDE: f32 = 70.0;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[require(Drawn)]
pub struct ThreatIcon {
    pub colour: Colour,
    pub row: Parity,
    pub urgency: Urgency,
}

impl ThreatIcon {
    pub(super) fn draw_mark(self, canvas: &mut Canvas) {
        let paint = DiscPaint::of(self.colour);
        let (outline, emblem_size) = match self.row {
            Parity::Odd => (Path("M0 -30 L26.5 16 H-26.5 Z"), 0.46),
            Parity::Even => (Slab(-20.0, -20.0, 40.0, 40.0, 2.0), 0.58),
        };
        canvas.stroke(outline, 5.0, paint.body[0]);
        let ink = match self.urgency {
            Urgency::Ready => {
                canvas.fill(outline, paint.body[0]);
                paint.emblem_colour
            }
            Urgency::Waiting => paint.body[0],
        };
        canvas.within(placed(Vec2::ZERO, emblem_size), |canvas| {
            disc::emblem(canvas, paint.emblem, ink);
        });
    }
}

/// In the UI it is shown in a hole, as on the board.
impl Picture for ThreatIcon {
    fn draw(&self, canvas: &mut Canvas, Setting { palette, .. }: Setting) {
        canvas.frame_square(80.0);
        canvas.fill(Circle(0.0, 0.0, 40.0), palette.hole);
        self.draw_mark(canvas);
    }
}
