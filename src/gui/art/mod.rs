//! Pictures: icons, faces, discs, thumbnails, graphs and QR codes.
//!
//! Each is a component on a UI node. It is a few shapes, rasterised at the node's size in physical
//! pixels whenever either changes, so it is sharp at any density and needs no shader of its own.

mod canvas;
mod disc;
mod face;
mod icon;
mod lesson;
mod place;
mod polyline;
mod qr;
mod skin;
mod stamp;
mod star;
#[cfg(test)]
mod tests;
mod threat;
mod thumbnail;

use bevy::{asset::AssetEventSystems, prelude::*, ui::UiSystems};
use canvas::Canvas;
pub use disc::DiscIcon;
pub use face::{Expression, Face, Gaze};
pub use icon::Icon;
pub use lesson::LessonPicture;
pub use place::{LANDSCAPE, Place, Trail};
pub use polyline::Polyline;
pub use qr::QrPicture;
pub use skin::SkinIcon;
pub use stamp::Stamp;
pub use star::StarIcon;
pub use threat::ThreatIcon;
pub use thumbnail::Thumbnail;

use super::{preferences::Preferences, theme::Palette};
use crate::store::Theme;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (
            face::animate.before(UiSystems::Layout),
            (
                redraw::<Icon>,
                redraw::<face::Pose>,
                redraw::<DiscIcon>,
                redraw::<ThreatIcon>,
                redraw::<Thumbnail>,
                redraw::<Polyline>,
                redraw::<QrPicture>,
                redraw::<LessonPicture>,
                redraw::<Trail>,
                redraw::<SkinIcon>,
                redraw::<StarIcon>,
                apply_tints,
            )
                .chain()
                .in_set(UiSystems::PostLayout)
                .before(AssetEventSystems),
        ),
    );
}

/// The colour of an [`Icon`] or a [`Polyline`]. Changing it draws nothing again.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq)]
pub struct Tint(pub Color);

trait Picture {
    fn draw(&self, canvas: &mut Canvas, setting: Setting);
}

/// What a picture may depend on, besides itself and its size.
#[derive(Clone, Copy)]
struct Setting {
    palette: &'static Palette,
    /// Physical pixels to a UI pixel.
    density: f32,
}

/// The largest texture that every WebGL 2 device takes. A larger picture is stretched.
const MOST_PIXELS: f32 = 2048.0;

/// What a node's image was last drawn for.
#[derive(Component, Default, PartialEq)]
#[require(ImageNode { image_mode: NodeImageMode::Stretch, ..default() })]
struct Drawn {
    size: UVec2,
    density: f32,
    theme: Theme,
}

fn redraw<P: Picture + Component>(
    mut pictures: Query<(Ref<P>, &ComputedNode, &mut Drawn, &mut ImageNode)>,
    preferences: Res<Preferences>,
    mut images: ResMut<Assets<Image>>,
) {
    for (picture, node, mut drawn, mut image) in &mut pictures {
        let full_size = node.content_box().size();
        let shrink = (MOST_PIXELS / full_size.max_element()).min(1.0);
        let (size, density) =
            ((full_size * shrink).round().as_uvec2(), shrink / node.inverse_scale_factor);
        let is_stale = drawn.set_if_neq(Drawn { size, density, theme: preferences.settings.theme });
        if size.min_element() > 0 && (is_stale || picture.is_changed()) {
            let mut canvas = Canvas::new(size);
            picture.draw(&mut canvas, Setting { palette: preferences.palette(), density });
            image.image = images.add(canvas.into_image());
        }
    }
}

fn apply_tints(mut tinted: Query<(&Tint, &mut ImageNode), Changed<Tint>>) {
    for (tint, mut image) in &mut tinted {
        image.color = tint.0;
    }
}
