//! The window's icon: a corner of the board, as in `assets/web/icon.svg`. macOS and Wayland take
//! theirs from an app bundle and a desktop entry instead.

use bevy::prelude::*;
use winit::window::Icon;

const SIDE: u32 = 64;
const BOARD: Srgba = Srgba::rgb(0.96, 0.73, 0.23);
const HOLE: Srgba = Srgba::rgb(0.04, 0.05, 0.08);
const BLUE: Srgba = Srgba::rgb(0.2, 0.47, 0.93);
const GREEN: Srgba = Srgba::rgb(0.23, 0.77, 0.51);

pub fn icon() -> Option<Icon> {
    let pixels = (0..SIDE).flat_map(|y| (0..SIDE).map(move |x| UVec2::new(x, y).as_vec2() + 0.5));
    Icon::from_rgba(pixels.flat_map(|pixel| colour_at(pixel).to_u8_array()).collect(), SIDE, SIDE)
        .ok()
}

fn colour_at(pixel: Vec2) -> Srgba {
    let coverage = |distance: f32| (0.5 - distance).clamp(0.0, 1.0);
    let from_centre = pixel - SIDE as f32 / 2.0;
    let disc = match (from_centre.x > 0.0, from_centre.y > 0.0) {
        (false, false) => HOLE,
        (true, true) => GREEN,
        _ => BLUE,
    };
    let outside_disc = from_centre.abs().distance(Vec2::splat(14.0)) - 12.0;
    let outside_board = (from_centre.abs() - 20.0).max(Vec2::ZERO).length() - 12.0;
    BOARD.mix(&disc, coverage(outside_disc)).with_alpha(coverage(outside_board))
}
