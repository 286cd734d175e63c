//! News for the player. Good news goes by itself; the rest waits to be dismissed.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    GameSystems,
    requests::{Export, Import},
};
use crate::session::{Notice, Notices, Topic};

const READING_TIME: Duration = Duration::from_secs(6);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<NoticeBoard>().add_message::<Install>().add_systems(
        Update,
        (withdraw_stale_news, take_down_good_news).chain().in_set(GameSystems::Opponent),
    );
}

/// Asks the browser to install the page as an app.
#[derive(Message, Clone, Copy, Debug, Default)]
pub struct Install;

#[derive(Resource, Default, Deref, DerefMut)]
pub struct NoticeBoard(Notices);

impl NoticeBoard {
    pub fn is_counting_down(&self) -> bool {
        self.current().is_some_and(Notice::is_fleeting)
    }
}

fn withdraw_stale_news(
    mut imports: MessageReader<Import>,
    mut exports: MessageReader<Export>,
    mut notices: ResMut<NoticeBoard>,
) {
    imports.read().for_each(|_| notices.try_again(Topic::Import));
    exports.read().for_each(|_| notices.try_again(Topic::Export));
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
