//! What "Show threats" marks.

use connect4::internals::{
    coach::{Parity, Urgency, open_threats},
    rules::{Cell, Column, Game, Player},
};
use rand::{SeedableRng, rngs::ChaCha12Rng, seq::IndexedRandom};

use crate::board::{game, winning_columns};

/// Whether `player` has three in a line with the empty `cell`.
fn completes_four(game: &Game, player: Player, cell: Cell) -> bool {
    let run = |right: isize, up: isize| {
        let own = |&step: &isize| {
            cell.offset(right * step, up * step).is_some_and(|at| game.grid()[at] == Some(player))
        };
        (1..).take_while(own).count()
    };
    let lines = [(1, 0), (0, 1), (1, 1), (1, -1)];
    game.grid()[cell].is_none() && lines.iter().any(|&(x, y)| run(x, y) + run(-x, -y) >= 3)
}

#[test]
fn every_cell_that_would_make_four_is_marked_once_for_its_owner() {
    let mut rng = ChaCha12Rng::seed_from_u64(0);
    for _ in 0..200 {
        let mut game = Game::default();
        while let Some(&column) = game.legal_columns().collect::<Vec<Column>>().choose(&mut rng) {
            let threats = open_threats(&game);
            let marked: Vec<_> = threats.iter().map(|threat| (threat.gap, threat.owner)).collect();
            let pairs = Cell::all().flat_map(|cell| Player::BOTH.map(|player| (cell, player)));
            let expected = pairs.filter(|&(cell, player)| completes_four(&game, player, cell));
            assert_eq!(marked, expected.collect::<Vec<_>>(), "{game}");
            for player in Player::BOTH {
                let own = threats.iter().filter(|threat| threat.owner == player);
                let ready = own.filter(|threat| threat.urgency == Urgency::Ready);
                let ready: Vec<Column> = ready.map(|threat| threat.gap.column).collect();
                assert_eq!(ready, winning_columns(game.grid(), player), "{game}");
            }
            game.play(column).unwrap();
        }
        assert_eq!(open_threats(&game), []);
    }
}

#[test]
fn odd_and_even_rows_are_told_apart() {
    let marks: Vec<_> = open_threats(&game("112233"))
        .iter()
        .map(|threat| (threat.owner, threat.gap.to_string(), threat.urgency, threat.parity))
        .collect();
    let blue = (Player::One, "d1".to_owned(), Urgency::Ready, Parity::Odd);
    let green = (Player::Two, "d2".to_owned(), Urgency::Waiting, Parity::Even);
    assert_eq!(marks, [blue, green]);
}
