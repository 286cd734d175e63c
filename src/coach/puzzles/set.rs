//! The puzzles that come with the game.

use std::{collections::HashMap, sync::LazyLock};

use jiff::civil::Date;

use super::{Puzzle, PuzzleKind, PuzzleTheme};
use crate::rules::{Game, Player};

/// A line of `assets/puzzles.txt`: `4455 open-three 2 900`. Its moves are played only when it is
/// opened, since playing thousands of games would hold up the first screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Listing {
    pub moves: &'static str,
    pub theme: PuzzleTheme,
    pub win_in: u8,
    /// An [estimate](super::estimate), on the scale of a player's puzzle rating.
    pub difficulty: u16,
}

impl Listing {
    fn read(line: &'static str) -> Option<Self> {
        let mut fields = line.split(' ');
        Some(Self {
            moves: fields.next()?,
            theme: PuzzleTheme::named(fields.next()?)?,
            win_in: fields.next()?.parse().ok()?,
            difficulty: fields.next()?.parse().ok()?,
        })
    }

    /// Player 1 is to move, so that a person always solves in their own colour.
    pub fn puzzle(&self) -> Puzzle {
        let game: Game = self.moves.parse().expect("a test plays every listing");
        let game = game.opened_by(Player::BOTH[self.moves.len() % 2]);
        Puzzle { game, theme: self.theme, win_in: self.win_in }
    }
}

/// A test checks that every line is read.
static ALL: LazyLock<Vec<Listing>> = LazyLock::new(|| {
    include_str!("../../../assets/puzzles.txt").lines().filter_map(Listing::read).collect()
});

static BY_MOVES: LazyLock<HashMap<&str, &Listing>> =
    LazyLock::new(|| ALL.iter().map(|listing| (listing.moves, listing)).collect());

/// A prime, so that stepping by it visits every puzzle before any comes again.
const DAILY_STRIDE: i64 = 7919;

/// Theme by theme, and within a theme from the shortest win to the longest.
pub fn all() -> &'static [Listing] {
    &ALL
}

pub fn listed(moves: &str) -> Option<&'static Listing> {
    BY_MOVES.get(moves).copied()
}

/// The puzzle of a date, the same for everyone: a win in 3 to 6, which is a few minutes' thought.
pub fn daily(date: Date) -> &'static Listing {
    let fits = |listing: &&Listing| {
        listing.theme.kind() == PuzzleKind::Win && (3..=6).contains(&listing.win_in)
    };
    let fitting: Vec<&Listing> = all().iter().filter(fits).collect();
    let day = date.duration_since(Date::ZERO).as_hours() / 24;
    fitting[(day * DAILY_STRIDE).rem_euclid(fitting.len() as i64) as usize]
}
