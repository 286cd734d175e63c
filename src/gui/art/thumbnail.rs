//! A whole board in one node.

use bevy::prelude::*;

use super::{
    Drawn, Picture, Setting,
    canvas::{Canvas, Shape::*, placed},
    disc,
};
use crate::{gui::theme::DiscPaint, rules::Grid, session::Colour};

/// In cells: the rim beyond the outer cells.
const RIM: f32 = 0.16;

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Drawn)]
pub struct Thumbnail {
    pub grid: Grid,
    /// Player 1's, then player 2's.
    pub colours: [Colour; 2],
}

impl Thumbnail {
    /// The classic board's width over its height. Any other is centred in the same shape.
    pub const ASPECT_RATIO: f32 = (7.0 + 2.0 * RIM) / (6.0 + 2.0 * RIM);
}

impl Picture for Thumbnail {
    fn draw(&self, canvas: &mut Canvas, Setting { palette, .. }: Setting) {
        let variant = self.grid.variant();
        let size = Vec2::new(variant.width() as f32, variant.height() as f32) + 2.0 * RIM;
        canvas.frame(Rect::from_corners(Vec2::ZERO, size));
        canvas.fill(Slab(0.0, 0.0, size.x, size.y, 0.5), palette.board);
        for (y, row) in self.grid.rows().iter().enumerate() {
            for (x, held) in row.iter().enumerate() {
                let centre = Vec2::new(x as f32, y as f32) + 0.5 + RIM;
                let Some(player) = held else {
                    canvas.fill(Circle(centre.x, centre.y, 0.39), palette.hole);
                    continue;
                };
                // So small a disc needs no relief, but a dark edge to part it from the board.
                let paint = DiscPaint::of(self.colours[player.index()]);
                canvas.fill(Circle(centre.x, centre.y, 0.46), palette.hole);
                canvas.fill(Circle(centre.x, centre.y, 0.43), paint.body);
                canvas.within(placed(centre, 0.01), |canvas| {
                    disc::emblem(canvas, paint.emblem, paint.emblem_colour);
                });
            }
        }
    }
}
