//! What a position is worth under best play.

use std::{fmt, ops::Neg};

use serde::{Deserialize, Serialize};

use crate::rules::{Action, Game, MAX_MOVES, Outcome, Player};

/// The score of a win with the `disc`th disc of a board of `cells`. Past the last it is 0.
#[inline(always)]
pub(super) const fn win_with(cells: u32, disc: u32) -> i32 {
    ((cells + 2).saturating_sub(disc) / 2) as i32
}

/// The score of a win that ends `game` after this many more moves, both players'.
pub(super) fn win_after(game: &Game, moves: u32) -> i32 {
    if game.variant().has_popout() {
        (MAX_MOVES as u32 + 1).saturating_sub(game.actions().len() as u32 + moves) as i32
    } else {
        win_with(game.variant().cell_count() as u32, discs(game) + moves)
    }
}

/// The most moves after which `game` can end with `score`, or minus that.
pub(super) fn moves_until(game: &Game, score: i32) -> u32 {
    if game.variant().has_popout() {
        (MAX_MOVES as u32 + 1).saturating_sub(game.actions().len() as u32 + score.unsigned_abs())
    } else {
        let cells = game.variant().cell_count() as u32;
        (cells + 2).saturating_sub(2 * score.unsigned_abs() + discs(game))
    }
}

/// The score of a game that is over.
pub(super) fn of_outcome(game: &Game, outcome: Outcome) -> i32 {
    match outcome {
        Outcome::Win(winner) if winner == game.to_move() => win_after(game, 0),
        Outcome::Win(_) => -win_after(game, 0),
        Outcome::Draw => 0,
    }
}

/// How many discs a game without pops has.
fn discs(game: &Game) -> u32 {
    game.actions().len() as u32 - u32::from(game.actions().get(1) == Some(&Action::Swap))
}

/// The result of best play, from the side of the player to move. Greater is better for them, and
/// a position's score is minus the least of the scores after its moves.
///
/// Its value follows the public solvers: 0 for a draw, `1 + (cells - n) / 2` if they win with the
/// board's nth disc, and minus that if the opponent does. In PopOut a win with the game's nth move
/// has the value `1001 - n`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Score(i16);

impl Score {
    /// Neither player can force a win.
    pub const DRAW: Self = Self(0);
    /// Every win scores this or more.
    pub const SLOWEST_WIN: Self = Self(1);

    /// The score with this value, if any variant has one.
    pub fn new(value: i32) -> Option<Self> {
        (Bounds::ANY.clamp(value) == value).then(|| Self::from_search(value))
    }

    /// The least score with which the player to move wins within `moves` moves of their own.
    pub fn win_in(game: &Game, moves: usize) -> Self {
        let both_players = (2 * moves.min(MAX_MOVES)).saturating_sub(1);
        Self::from_search(win_after(game, both_players as u32).max(1))
    }

    pub(super) fn from_search(value: i32) -> Self {
        Self(value as i16)
    }

    /// The value: from -18 to 18 in the classic game.
    pub const fn value(self) -> i32 {
        self.0 as i32
    }

    /// The number that `connect4 solve` prints, given that this is the score of `game` or of one
    /// of its moves. It is the value, but in PopOut the moves to the end, negative for a loss.
    pub fn number(self, game: &Game) -> i32 {
        if game.variant().has_popout() {
            self.value().signum() * moves_until(game, self.value()) as i32
        } else {
            self.value()
        }
    }

    /// Who wins and how soon, given that this is the score of `game` or of one of its moves.
    pub fn forecast(self, game: &Game) -> Forecast {
        let moves = moves_until(game, self.value()) as usize;
        match self.0.signum() {
            0 => Forecast::Draw,
            1 => Forecast::Win { winner: game.to_move(), moves: moves.div_ceil(2) },
            _ => Forecast::Win { winner: game.to_move().other(), moves: moves / 2 },
        }
    }
}

/// The same result from the other player's side.
impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// What has been proved of a score: it is from `lower` to `upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ScoreRange {
    /// The player to move can be sure of this.
    pub lower: Score,
    /// They cannot force more than this.
    pub upper: Score,
}

impl ScoreRange {
    /// The score, if it is proved.
    pub fn exact(self) -> Option<Score> {
        (self.lower == self.upper).then_some(self.lower)
    }

    /// 1 for a proved win, 0 for a proved draw and -1 for a proved loss.
    pub fn sign(self) -> Option<i32> {
        let sign = self.lower.value().signum();
        (sign == self.upper.value().signum()).then_some(sign)
    }
}

/// The same range from the other player's side.
impl Neg for ScoreRange {
    type Output = Self;

    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}

impl From<Bounds> for ScoreRange {
    fn from(Bounds { lower, upper }: Bounds) -> Self {
        Self { lower: Score::from_search(lower), upper: Score::from_search(upper) }
    }
}

/// A [`Score`] as people think of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Forecast {
    /// One player can force a win.
    Win {
        /// Who wins.
        winner: Player,
        /// How many more moves the winner makes against the longest defence, the winning one
        /// included. It is 0 in a game that is already won.
        moves: usize,
    },
    /// Neither can.
    Draw,
}

impl fmt::Display for Forecast {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Win { winner, moves } => write!(f, "player {} wins in {moves}", winner.number()),
            Self::Draw => f.write_str("draw"),
        }
    }
}

/// A [`ScoreRange`] in the search's plain numbers. As a *window*, it is the part of the scale that
/// a question is about: scores beyond it count as its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    /// As wide as the scores of every variant.
    pub const ANY: Self = Self { lower: -(MAX_MOVES as i32), upper: MAX_MOVES as i32 };
    /// Wider than any number that a search keeps in its table.
    pub const UNKNOWN: Self = Self { lower: -63, upper: 63 };
    /// The window in which a score is its own sign.
    pub const SIGN: Self = Self { lower: -1, upper: 1 };

    pub fn exactly(score: i32) -> Self {
        Self { lower: score, upper: score }
    }

    /// The window that asks whether the score is `target` or more.
    pub fn reaching(target: i32) -> Self {
        Self { lower: target - 1, upper: target }
    }

    pub fn exact(self) -> Option<i32> {
        (self.lower == self.upper).then_some(self.lower)
    }

    pub fn clamp(self, score: i32) -> i32 {
        score.clamp(self.lower, self.upper)
    }

    pub fn within(self, window: Self) -> Self {
        Self { lower: window.clamp(self.lower), upper: window.clamp(self.upper) }
    }

    /// What is known once a search for `target` has returned `result`.
    #[inline(always)]
    pub fn with_result(self, result: i32, target: i32) -> Self {
        if result >= target {
            Self { lower: self.lower.max(result), ..self }
        } else {
            Self { upper: self.upper.min(result), ..self }
        }
    }
}

impl Neg for Bounds {
    type Output = Self;

    fn neg(self) -> Self {
        Self { lower: -self.upper, upper: -self.lower }
    }
}
