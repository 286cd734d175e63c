//! The camera, the backdrop and the board's face. They fill the window, so a shader draws them.

use bevy::{
    asset::embedded_asset,
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
    render::render_resource::AsBindGroup,
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dPlugin},
};
use bevy_tweening::TweenAnim;

use super::Layer;
use crate::gui::{
    GameSystems,
    art::{Place, Stamp},
    companion::Companion,
    layout::Layout,
    preferences::Preferences,
};

pub fn plugin(app: &mut App) {
    embedded_asset!(app, "board.wgsl");
    app.add_plugins(Material2dPlugin::<BoardMaterial>::default())
        .add_systems(Startup, spawn_scenery)
        .add_systems(
            Update,
            (
                frame_board.run_if(resource_changed::<Layout>),
                paint_scenery.run_if(
                    resource_changed::<Preferences>
                        .or_else(resource_changed::<Layout>)
                        .or_else(resource_changed::<Companion>),
                ),
            )
                .chain()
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
    half_size: Vec2,
    #[uniform(0)]
    centre_x: f32,
    #[uniform(0)]
    is_face: u32,
}

impl BoardMaterial {
    fn new(colours: [Color; 2], board: Rect, layer: Layer) -> Self {
        let ([top, bottom], is_face) = (colours.map(LinearRgba::from), layer == Layer::Face);
        Self {
            top,
            bottom,

            half_size: board.half_size(),
            centre_x: board.center().x,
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
#[require(Transform)]
struct Scenery(Layer);

/// The dark behind the face, which an empty cell shows.
#[derive(Component)]
#[require(Sprite)]
struct Holes;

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
    commands.spawn((Name::new("Holes"), Holes));
    for (name, layer) in [("Backdrop", Layer::Backdrop), ("Face", Layer::Face)] {
        commands.spawn((
            Name::new(name),
            Scenery(layer),
            Mesh2d(meshes.add(Rectangle::from_length(1.0))),
            MeshMaterial2d(materials.add(BoardMaterial::default())),
        ));
    }
}

/// Moves the camera rather than the board, so that a resize in mid-fall disturbs no tween.
fn frame_board(
    mut commands: Commands,
    layout: Res<Layout>,
    window: Single<&Window>,
    camera: Single<(Entity, &mut Transform, &mut Projection), With<Camera2d>>,
) {
    let (camera, mut transform, mut projection) = camera.into_inner();
    // A jolt would end where the camera used to be.
    commands.entity(camera).remove::<TweenAnim>();
    transform.translation = layout.window_to_board(window.size() / 2.0).extend(0.0);
    let scale = 1.0 / (layout.cell * layout.scale);
    *projection = OrthographicProjection { scale, ..OrthographicProjection::default_2d() }.into();
}

fn paint_scenery(
    preferences: Res<Preferences>,
    layout: Res<Layout>,
    companion: Res<Companion>,
    mut scenery: Query<(&Scenery, &MeshMaterial2d<BoardMaterial>, &mut Transform), Without<Holes>>,
    holes: Single<(&mut Sprite, &mut Transform), (With<Holes>, Without<Stamp>)>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    let (board, palette) = (layout.board(), preferences.palette());
    let sky = companion.map_or(palette.backdrop[0], |it| Place::of(it.character, palette).sky);
    for (&Scenery(layer), handle, mut transform) in &mut scenery {
        let (size, colours) = match layer {
            Layer::Face => (board.size() + 0.2, palette.board_in(preferences.settings.skin)),
            _ => (Vec2::splat(1000.0), [sky, palette.backdrop[1]]),
        };
        *transform = layer.at(board.center()).with_scale(size.extend(1.0));
        if let Some(mut material) = materials.get_mut(handle) {
            *material = BoardMaterial::new(colours, board, layer);
        }
    }
    let (mut sprite, mut transform) = holes.into_inner();
    *sprite = Sprite::from_color(palette.hole, board.size() - 0.3);
    *transform = Layer::Holes.at(board.center());
}
