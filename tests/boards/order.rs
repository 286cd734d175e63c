//! The search for an order of moves, against a search that tries every order.

use std::collections::HashSet;

use connect4::rules::{Column, Game, Grid, Player, Unreachable};
use rand::{RngExt, seq::SliceRandom};

use crate::forms;

fn is_reached(game: &Game, goal: &Grid, seen: &mut HashSet<Grid>) -> bool {
    game.grid() == goal
        || seen.insert(*game.grid())
            && game.legal_columns().any(|column| {
                goal[game.landing_cell(column).unwrap()] == Some(game.to_move())
                    && is_reached(&game.after(column).unwrap(), goal, seen)
            })
}

#[test]
fn every_game_s_grid_is_reached_again() {
    let mut rng = forms::rng(1);
    for first in Player::BOTH.repeat(300) {
        let game = forms::game(&mut rng).opened_by(first);
        let found = Game::reaching(game.grid(), first).unwrap();
        assert_eq!((found.grid(), found.outcome()), (game.grid(), game.outcome()), "{game}");
    }
}

#[test]
fn an_order_is_found_exactly_when_there_is_one() {
    let (mut rng, mut verdicts) = (forms::rng(2), Vec::new());
    for _ in 0..1500 {
        let mut discs: Vec<Player> =
            (0..rng.random_range(0..22)).map(|n| Player::BOTH[n % 2]).collect();
        discs.shuffle(&mut rng);
        let (mut grid, left) = (Grid::new(), rng.random_range(0..5));
        for disc in discs {
            grid.drop_disc(Column::ALL[rng.random_range(left..7)], disc);
        }
        let found = Game::reaching(&grid, Player::One);
        assert_eq!(
            found.is_ok(),
            is_reached(&Game::default(), &grid, &mut HashSet::new()),
            "{grid:?}"
        );
        verdicts.push(found.map(|game| assert_eq!(*game.grid(), grid)));
    }
    for verdict in [Ok(()), Err(Unreachable::NoOrder), Err(Unreachable::PlayedOn)] {
        assert!(verdicts.iter().filter(|&&other| other == verdict).count() > 50, "{verdict:?}");
    }
}
