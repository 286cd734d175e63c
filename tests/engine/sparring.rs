//! Games between the levels and some yardstick players, shared by the tests and the examples.

use std::fmt;

use connect4::internals::{
    engine::{Cancel, Level, Solver, Strength, choose_action},
    rules::{Action, Column, Game, Outcome, Player, Variant},
};
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::IndexedRandom};

use crate::yardsticks::Board;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Contender {
    Computer(Level),
    /// "Match me", for one game.
    Matching(Strength),
    /// Searches this many discs ahead for wins and losses, and picks at random among equals.
    Plain(i32),
    /// Monte Carlo tree search, with this many playouts a move.
    MonteCarlo(u32),
    /// Takes a win, or else blocks a threat, or else plays at random.
    Blocker,
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Computer(level) => level.fmt(f),
            Self::Matching(_) => f.pad("match"),
            Self::Plain(discs) => f.pad(&format!("plain {discs}")),
            Self::MonteCarlo(_) => f.pad("MCTS"),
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
    pub fn choose(self, solver: &mut Solver, game: &Game, dice: &mut Dice) -> Option<Action> {
        let (board, mover, cancel) = (Board::of(game), game.to_move(), &Cancel::default());
        match self {
            _ if game.outcome().is_some() => None,
            Self::Computer(level) => choose_action(solver, game, level, dice, cancel),
            Self::Matching(strength) => strength.choose_action(solver, game, dice, cancel),
            Self::Plain(discs) => best_drop(game, dice, |column| board.plain_worth(column, discs)),
            Self::MonteCarlo(playouts) => {
                let visits = board.monte_carlo_visits(playouts, dice);
                best_drop(game, dice, |column| visits[column.index()] as i32)
            }
            Self::Blocker => best_drop(game, dice, |column| {
                2 * i32::from(makes_line(game, column, mover))
                    + i32::from(makes_line(game, column, mover.other()))
            }),
        }
    }
}

/// One of the drops of most worth. A full PopOut board has none, and then it takes the draw.
fn best_drop(game: &Game, dice: &mut Dice, worth: impl Fn(Column) -> i32) -> Option<Action> {
    let mut rated: Vec<_> = game.legal_columns().map(|column| (worth(column), column)).collect();
    let best = rated.iter().map(|&(worth, _)| worth).max();
    rated.retain(|&(worth, _)| Some(worth) == best);
    Some(rated.choose(dice).map_or(Action::Draw, |&(_, column)| column.into()))
}

pub fn makes_line(game: &Game, column: Column, player: Player) -> bool {
    let mut grid = *game.grid();
    grid.drop_disc(column, player).is_some_and(|cell| grid.lines_through(cell).next().is_some())
}

/// A whole classic game, which the first of `players` opens.
pub fn play(solver: &mut Solver, players: [Contender; 2], seed: u64) -> Game {
    play_on(Variant::CLASSIC, solver, players, seed)
}

pub fn play_on(variant: Variant, solver: &mut Solver, players: [Contender; 2], seed: u64) -> Game {
    let (mut game, mut dice) = (Game::on(variant, Player::One), dice(seed));
    while let Some(action) = players[game.to_move().index()].choose(solver, &game, &mut dice) {
        game.play(action).expect("a contender's move is legal");
    }
    game
}

/// The percentage of the points that the first of `players` takes, opening every other game.
/// A draw is half a point.
pub fn score(variant: Variant, solver: &mut Solver, players: [Contender; 2], games: u64) -> f64 {
    let points = (0..games).map(|seed| points(bout(variant, solver, players, seed)));
    100.0 * points.sum::<f64>() / games as f64
}

/// How the game of this seed ends, and which side the first of `players` had.
fn bout(
    variant: Variant,
    solver: &mut Solver,
    mut players: [Contender; 2],
    seed: u64,
) -> (Outcome, Player) {
    let side = Player::BOTH[seed as usize % 2];
    players.swap(0, side.index());
    (play_on(variant, solver, players, seed).outcome().expect("the game is played out"), side)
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
        let (outcome, side) =
            bout(Variant::CLASSIC, solver, [Contender::Matching(strength), theirs], seed);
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
            let column = column.and_then(Action::column).expect("no game ends in the opening");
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
    let mut by_heart = model.actions().iter().skip(side.index()).step_by(2);
    let (mut game, mut dice) = (Game::default(), dice(seed));
    loop {
        let action = if game.to_move() == side {
            by_heart.next().copied()
        } else {
            Contender::Computer(level).choose(solver, &game, &mut dice)
        };
        if action.is_none_or(|action| game.play(action).is_err()) {
            return game.outcome() == Some(Outcome::Win(side));
        }
    }
}
