//! The Rust side of the shaders in `assets/shaders`, which are embedded in the binary.

use bevy::{
    asset::{load_internal_asset, uuid_handle},
    prelude::*,
    render::render_resource::{AsBindGroup, ShaderType},
    shader::{Shader, ShaderRef},
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use crate::{
    gui::{
        layout::BOARD,
        theme::{DiscPaint, Palette},
    },
    session::Colour,
};

const SHAPES: Handle<Shader> = uuid_handle!("6f0c1a52-93d4-4c57-8a21-0d5e7b3c9f10");
const BOARD_SHADER: Handle<Shader> = uuid_handle!("6f0c1a52-93d4-4c57-8a21-0d5e7b3c9f11");
const DISC_SHADER: Handle<Shader> = uuid_handle!("6f0c1a52-93d4-4c57-8a21-0d5e7b3c9f12");
const ICON_SHADER: Handle<Shader> = uuid_handle!("6f0c1a52-93d4-4c57-8a21-0d5e7b3c9f13");
const STROKE_SHADER: Handle<Shader> = uuid_handle!("6f0c1a52-93d4-4c57-8a21-0d5e7b3c9f14");

pub fn plugin(app: &mut App) {
    load_internal_asset!(app, SHAPES, "../../../assets/shaders/shapes.wgsl", Shader::from_wgsl);
    load_internal_asset!(
        app,
        BOARD_SHADER,
        "../../../assets/shaders/board.wgsl",
        Shader::from_wgsl
    );
    load_internal_asset!(app, DISC_SHADER, "../../../assets/shaders/disc.wgsl", Shader::from_wgsl);
    load_internal_asset!(app, ICON_SHADER, "../../../assets/shaders/icon.wgsl", Shader::from_wgsl);
    load_internal_asset!(
        app,
        STROKE_SHADER,
        "../../../assets/shaders/stroke.wgsl",
        Shader::from_wgsl
    );
    app.add_plugins((
        Material2dPlugin::<BoardMaterial>::default(),
        Material2dPlugin::<DiscMaterial>::default(),
        Material2dPlugin::<StrokeMaterial>::default(),
        UiMaterialPlugin::<DiscIconMaterial>::default(),
    ));
}

/// A 2D material that is its fragment shader, blended over what lies behind.
macro_rules! blended_material {
    ($material:ty, $shader:expr) => {
        impl Material2d for $material {
            fn fragment_shader() -> ShaderRef {
                $shader.into()
            }

            fn alpha_mode(&self) -> AlphaMode2d {
                AlphaMode2d::Blend
            }
        }
    };
}

blended_material!(BoardMaterial, BOARD_SHADER);
blended_material!(DiscMaterial, DISC_SHADER);
blended_material!(StrokeMaterial, STROKE_SHADER);

/// The board's face, or everything behind the discs.
#[derive(Asset, AsBindGroup, TypePath, Clone, Default)]
pub struct BoardMaterial {
    #[uniform(0)]
    near: LinearRgba,
    #[uniform(0)]
    far: LinearRgba,
    #[uniform(0)]
    hole: LinearRgba,
    #[uniform(0)]
    half_size: Vec2,
    #[uniform(0)]
    centre_y: f32,
    #[uniform(0)]
    is_face: u32,
}

impl BoardMaterial {
    pub fn new(palette: &Palette, is_face: bool) -> Self {
        let [near, far] =
            if is_face { palette.board } else { palette.backdrop }.map(LinearRgba::from);
        Self {
            near,
            far,
            hole: palette.hole.into(),
            half_size: BOARD.half_size(),
            centre_y: BOARD.center().y,
            is_face: is_face.into(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Finish {
    Solid,
    Ghost,
    Blank,
}

#[derive(ShaderType, Clone)]
pub struct DiscUniform {
    top: LinearRgba,
    bottom: LinearRgba,
    ink: LinearRgba,
    opacity: f32,
    emblem: u32,
    /// WebGL 2 wants a uniform's size to be a multiple of 16 bytes.
    padding: Vec2,
}

impl DiscUniform {
    pub fn new(colour: Colour, finish: Finish) -> Self {
        let paint = DiscPaint::of(colour);
        let (opacity, emblem) = match finish {
            Finish::Solid => (1.0, paint.emblem as u32),
            Finish::Ghost => (0.17, paint.emblem as u32),
            Finish::Blank => (0.2, 0),
        };
        let [top, bottom] = paint.body.map(LinearRgba::from);
        Self { top, bottom, ink: paint.emblem_colour.into(), opacity, emblem, padding: Vec2::ZERO }
    }
}

#[derive(Asset, AsBindGroup, TypePath, Clone)]
pub struct DiscMaterial {
    #[uniform(0)]
    pub disc: DiscUniform,
}

/// The same disc as a UI node.
#[derive(Asset, AsBindGroup, TypePath, Clone)]
pub struct DiscIconMaterial {
    #[uniform(0)]
    disc: DiscUniform,
}

impl From<Colour> for DiscIconMaterial {
    fn from(colour: Colour) -> Self {
        Self { disc: DiscUniform::new(colour, Finish::Solid) }
    }
}

impl UiMaterial for DiscIconMaterial {
    fn fragment_shader() -> ShaderRef {
        ICON_SHADER.into()
    }
}

/// Fills its rectangle with a round-ended stroke: a circle, if the rectangle is square. Lengths
/// are shares of the stroke's radius.
#[derive(Asset, AsBindGroup, TypePath, Clone)]
pub struct StrokeMaterial {
    #[uniform(0)]
    colour: LinearRgba,
    #[uniform(0)]
    edge_colour: LinearRgba,
    /// The wall's thickness, the edge's width, and padding.
    #[uniform(0)]
    widths: Vec4,
}

impl StrokeMaterial {
    pub fn filled(colour: Color) -> Self {
        Self { colour: colour.into(), edge_colour: colour.into(), widths: Vec4::X * 9.0 }
    }

    pub fn hollow(self, thickness: f32) -> Self {
        Self { widths: self.widths.with_x(thickness), ..self }
    }

    pub fn edged(self, colour: Color, width: f32) -> Self {
        Self { edge_colour: colour.into(), widths: self.widths.with_y(width), ..self }
    }
}
