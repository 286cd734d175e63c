//! Games between the levels and two yardstick players, shared by the tests and the examples.

use std::fmt;

use connect4::internals::{
    engine::{Cancel, Level, Solver, Strength, choose_move},
    rules::{Column, Game, Outcome, Player},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contender {
    Computer(Level),
    /// "Match me", for one game.
    Matching(Strength),
    /// Searches this many discs ahead for wins and losses, and picks at random among equals.
    Plain(u32),
    /// Takes a win, or else blocks a threat, or else plays at random.
    Blocker,
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computer(level) => level.fmt(f),
            Self::Matching(_) => f.pad("match"),
            Self::Plain(discs) => f.pad(&format!("plain {discs}")),
            Self::Blocker => f.pad("blocker"),
        }
    }
}

pub type Dice = Xoshiro256PlusPlus;

pub fn dice(seed: u64) -> Dice {
    Dice::seed_from_u64(seed)
}

impl Contender {
    /// `None` if the game is over.
    pub fn choose(self, solver: &mut Solver, game: &Game, dice: &mut Dice) -> Option<Column> {
        let worth = |column| match self {
            Self::Plain(discs) => plain_worth(&mut game.clone(), column, discs),
            _ => {
                2 * i32::from(makes_line(game, column, game.to_move()))
                    + i32::from(makes_line(game, column, game.to_move().other()))
            }
        };
        if let Self::Computer(level) = self {
            return choose_move(solver, game, level, dice, &Cancel::default());
        } else if let Self::Matching(strength) = self {
            return strength.choose_move(solver, game, dice, &Cancel::default());
        }
        let mut rated: Vec<(i32, Column)> =
            game.legal_columns().map(|column| (worth(column), column)).collect();
        let (best, _) = *rated.iter().max()?;
        rated.retain(|&(worth, _)| worth == best);
        rated.choose(dice).map(|&(_, column)| column)
    }
}

pub fn makes_line(game: &Game, column: Column, player: Player) -> bool {
    let mut grid = *game.grid();
    grid.drop_disc(column, player).is_some_and(|cell| grid.lines_through(cell).next().is_some())
}

fn plain_worth(game: &mut Game, column: Column, discs: u32) -> i32 {
    if makes_line(game, column, game.to_move()) {
        return discs as i32;
    } else if discs == 1 || game.play(column).is_err() {
        return 0;
    }
    let replies: Vec<Column> = game.legal_columns().collect();
    let reply = replies.into_iter().map(|reply| plain_worth(game, reply, discs - 1)).max();
    game.undo();
    -reply.unwrap_or(0)
}

/// A whole game, which the first of `players` opens.
pub fn play(solver: &mut Solver, players: [Contender; 2], seed: u64) -> Game {
    let (mut game, mut dice) = (Game::default(), dice(seed));
    while let Some(column) = players[game.to_move().index()].choose(solver, &game, &mut dice) {
        game.play(column).expect("a contender's move is legal");
    }
    game
}

/// The percentage of the points that `ours` takes, opening every other game. A draw is half a point.
pub fn score(solver: &mut Solver, ours: Contender, theirs: Contender, games: u64) -> f64 {
    let points = (0..games).map(|seed| points(bout(solver, ours, theirs, seed)));
    100.0 * points.sum::<f64>() / games as f64
}

/// How the game of this seed ends, and which player `ours` was.
fn bout(solver: &mut Solver, ours: Contender, theirs: Contender, seed: u64) -> (Outcome, Player) {
    let side = Player::BOTH[seed as usize % 2];
    let mut players = [theirs; 2];
    players[side.index()] = ours;
    (play(solver, players, seed).outcome().expect("the game is played out"), side)
}

fn points((outcome, side): (Outcome, Player)) -> f64 {
    match outcome {
        Outcome::Win(winner) => f64::from(winner == side),
        Outcome::Draw => 0.5,
    }
}

/// The percentage of the points that "Match me" takes in `games` games, after ten to settle.
pub fn matched_score(solver: &mut Solver, theirs: Contender, games: u64) -> f64 {
    let mut strength = Strength::default();
    let mut play_one = |seed| {
        let (outcome, side) = bout(solver, Contender::Matching(strength), theirs, seed);
        strength = strength.after(outcome, side);
        points((outcome, side))
    };
    let points: Vec<f64> = (0..10 + games).map(&mut play_one).collect();
    100.0 * points[10..].iter().sum::<f64>() / games as f64
}

/// How often `level` plays each column with each of the first `DISCS` discs of a game against itself,
/// as percentages of `games`.
pub fn openings<const DISCS: usize>(
    solver: &mut Solver,
    level: Level,
    games: u64,
) -> [[f64; 7]; DISCS] {
    let mut shares = [[0.0; 7]; DISCS];
    for seed in 0..games {
        let (mut game, mut dice) = (Game::default(), dice(seed));
        for share in &mut shares {
            let column = Contender::Computer(level).choose(solver, &game, &mut dice);
            let column = column.expect("no game ends in the opening");
            game.play(column).expect("a contender's move is legal");
            share[column.index()] += 100.0 / games as f64;
        }
    }
    shares
}

/// The highest percentage of `seeds` in which `level` loses to one memorised list of columns. The
/// lists are those with which perfect played it in `lines` other games, on either side.
pub fn worst_memorised_loss(solver: &mut Solver, level: Level, lines: u64, seeds: u64) -> f64 {
    let losses = (0..lines).map(|line| {
        let side = Player::BOTH[line as usize % 2];
        let mut players = [Contender::Computer(level); 2];
        players[side.index()] = Contender::Computer(Level::Perfect);
        let model = play(solver, players, seeds + line);
        (0..seeds).filter(|&seed| repeating_wins(solver, &model, side, level, seed)).count()
    });
    100.0 * losses.max().unwrap_or(0) as f64 / seeds as f64
}

fn repeating_wins(
    solver: &mut Solver,
    model: &Game,
    side: Player,
    level: Level,
    seed: u64,
) -> bool {
    let mut by_heart = model.moves().iter().filter(|played| played.player == side);
    let (mut game, mut dice) = (Game::default(), dice(seed));
    loop {
        let column = if game.to_move() == side {
            by_heart.next().map(|played| played.cell.column)
        } else {
            Contender::Computer(level).choose(solver, &game, &mut dice)
        };
        if column.is_none_or(|column| game.play(column).is_err()) {
            return game.outcome() == Some(Outcome::Win(side));
        }
    }
}
