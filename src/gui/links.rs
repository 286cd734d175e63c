//! Opens a link to a position, an exercise or an online game. A bad one leaves the game as it is.

use crate::text::link_parameter;
use bevy::prelude::*;

use super::{input::InputSource, notices::NoticeBoard, online::BeginOnline, rules::Apply};
use crate::session::{
    LearnLink, Notice, SessionCommand, Topic,
    online::{Invitation, Start},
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
    mut to_online: MessageWriter<BeginOnline>,
    mut notices: ResMut<NoticeBoard>,
) {
    for OpenLink(link) in links.read() {
        notices.try_again(Topic::Link);
        if Invitation::is_meant_by(link) {
            match Invitation::read(link, None) {
                Ok(invitation) => drop(to_online.write(BeginOnline(Start::Follow(invitation)))),
                Err(error) => notices.push(Notice::BadInvitation(error.to_string())),
            }
            continue;
        }
        if let Some(found) = LearnLink::read(link) {
            match found {
                Ok(exercise) => drop(to_rules.write(Apply::of(exercise))),
                Err(unknown) => notices.push(Notice::BadExerciseLink(unknown)),
            }
            continue;
        }
        match link.parse() {
            Ok(position) => {
                let discs =
                    link_parameter(link, "review").map(|discs| discs.parse().unwrap_or(usize::MAX));
                to_rules.write(Apply(match discs {
                    Some(discs) => SessionCommand::OpenSharedReview(position, discs),
                    None => SessionCommand::OpenPosition(position),
                }));
            }
            Err(error) => notices.push(Notice::BadLink(error)),
        }
    }
}
