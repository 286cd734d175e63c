//! Fills and strokes shapes into an image, with `zeno`: the rasteriser that Bevy's text uses.

use bevy::{
    asset::RenderAssetUsages,
    math::Affine2,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use zeno::{Cap, Command, Fill, Join, Mask, PathBuilder, PathData, Stroke, Style, Transform};

pub use crate::gui::theme::hex;

/// An outline. `y` runs down.
#[derive(Clone, Copy)]
pub enum Shape<'a> {
    /// SVG path data.
    Path(&'a str),
    /// The centre's `x` and `y`, and the radius.
    Circle(f32, f32, f32),
    /// The centre's `x` and `y`, and the two radii.
    Oval(f32, f32, f32, f32),
    /// The left, top, width and height, and the corners' radius.
    Slab(f32, f32, f32, f32, f32),
    Through(&'a [Vec2]),
}

impl Shape<'_> {
    fn commands(self) -> Vec<Command> {
        let mut path = Vec::new();
        match self {
            Self::Path(data) => {
                debug_assert_eq!(zeno::validate_svg(data), Ok(()), "in {data}");
                path.extend(data.commands());
            }
            Self::Circle(x, y, radius) => _ = path.add_ellipse([x, y], radius, radius),
            Self::Oval(x, y, across, down) => _ = path.add_ellipse([x, y], across, down),
            Self::Slab(left, top, width, height, 0.0) => {
                _ = path.add_rect([left, top], width, height)
            }
            Self::Slab(left, top, width, height, corner) => {
                path.add_round_rect([left, top], width, height, corner, corner);
            }
            Self::Through(points) => {
                let mut points = points.iter().map(|point| point.to_array().into());
                path.extend(points.next().map(Command::MoveTo));
                path.extend(points.map(Command::LineTo));
            }
        }
        path
    }
}

/// A shape's colour, from its top to its bottom.
#[derive(Clone, Copy)]
pub struct Ink([Srgba; 2]);

impl From<[Color; 2]> for Ink {
    fn from(colours: [Color; 2]) -> Self {
        Self(colours.map(Srgba::from))
    }
}

impl From<Color> for Ink {
    fn from(colour: Color) -> Self {
        [colour; 2].into()
    }
}

pub struct Canvas {
    size: UVec2,
    /// Row by row, in sRGB, not multiplied by alpha.
    pixels: Vec<[u8; 4]>,
    /// From the drawing's units to pixels.
    view: Affine2,
}

impl Canvas {
    /// A clear canvas, whose unit is a pixel and whose origin is its top left.
    pub fn new(size: UVec2) -> Self {
        let pixels = vec![[0; 4]; size.element_product() as usize];
        Self { size, pixels, view: Affine2::IDENTITY }
    }

    pub fn size(&self) -> Vec2 {
        self.size.as_vec2()
    }

    /// Changes the units so that `area` is in the middle, and as large as will fit.
    pub fn frame(&mut self, area: Rect) {
        let scale = (self.size() / area.size()).min_element();
        self.view = placed(self.size() / 2.0 - area.center() * scale, scale);
    }

    /// Frames a square around the origin.
    pub fn frame_square(&mut self, side: f32) {
        self.frame(Rect::from_center_size(Vec2::ZERO, Vec2::splat(side)));
    }

    pub fn within(&mut self, transform: Affine2, draw: impl FnOnce(&mut Self)) {
        let outer = self.view;
        self.view = outer * transform;
        draw(self);
        self.view = outer;
    }

    pub fn fill(&mut self, shape: Shape, ink: impl Into<Ink>) {
        self.paint(shape, Fill::NonZero.into(), ink.into());
    }

    /// With round ends and corners.
    pub fn stroke(&mut self, shape: Shape, width: f32, ink: impl Into<Ink>) {
        let mut stroke = Stroke::new(width * self.view.x_axis.length());
        self.paint(shape, stroke.cap(Cap::Round).join(Join::Round).into(), ink.into());
    }

    fn paint(&mut self, shape: Shape, style: Style, Ink([top, bottom]): Ink) {
        // Into pixels first, because the stroker's tolerances are in the path's own units.
        let [xx, xy, yx, yy, x, y] = self.view.to_cols_array();
        let view = Transform::new(xx, xy, yx, yy, x, y);
        let path: Vec<_> = shape.commands().iter().map(|step| step.transform(&view)).collect();
        let (mask, place) = Mask::new(&path).style(style).render();

        let (width, height) = (self.size.x as i32, self.size.y as i32);
        for (y, coverages) in (place.top..height).zip(mask.chunks(place.width.max(1) as usize)) {
            let colour = top.mix(&bottom, (y - place.top) as f32 / place.height as f32);
            let colour = colour.to_u8_array();
            for (x, &coverage) in (place.left..width).zip(coverages) {
                if x >= 0 && y >= 0 {
                    blend(&mut self.pixels[(y * width + x) as usize], colour, coverage);
                }
            }
        }
    }

    pub fn into_image(self) -> Image {
        Image::new(
            Extent3d { width: self.size.x, height: self.size.y, depth_or_array_layers: 1 },
            TextureDimension::D2,
            self.pixels.into_flattened(),
            TextureFormat::Rgba8UnormSrgb,
            RenderAssetUsages::RENDER_WORLD,
        )
    }
}

/// Moves the origin to `centre`, and makes everything `scale` times as large.
pub fn placed(centre: Vec2, scale: f32) -> Affine2 {
    Affine2::from_scale_angle_translation(Vec2::splat(scale), 0.0, centre)
}

fn blend(pixel: &mut [u8; 4], colour: [u8; 4], coverage: u8) {
    let over = colour[3] as u32 * coverage as u32 / 255;
    let under = pixel[3] as u32 * (255 - over) / 255;
    if under == 0 {
        // Even a clear pixel takes the colour, or filtering would give the shape a dark fringe.
        *pixel = [colour[0], colour[1], colour[2], over as u8];
    } else if over > 0 {
        let alpha = over + under;
        let mix = |i: usize| ((colour[i] as u32 * over + pixel[i] as u32 * under) / alpha) as u8;
        *pixel = [mix(0), mix(1), mix(2), alpha as u8];
    }
}

#[cfg(test)]
impl Canvas {
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    pub fn pixel(&self, at: Vec2) -> [u8; 4] {
        self.pixels[at.y as usize * self.size.x as usize + at.x as usize]
    }
}
