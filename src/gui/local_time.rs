//! The time for a clock between two people.

use bevy::{ecs::system::SystemParam, prelude::*, window::PrimaryWindow};

use super::platform::network;
use crate::session::Millis;

/// It stands still while nobody is looking, so that a game
/// that goes on in another window is not lost in this one.
#[derive(SystemParam)]
pub struct LocalTime<'w, 's> {
    time: Res<'w, Time<Real>>,
    windows: Query<'w, 's, &'static Window, With<PrimaryWindow>>,
}

impl LocalTime<'_, '_> {
    pub fn now(&self) -> Option<Millis> {
        // In a page the focus is often on an element beside the canvas.
        let has_focus = network::site().is_some() || self.windows.iter().all(|it| it.focused);
        (has_focus && !network::is_hidden()).then(|| self.time.elapsed().as_millis() as Millis)
    }
}
