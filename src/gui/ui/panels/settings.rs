//! Theme, text size, sound, motion, and the row of truths.

use bevy::{ecs::spawn::SpawnIter, prelude::*};

use super::section;
use crate::{
    gui::{
        action::Action,
        layout::GAP,
        platform::HAS_SOUND,
        ui::{View, binding::when, widgets::*},
    },
    session::Command,
    store::{Motion, Settings, TextSize, Theme, Volume},
    words::labels,
};

pub fn content() -> impl Bundle {
    (
        column(GAP + 2.0),
        children![
            setting(
                labels::THEME,
                Theme::ALL,
                |view| view.preferences.settings.theme,
                |theme, old| Action::Prefer(Settings { theme, ..old })
            ),
            setting(
                labels::TEXT_SIZE,
                TextSize::ALL,
                |view| view.preferences.settings.text_size,
                |text_size, old| Action::Prefer(Settings { text_size, ..old })
            ),
            (sound(), when(|_| HAS_SOUND)),
            setting(
                labels::MOTION,
                Motion::ALL,
                |view| view.preferences.motion(),
                |motion, old| Action::Prefer(Settings { motion: Some(motion), ..old })
            ),
            setting(
                labels::TRUTHS,
                [false, true],
                |view| view.rules.series().shows_truths(),
                |shown, _| Command::ShowTruths(shown).into()
            ),
        ],
    )
}

fn sound() -> impl Bundle {
    let (title, [soft, medium, loud]) = labels::SOUND;
    let [quietest, middle, loudest] = Volume::ALL.map(Some);
    setting(
        (title, [labels::MUTE, soft, medium, loud]),
        [None, quietest, middle, loudest],
        |view| {
            Some(view.preferences.settings)
                .filter(|settings| !settings.muted)
                .map(|settings| settings.volume)
        },
        |volume, old| {
            Action::Prefer(Settings {
                muted: volume.is_none(),
                volume: volume.unwrap_or(old.volume),
                ..old
            })
        },
    )
}

fn setting<T: Copy + PartialEq + Send + Sync + 'static, const N: usize>(
    (title, names): (&'static str, [&'static str; N]),
    values: [T; N],
    current: fn(&View) -> T,
    choose: fn(T, Settings) -> Action,
) -> impl Bundle {
    let options = names.into_iter().zip(values).map(move |(name, value)| {
        choice(
            fixed(name),
            move |view: &View| current(view) == value,
            move |view| choose(value, view.preferences.settings),
        )
    });
    section(fixed(title), (row(), Children::spawn(SpawnIter(options))))
}
