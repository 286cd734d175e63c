//! The board's scenery: the camera, the backdrop and the face, and how a disc gets its paint.
//! Every shape is a distance function in a shader, so its edge is smooth at any size.

mod materials;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    platform::collections::HashMap,
    prelude::*,
};
pub use materials::DiscIconMaterial;
use materials::{BoardMaterial, DiscMaterial, DiscUniform, StrokeMaterial};

use super::{
    GameSystems,
    layout::{BOARD, Layout},
    preferences::Preferences,
    rules::Rules,
};
use crate::{rules::Player, session::Colour};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(materials::plugin)
        .init_resource::<Pens>()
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

/// From back to front. Discs lie behind the face, and show through its holes.
///
/// Bevy sorts a mesh by the depth at which it first sees it, so an entity is spawned in its layer
/// and stays there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    Backdrop,
    Beam,
    Ghosts,
    Discs,
    Veils,
    Face,
    Rings,
    Lines,
    Hand,
}

impl Layer {
    pub fn at(self, position: Vec2) -> Transform {
        Transform::from_translation(position.extend(self as u8 as f32))
    }
}

/// Makes an entity a disc, one cell across. A player's disc follows that player's colour.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Transform, Visibility)]
pub enum DiscLook {
    Solid(Player),
    Ghost(Player),
    /// A ghost with no emblem, to carry a number.
    Blank(Player),
    /// Nobody's.
    Loose(Colour),
}

type Pen = (Mesh2d, MeshMaterial2d<StrokeMaterial>);

/// The one mesh that everything is drawn on, and the strokes that mark the board.
#[derive(Resource)]
pub(super) struct Pens {
    square: Mesh2d,
    pub beam: Pen,
    pub ring: Pen,
    pub highlighter: Pen,
    pub line: Pen,
    pub veil: Pen,
}

impl FromWorld for Pens {
    fn from_world(world: &mut World) -> Self {
        let square = Mesh2d(world.add_asset(Rectangle::from_length(1.0)));
        let mut pen =
            |stroke| (square.clone(), MeshMaterial2d(world.add_asset::<StrokeMaterial>(stroke)));
        let shade = Color::srgba(0.04, 0.05, 0.08, 0.55);
        Self {
            beam: pen(StrokeMaterial::filled(Color::srgba(0.7, 0.8, 1.0, 0.022))),
            ring: pen(StrokeMaterial::filled(Color::WHITE)
                .hollow(0.18)
                .edged(shade.with_alpha(0.85), 0.03)),
            highlighter: pen(StrokeMaterial::filled(Color::srgb(0.35, 0.95, 1.0))
                .hollow(0.26)
                .edged(shade.with_alpha(1.0), 0.045)),
            line: pen(StrokeMaterial::filled(Color::WHITE).edged(shade, 0.22)),
            veil: pen(StrokeMaterial::filled(shade.with_alpha(0.8))),
            square,
        }
    }
}

#[derive(Component)]
struct Scenery(Layer);

fn spawn_scenery(
    mut commands: Commands,
    pens: Res<Pens>,
    mut materials: ResMut<Assets<BoardMaterial>>,
) {
    // The shaders smooth their own edges, so multisampling would only cost time.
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
            pens.square.clone(),
            MeshMaterial2d(materials.add(BoardMaterial::default())),
            layer.at(BOARD.center()).with_scale(size.extend(1.0)),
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
    for (Scenery(layer), handle) in &scenery {
        if let Some(mut material) = materials.get_mut(handle) {
            *material = BoardMaterial::new(preferences.palette(), *layer == Layer::Face);
        }
    }
}

pub(super) fn paint_discs(
    mut commands: Commands,
    rules: Res<Rules>,
    pens: Res<Pens>,
    discs: Query<(Entity, Ref<DiscLook>, Option<&MeshMaterial2d<DiscMaterial>>)>,
    mut materials: ResMut<Assets<DiscMaterial>>,
    mut mixed: Local<HashMap<(Colour, materials::Finish), Handle<DiscMaterial>>>,
) {
    use materials::Finish;
    for (entity, look, painted) in
        discs.iter().filter(|(_, look, _)| look.is_changed() || rules.is_changed())
    {
        let (colour, finish) = match *look {
            DiscLook::Solid(player) => (rules.seats().colour(player), Finish::Solid),
            DiscLook::Ghost(player) => (rules.seats().colour(player), Finish::Ghost),
            DiscLook::Blank(player) => (rules.seats().colour(player), Finish::Blank),
            DiscLook::Loose(colour) => (colour, Finish::Solid),
        };
        let mix = || materials.add(DiscMaterial { disc: DiscUniform::new(colour, finish) });
        let paint = mixed.entry((colour, finish)).or_insert_with(mix);
        if painted.is_none_or(|painted| painted.0 != *paint) {
            commands.entity(entity).insert((pens.square.clone(), MeshMaterial2d(paint.clone())));
        }
    }
}
