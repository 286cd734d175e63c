//! A simulated pupil of the opening trainer.

use connect4::{
    engine::{Cancel, Level, Solver, choose_move},
    internals::coach::openings::{Side, repertoire_move},
    rules::{Game, Outcome, Player},
};
use rand::{SeedableRng, rngs::ChaCha12Rng};

#[derive(Clone, Copy, PartialEq)]
pub enum Knowledge {
    Nothing,
    Repertoire,
}

pub struct Pupil {
    pub level: Level,
    pub side: Side,
    pub knowledge: Knowledge,
}

/// In percent.
pub struct Shares {
    pub points: f64,
    pub wins: f64,
}

impl Pupil {
    /// The seeds are none of those that the repertoire was chosen with.
    pub fn play(&self, solver: &mut Solver, rival: Level, games: u64) -> Shares {
        let outcomes: Vec<Outcome> =
            (0..games).map(|game| self.game(solver, rival, 1000 + game)).collect();
        let share = |wanted| {
            100.0 * outcomes.iter().filter(|&&outcome| outcome == wanted).count() as f64
                / games as f64
        };
        let wins = share(Outcome::Win(Player::One));
        Shares { points: wins + share(Outcome::Draw) / 2.0, wins }
    }

    fn game(&self, solver: &mut Solver, rival: Level, seed: u64) -> Outcome {
        let (mut game, mut rng) =
            (Game::new(Player::BOTH[self.side as usize]), ChaCha12Rng::seed_from_u64(seed));
        loop {
            if let Some(outcome) = game.outcome() {
                return outcome;
            }
            let is_pupil = game.to_move() == Player::One;
            let learnt = repertoire_move(&game)
                .filter(|_| is_pupil && self.knowledge == Knowledge::Repertoire);
            let level = if is_pupil { self.level } else { rival };
            let column =
                learnt.or_else(|| choose_move(solver, &game, level, &mut rng, &Cancel::default()));
            game.play(column.unwrap()).unwrap();
        }
    }
}
