//! The animal that stands for each of the computer's ways of playing.

use super::Controller;
use crate::engine::Level;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Character {
    #[default]
    Chick,
    Rabbit,
    Fox,
    Owl,
    Lion,
    Robot,
    /// The opponent that matches the player.
    Chameleon,
}

impl From<Level> for Character {
    fn from(level: Level) -> Self {
        match level {
            Level::Beginner => Self::Chick,
            Level::Easy => Self::Rabbit,
            Level::Medium => Self::Fox,
            Level::Hard => Self::Owl,
            Level::Expert => Self::Lion,
            Level::Perfect => Self::Robot,
        }
    }
}

impl Controller {
    pub fn character(self) -> Option<Character> {
        match self {
            Self::Computer(level) => Some(level.into()),
            Self::Matching => Some(Character::Chameleon),
            Self::Person | Self::Remote => None,
        }
    }
}
