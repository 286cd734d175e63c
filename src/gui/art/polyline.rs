//! The line of a graph.

use bevy::prelude::*;

use super::{
    Drawn, Picture, Setting, Tint,
    canvas::{Canvas, Shape},
};

/// A line in its node's [`Tint`].
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Drawn, Tint)]
pub struct Polyline {
    /// As shares of the node, from (0, 0) at its top left to (1, 1) at its bottom right.
    pub points: Vec<Vec2>,
    /// In UI pixels.
    pub width: f32,
}

impl Picture for Polyline {
    fn draw(&self, canvas: &mut Canvas, Setting { density, .. }: Setting) {
        // A graph of one value divides by zero on its way here.
        let finite = self.points.iter().filter(|point| point.is_finite());
        let points: Vec<_> =
            finite.map(|point| point.clamp(Vec2::ZERO, Vec2::ONE) * canvas.size()).collect();
        let width = self.width * density;
        match points[..] {
            [] => {}
            [only] => canvas.fill(Shape::Circle(only.x, only.y, width), Color::WHITE),
            _ => canvas.stroke(Shape::Through(&points), width, Color::WHITE),
        }
    }
}
