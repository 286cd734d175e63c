//! Whose score a game belongs to.

use crate::{
    rules::{Player, Variant},
    session::{Controller, PlayedGame, Seats},
};

/// A score belongs to one level of the computer, or to two people by name, on one kind of board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Matchup {
    pub variant: Variant,
    pub opponent: Controller,
    /// The wins are the first's. Empty for a default name, and against the computer.
    pub names: [String; 2],
}

impl Matchup {
    pub fn between(seats: &Seats, variant: Variant) -> Self {
        let (opponent, first) = (seats.opponent(), Self::first_side(seats));
        let name = |player| seats.chosen_name(player).filter(|_| !opponent.is_computer());
        let names = [first, first.other()].map(|player| name(player).unwrap_or_default().into());
        Self { variant, opponent, names }
    }

    /// `None` if the opponent did not play the whole game. Two people may start where they like.
    pub fn of(played: &PlayedGame) -> Option<Self> {
        let missed_the_start = played.given > 0 && played.seats.opponent().is_computer();
        (!missed_the_start && !played.opponent_changed)
            .then(|| Self::between(&played.seats, played.game.variant()))
    }

    /// The player whose wins are the score's wins. Two people with names may sit either way round.
    pub fn first_side(seats: &Seats) -> Player {
        match Player::BOTH.map(|player| seats.chosen_name(player)) {
            [Some(one), Some(two)] if two < one && seats.lone_person().is_none() => Player::Two,
            _ => seats.owner(),
        }
    }
}
