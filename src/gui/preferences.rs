//! The player's settings, over the system's.

use bevy::prelude::*;

use super::theme::Palette;
use crate::{
    store::{Motion, Settings},
    words::Language,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>();
}

#[derive(Resource, Clone, Debug, Default)]
pub struct Preferences {
    pub settings: Settings,
    pub system_motion: Motion,
    pub system_language: Language,
    /// By `--language`, for this run or until the setting is changed.
    pub asked_language: Option<Language>,
}

impl Preferences {
    pub fn motion(&self) -> Motion {
        self.settings.motion.unwrap_or(self.system_motion)
    }

    pub fn language(&self) -> Language {
        self.asked_language.or(self.settings.language).unwrap_or(self.system_language)
    }

    pub(super) fn palette(&self) -> &'static Palette {
        Palette::of(self.settings.theme)
    }
}
