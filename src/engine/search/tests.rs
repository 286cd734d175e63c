//! Each pruning rule against plain minimax, on a million late positions.

use std::collections::{BTreeMap, BTreeSet};

use rand::RngExt;

use super::{table::Hash, *};
use crate::{
    engine::{
        position::Position,
        random,
        score::win_with,
        testing::{LATE_SCORES, late_score, seeded},
    },
    rules::{Column, Game, Outcome},
};

fn late_nodes() -> impl Iterator<Item = (Node, i32)> {
    LATE_SCORES.iter().filter_map(|(&position, &score)| Some((Node::new(position).ok()?, score)))
}

#[track_caller]
fn assert_is_true_bound(result: i32, target: i32, node: &Node, score: i32) {
    let Bounds { lower, upper } = Bounds::from_result(result, target);
    assert!((lower..=upper).contains(&score), "{result} for {target} but {score} in {node:x?}");
}

#[test]
fn bitboards_agree_with_the_rules() {
    let mut rng = seeded(2);
    for _ in 0..500 {
        let mut game = Game::default();
        while game.outcome().is_none() {
            let position = Position::from(&game);
            let wins = |&column: &Column| {
                matches!(game.after(column).unwrap().outcome(), Some(Outcome::Win(_)))
            };
            assert!(bitboard::columns_of(position.playable()).eq(game.legal_columns()));
            assert!(
                bitboard::columns_of(position.winning_moves())
                    .eq(game.legal_columns().filter(wins))
            );
            assert!(!position.is_over());
            game.play(Column::ALL[rng.random_range(0..7)]).ok();
        }
        assert!(Position::from(&game).is_over(), "{game}");
    }
}

#[test]
fn positions_settled_at_a_glance_have_their_true_score() {
    for (&position, &score) in LATE_SCORES.iter() {
        assert_eq!(Node::new(position).err().unwrap_or(score), score, "{position:x?}");
    }
}

#[test]
fn unsafe_moves_are_exactly_those_that_lose_at_once() {
    for (Node { position, moves, .. }, _) in
        late_nodes().filter(|(node, _)| node.position.discs() < 41)
    {
        for cell in bitboard::each(position.playable()) {
            let loses_at_once = late_score(position.after(cell)) == win_with(position.discs() + 2);
            assert_eq!(moves & cell == 0, loses_at_once, "{position:x?}");
        }
    }
}

#[test]
fn following_up_scores_at_least_its_floor() {
    let mut kinds = BTreeSet::new();
    for (&position, &score) in
        LATE_SCORES.iter().filter(|(position, _)| position.winning_moves() == 0)
    {
        let waiter_opened = position.discs() % 2 == 1;
        let floor = follow_up::waiter_floor(position, position.waiter_threats(), waiter_opened);
        assert!(floor <= -score, "{floor} but {} in {position:x?}", -score);
        kinds.insert((waiter_opened, floor));
    }
    for kind in [(false, 0), (false, 1), (false, 4), (true, 2), (true, 4)] {
        assert!(kinds.contains(&kind), "no position has the floor {kind:?}");
    }
}

#[test]
fn positions_with_one_hash_have_one_score() {
    let mut scores = BTreeMap::new();
    for (node, score) in late_nodes() {
        assert_eq!(*scores.entry(node.hash().0).or_insert(score), score, "{node:x?}");
        assert_eq!(Node::new(node.position.mirrored()).unwrap().hash(), node.hash());
    }
    assert!(10 * scores.len() < 9 * late_nodes().count(), "too few positions share a hash");
}

#[test]
fn children_are_the_nodes_of_their_positions_and_keep_a_best_reply() {
    for (node, _) in late_nodes() {
        let children = Children::of(&node);
        for lane in bitboard::lanes(node.moves).filter(|&lane| children.replies[lane] != 0) {
            let child = node.child(&children, lane);
            let afresh = Node::new(child.position).unwrap();
            assert_eq!(Node { moves: afresh.moves, last_disc: 0, ..child }, afresh);
            assert_eq!(children.hashes[lane], afresh.hash());
            let replies =
                bitboard::each(child.moves).map(|cell| -late_score(child.position.after(cell)));
            assert_eq!(replies.max(), Some(late_score(child.position)), "{child:x?}");
        }
    }
}

#[test]
fn results_without_search_are_true_bounds() {
    for (node, score) in late_nodes() {
        let children = Children::of(&node);
        for target in -9..=9 {
            if let Some(result) = children.settled(&node, target) {
                assert_is_true_bound(result, target, &node, score);
            }
            if node.horizon(target) <= last_discs::HORIZON {
                assert_is_true_bound(last_discs::test(&node, target), target, &node, score);
            }
        }
    }
}

#[test]
fn every_path_gives_true_bounds_through_a_crowded_table() {
    for path in VectorPath::available() {
        let (table, mut scratch, cancel) =
            (Table::new(0), Scratch::with_table_bytes(0), Cancel::default());
        let mut search = Search::new(&table, &mut scratch, &cancel);
        search.path = path;
        for (node, score) in late_nodes().step_by(5) {
            for target in [score + 1, score - 2, score, score + 3] {
                assert_is_true_bound(search.test(&node, target).unwrap(), target, &node, score);
            }
        }
    }
}

#[test]
fn every_path_visits_the_same_nodes() {
    let run = |path| {
        let (table, mut scratch, cancel) = (Table::new(1 << 20), Scratch::new(), Cancel::default());
        let (mut search, mut rng) = (Search::new(&table, &mut scratch, &cancel), seeded(3));
        search.path = path;
        let nodes =
            (14..30).map(|discs| Node::new((&random::game(discs, &mut rng)).into()).unwrap());
        nodes.map(|node| (search.score(&node, Bounds::UNKNOWN), search.nodes)).collect::<Vec<_>>()
    };
    let runs: Vec<_> = VectorPath::available().map(run).collect();
    assert!(runs.iter().all(|run| *run == runs[0]));
}

#[test]
fn the_smallest_table_tells_apart_hashes_that_differ_in_any_bit() {
    let (table, hash) = (Table::new(0), Hash::of(0x1234_5678_9abc));
    table.bucket(hash).record(Bounds::from_result(-3, -4), 1);
    table.bucket(hash).record(Bounds::from_result(2, 5), 1);
    assert_eq!(table.bucket(hash).bounds(), Bounds { lower: -3, upper: 2 });
    for bit in 8..64 {
        assert_eq!(table.bucket(Hash(hash.0 ^ 1 << bit)).bounds(), Bounds::UNKNOWN, "bit {bit}");
    }
}

#[test]
fn a_full_bucket_keeps_its_costliest_entry() {
    let table = Table::new(0);
    let in_first_bucket = |number: u64| table.bucket(Hash(number << 8));
    in_first_bucket(1).record(Bounds::exactly(1), 1_000_000);
    (2..100).for_each(|number| in_first_bucket(number).record(Bounds::exactly(2), 10));
    assert_eq!(in_first_bucket(1).bounds(), Bounds::exactly(1));
    assert_eq!(in_first_bucket(99).bounds(), Bounds::exactly(2));
}
