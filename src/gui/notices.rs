//! The queue of news for the player. Good news goes by itself; the rest waits to be dismissed.

use std::time::Duration;

use bevy::prelude::*;

use super::GameSystems;
use crate::session::{Notice, Notices};

const READING_TIME: Duration = Duration::from_secs(6);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NoticeBoard>()
        .add_systems(Update, take_down_good_news.in_set(GameSystems::Opponent));
}

#[derive(Resource, Default, Deref, DerefMut)]
pub struct NoticeBoard(Notices);

impl NoticeBoard {
    pub fn is_counting_down(&self) -> bool {
        self.current().is_some_and(Notice::is_fleeting)
    }
}

fn take_down_good_news(
    mut notices: ResMut<NoticeBoard>,
    time: Res<Time<Real>>,
    mut shown_at: Local<Duration>,
) {
    if notices.is_changed() {
        *shown_at = time.elapsed();
    } else if notices.is_counting_down() && time.elapsed() - *shown_at >= READING_TIME {
        notices.dismiss();
        *shown_at = time.elapsed();
    }
}
