//! A window has no notifications. It asks the desktop for attention when a game begins to wait.

use bevy::{ecs::system::NonSendMarker, prelude::*, window::PrimaryWindow, winit::WINIT_WINDOWS};
use winit::window::UserAttentionType;

use crate::gui::rules::Rules;

pub fn plugin(app: &mut App) {
    app.add_systems(Last, ask_for_attention);
}

pub fn can_alert() -> bool {
    false
}

fn ask_for_attention(
    rules: Res<Rules>,
    window: Single<(Entity, &Window), With<PrimaryWindow>>,
    mut waiting: Local<usize>,
    _: NonSendMarker,
) {
    let now = rules.online_games().waiting();
    if std::mem::replace(&mut *waiting, now) < now && !window.1.focused {
        WINIT_WINDOWS.with_borrow(|windows| {
            if let Some(window) = windows.get_window(window.0) {
                window.request_user_attention(Some(UserAttentionType::Informational));
            }
        });
    }
}
