//! What an animal makes of the game that it is playing.
//!
//! It speaks only of what can no longer be changed, so it gives nothing away: a person's fork is
//! admired once it has won, and a missed win is owned up to once it has been blocked.

use crate::{
    coach::{Urgency, open_threats},
    rules::{Cell, Game, Outcome, Player},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reaction {
    Hello,
    Waiting,
    Thinking,
    Blocks,
    IsBlocked,
    MissedWin,
    Forks,
    Won,
    Lost,
    LostToFork,
    /// It could have blocked, and did not.
    LostBySlip,
    Drew,
}

impl Reaction {
    /// A reaction to the person's move lasts through the animal's reply, unless that has its own.
    pub fn to(game: &Game, animal: Player) -> Self {
        match game.outcome() {
            Some(Outcome::Win(winner)) if winner == animal => Self::Won,
            Some(Outcome::Win(_)) => Self::to_loss(game, animal),
            Some(Outcome::Draw) => Self::Drew,
            None if game.actions().len() <= usize::from(game.first() == animal) => Self::Hello,
            None if game.to_move() == animal => Self::to_block(game).unwrap_or(Self::Thinking),
            // A pop can undo a fork, so there it would be a warning.
            None if winning_cells(game, animal).len() > 1 && !game.variant().has_popout() => {
                Self::Forks
            }
            None if blocked_cell(game).is_some() => Self::Blocks,
            None => Self::to_block(&back(game, 1)).unwrap_or(Self::Waiting),
        }
    }

    fn to_block(game: &Game) -> Option<Self> {
        let cell = blocked_cell(game)?;
        let had_its_chance = winning_cells(&back(game, 2), game.to_move()).contains(&cell);
        Some(if had_its_chance { Self::MissedWin } else { Self::IsBlocked })
    }

    fn to_loss(game: &Game, animal: Player) -> Self {
        match winning_cells(&back(game, 2), animal.other()).len() {
            2.. => Self::LostToFork,
            1 if blocked_cell(&back(game, 1)).is_none() => Self::LostBySlip,
            _ => Self::Lost,
        }
    }
}

/// Where `player` would win with the next disc.
pub fn winning_cells(game: &Game, player: Player) -> Vec<Cell> {
    let ready = open_threats(game).into_iter().filter(|it| it.urgency == Urgency::Ready);
    ready.filter(|threat| threat.owner == player).map(|threat| threat.gap).collect()
}

/// The cell of the last disc, if the other player would have won there.
fn blocked_cell(game: &Game) -> Option<Cell> {
    let disc = game.last_disc()?;
    winning_cells(&back(game, 1), disc.player.other()).contains(&disc.cell).then_some(disc.cell)
}

fn back(game: &Game, moves: usize) -> Game {
    game.prefix(game.actions().len().saturating_sub(moves))
}

#[cfg(test)]
mod tests {
    use super::{Reaction::*, *};

    fn after(moves: &str) -> Reaction {
        Reaction::to(&moves.parse().unwrap(), Player::Two)
    }

    #[test]
    fn it_reacts_to_what_has_happened() {
        for (moves, reaction) in [
            ("-", Hello),
            ("4", Thinking),
            ("44", Waiting),
            ("121211", Blocks),
            ("1212722", IsBlocked),
            ("12127227", IsBlocked),
            ("121272672", MissedWin),
            ("141375", Forks),
            ("12127262", Won),
            ("1212121", LostBySlip),
            ("4433526", LostToFork),
        ] {
            assert_eq!(after(moves), reaction, "{moves}");
        }
    }

    #[test]
    fn it_says_nothing_of_a_win_that_is_still_to_be_found_or_blocked() {
        // The person has three in a column, and then a fork. Then the animal has missed its win.
        let open = ["12121", "121217", "44335", "443357", "121272", "12127267"];
        assert_eq!(open.map(after), [Thinking, Waiting, Thinking, Waiting, Waiting, Waiting]);
    }
}
