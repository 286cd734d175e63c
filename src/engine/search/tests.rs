//! Each pruning rule against plain minimax, on late positions of every kind of board.

use std::{
    collections::{BTreeMap, BTreeSet},
    thread,
};

use rand::seq::IteratorRandom;

use super::*;
use crate::{
    engine::{
        bitboard::Bitboard,
        geometry::{AnySize, Classic, Wide, with_geometry},
        node::{Hash, follow_up},
        random,
        testing::{LateScores, seeded},
    },
    rules::{Action, Game, Outcome, Player, Variant},
};

#[test]
fn bitboards_agree_with_the_rules_on_every_size() {
    let mut rng = seeded(2);
    for (width, height) in (4..=10).flat_map(|width| (4..=10).map(move |height| (width, height))) {
        for variant in (3..=5).flat_map(|connect| Variant::new(width, height, connect)) {
            for has_popout in [false, true, false, true] {
                let mut game = Game::on(variant.with_popout(has_popout), Player::One);
                while let Some(action) = game.legal_actions().choose(&mut rng) {
                    with_geometry!(variant, |board| agrees_with_the_rules(board, &game));
                    game.play(action).unwrap();
                }
            }
        }
    }
}

fn agrees_with_the_rules<G: Geometry>(board: G, game: &Game) {
    let (position, variant) = (Bitboard::of(board, game), game.variant());
    let after = |action| game.after(action).unwrap();
    let wins = |action| after(action).outcome() == Some(Outcome::Win(game.to_move()));
    assert!(board.columns_of(position.playable()).eq(game.legal_columns()), "{variant} {game}");
    let winning = game.legal_columns().filter(|&column| wins(Action::Drop(column)));
    assert!(board.columns_of(position.winning_moves()).eq(winning), "{variant} {game}");
    if variant.has_popout() {
        assert_eq!(
            position.wins_by_drop_or_pop(),
            game.legal_actions().any(wins),
            "{variant} {game}"
        );
    }
    for action in game.legal_actions().filter(|&action| action != Action::Draw) {
        let child = position.after_drop_or_pop(position.move_for(action).unwrap());
        assert_eq!(child, Bitboard::of(board, &after(action)), "{variant} {game} {action}");
        assert_eq!(child.is_lost(), wins(action), "{variant} {game} {action}");
    }
    for disc in game.grid().discs() {
        let mut mirrored = disc.cell;
        mirrored.column = variant.mirror(disc.cell.column);
        assert_eq!(board.mirror(board.cell(disc.cell)), board.cell(mirrored), "{variant}");
    }
}

macro_rules! pruning_rules_hold {
    ($($name:ident: $variant:literal, $positions:literal;)+) => {$(
        #[test]
        fn $name() {
            let variant: Variant = $variant.parse().unwrap();
            with_geometry!(variant, |board| {
                let late = LateScores::new(board, variant, $positions);
                positions_settled_at_a_glance_have_their_true_score(&late);
                unsafe_moves_are_exactly_those_that_lose_at_once(&late);
                following_up_scores_at_least_its_floor(&late);
                positions_with_one_hash_have_one_score(&late);
                children_are_the_nodes_of_their_positions_and_keep_a_best_reply(&late);
                results_without_search_are_true_bounds(&late);
                every_path_gives_true_bounds_through_a_crowded_table(&late);
                every_path_visits_the_same_nodes(board, variant);
            });
        }
    )+};
}

pruning_rules_hold! {
    the_pruning_rules_hold_on_7x6: "7x6", 1_000_000;
    the_pruning_rules_hold_on_4x5: "4x5", 100_000;
    the_pruning_rules_hold_on_9x5: "9x5", 200_000;
    the_pruning_rules_hold_on_8x7: "8x7", 200_000;
    the_pruning_rules_hold_on_6x9: "6x9", 200_000;
    the_pruning_rules_hold_on_10x6: "10x6", 200_000;
    the_pruning_rules_hold_on_9x7: "9x7", 200_000;
    the_pruning_rules_hold_on_7x10: "7x10", 100_000;
    the_pruning_rules_hold_for_three_on_5x4: "5x4-connect3", 50_000;
    the_pruning_rules_hold_for_five_on_9x6: "9x6-connect5", 200_000;
    the_pruning_rules_hold_for_five_on_10x9: "10x9-connect5", 200_000;
}

#[track_caller]
fn assert_is_true_bound<G: Geometry>(result: i32, target: i32, node: &Node<G>, score: i32) {
    let Bounds { lower, upper } = Bounds::UNKNOWN.with_result(result, target);
    let key = node.position.key();
    assert!((lower..=upper).contains(&score), "{result} for {target} but {score} in {key:x?}");
}

fn positions_settled_at_a_glance_have_their_true_score<G: Geometry>(late: &LateScores<G>) {
    for (position, score) in late.positions() {
        assert_eq!(Node::new(position).err().unwrap_or(score), score, "{:x?}", position.key());
    }
}

fn unsafe_moves_are_exactly_those_that_lose_at_once<G: Geometry>(late: &LateScores<G>) {
    for (node, _) in late.nodes().filter(|(node, _)| node.win_with(2) > 0) {
        for cell in node.position.playable().each() {
            let loses_at_once = late.score(node.position.after(cell)) == node.win_with(2);
            assert_eq!(!(node.moves & cell).any(), loses_at_once, "{:x?}", node.position.key());
        }
    }
}

fn following_up_scores_at_least_its_floor<G: Geometry>(late: &LateScores<G>) {
    let mut kinds = BTreeSet::new();
    for (position, score) in late.positions().filter(|(it, _)| !it.winning_moves().any()) {
        let is_odd = position.side() == 1;
        let floor = follow_up::waiter_floor(position, position.waiter_threats(), is_odd);
        assert!(floor <= -score, "{floor} but {} in {:x?}", -score, position.key());
        kinds.insert((is_odd, floor.signum()));
    }
    for kind in [(false, 0), (false, 1), (true, 1)] {
        assert!(kinds.contains(&kind), "no position has a floor like {kind:?}");
    }
}

fn positions_with_one_hash_have_one_score<G: Geometry>(late: &LateScores<G>) {
    let mut scores = BTreeMap::new();
    for (node, score) in late.nodes() {
        assert_eq!(*scores.entry(node.hash()).or_insert(score), score, "{:x?}", node.hash());
        assert_eq!(Node::new(node.position.mirrored()).unwrap().hash(), node.hash());
    }
    assert!(scores.len() < late.nodes().count(), "no positions share a hash");
}

fn children_are_the_nodes_of_their_positions_and_keep_a_best_reply<G: Geometry>(
    late: &LateScores<G>,
) {
    for (node, _) in late.nodes() {
        let children = Children::of(&node);
        let lanes = node.moves.each().map(|cell| node.lane(cell));
        for lane in lanes.filter(|&lane| children.replies[lane].any()) {
            let child = node.child(&children, lane);
            let afresh = Node::new(child.position).unwrap();
            assert_eq!(Node { moves: afresh.moves, last_disc: Bits::NONE, ..child }, afresh);
            assert_eq!(children.hashes[lane], afresh.hash());
            let replies = child.moves.each().map(|cell| -late.score(child.position.after(cell)));
            assert_eq!(replies.max(), Some(late.score(child.position)), "{:x?}", child.hash());
        }
    }
}

fn results_without_search_are_true_bounds<G: Geometry>(late: &LateScores<G>) {
    for (node, score) in late.nodes() {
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

fn every_path_gives_true_bounds_through_a_crowded_table<G: Geometry>(late: &LateScores<G>) {
    for path in VectorPath::available() {
        let (table, mut memory) = (Table::new(late.board, 0), ThreadMemory::new(late.board, 0));
        let cancel = Cancel::default();
        let mut search = Search::new(&table, &mut memory, path, &cancel);
        for (node, score) in late.nodes().step_by(5) {
            for target in [score + 1, score - 2, score, score + 3] {
                assert_is_true_bound(search.test(&node, target).unwrap(), target, &node, score);
            }
        }
    }
}

fn every_path_visits_the_same_nodes<G: Geometry>(board: G, variant: Variant) {
    let run = |path| {
        let (table, mut memory) = (Table::new(board, 1 << 20), ThreadMemory::new(board, 1 << 20));
        let (cancel, mut rng) = (Cancel::default(), seeded(3));
        let mut search = Search::new(&table, &mut memory, path, &cancel);
        let test = |empty| {
            let game =
                random::game_on(variant, variant.cell_count().saturating_sub(empty), &mut rng);
            (search.test(&Node::new(Bitboard::of(board, &game)).unwrap(), 1), search.nodes)
        };
        (14..28).map(test).collect::<Vec<_>>()
    };
    let runs: Vec<_> = VectorPath::available().map(run).collect();
    assert!(runs.iter().all(|run| *run == runs[0]));
}

/// Only a release build has ever got this wrong, so `.ci/platforms` runs these tests in one.
#[test]
fn every_path_sees_a_loss_to_the_fourth_disc_with_lines_of_five() {
    let moves = "655456368669344214369315919138542349988588";
    let game = Game::replay("9x6-connect5".parse().unwrap(), Player::One, moves).unwrap();
    let board = &AnySize::<Wide, 5>::new(9, 6);
    let (node, cancel) = (Node::new(Bitboard::of(board, &game)).unwrap(), Cancel::default());
    for path in VectorPath::available() {
        let (table, mut memory) = (Table::new(board, 0), ThreadMemory::new(board, 0));
        let result = Search::new(&table, &mut memory, path, &cancel).test(&node, -4);
        assert_eq!(result, Ok(-5), "{}", path.name());
    }
}

#[test]
fn the_smallest_table_tells_apart_keys_that_differ_in_any_bit() {
    for variant in ["7x6", "4x4", "10x5", "8x7", "10x10"].map(|it| it.parse::<Variant>().unwrap()) {
        with_geometry!(variant, |board| {
            let table = Table::new(board, 0);
            let bucket = |key: u128| table.bucket(Hash::of(board, from_number(board, key)));
            bucket(0x1234).record(-43, -44, 1);
            bucket(0x1234).record(42, 45, 1);
            assert_eq!(bucket(0x1234).bounds(), Bounds { lower: -43, upper: 42 });
            for bit in 0..board.width() * board.stride() {
                assert_eq!(bucket(0x1234 ^ 1 << bit).bounds(), Bounds::UNKNOWN, "{variant} {bit}");
            }
        });
    }
}

fn from_number<G: Geometry>(_: G, number: u128) -> G::Cells {
    Bits::from_number(number)
}

#[test]
fn the_smallest_table_tells_apart_hashes_that_differ_in_any_bit() {
    let (table, hash) = (Table::new(Classic, 0), Hash::of(Classic, 0x1234_5678_9abc_u64));
    table.bucket(hash).record(-3, -4, 1);
    for bit in 8..64 {
        assert_eq!(table.bucket(Hash(hash.0 ^ 1 << bit)).bounds(), Bounds::UNKNOWN, "bit {bit}");
    }
}

#[test]
fn a_full_bucket_keeps_its_costliest_entry() {
    let table = Table::new(Classic, 0);
    let in_first_bucket = |number: u64| table.bucket(Hash(number << 8));
    in_first_bucket(1).record(1, 1, 1_000_000);
    (2..100).for_each(|number| in_first_bucket(number).record(2, 2, 10));
    assert_eq!([1, 99].map(|number| in_first_bucket(number).bounds().lower), [1, 2]);
}

#[test]
fn threads_never_see_half_of_a_wide_entry() {
    let table = Table::new(&AnySize::<Wide, 4>::new(10, 10), 0);
    // All in one bucket, and each shares a word with others.
    let bucket = |number: u64| table.bucket(Hash(Wide::from_words(number / 4, (number % 4) << 8)));
    thread::scope(|scope| {
        for stride in [3, 5, 7] {
            scope.spawn(move || {
                for number in (0..500_000).map(|turn| turn * stride % 16) {
                    let lower = bucket(number).bounds().lower;
                    assert!([number as i32, Bounds::UNKNOWN.lower].contains(&lower));
                    bucket(number).record(number as i32, 0, 1);
                }
            });
        }
    });
}
