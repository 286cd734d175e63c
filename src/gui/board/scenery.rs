//! The camera, the backdrop and the board's face. They fill the window, so a shader draws them.

use bevy::{
    asset::embedded_asset,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};

use super::Layer;
use crate::gui::{
    GameSystems,
    layout::{BOARD, Layout},
    preferences::Preferences,
    theme::Palette,
};

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "board.wgsl");
    app.add_plugins(Material2dPlugin::<BoardMaterial>::default())
        .add_systems(Startup, spawn_scenery)
        .add_systems(
            Update,
            (
                frame_board.run_if(resource_changed::<Layout>),
                paint_scenery.run_if(resource_changed::<Preferences>),
            )
                .in_set(GameSystems::Ui),
        );
}

/// The board's face, or everything behind the discs. WebGL 2 wants the fields to add up to a
/// multiple of 16 bytes.
#[derive(Asset, AsBindGroup, TypePath, Clone, Default)]
struct BoardMaterial {
    #[uniform(0)]
    top: LinearRgba,
    #[uniform(0)]
    bottom: LinearRgba,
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
    fn new(palette: &Palette, layer: Layer) -> Self {
        let is_face = layer == Layer::Face;
        let [top, bottom] =
            if is_face { palette.board } else { palette.backdrop }.map(LinearRgba::from);
        Self {
            top,
            bottom,
            hole: palette.hole.into(),
            half_size: BOARD.half_size(),
            centre_y: BOARD.center().y,
            is_face: is_face.into(),
        }
    }
}

impl Material2d for BoardMaterial {
    fn fragment_shader() -> ShaderRef {
        "embedded://connect4/gui/board/board.wgsl".into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }
}

#[derive(Component)]
struct Scenery(Layer);

fn spawn_scenery(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    // Every edge is smooth already, so multisampling would only cost time.
    commands.spawn((
        Name::new("Camera"),
        Camera2d,
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
    for (name, layer, size) in [
        ("Backdrop", Layer::Backdrop, Vec2::splat(1000.0)),
        ("Face", Layer::Face, BOARD.size() + 0.2),
    ] {
        commands.spawn((
            Name::new(name),
            Scenery(layer),
            Mesh2d(meshes.add(Rectangle::from_size(size))),
            MeshMaterial2d(materials.add(BoardMaterial::default())),
            layer.at(BOARD.center()),
        ));
    }
}

/// Moves the camera rather than the board, so that a resize in mid-fall disturbs no tween.
fn frame_board(
    layout: Res<Layout>,
    window: Single<&Window>,
    camera: Single<(&mut Transform, &mut Projection), With<Camera2d>>,
) {
    let (mut transform, mut projection) = camera.into_inner();
    transform.translation = layout.window_to_board(window.size() / 2.0).extend(0.0);
    let scale = 1.0 / (layout.cell * layout.scale);
    *projection = OrthographicProjection { scale, ..OrthographicProjection::default_2d() }.into();
}

fn paint_scenery(
    preferences: Res<Preferences>,
    scenery: Query<(&Scenery, &MeshMaterial2d<BoardMaterial>)>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    for (&Scenery(layer), handle) in &scenery {
        if let Some(mut material) = materials.get_mut(handle) {
            *material = BoardMaterial::new(preferences.palette(), layer);
        }
    }
}
