//! Where each animal lives: as a landscape behind the board, and as a stretch of the path.

use bevy::{math::Affine2, prelude::*};

use super::{
    Drawn, Picture, Setting,
    canvas::{Canvas, Shape::*, hex, placed},
};
use crate::{engine::Level, gui::theme::Palette, session::Character};

/// A landscape's width and height. Mirrored copies of it join up.
pub const LANDSCAPE: Vec2 = Vec2::new(400.0, 300.0);

/// A place's colours. They keep close to the backdrop's, because words are written on them.
pub struct Place {
    pub sky: Color,
    far: Color,
    near: Color,
    /// What grows or stands there, about 60 high, with its foot at the origin.
    landmark: &'static str,
}

impl Place {
    pub fn of(character: Character, palette: &Palette) -> Self {
        let (tint, landmark) = match character {
            // A barn and its fence.
            Character::Chick => (
                0x86d43c,
                "M-20 9 V-26 H-25 L-15 -42 L0 -50 L15 -42 L25 -26 H20 V-10 H26 V-17 H30 V-10 H37 \
                 V-17 H41 V9 H37 V-6 H30 V9 H26 V-6 H20 V9 H8 V-18 H-8 V9 Z \
                 M-4 -35 V-27 H4 V-35 Z",
            ),
            // A tulip.
            Character::Rabbit => (
                0xf47fc0,
                "M-2 9 V-2 Q-18 -6 -19 -24 Q-6 -22 -2 -10 V-30 Q-15 -33 -13 -56 L-6 -49 L0 -58 \
                 L6 -49 L13 -56 Q15 -33 2 -30 V-10 Q6 -22 19 -24 Q18 -6 2 -2 V9 Z",
            ),
            // A fir.
            Character::Fox => (
                0xf5803a,
                "M-3 9 V-6 H-23 L-10 -24 H-18 L-7 -41 H-13 L0 -64 L13 -41 H7 L18 -24 H10 L23 -6 H3 V9 Z",
            ),
            // A hollow oak under a star.
            Character::Owl => (
                0x7f70f5,
                "M-7 9 V-20 C-30 -14 -36 -40 -19 -44 C-18 -66 18 -66 19 -44 C36 -40 30 -14 7 -20 \
                 V9 Z M0 -17 C-5 -17 -5 -7 0 -7 C5 -7 5 -17 0 -17 Z \
                 M34 -82 Q35 -76 41 -75 Q35 -74 34 -68 Q33 -74 27 -75 Q33 -76 34 -82 Z",
            ),
            // An acacia.
            Character::Lion => (
                0xf2b632,
                "M-3 9 L-2 -18 L-18 -36 H-34 Q-36 -46 -18 -47 Q0 -58 18 -47 Q37 -46 34 -36 H17 \
                 L3 -20 L4 9 Z M-12 -36 L0 -24 L11 -36 Z",
            ),
            // Towers.
            Character::Robot => (
                0x38c4e8,
                "M-24 9 V-30 H-8 V-52 H1 V-66 H3 V-52 H12 V-20 H25 V9 Z M-3 -45 V-39 H7 V-45 Z \
                 M-3 -33 V-27 H7 V-33 Z M-19 -23 V-17 H-13 V-23 Z",
            ),
            // A palm.
            Character::Chameleon => (
                0x2fd396,
                "M-6 9 Q-6 -20 -1 -41 Q-14 -40 -22 -27 Q-24 -44 -7 -47 Q-18 -52 -27 -48 \
                 Q-14 -64 1 -50 Q14 -65 29 -50 Q18 -52 9 -47 Q26 -44 25 -27 Q16 -40 4 -41 \
                 Q0 -20 3 9 Z",
            ),
        };
        let shade = |ground: Color, share| ground.mix(&hex(tint), share * palette.scenery);
        let [top, bottom] = palette.backdrop;
        Self { sky: shade(top, 0.3), far: shade(bottom, 0.72), near: shade(bottom, 1.0), landmark }
    }

    pub fn landscape(&self) -> Image {
        let mut canvas = Canvas::new((2.0 * LANDSCAPE).as_uvec2());
        canvas.frame(Rect::from_corners(Vec2::ZERO, LANDSCAPE));
        for (x, y, scale) in
            [(46., 120., 1.3), (196., 146., 0.7), (292., 133., 1.0), (356., 116., 1.35)]
        {
            self.plant(&mut canvas, Vec2::new(x, y), scale, self.far);
        }
        let far = "M-1 112 C70 112 110 146 190 146 S330 110 401 110 V230 H-1 Z";
        canvas.fill(Path(far), self.far);
        let near = "M-1 196 C60 196 90 172 170 172 S320 204 401 204 V301 H-1 Z";
        canvas.fill(Path(near), [self.near, self.far]);
        canvas.into_image()
    }

    fn plant(&self, canvas: &mut Canvas, foot: Vec2, scale: f32, colour: Color) {
        canvas.within(placed(foot, scale), |canvas| canvas.fill(Path(self.landmark), colour));
    }
}

/// The levels' places in a row, and the dotted way through them.
#[derive(Component, Clone, Debug, PartialEq)]
#[require(Drawn)]
pub struct Trail {
    /// Where each level stands, in UI pixels.
    pub stops: [Vec2; Level::ALL.len()],
    /// From the bottom to the top, rather than from left to right.
    pub climbs: bool,
}

impl Picture for Trail {
    fn draw(&self, canvas: &mut Canvas, Setting { palette, density }: Setting) {
        let size = canvas.size() / density;
        canvas.frame(Rect::from_corners(Vec2::ZERO, size));
        let band = if self.climbs { size.y } else { size.x } / self.stops.len() as f32;
        // Each band has a wavy edge on the side of the next, which it overlaps.
        for (index, (level, stop)) in Level::ALL.into_iter().zip(self.stops).enumerate().rev() {
            let (place, edge) = (Place::of(level.into(), palette), band * (index + 1) as f32);
            let frame = match self.climbs {
                true => Affine2::from_cols(Vec2::X * size.x, Vec2::Y, Vec2::Y * (size.y - edge)),
                false => Affine2::from_cols(Vec2::Y * size.y, -Vec2::X, Vec2::X * edge),
            };
            let wave = if level == Level::Perfect { "V-9 H1" } else { "V0 C.4 -22 .6 22 1 0" };
            let outline = format!("M0 {0} {wave} V{0} Z", band + 9.0);
            canvas.within(frame, |canvas| canvas.fill(Path(&outline), place.far));
            // They stand on the side that the animal leaves free.
            for (along, scale) in [(0.0, 1.0), (1.0, 0.65)] {
                let (foot, height) = if self.climbs {
                    let x = if stop.x < size.x / 2.0 {
                        0.88 - 0.17 * along
                    } else {
                        0.12 + 0.17 * along
                    };
                    (Vec2::new(x * size.x, stop.y + 0.3 * band), 0.62 * band)
                } else {
                    let y = if stop.y < 0.4 * size.y { 0.95 } else { 0.21 };
                    (Vec2::new(stop.x + (0.4 * along - 0.15) * band, y * size.y), 0.15 * size.y)
                };
                place.plant(
                    canvas,
                    foot,
                    scale * height / 60.0,
                    place.near.mix(&palette.ink, 0.06),
                );
            }
        }
        for pair in self.stops.windows(2) {
            let dots = (pair[0].distance(pair[1]) / 12.0).round();
            for dot in 1..dots as u32 {
                let Vec2 { x, y } = pair[0].lerp(pair[1], dot as f32 / dots);
                canvas.fill(Circle(x, y, 3.0), palette.soft_ink);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;
    use crate::store::Theme;

    #[test]
    fn words_on_any_landscape_meet_wcag_aa() {
        for palette in Theme::ALL.map(Palette::of) {
            for &character in Character::VARIANTS {
                let Place { sky, far, near, .. } = Place::of(character, palette);
                for (ink, ground) in [palette.soft_ink, palette.danger[0]]
                    .into_iter()
                    .flat_map(|ink| [(ink, sky), (ink, far), (ink, near)])
                {
                    let [a, b] = [ink, ground].map(|it| it.to_linear().luminance() + 0.05);
                    assert!(a.max(b) / a.min(b) >= 4.5, "{character:?}: {ink:?} on {ground:?}");
                }
            }
        }
    }
}
