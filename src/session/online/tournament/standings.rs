//! The table, worked out from the results.

use std::{cmp::Reverse, fmt, iter::Sum};

use serde::{Deserialize, Serialize};

use super::{EntrantStatus, PlayerId, Tournament};
use crate::rules::{Outcome, Player};

/// In halves: 2 for a win or for sitting out, and 1 for a draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Points(pub u16);

impl Points {
    pub const WIN: Self = Self(2);

    pub fn of(outcome: Outcome) -> [Self; 2] {
        Player::BOTH.map(|player| match outcome {
            Outcome::Win(winner) => Self(2 * u16::from(winner == player)),
            Outcome::Draw => Self(1),
        })
    }

    pub fn whole(self) -> f32 {
        f32::from(self.0) / 2.0
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self(all.fold(0, |sum, points| sum.saturating_add(points.0)))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.0 / 2, self.0 % 2) {
            (whole, 0) => write!(f, "{whole}"),
            (0, _) => f.write_str("½"),
            (whole, _) => write!(f, "{whole}½"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// From 1. Those who are level on both counts share one.
    pub place: usize,
    pub player: PlayerId,
    pub points: Points,
    /// The points of everyone whom they have played, which settle ties.
    pub opponents_points: Points,
}

impl Tournament {
    /// Each player's opponents so far, and what they have scored.
    pub fn records(&self) -> Vec<(Vec<PlayerId>, Points)> {
        let mut records = vec![(Vec::new(), Points::default()); self.players.len()];
        let mut add = |player: PlayerId, opponent: Option<PlayerId>, points: Points| {
            if let Some((opponents, total)) = records.get_mut(player.0) {
                opponents.extend(opponent);
                *total = [*total, points].into_iter().sum();
            }
        };
        for round in &self.rounds {
            round.byes.iter().for_each(|&player| add(player, None, Points::WIN));
            for game in &round.games {
                let ([one, two], points) = (game.players, game.points.unwrap_or_default());
                add(one, Some(two), points[0]);
                add(two, Some(one), points[1]);
            }
        }
        records
    }

    /// The best first. It leaves out whoever was removed, or left before their first game.
    pub fn standings(&self) -> Vec<Standing> {
        let records = self.records();
        let listed =
            self.ids().zip(&records).filter(|&(id, (opponents, _))| match self.status(id) {
                Some(EntrantStatus::Removed) => false,
                Some(EntrantStatus::Left) => !opponents.is_empty(),
                _ => true,
            });
        let mut table = Vec::from_iter(listed.map(|(player, (opponents, points))| {
            let opponents_points =
                opponents.iter().filter_map(|id| Some(records.get(id.0)?.1)).sum();
            Standing { place: 0, player, points: *points, opponents_points }
        }));
        let rank = |standing: &Standing| Reverse((standing.points, standing.opponents_points));
        table.sort_by_key(rank);
        let place = |standing| 1 + table.partition_point(|other| rank(other) < rank(standing));
        table.iter().map(|standing| Standing { place: place(standing), ..*standing }).collect()
    }
}
