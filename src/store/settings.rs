//! How the game looks and sounds.

use serde::{Deserialize, Serialize};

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
    pub animals: Animals,
    pub skin: Skin,
    pub rows: RowTint,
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
            animals: changed(&base.animals, &self.animals, &theirs.animals),
            skin: changed(&base.skin, &self.skin, &theirs.skin),
            rows: changed(&base.rows, &self.rows, &theirs.rows),
        };
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Theme {
    #[default]
    Dark,
    Light,
    HighContrast,
}

impl Theme {
    pub const ALL: [Self; 3] = [Self::Dark, Self::Light, Self::HighContrast];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TextSize {
    #[default]
    Normal,
    Large,
    Largest,
}

impl TextSize {
    pub const ALL: [Self; 3] = [Self::Normal, Self::Large, Self::Largest];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Motion {
    #[default]
    Full,
    Reduced,
}

impl Motion {
    pub const ALL: [Self; 2] = [Self::Full, Self::Reduced];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Volume {
    Soft,
    #[default]
    Medium,
    Loud,
}

impl Volume {
    pub const ALL: [Self; 3] = [Self::Soft, Self::Medium, Self::Loud];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Animals {
    /// The opponent sits by the board in its own landscape, and has its say.
    #[default]
    Lively,
    Quiet,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum RowTint {
    #[default]
    Plain,
    /// The odd rows in the opener's colour, and the even ones in the other player's.
    Tinted,
}

/// A look for the board and the discs.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Skin {
    #[default]
    Classic,
    Meadow,
    Candy,
    Frost,
}

impl Skin {
    pub const ALL: [Self; 4] = [Self::Classic, Self::Meadow, Self::Candy, Self::Frost];

    /// How many stars unlock it.
    pub fn stars(self) -> usize {
        [0, 2, 5, 9][self as usize]
    }
}
