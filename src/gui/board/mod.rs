//! What the board is made of: scenery from a shader, and sprites for all that lies in and on it.

mod landscape;
mod scenery;
mod sprites;

use bevy::prelude::*;
pub use landscape::Landscape;
pub use sprites::DiscLook;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((super::art::plugin, landscape::plugin, scenery::plugin, sprites::plugin));
}

/// From back to front. Discs lie behind the face, and show through its holes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Backdrop,
    Landscape,
    Holes,
    Rows,
    Beam,
    Ghosts,
    Threats,
    Discs,
    Veils,
    Face,
    Rings,
    Lines,
    Signs,
    WaitingDisc,
}

impl Layer {
    pub fn at(self, position: Vec2) -> Transform {
        Transform::from_translation(position.extend(self as u8 as f32))
    }
}
