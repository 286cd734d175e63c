//! The threats to mark, and where in its hole each mark goes.

use bevy::prelude::*;

use crate::{
    coach::{Parity, Urgency},
    gui::{art::ThreatIcon, board::Layer, layout::cell_centre},
    rules::{Cell, Grid, Player},
    session::Seats,
};

/// The threats that the board marks. Empty, it marks none.
#[derive(Resource, Clone, Debug, Default, PartialEq, Eq)]
pub struct Threats(pub Vec<ThreatMark>);

/// A hole in which `player`'s disc would make a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ThreatMark {
    pub cell: Cell,
    pub player: Player,
}

/// Two players' threats can share a hole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Placing {
    Alone,
    Shared(Player),
}

impl Placing {
    pub(super) fn in_cell(self, cell: Cell) -> Transform {
        let (across, scale) = match self {
            Self::Alone => (0.0, 1.0),
            Self::Shared(Player::One) => (-0.18, 0.62),
            Self::Shared(Player::Two) => (0.18, 0.62),
        };
        Layer::Threats.at(cell_centre(cell) + Vec2::X * across).with_scale(Vec3::splat(scale))
    }
}

impl Threats {
    /// One for each player and empty cell, however many lines that cell would complete.
    pub(super) fn marks(&self, grid: &Grid, seats: &Seats) -> Vec<(Cell, ThreatIcon, Placing)> {
        let has = |cell, player| self.0.contains(&ThreatMark { cell, player });
        let mut marks = Vec::new();
        for cell in grid.variant().cells().filter(|&cell| grid[cell].is_none()) {
            let row = if cell.row.number() % 2 == 1 { Parity::Odd } else { Parity::Even };
            let is_ready = grid.landing_cell(cell.column) == Some(cell);
            let urgency = if is_ready { Urgency::Ready } else { Urgency::Waiting };
            for player in Player::BOTH.into_iter().filter(|&player| has(cell, player)) {
                let icon = ThreatIcon { colour: seats.colour(player), row, urgency };
                let is_shared = has(cell, player.other());
                let placing = if is_shared { Placing::Shared(player) } else { Placing::Alone };
                marks.push((cell, icon, placing));
            }
        }
        marks
    }
}
