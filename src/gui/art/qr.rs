//! A QR code on its white card.

use bevy::prelude::*;

use super::{
    Drawn, Picture, Setting,
    canvas::{Canvas, Shape::Slab},
};

/// The blank margin that the standard asks for, in modules.
const QUIET_ZONE: usize = 4;

/// Black on white in every theme, because some cameras read nothing else.
#[derive(Component, Clone, Debug, PartialEq, Eq)]
#[require(Drawn)]
pub struct QrPicture {
    /// A square of modules, row by row.
    pub dark: Vec<bool>,
}

impl Picture for QrPicture {
    fn draw(&self, canvas: &mut Canvas, _: Setting) {
        let (modules, side) = (self.dark.len().isqrt(), canvas.size().min_element());
        let card = (canvas.size() - side) / 2.0;
        canvas.fill(Slab(card.x, card.y, side, side, side * 0.07), Color::WHITE);

        // On whole pixels, so that no seam shows between two modules.
        let module = (side / (modules + 2 * QUIET_ZONE) as f32).floor().max(1.0);
        let corner = ((canvas.size() - module * modules as f32) / 2.0).round();
        for (index, _) in self.dark.iter().enumerate().filter(|(_, is_dark)| **is_dark) {
            let at =
                corner + Vec2::new((index % modules) as f32, (index / modules) as f32) * module;
            canvas.fill(Slab(at.x, at.y, module, module, 0.0), Color::BLACK);
        }
    }
}
