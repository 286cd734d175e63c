//! The solver and the levels on other boards, with a fair start, and in PopOut.

use std::{collections::HashMap, num::NonZeroUsize};

use connect4::internals::{
    engine::{
        Cancel, Forecast,
        Level::{self, *},
        Score, Solver,
    },
    rules::{Action, Game, Grid, MAX_MOVES, Outcome, Player, Preset, Variant},
};
use rand::seq::IteratorRandom;

use crate::sparring::{
    self,
    Contender::{Blocker, Computer, Plain},
    Dice, dice,
};

fn variant(text: &str) -> Variant {
    text.parse().unwrap()
}

fn game(board: &str, moves: &str) -> Game {
    Game::replay(variant(board), Player::One, moves).unwrap()
}

fn score(solver: &mut Solver, game: &Game) -> Score {
    solver.score(game, &Cancel::default()).unwrap()
}

fn choose(solver: &mut Solver, game: &Game, level: Level, seed: u64) -> Action {
    Computer(level).choose(solver, game, &mut dice(seed)).unwrap()
}

/// Every position of a random game that goes on while it can, for at most `moves` moves.
fn wander(variant: Variant, moves: usize, dice: &mut Dice) -> Vec<Game> {
    let next = |game: &Game| {
        let children = game.legal_actions().map(|action| game.after(action).unwrap());
        children.filter(|child| child.outcome().is_none()).choose(dice)
    };
    std::iter::successors(Some(Game::on(variant, Player::One)), next).take(moves + 1).collect()
}

/// Six unfinished games between players who avoid quick losses.
fn middle_games(board: &str, discs: usize) -> Vec<Game> {
    let solver = &mut Solver::new();
    let games = (0..).map(|seed| sparring::play_on(variant(board), solver, [Plain(4); 2], seed));
    games
        .filter(|game| game.actions().len() > discs)
        .map(|game| game.prefix(discs))
        .take(6)
        .collect()
}

/// The score of a game without pops, from trying every move to the end.
fn minimax(game: &Game, scores: &mut HashMap<(Grid, usize), i32>) -> i32 {
    let key = (*game.grid(), game.actions().len());
    if let Some(&score) = scores.get(&key) {
        return score;
    } else if let Some(Outcome::Win(_)) = game.outcome() {
        return -1 - (game.variant().cell_count() - game.grid().discs().count()) as i32 / 2;
    }
    let replies = game.legal_actions().map(|action| -minimax(&game.after(action).unwrap(), scores));
    let score = replies.max().unwrap_or(0);
    scores.insert(key, score);
    score
}

/// More for a sooner win within `depth` moves, minus that for a loss, and 0 for neither.
fn shallow_minimax(game: &mut Game, depth: i32) -> i32 {
    match game.outcome() {
        Some(Outcome::Win(winner)) => (depth + 1) * if winner == game.to_move() { 1 } else { -1 },
        None if depth > 0 => (game.legal_actions().collect::<Vec<_>>().into_iter())
            .map(|action| {
                game.play(action).unwrap();
                let worth = -shallow_minimax(game, depth - 1);
                game.undo();
                worth
            })
            .max()
            .unwrap(),
        _ => 0,
    }
}

#[test]
fn small_boards_have_the_scores_of_plain_minimax() {
    // One solver for all, since it must not take one variant's positions for another's.
    let (solver, dice) = (&mut Solver::new(), &mut dice(1));
    for board in ["4x4", "4x4-swap", "4x4-connect3", "4x4-connect3-swap"] {
        let scores = &mut HashMap::new();
        for game in (0..40).flat_map(|_| wander(variant(board), 20, dice)) {
            assert_eq!(score(solver, &game).value(), minimax(&game, scores), "{board} {game}");
        }
    }
}

#[test]
fn late_positions_of_every_size_have_the_scores_of_plain_minimax() {
    let (solver, dice, mut checked) = (&mut Solver::with_table_bytes(0), &mut dice(2), 0);
    for (width, height) in (4..=10).flat_map(|width| (4..=10).map(move |height| (width, height))) {
        for variant in (4..=5).flat_map(|connect| Variant::new(width, height, connect)) {
            let discs = variant.cell_count() - 8;
            let mut games =
                (0..20).filter_map(|_| wander(variant, discs, dice).get(discs).cloned());
            let Some(game) = games.next() else { continue };
            let scores = &mut HashMap::new();
            for child in game.legal_actions().map(|action| game.after(action).unwrap()) {
                assert_eq!(
                    score(solver, &child).value(),
                    minimax(&child, scores),
                    "{variant} {child}"
                );
            }
            checked += 1;
        }
    }
    assert!(checked >= 80, "{checked}");
}

#[test]
fn empty_grids_have_their_published_results() {
    let solver = &mut Solver::new();
    // The last disc, negative if the second player wins, and 0 for a draw.
    let results = [("4x7", 0), ("5x6", 0), ("6x4", -24), ("7x4", 0), ("8x4", -32), ("6x5", 0)];
    for (board, last) in results.into_iter().chain([("6x6", -36), ("7x6-swap", 0)]) {
        let cells = variant(board).cell_count() as i32;
        let expected = i32::signum(last) * (1 + (cells - last.abs()) / 2);
        assert_eq!(score(solver, &game(board, "-")).value(), expected, "{board}");
    }
}

#[test]
fn popout_has_its_published_scores() {
    let solver = &mut Solver::new();
    let scores = [("-", 21), ("33445", -2), ("44234233422111", 17), ("442342334221111", -20)];
    for (moves, expected) in scores {
        let game = game("popout", moves);
        assert_eq!(score(solver, &game).number(&game), expected, "{moves}");
    }
    let empty = game("popout", "-");
    let forecast = Forecast::Win { winner: Player::One, moves: 11 };
    assert_eq!(score(solver, &empty).forecast(&empty), forecast);
    assert_eq!(score(solver, &empty), Score::win_in(&empty, 11));
}

#[test]
fn popout_agrees_with_plain_minimax_through_repetitions_and_full_boards() {
    const DEPTH: i32 = 5;
    let (solver, dice) = (&mut Solver::with_table_bytes(0), &mut dice(3));
    solver.set_depth(DEPTH as u32);
    let kinds: [fn(&Game) -> bool; 3] = [
        |game| game.actions().len() % 12 == 1,
        |game| game.repetitions() == 2,
        |game| game.grid().discs().count() + 1 >= game.variant().cell_count(),
    ];
    for board in ["4x4-connect3-popout", "4x4-popout", "5x4-popout-swap"].map(variant) {
        let games: Vec<_> = (0..200).flat_map(|_| wander(board, 50, dice)).collect();
        let samples =
            kinds.iter().flat_map(|is_kind| games.iter().filter(|it| is_kind(it)).take(25));
        let samples: Vec<_> = samples.cloned().collect();
        assert!(samples.len() >= if board.connect() == 3 { 50 } else { 75 }, "{board}");
        for mut game in samples {
            let worth = shallow_minimax(&mut game, DEPTH);
            let found = solver.score(&game, &Cancel::default()).map_or(0, |it| it.number(&game));
            // The table may know of a result beyond the depth.
            let found = if found.abs() > DEPTH { 0 } else { found };
            assert_eq!(found, worth.signum() * (DEPTH + 1 - worth.abs()), "{board} {game}");
        }
    }
}

#[test]
fn a_popout_game_at_its_last_moves_is_a_proved_draw() {
    let (board, dice) = (variant("6x6-connect5-popout"), &mut dice(4));
    let game = (0..).find_map(|_| wander(board, MAX_MOVES - 1, dice).get(MAX_MOVES - 1).cloned());
    let mut game = game.unwrap();
    for left in 1..=4 {
        let worth = shallow_minimax(&mut game, left);
        assert_eq!(score(&mut Solver::new(), &game).value().signum(), worth.signum(), "{left}");
        game.undo();
    }
}

#[test]
fn a_proof_is_true_and_depends_only_on_the_game_and_the_budget() {
    let (used, cancel) = (&mut Solver::new(), &Cancel::default());
    let (mut exact, mut open) = (0, 0);
    for (board, discs) in [("8x5", 14), ("9x5", 19), ("10x6", 36), ("7x7-swap", 24)] {
        for game in middle_games(board, discs) {
            let truth = score(used, &game);
            for nodes in [0, 100, 5_000] {
                let range = used.prove(&game, nodes, cancel).unwrap();
                assert!((range.lower..=range.upper).contains(&truth), "{board} {game}");
                assert_eq!(Solver::new().prove(&game, nodes, cancel), Ok(range));
                *(if range.exact().is_some() { &mut exact } else { &mut open }) += 1;
                assert_ne!(used.prove_at_least(&game, truth, nodes, cancel), Ok(Some(false)));
                let is_no_win = used.prove_at_most(&game, Score::DRAW, nodes, cancel).unwrap();
                assert!(is_no_win.is_none_or(|it| it == (truth <= Score::DRAW)), "{board} {game}");
            }
        }
    }
    assert!(exact >= 10 && open >= 10, "{exact} exact and {open} open");
}

#[test]
fn a_proof_that_will_not_come_stops_at_its_budget() {
    for board in ["10x10", "10x10-connect5-swap", "big", "10x10-popout"] {
        let mut solver = Solver::new();
        let range = solver.prove(&game(board, "-"), 3_000, &Cancel::default()).unwrap();
        assert_eq!((range.exact(), range.sign(), solver.nodes()), (None, None, 3_000), "{board}");
    }
}

#[test]
fn threads_change_no_score_on_any_kind_of_board() {
    let mut threaded = Solver::new();
    threaded.set_threads(NonZeroUsize::new(3).unwrap());
    let games = [("9x5", 14), ("10x6", 24)].map(|(board, discs)| middle_games(board, discs));
    for game in games.into_iter().flatten().chain([game("7x4", "-"), game("popout", "-")]) {
        assert_eq!(score(&mut threaded, &game), score(&mut Solver::new(), &game), "{game}");
    }
}

#[test]
fn every_level_plays_every_variant_and_a_seed_gives_one_game() {
    let used = &mut Solver::new();
    for board in
        ["4x4-connect3-popout-swap", "5x4-popout", "4x10-swap", "10x4-connect5", "10x10-connect3"]
    {
        for level in Level::ALL {
            let play = |solver: &mut Solver| {
                sparring::play_on(variant(board), solver, [Computer(level), Computer(Hard)], 5)
            };
            assert_eq!(play(used), play(&mut Solver::with_table_bytes(0)), "{level} on {board}");
        }
    }
}

#[test]
fn each_level_beats_the_one_below_on_the_large_presets() {
    let solver = &mut Solver::new();
    for preset in [Preset::PopOut, Preset::Big, Preset::Wide, Preset::Five] {
        for (&[weaker, stronger], games) in Level::ALL.array_windows().zip([200, 100, 20, 10, 4]) {
            let players = [Computer(stronger), Computer(weaker)];
            let score = sparring::score(preset.variant(), solver, players, games);
            assert!(score >= 65.0, "{stronger} takes {score}% from {weaker} on {preset:?}");
        }
    }
}

#[test]
fn a_child_who_only_takes_wins_usually_beats_beginner_on_little() {
    let players = [Plain(1), Computer(Beginner)];
    let score = sparring::score(Preset::Little.variant(), &mut Solver::new(), players, 400);
    assert!((60.0..=85.0).contains(&score), "{score}");
}

#[test]
fn the_top_level_plays_a_move_of_the_best_score_where_it_can_prove_one() {
    let (solver, cancel, mut checked) = (&mut Solver::new(), &Cancel::default(), 0);
    for board in ["little", "6x5", "5x5-swap", "big", "five"].map(variant) {
        let whole = sparring::play_on(board, solver, [Computer(Hard); 2], 1);
        for game in (0..whole.actions().len()).map(|moves| whole.prefix(moves)) {
            if let Some(best) = solver.prove(&game, 5_000, cancel).unwrap().exact() {
                let child = game.after(choose(solver, &game, Perfect, 1)).unwrap();
                assert_eq!(-score(solver, &child), best, "{board} {game}");
                checked += 1;
            }
        }
    }
    assert!(checked >= 50, "{checked}");
}

#[test]
fn in_popout_the_top_level_never_misses_a_win_within_eleven_moves() {
    let (solver, cancel, mut longest) = (&mut Solver::new(), &Cancel::default(), 0);
    let mut judge = Solver::new();
    judge.set_depth(11);
    for (board, seed) in ["popout", "9x7-popout"].into_iter().cycle().zip(0..12) {
        let whole = sparring::play_on(variant(board), solver, [Computer(Medium), Blocker], seed);
        for game in (0..whole.actions().len()).map(|moves| whole.prefix(moves)) {
            if let Ok(best) = judge.score(&game, cancel)
                && (1..=11).contains(&best.number(&game))
            {
                let child = game.after(choose(solver, &game, Perfect, seed)).unwrap();
                assert_eq!(-score(&mut judge, &child), best, "{board} {game}");
                longest = longest.max(best.number(&game));
            }
        }
    }
    assert_eq!(longest, 11);
}

#[test]
fn every_level_pops_to_win_and_none_pops_for_nothing() {
    // Pulling d1 out lets d3 fall to the end of a2, b2 and c2.
    let (solver, pop_wins) = (&mut Solver::new(), game("popout", "4441122337"));
    for (level, seed) in Level::ALL.into_iter().cycle().zip(0..18) {
        assert_eq!(choose(solver, &pop_wins, level, seed).to_string(), "p4", "{level}");
        let calm = choose(solver, &game("popout", "17"), level, seed);
        assert!(matches!(calm, Action::Drop(_)), "{level}");
    }
}

#[test]
fn the_levels_take_a_strong_first_disc_and_do_not_offer_one() {
    let solver = &mut Solver::new();
    for (board, strong, weak) in [("7x6-swap", "4", "1"), ("8x8-swap", "5", "8")] {
        for level in Level::ALL {
            assert_eq!(choose(solver, &game(board, strong), level, 1), Action::Swap, "{level}");
            assert_ne!(choose(solver, &game(board, weak), level, 1), Action::Swap, "{level}");
        }
        for level in [Expert, Perfect] {
            let first = choose(solver, &game(board, "-"), level, 1).column().unwrap();
            assert_eq!(first.min(variant(board).mirror(first)).number(), 3, "{level} on {board}");
        }
    }
}
