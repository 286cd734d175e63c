//! The two frames that everything goes in: a screen round the board, and a sheet over it.

mod screen;
mod sheet;
mod slide;

use bevy::prelude::*;
pub use screen::{Announcement, OverBoard, Pinned, screen, title, title_bar};
pub use sheet::{page, sheet, wide_page};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((screen::plugin, sheet::plugin, slide::plugin));
}

/// The part of a frame that scrolls.
#[derive(Component)]
pub struct Body;
