//! Theme, text size, sound, motion, the animals, the column scores and the rows' tint.

use bevy::{
    prelude::*,
    ui_widgets::{ValueChange, observe},
};

use crate::{
    gui::{
        art::Icon,
        layout::GAP,
        navigation::Sheet,
        platform::HAS_SOUND,
        preferences::Preferences,
        rules::{Apply, Rules},
        ui::{
            UiStage,
            frame::sheet,
            game_changed,
            lists::{MoreTiles, SettingsSections},
            paint::Look,
            widgets::*,
        },
    },
    session::{Aids, PlayCommand},
    store::{Animals, Motion, RowTint, Settings, TextSize, Theme, Volume},
    words::say,
};

const SETTINGS: Sheet = Sheet("settings");

pub(super) fn plugin(app: &mut App) {
    let tile = || (icon_tile(Look::Plain, Icon::Settings, say!("settings-title")), opens(SETTINGS));
    app.add_observer(entry::<MoreTiles, _>(80, tile))
        .add_observer(entry::<SettingsSections, _>(10, theme))
        .add_observer(entry::<SettingsSections, _>(20, text_size))
        .add_observer(entry::<SettingsSections, _>(40, motion))
        .add_observer(entry::<SettingsSections, _>(45, animals))
        .add_observer(entry::<SettingsSections, _>(50, column_scores))
        .add_observer(entry::<SettingsSections, _>(60, rows))
        .add_systems(OnEnter(SETTINGS), spawn)
        .add_systems(Update, mark_choices.run_if(game_changed).in_set(UiStage::Show));
    if HAS_SOUND {
        app.add_observer(entry::<SettingsSections, _>(30, sound));
    }
}

fn spawn(mut commands: Commands) {
    commands.spawn(sheet(
        SETTINGS,
        say!("settings-title"),
        children![(SettingsSections, column(GAP))],
    ));
}

fn setting<T: Value, const N: usize>(
    title: String,
    options: [(T, String); N],
    set: fn(&mut Settings, T),
) -> impl Bundle {
    let choose = move |choice: On<ValueChange<T>>, mut preferences: ResMut<Preferences>| {
        set(&mut preferences.settings, choice.value.clone());
    };
    section(title, (segmented(options), observe(choose)))
}

fn theme() -> impl Bundle {
    let options = [
        (Theme::Dark, say!("settings-dark")),
        (Theme::Light, say!("settings-light")),
        (Theme::HighContrast, say!("settings-contrast")),
    ];
    setting(say!("settings-theme"), options, |settings, theme| settings.theme = theme)
}

fn text_size() -> impl Bundle {
    let options = [
        (TextSize::Normal, say!("settings-normal")),
        (TextSize::Large, say!("settings-large")),
        (TextSize::Largest, say!("settings-largest")),
    ];
    setting(say!("settings-text-size"), options, |settings, size| settings.text_size = size)
}

fn sound() -> impl Bundle {
    let options = [
        (None, say!("settings-off")),
        (Some(Volume::Soft), say!("settings-soft")),
        (Some(Volume::Medium), say!("settings-medium")),
        (Some(Volume::Loud), say!("settings-loud")),
    ];
    setting(say!("settings-sound"), options, |settings, volume| {
        settings.muted = volume.is_none();
        settings.volume = volume.unwrap_or(settings.volume);
    })
}

fn motion() -> impl Bundle {
    let options =
        [(Motion::Full, say!("settings-full")), (Motion::Reduced, say!("settings-reduced"))];
    setting(say!("settings-motion"), options, |settings, motion| settings.motion = Some(motion))
}

fn animals() -> impl Bundle {
    let options =
        [(Animals::Lively, say!("settings-lively")), (Animals::Quiet, say!("settings-quiet"))];
    setting(say!("settings-animals"), options, |settings, animals| settings.animals = animals)
}

fn rows() -> impl Bundle {
    let options =
        [(RowTint::Plain, say!("settings-hide")), (RowTint::Tinted, say!("settings-show"))];
    setting(say!("settings-rows"), options, |settings, rows| settings.rows = rows)
}

#[derive(Clone, Copy, PartialEq)]
struct ShowsScores(bool);

/// This one belongs to the game and not to the device, because it counts as assistance.
fn column_scores() -> impl Bundle {
    let options =
        [(ShowsScores(false), say!("settings-hide")), (ShowsScores(true), say!("settings-show"))];
    let choose = |choice: On<ValueChange<ShowsScores>>,
                  rules: Res<Rules>,
                  mut to_rules: MessageWriter<Apply>| {
        let aids = Aids { column_scores: choice.value.0, ..rules.series().aids() };
        to_rules.write(Apply::of(PlayCommand::SetAids(aids)));
    };
    section(say!("settings-column-scores"), (segmented(options), observe(choose)))
}

fn mark_choices(
    preferences: Res<Preferences>,
    rules: Res<Rules>,
    mut themes: Choices<Theme>,
    mut sizes: Choices<TextSize>,
    mut volumes: Choices<Option<Volume>>,
    mut motions: Choices<Motion>,
    mut animals: Choices<Animals>,
    mut rows: Choices<RowTint>,
    mut scores: Choices<ShowsScores>,
) {
    let settings = preferences.settings;
    themes.check(settings.theme);
    sizes.check(settings.text_size);
    volumes.check(Some(settings.volume).filter(|_| !settings.muted));
    motions.check(preferences.motion());
    animals.check(settings.animals);
    rows.check(settings.rows);
    scores.check(ShowsScores(rules.series().aids().column_scores));
}
