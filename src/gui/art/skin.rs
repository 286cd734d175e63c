//! The looks that stars unlock. A skin colours the board and trims a disc's rim, and leaves alone
//! what tells the players apart: a disc's colour and its emblem.

use std::f32::consts::TAU;

use bevy::{math::Affine2, prelude::*};

use super::{
    Drawn, Picture, Setting,
    canvas::{Canvas, Shape::*},
    disc,
};
use crate::{session::Colour, store::Skin};

/// One cell of a board in this skin, with a disc in it.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Drawn)]
pub struct SkinIcon(pub Skin);

impl Picture for SkinIcon {
    fn draw(&self, canvas: &mut Canvas, Setting { palette, .. }: Setting) {
        canvas.frame_square(132.0);
        canvas.fill(Slab(-66.0, -66.0, 132.0, 132.0, 28.0), palette.board_in(self.0));
        disc::draw(canvas, Colour::Blue);
        trim(canvas, self.0, Colour::Blue);
    }
}

pub fn trim(canvas: &mut Canvas, skin: Skin, colour: Colour) {
    let (count, piece) = match skin {
        Skin::Classic => return,
        Skin::Meadow => (14, Circle(0.0, -35.0, 2.7)),
        Skin::Candy => (8, Path("M-7 -31 L-2 -44 L12 -42.4 L4 -31.6 Z")),
        Skin::Frost => (12, Path("M-7 -43.5 L0 -29.5 L7 -43.5 Z")),
    };
    let ink = if colour == Colour::White {
        Color::BLACK.with_alpha(0.3)
    } else {
        Color::WHITE.with_alpha(0.7)
    };
    for index in 0..count {
        let turn = Affine2::from_angle(TAU * index as f32 / count as f32);
        canvas.within(turn, |canvas| canvas.fill(piece, ink));
    }
}
