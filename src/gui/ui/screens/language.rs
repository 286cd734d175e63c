//! The choice of language, each in its own name.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use crate::{
    gui::{
        art::Icon,
        language::{Missing, Spoken},
        layout::GAP,
        navigation::Sheet,
        preferences::Preferences,
        theme::Paint,
        ui::{
            UiStage, frame::page, game_changed, lists::SettingsSections, paint::Look,
            typography::Type, widgets::*,
        },
    },
    words::{Language, Speaker, say},
};

const LANGUAGES: Sheet = Sheet("languages");

pub(super) fn plugin(app: &mut App) {
    app.add_observer(entry::<SettingsSections, _>(0, setting))
        .add_systems(OnEnter(LANGUAGES), spawn)
        .add_systems(
            Update,
            (mark_choice.run_if(game_changed), show_missing).in_set(UiStage::Show),
        );
}

/// It comes first and has a globe, for someone who cannot read the rest.
fn setting() -> impl Bundle {
    let globe = icon(Icon::Globe, Paint::Highlight, 28.0);
    let current = Speaker::current().language.name().to_owned();
    (list_row(Look::Plain, globe, say!("language-title"), current, chevron()), opens(LANGUAGES))
}

fn spawn(mut commands: Commands) {
    let languages = Language::all().map(|it| option(Some(it), it.name().to_owned()));
    let content = children![
        (column(0.0), Slot::<Option<(Language, Missing)>>::default()),
        option(None, say!("language-automatic")),
        (grid(2), each(languages)),
    ];
    commands.spawn(page(LANGUAGES, say!("language-title"), content));
}

fn option(language: Option<Language>, words: String) -> impl Bundle {
    let choose = move |_: On<Activate>, mut preferences: ResMut<Preferences>| {
        (preferences.settings.language, preferences.asked_language) = (language, None);
    };
    let node = Node { padding: UiRect::horizontal(px(GAP)), flex_shrink: 0.0, ..centred() };
    (
        Name::new(words.clone()),
        pick(language, Look::Plain, node),
        observe(choose),
        children![line(JustifyContent::Center, Type::Label, Paint::Ink, words)],
    )
}

fn mark_choice(preferences: Res<Preferences>, mut choices: Choices<Option<Language>>) {
    choices.check(preferences.asked_language.or(preferences.settings.language));
}

fn show_missing(spoken: Res<Spoken>, mut slot: Showing<Option<(Language, Missing)>>) {
    slot.show(spoken.unavailable, |slot, unavailable| {
        let words = match *unavailable {
            None => return,
            Some((_, Missing::Download)) => say!("language-unavailable"),
            Some((language, Missing::Font)) => {
                say!("language-no-font", font = language.fonts().next().unwrap_or_default())
            }
        };
        slot.spawn((callout(Paint::Danger), children![prose(Type::Body, Paint::Ink, words)]));
    });
}
