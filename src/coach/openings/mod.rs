//! The openings that are worth knowing by heart, on the classic board.
//!
//! `assets/openings.txt` has a position and its move on each line, as one list of moves: the last is
//! the one to learn. The likeliest come first. [`build`] makes the file.

mod build;
mod key;

use std::{collections::HashMap, sync::LazyLock};

pub use build::build;
pub use key::PositionKey;
use strum::IntoStaticStr;

use crate::rules::{Column, Game, Player};

const ENTRIES: &str = include_str!("../../../assets/openings.txt");

/// Whose openings they are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Side {
    First,
    Second,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::First, Self::Second];

    /// The side that moves when this many discs are down.
    fn to_move(discs: usize) -> Self {
        Self::BOTH[discs % 2]
    }
}

/// Moves from the empty grid, up to one of the learner's. Saves name a line by them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OpeningLine(&'static str);

impl OpeningLine {
    /// In the order in which to learn them: each next one covers the likeliest position that is left.
    pub fn all() -> &'static [Self] {
        static LINES: LazyLock<Vec<OpeningLine>> = LazyLock::new(|| {
            let mut lines = Vec::<OpeningLine>::new();
            for entry in entries() {
                if !lines.iter().any(|line| line.passes_through(entry)) {
                    let extend = |line, next: OpeningLine| {
                        if next.passes_through(line) { next } else { line }
                    };
                    lines.push(entries().fold(entry, extend));
                }
            }
            lines
        });
        &LINES
    }

    pub fn of(side: Side) -> impl Iterator<Item = Self> {
        Self::all().iter().copied().filter(move |line| line.side() == side)
    }

    pub fn moves(self) -> &'static str {
        self.0
    }

    pub fn side(self) -> Side {
        Side::to_move(self.0.len() - 1)
    }

    /// With the learner as player 1.
    pub fn game(self) -> Game {
        let game: Game = self.0.parse().expect("a test plays every opening");
        game.opened_by(Player::BOTH[self.side() as usize])
    }

    /// The other player's first move.
    pub fn branch(self) -> Option<Column> {
        self.game().moves().iter().find(|disc| disc.player == Player::Two).map(|it| it.cell.column)
    }

    fn passes_through(self, earlier: Self) -> bool {
        self.side() == earlier.side() && self.0.starts_with(earlier.0)
    }

    /// The line that teaches the move in `position`, or in its mirror image.
    pub fn through(position: &Game) -> Option<Self> {
        let entry = entry_for(position)?;
        Self::all().iter().copied().find(|line| line.passes_through(entry))
    }

    /// The line of the last position that `player` moved in and that the repertoire has, and how
    /// many discs were down then.
    pub fn last_met(game: &Game, player: Player) -> Option<(Self, usize)> {
        let mut turns =
            (0..game.actions().len()).rev().filter(|&discs| game.mover(discs) == player);
        turns.find_map(|discs| Some((Self::through(&game.prefix(discs))?, discs)))
    }
}

/// Every position that the repertoire has, each as the line up to its move.
pub fn entries() -> impl Iterator<Item = OpeningLine> {
    ENTRIES.lines().map(OpeningLine)
}

/// The repertoire's move in `position`.
pub fn repertoire_move(position: &Game) -> Option<Column> {
    PositionKey::column_to(position, &entry_for(position)?.game())
}

fn entry_for(position: &Game) -> Option<OpeningLine> {
    static BY_KEY: LazyLock<HashMap<PositionKey, OpeningLine>> = LazyLock::new(|| {
        let key = |entry: OpeningLine| PositionKey::of(&entry.game().prefix(entry.0.len() - 1));
        entries().map(|entry| (key(entry), entry)).collect()
    });
    BY_KEY.get(&position.variant().is_classic().then(|| PositionKey::of(position))?).copied()
}
