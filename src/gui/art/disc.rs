//! A disc and its emblem, wherever one is seen. The unit is a hundredth of a cell.

use bevy::prelude::*;

use super::{
    Drawn, Picture, Setting,
    canvas::{Canvas, Shape::*, placed},
};
use crate::{
    gui::theme::{DiscPaint, Emblem},
    session::Colour,
};

pub const RADIUS: f32 = 44.5;
pub const STAR: &str = "M0 -22 L6.2 -8 L21.4 -6.5 L10 3.7 L13.2 18.7 L0 11 L-13.2 18.7 \
    L-10 3.7 L-21.4 -6.5 L-6.2 -8 Z";

/// A disc that fills its node.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Drawn)]
pub struct DiscIcon(pub Colour);

impl Picture for DiscIcon {
    fn draw(&self, canvas: &mut Canvas, _: Setting) {
        canvas.frame_square(2.0 * RADIUS);
        draw(canvas, self.0);
    }
}

pub fn draw(canvas: &mut Canvas, colour: Colour) {
    let paint = DiscPaint::of(colour);
    let shade = |alpha| Color::BLACK.with_alpha(alpha);
    canvas.fill(Circle(0.0, 0.0, RADIUS), paint.body);
    // The rim keeps a white disc from vanishing on a white card.
    canvas.stroke(Circle(0.0, 0.0, RADIUS - 0.8), 1.6, shade(0.14));
    // The middle is pressed in: shaded under its upper lip, and lit on its lower one.
    canvas.stroke(Circle(0.0, 0.0, 31.0), 2.0, [shade(0.2), Color::WHITE.with_alpha(0.16)]);
    canvas.within(placed(Vec2::Y * 1.3, 1.0), |canvas| emblem(canvas, paint.emblem, shade(0.13)));
    emblem(canvas, paint.emblem, paint.emblem_colour);
}

pub fn emblem(canvas: &mut Canvas, emblem: Emblem, colour: Color) {
    let outline = match emblem {
        Emblem::Ring => return canvas.stroke(Circle(0.0, 0.0, 14.5), 7.5, colour),
        Emblem::Cross => return canvas.stroke(Path("M-14 0 H14 M0 -14 V14"), 11.0, colour),
        Emblem::Diamond => "M0 -18 L18 0 L0 18 L-18 0 Z",
        Emblem::Heart => "M0 18 C-32 -3 -12 -26 0 -9 C12 -26 32 -3 0 18 Z",
        Emblem::Moon => "M-2 -18.5 A18.6 18.6 0 1 0 17.5 6.5 A16 16 0 0 1 -2 -18.5 Z",
        Emblem::Star => STAR,
    };
    canvas.fill(Path(outline), colour);
    // Tracing the outline rounds its points.
    canvas.stroke(Path(outline), 3.0, colour);
}
