//! The player's settings, over the system's.

use bevy::prelude::*;

use super::theme::Palette;
use crate::store::{Motion, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>();
}

#[derive(Resource, Clone, Debug)]
pub struct Preferences {
    pub settings: Settings,
    pub system_motion: Motion,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { settings: default(), system_motion: Motion::Full }
    }
}

impl Preferences {
    pub fn motion(&self) -> Motion {
        self.settings.motion.unwrap_or(self.system_motion)
    }

    pub(super) fn palette(&self) -> &'static Palette {
        Palette::of(self.settings.theme)
    }
}
