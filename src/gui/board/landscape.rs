//! The companion's own place, along the foot of the window and behind the board.

use bevy::prelude::*;

use super::Layer;
use crate::{
    gui::{
        GameSystems,
        art::{LANDSCAPE, Place},
        companion::Companion,
        layout::Layout,
        preferences::Preferences,
    },
    session::Character,
    store::Theme,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_out.after(GameSystems::Opponent).before(GameSystems::Ui));
}

#[derive(Component)]
pub struct Landscape;

fn lay_out(
    mut commands: Commands,
    companion: Res<Companion>,
    preferences: Res<Preferences>,
    layout: Res<Layout>,
    tiles: Query<Entity, With<Landscape>>,

    mut images: ResMut<Assets<Image>>,
    mut drawn: Local<(Option<(Character, Theme)>, Handle<Image>)>,
) {
    let palette = preferences.palette();
    let character = companion.map(|animal| animal.character).filter(|_| palette.scenery > 0.0);
    let wanted = character.map(|character| (character, preferences.settings.theme));
    if drawn.0 != wanted {
        let place = character.map(|character| Place::of(character, palette));

        *drawn = (wanted, place.map(|place| images.add(place.landscape())).unwrap_or_default());
    } else if !layout.is_changed() {
        return;
    }
    tiles.iter().for_each(|tile| commands.entity(tile).despawn());
    let size = LANDSCAPE * (0.42 * layout.size.y / LANDSCAPE.y).max(0.7);
    let count = if wanted.is_some() { (layout.size.x / size.x).ceil() as u32 } else { 0 };
    for index in 0..count {
        let left = (layout.size.x - count as f32 * size.x) / 2.0 + index as f32 * size.x;
        // A little low, so that the board's jolt uncovers nothing.
        let centre = Vec2::new(left + size.x / 2.0, layout.size.y - size.y / 2.0 + 8.0);
        let sprite = Sprite {
            image: drawn.1.clone(),
            custom_size: Some((size + 0.5) / layout.cell),
            flip_x: index % 2 == 1,
            ..default()
        };
        let place = Layer::Landscape.at(layout.window_to_board(centre * layout.scale));
        commands.spawn((Name::new("Landscape"), Landscape, sprite, place));
    }
}
