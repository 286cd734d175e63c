//! Follows the choice of language, once its words and its font are here.

use std::task::Poll;

use bevy::{prelude::*, state::state::FreelyMutableState};

use super::{
    fonts::Fonts,
    navigation::{Navigate, Screen, Sheet},
    platform::FontLibrary,
    preferences::Preferences,
};
use crate::words::{self, Language, Medium};

pub(super) fn plugin(app: &mut App) {
    words::speak(Language::ENGLISH, Medium::Screen);
    app.init_resource::<Spoken>()
        .add_systems(Update, follow_choice.in_set(Navigate).ambiguous_with(Navigate));
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Spoken {
    pub language: Language,
    /// The one that is wanted instead, if it cannot be had.
    pub lacking: Option<(Language, Lack)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lack {
    Download,
    Font,
}

fn follow_choice(
    mut commands: Commands,
    preferences: Res<Preferences>,
    mut spoken: ResMut<Spoken>,
    mut library: ResMut<FontLibrary>,
    mut fonts: Fonts,
) {
    let wanted = preferences.language();
    if preferences.is_changed() && spoken.lacking.is_some() {
        spoken.lacking = None;
    }
    if wanted == spoken.language || spoken.lacking.is_some() {
        return;
    }
    match library.prepare(wanted, &mut fonts) {
        Poll::Pending => {}
        Poll::Ready(Err(lack)) => spoken.lacking = Some((wanted, lack)),
        Poll::Ready(Ok(())) => {
            spoken.language = wanted;
            words::speak(wanted, Medium::Screen);
            commands.queue(say_everything_again);
        }
    }
}

/// Every word is on the screen or the sheet, so entering both again makes them all anew.
fn say_everything_again(world: &mut World) {
    enter_again::<Screen>(world);
    if world.resource::<State<Sheet>>().get() != &Sheet::NONE {
        enter_again::<Sheet>(world);
    }
}

fn enter_again<S: FreelyMutableState>(world: &mut World) {
    let current = world.resource::<State<S>>().get().clone();
    let mut next = world.resource_mut::<NextState<S>>();
    if matches!(*next, NextState::Unchanged) {
        next.set(current);
    }
}
