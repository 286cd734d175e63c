//! Settings, to and from their stored form.

use super::{
    check::{Checked, Field, Spelling},
    v2,
};
use crate::store::{Motion, Settings, TextSize, Theme, Volume};

const THEMES: Spelling<Theme> = Spelling(&[
    (Theme::Dark, "dark"),
    (Theme::Light, "light"),
    (Theme::HighContrast, "high-contrast"),
]);
const TEXT_SIZES: Spelling<TextSize> = Spelling(&[
    (TextSize::Normal, "normal"),
    (TextSize::Large, "large"),
    (TextSize::Largest, "largest"),
]);
const MOTIONS: Spelling<Motion> = Spelling(&[(Motion::Full, "full"), (Motion::Reduced, "reduced")]);
const VOLUMES: Spelling<Volume> =
    Spelling(&[(Volume::Soft, "soft"), (Volume::Medium, "medium"), (Volume::Loud, "loud")]);

pub fn read(plain: v2::Settings) -> Checked<Settings> {
    Ok(Settings {
        theme: chosen("theme", plain.theme, &THEMES)?.unwrap_or_default(),
        text_size: chosen("text_size", plain.text_size, &TEXT_SIZES)?.unwrap_or_default(),
        motion: chosen("motion", plain.motion, &MOTIONS)?,
        volume: chosen("volume", plain.volume, &VOLUMES)?.unwrap_or_default(),
        muted: plain.muted,
        // Another build may have a language that this one lacks, which is no damage.
        language: plain.language.and_then(|tag| tag.parse().ok()),
    })
}

fn chosen<T: Copy + PartialEq>(
    name: &str,
    word: Option<String>,
    spelling: &Spelling<T>,
) -> Checked<Option<T>> {
    word.map(|word| spelling.read(&word).field(name)).transpose()
}

pub fn write(settings: Settings) -> v2::Settings {
    v2::Settings {
        theme: THEMES.write(settings.theme),
        text_size: TEXT_SIZES.write(settings.text_size),
        motion: settings.motion.and_then(|motion| MOTIONS.write(motion)),
        volume: VOLUMES.write(settings.volume),
        muted: settings.muted,
        language: settings.language.map(|language| language.tag().to_owned()),
    }
}
