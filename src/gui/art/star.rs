//! A star that has been earned, or the outline of one that has not.

use bevy::prelude::*;

use super::{
    Drawn, Picture, Setting,
    canvas::{Canvas, Shape::Path, hex},
    disc::STAR,
};

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Drawn)]
pub struct StarIcon {
    pub is_earned: bool,
}

impl Picture for StarIcon {
    fn draw(&self, canvas: &mut Canvas, setting: Setting) {
        canvas.frame(Rect::new(-25.0, -26.5, 25.0, 23.5));
        if self.is_earned {
            draw(canvas);
        } else {
            canvas.stroke(
                Path(STAR),
                3.0,
                setting.palette.faint_ink.mix(&setting.palette.soft_ink, 0.3),
            );
        }
    }
}

pub fn draw(canvas: &mut Canvas) {
    canvas.stroke(Path(STAR), 5.0, hex(0xc77700));
    canvas.fill(Path(STAR), [hex(0xffef9e), hex(0xffc21f)]);
}
