//! Follows the choice of language, and finds a font for each character when it first appears.

use std::{collections::HashSet, task::Poll};

use bevy::{prelude::*, text::EditableText};
use icu_properties::{CodePointSetData, props::DefaultIgnorableCodePoint};

pub use super::fonts::Missing;
use super::{
    GameSystems,
    fonts::Fonts,
    navigation::{Navigate, Screen, Sheet},
    platform,
    preferences::Preferences,
};
use crate::words::{self, Language, Medium};

pub(super) fn plugin(app: &mut App) {
    words::speak(Language::ENGLISH, Medium::Screen);
    app.init_resource::<Spoken>().add_systems(
        Update,
        (
            follow_choice.after(GameSystems::Opponent).before(Navigate),
            (find_new_characters, apply_fallbacks).chain().after(GameSystems::Ui),
        ),
    );
}

#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Spoken {
    pub language: Language,
    /// The one that is wanted instead, if it cannot be had.
    pub unavailable: Option<(Language, Missing)>,
}

fn follow_choice(
    mut commands: Commands,
    preferences: Res<Preferences>,
    mut spoken: ResMut<Spoken>,
    mut fonts: Fonts,
) {
    let wanted = preferences.language();
    if preferences.is_changed() && spoken.unavailable.is_some() {
        spoken.unavailable = None;
    }
    if wanted == spoken.language || spoken.unavailable.is_some() {
        return;
    }
    match platform::load_language(wanted, &mut fonts) {
        Poll::Pending => {}
        Poll::Ready(Err(missing)) => spoken.unavailable = Some((wanted, missing)),
        Poll::Ready(Ok(())) => {
            spoken.language = wanted;
            words::speak(wanted, Medium::Screen);
            commands.queue(respawn_everything);
        }
    }
}

/// Leaves the screen, which [`Navigate`] enters again in this frame. Merely setting the same
/// state again would despawn what its sub-states had spawned, and not enter those.
fn respawn_everything(world: &mut World) {
    world.resource_mut::<NextState<Screen>>().set(Screen("between languages"));
    world.run_schedule(StateTransition);
    let sheet = *world.resource::<State<Sheet>>().get();
    if sheet != Sheet::NONE {
        world.resource_mut::<NextState<Sheet>>().set(sheet);
    }
}

fn find_new_characters(
    texts: Query<&Text, Changed<Text>>,
    editors: Query<&EditableText>,
    spoken: Res<Spoken>,
    mut fonts: Fonts,
    mut seen: Local<HashSet<char>>,
) {
    // The raw text has what an input method is still composing.
    let typed = editors.iter().map(|text| text.editor().raw_text());
    let characters = texts.iter().map(|text| text.as_str()).chain(typed).flat_map(str::chars);
    let invisible = CodePointSetData::new::<DefaultIgnorableCodePoint>();
    let lacking: String = characters
        .filter(|&it| !it.is_ascii() && seen.insert(it))
        .filter(|&it| !invisible.contains(it) && !fonts.can_draw(it))
        .collect();
    if !lacking.is_empty() {
        platform::find_fonts(&lacking, spoken.language, &mut fonts);
    }
}

fn apply_fallbacks(spoken: Res<Spoken>, mut fonts: Fonts, mut texts: Query<&mut TextFont>) {
    if spoken.is_changed() || fonts.is_changed() {
        fonts.prefer(spoken.language);
        texts.iter_mut().for_each(|mut font| font.set_changed());
    }
}
