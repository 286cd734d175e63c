//! One puzzle, and its line of text.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use super::PuzzleTheme;
use crate::{
    coach::{
        Coach, Prospect,
        explain::Ideas,
        oracle::{Best, CoachResult},
    },
    rules::{Game, NotationError},
};

/// A position with a win for the player to move to find, or a defence.
///
/// It prints as, and parses from, its moves, its theme and its length: `4455 open-three 2`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Puzzle {
    pub game: Game,
    pub theme: PuzzleTheme,
    /// The discs that the fastest win takes against the best defence, the last one included.
    /// In a defence it is the other player's win, after the wrong move that lasts longest.
    pub win_in: u8,
}

impl Puzzle {
    /// The puzzle in `game`, if its `best` columns win in a way that has a theme.
    pub(super) fn set(coach: &mut Coach, game: &Game, best: &Best) -> CoachResult<Option<Self>> {
        let Prospect::Win(win_in) = Prospect::new(best.score, game) else { return Ok(None) };
        let idea = Ideas::find(coach, game, best)?.clearest;
        // A chain is not the lesson where a quiet move on the way wins sooner.
        let theme = PuzzleTheme::of(&idea.pattern).filter(|_| idea.win_in() == win_in);
        Ok(theme.zip(u8::try_from(win_in).ok()).map(|(theme, win_in)| Self {
            game: game.clone(),
            theme,
            win_in,
        }))
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.game, self.theme.name(), self.win_in)
    }
}

/// Why a line is not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PuzzleError {
    #[error("a puzzle is its moves, its theme and the length of its win")]
    Fields,
    #[error(transparent)]
    Moves(#[from] NotationError),
    #[error("{0:?} is not a theme")]
    Theme(String),
    #[error("{0:?} is not a number of moves")]
    WinIn(String),
}

impl FromStr for Puzzle {
    type Err = PuzzleError;

    fn from_str(line: &str) -> Result<Self, PuzzleError> {
        let [moves, theme, win_in] = line.split_whitespace().collect::<Vec<_>>()[..] else {
            return Err(PuzzleError::Fields);
        };
        Ok(Self {
            game: moves.parse()?,
            theme: PuzzleTheme::named(theme).ok_or_else(|| PuzzleError::Theme(theme.into()))?,
            win_in: win_in.parse().map_err(|_| PuzzleError::WinIn(win_in.into()))?,
        })
    }
}
