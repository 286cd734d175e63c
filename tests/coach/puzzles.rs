//! The built-in puzzles, the daily one, and a player's own.

use std::collections::HashSet;

use connect4::{
    coach::{
        self, Prospect,
        puzzles::{self, Miner, Puzzle, PuzzleError, Theme},
    },
    engine::{Cancel, Level, Solver},
    rules::{Game, Player},
    words::coach as words,
};

use crate::{board::*, claims::Checker};

/// The puzzle has one winning move, which wins as soon as it says and in the way that it says.
fn prove(checker: &mut Checker, puzzle: &Puzzle) {
    let Puzzle { game, theme, win_in } = puzzle;
    let wins: Vec<_> =
        scores(&mut checker.0, game).into_iter().filter(|scored| scored.1 > 0).collect();
    let [(answer, score)] = wins[..] else { panic!("{puzzle} has {} winning moves", wins.len()) };
    assert_eq!(prospect(game, score), Prospect::Win((*win_in).into()), "{puzzle}");
    let hint = coach::hint(&mut checker.0, game, &Cancel::default()).unwrap();
    checker.reason(game, &hint.reason);
    assert_eq!(hint.column, answer, "{puzzle}");
    assert_eq!(Theme::of(&hint.reason.idea().unwrap().pattern), Some(*theme), "{puzzle}");
}

#[test]
fn every_puzzle_has_exactly_one_winning_move() {
    let mut checker = Checker(Solver::new());
    puzzles::all().iter().for_each(|puzzle| prove(&mut checker, puzzle));
}

#[test]
fn every_line_of_the_file_is_a_puzzle() {
    let printed: Vec<String> = puzzles::all().iter().map(Puzzle::to_string).collect();
    assert_eq!(printed, include_str!("../../assets/puzzles.txt").lines().collect::<Vec<_>>());
}

#[test]
fn there_are_400_or_more_with_mirrors_counted_once() {
    let mut grids = HashSet::new();
    for Puzzle { game, .. } in puzzles::all() {
        let mut mirror = Game::default();
        for played in game.moves() {
            mirror.play(played.cell.column.mirrored()).unwrap();
        }
        assert!(!grids.contains(mirror.grid()) && grids.insert(*game.grid()), "{game} is a repeat");
    }
    assert!(grids.len() >= 400);
}

#[test]
fn they_run_by_theme_from_a_win_in_1_to_a_win_in_8_or_more() {
    let all = puzzles::all();
    assert!(all.is_sorted_by_key(|puzzle| (puzzle.theme, puzzle.win_in)) && Theme::ALL.is_sorted());
    for theme in Theme::ALL {
        assert!(all.iter().filter(|puzzle| puzzle.theme == theme).count() >= 40, "{theme:?}");
        assert!(words::theme_title(theme).len() <= 16 && words::theme_lesson(theme).len() <= 130);
    }
    assert!((1..=8).all(|win_in| all.iter().any(|puzzle| puzzle.win_in == win_in)));
}

#[test]
fn the_daily_puzzle_does_not_repeat_for_months_and_any_day_has_one() {
    let season: HashSet<&Puzzle> = (20_800..20_950).map(puzzles::daily).collect();
    assert_eq!(season.len(), 150);
    for day in [i64::MIN, -1, 0, i64::MAX] {
        assert!((3..=6).contains(&puzzles::daily(day).win_in));
    }
}

#[test]
fn saves_hold_a_puzzle_in_plain_fields() {
    let puzzle: Puzzle = "4455 open-three 2".parse().unwrap();
    let json = r#"{"game":{"first":1,"moves":"4455"},"theme":"open-three","win_in":2}"#;
    assert_eq!(serde_json::to_string(&puzzle).unwrap(), json);
    assert_eq!(serde_json::from_str::<Puzzle>(json).unwrap(), puzzle);
    for theme in Theme::ALL {
        assert_eq!(serde_json::to_value(theme).unwrap(), theme.name());
    }
}

#[test]
fn a_bad_line_names_its_fault() {
    let fault = |line: &str| line.parse::<Puzzle>().unwrap_err();
    assert_eq!(fault("4455 fork"), PuzzleError::Fields);
    assert_eq!(fault("4455 spoon 2").to_string(), "\"spoon\" is not a theme");
    assert_eq!(fault("4455 fork two").to_string(), "\"two\" is not a number of moves");
    assert_eq!(fault("4444444 fork 2").to_string(), "move 7: column 4 is full");
}

#[test]
fn the_miner_finds_sound_puzzles_and_takes_none_twice() {
    let (mut solver, mut miner, cancel) = (Solver::new(), Miner::default(), Cancel::default());
    let levels = [Level::Beginner, Level::Easy, Level::Medium];
    let games: Vec<Game> =
        (0..30).map(|number| coach::sparring_game(&mut solver, levels, number)).collect();
    for game in games.iter().chain(&games) {
        miner.sift(&mut solver, game, &cancel).unwrap();
    }
    let found = miner.finish();
    assert!(!found.is_empty());
    assert_eq!(found.iter().collect::<HashSet<_>>().len(), found.len());
    let mut checker = Checker(solver);
    found.iter().for_each(|puzzle| prove(&mut checker, puzzle));
}

fn missed(moves: &str, player: Player) -> Vec<String> {
    let puzzles = coach::missed_wins(&mut Solver::new(), &game(moves), player, &Cancel::default());
    puzzles.unwrap().iter().map(Puzzle::to_string).collect()
}

#[test]
fn a_missed_win_comes_back_once_and_only_for_its_player() {
    // Player 1 twice passes over the open three in row 1.
    assert_eq!(missed("44554455", Player::One), ["4455 open-three 2"]);
    assert_eq!(missed("44554455", Player::Two), [""; 0]);
}

#[test]
fn a_win_that_was_taken_is_not_a_puzzle() {
    assert_eq!(missed("4455326", Player::One), [""; 0]);
}
