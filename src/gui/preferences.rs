//! The player's settings, over the system's.

use bevy::prelude::*;
use jiff::tz::TimeZone;

use super::{GameSystems, action::Action, theme::Palette};
use crate::store::{Motion, Settings};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Preferences>()
        .add_systems(Update, change_settings.in_set(GameSystems::Rules));
}

#[derive(Resource, Clone, Debug)]
pub struct Preferences {
    pub settings: Settings,
    pub system_motion: Motion,
    pub time_zone: TimeZone,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { settings: default(), system_motion: Motion::Full, time_zone: TimeZone::UTC }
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

pub(super) fn change_settings(
    mut actions: MessageReader<Action>,
    mut preferences: ResMut<Preferences>,
) {
    for action in actions.read() {
        if let Action::Prefer(settings) = action {
            preferences.settings = *settings;
        }
    }
}
