//! Gives each disc its stamp, and each stamp an image that is sharp at the board's size.

use bevy::{platform::collections::HashMap, prelude::*};

use crate::{
    gui::{GameSystems, art::Stamp, layout::Layout, preferences::Preferences, rules::Rules},
    rules::Player,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (colour_discs, draw_images).chain().in_set(GameSystems::Ui));
}

/// Makes an entity a disc, one cell across, that follows its player's colour.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq)]
#[require(Stamp::Spot)]
pub enum DiscLook {
    Solid(Player),
    Ghost(Player),
    /// A ghost with no emblem, to carry a number.
    Blank(Player),
}

fn colour_discs(
    rules: Res<Rules>,
    preferences: Res<Preferences>,
    mut discs: Query<(Ref<DiscLook>, &mut Stamp, &mut Sprite)>,
) {
    for (look, mut stamp, mut sprite) in &mut discs {
        if look.is_changed() || rules.is_changed() || preferences.is_changed() {
            let colour = |player| rules.seats().colour(player);
            let (wanted, opacity) = match *look {
                DiscLook::Solid(player) => {
                    (Stamp::Disc(colour(player), preferences.settings.skin), 1.0)
                }
                DiscLook::Ghost(player) => {
                    (Stamp::Disc(colour(player), preferences.settings.skin), 0.17)
                }
                DiscLook::Blank(player) => (Stamp::Blank(colour(player)), 0.2),
            };
            stamp.set_if_neq(wanted);
            sprite.color.set_alpha(opacity);
        }
    }
}

/// The images drawn so far, all at one resolution.
#[derive(Default)]
struct ImageCache {
    pixels_per_cell: u32,
    images: HashMap<Stamp, Handle<Image>>,
}

/// A sprite lies between pixels, where filtering would blur an image of exactly its size. This is
/// finer, and goes in steps so that dragging the window's edge seldom draws anything again.
fn resolution(cell_pixels: f32) -> u32 {
    ((cell_pixels * 1.5).clamp(1.0, 768.0) as u32).next_multiple_of(32)
}

fn draw_images(
    layout: Res<Layout>,
    window: Single<&Window>,
    mut sprites: Query<(Ref<Stamp>, &mut Sprite)>,
    mut images: ResMut<Assets<Image>>,
    mut cache: Local<ImageCache>,
) {
    let pixels_per_cell = resolution(layout.cell * layout.scale * window.scale_factor());
    let is_resized = pixels_per_cell != cache.pixels_per_cell;
    if is_resized {
        *cache = ImageCache { pixels_per_cell, ..default() };
    }
    for (stamp, mut sprite) in &mut sprites {
        if is_resized || stamp.is_changed() {
            let draw = || images.add(stamp.image(pixels_per_cell));
            sprite.image = cache.images.entry(*stamp).or_insert_with(draw).clone();
            sprite.custom_size = Some(Vec2::splat(stamp.side()));
        }
    }
}
