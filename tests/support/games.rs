//! The games of `tests/data/games.tsv`, and games that end in each of the 69 lines.

use connect4::rules::{Cell, Column, Game, Outcome, Player};
use rand::{SeedableRng, rngs::ChaCha12Rng, seq::IndexedRandom};

pub struct Example {
    pub moves: &'static str,
    pub outcome_name: &'static str,
    pub outcome: Option<Outcome>,
    pub winning_cells: Vec<&'static str>,
}

pub fn examples() -> Vec<Example> {
    let lines = include_str!("../data/games.tsv").lines().skip(1);
    let examples = lines.map(|line| {
        let fields: Vec<&str> = line.split('\t').collect();
        let outcome = match fields[1] {
            "player1" => Some(Outcome::Win(Player::One)),
            "player2" => Some(Outcome::Win(Player::Two)),
            "draw" => Some(Outcome::Draw),
            _ => None,
        };
        Example {
            moves: fields[0],
            outcome_name: fields[1],
            outcome,
            winning_cells: fields[2].split_whitespace().collect(),
        }
    });
    examples.collect()
}

pub fn all_lines() -> Vec<Vec<Cell>> {
    let directions = [(1, 0), (0, 1), (1, 1), (1, -1)];
    let from = |start: Cell| {
        directions.map(|(right, up)| {
            (0..4).map(|step| start.offset(right * step, up * step)).collect::<Option<_>>()
        })
    };
    Cell::all().flat_map(from).flatten().collect()
}

/// A legal game in which player 1 fills exactly these four cells last. It finds one by playing at
/// random, and judges by the cells alone, without the win check that it is there to test.
pub fn game_ending_in(line: &[Cell]) -> Game {
    let lines = all_lines();
    let mut rng = ChaCha12Rng::seed_from_u64(4);
    let has = |game: &Game, cells: &[Cell], player| {
        cells.iter().all(|&cell| game.grid()[cell] == Some(player))
    };
    loop {
        let mut game = Game::default();
        loop {
            let mover = game.to_move();
            let options: Vec<Game> = Column::ALL
                .into_iter()
                .filter_map(|column| game.after(column).ok())
                .filter(|next| {
                    let spoils =
                        mover == Player::Two && line.contains(&next.last_move().unwrap().cell);
                    !spoils && lines.iter().all(|other| other == line || !has(next, other, mover))
                })
                .collect();
            let Some(next) = options.choose(&mut rng) else { break };
            game = next.clone();
            if has(&game, line, Player::One) {
                return game;
            }
        }
    }
}
