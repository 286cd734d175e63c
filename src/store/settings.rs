//! How the game looks and sounds.

use crate::{session::changed, words::Language};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    pub text_size: TextSize,
    /// `None` until the player chooses: the system's preference holds till then.
    pub motion: Option<Motion>,
    pub volume: Volume,
    /// Kept apart from the volume, which comes back when the sound does.
    pub muted: bool,
    /// `None` follows the system.
    pub language: Option<Language>,
}

impl Settings {
    /// Takes in what another window has changed since both had `base`.
    pub fn catch_up(&mut self, base: Self, theirs: Self) {
        *self = Self {
            theme: changed(&base.theme, &self.theme, &theirs.theme),
            text_size: changed(&base.text_size, &self.text_size, &theirs.text_size),
            motion: changed(&base.motion, &self.motion, &theirs.motion),
            volume: changed(&base.volume, &self.volume, &theirs.volume),
            muted: changed(&base.muted, &self.muted, &theirs.muted),
            language: changed(&base.language, &self.language, &theirs.language),
        };
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Dark,
    Light,
    HighContrast,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Dark, Self::Light, Self::HighContrast];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum TextSize {
    #[default]
    Normal,
    Large,
    Largest,
}

impl TextSize {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Large, Self::Largest];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Motion {
    #[default]
    Full,
    Reduced,
}

impl Motion {
    pub const ALL: [Self; 2] = [Self::Full, Self::Reduced];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Volume {
    Soft,
    #[default]
    Medium,
    Loud,
}

impl Volume {
    pub const ALL: [Self; 3] = [Self::Soft, Self::Medium, Self::Loud];
}
