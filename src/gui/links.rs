//! Opens a link to a position. A bad one leaves the game as it is.

use bevy::prelude::*;

use super::{input::InputSource, notices::NoticeBoard, rules::Apply};
use crate::{
    online::Invitation,
    session::{Notice, SessionCommand},
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<OpenLink>()
        .add_systems(Update, open_links.after(InputSource::Platform).before(InputSource::Controls));
}

#[derive(Message, Clone, Debug)]
pub struct OpenLink(pub String);

fn open_links(
    mut links: MessageReader<OpenLink>,
    mut to_rules: MessageWriter<Apply>,
    mut notices: ResMut<NoticeBoard>,
) {
    for OpenLink(link) in links.read().filter(|link| !Invitation::is_meant_by(&link.0)) {
        match link.parse() {
            Ok(position) => drop(to_rules.write(Apply(SessionCommand::OpenPosition(position)))),
            Err(error) => notices.push(Notice::BadLink(error)),
        }
    }
}
