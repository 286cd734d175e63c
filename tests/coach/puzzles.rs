//! The built-in puzzles, the daily one, and a player's own.

use std::collections::HashSet;

use connect4::internals::{
    coach::{
        self, Coach, Label, Prospect,
        puzzles::{
            self, Listing, Miner, Puzzle, PuzzleError, PuzzleKind, PuzzleTheme, Study, Subject,
        },
    },
    engine::{Cancel, Level, Solver},
    rules::{Column, Game, Player, Variant},
};
use jiff::{
    ToSpan,
    civil::{Date, date},
};

use crate::{board::*, claims::Checker};

fn prove(checker: &mut Checker, puzzle: &Puzzle) {
    match puzzle.theme.kind() {
        PuzzleKind::Win => prove_win(checker, puzzle),
        PuzzleKind::Defend => prove_defence(checker, puzzle),
    }
}

/// The columns that lead to `sign` or better: 1 for a win, 0 for a draw.
fn columns_reaching(checker: &mut Checker, game: &Game, sign: i32) -> Vec<Column> {
    let signs = checker.0.column_signs(game, &Cancel::default()).unwrap();
    game.legal_columns().filter(|column| signs[column.index()] >= Some(sign)).collect()
}

/// It has one winning move, which wins as soon as it says and in the way that it says.
fn prove_win(checker: &mut Checker, puzzle: &Puzzle) {
    let Puzzle { game, theme, win_in } = puzzle;
    assert_eq!(prospect(game, checker.score(game)), Prospect::Win((*win_in).into()), "{puzzle}");
    let hint = Coach::new(&mut checker.0, &Cancel::default()).hint(game).unwrap();
    checker.reason(game, &hint.reason);
    assert_eq!(columns_reaching(checker, game, 1), [hint.action.column().unwrap()], "{puzzle}");
    assert_eq!(PuzzleTheme::of(&hint.reason.idea().unwrap().pattern), Some(*theme), "{puzzle}");
}

/// One move does not lose, and the slowest loss of the others is as long as it says.
fn prove_defence(checker: &mut Checker, puzzle: &Puzzle) {
    let Puzzle { game, theme, win_in } = puzzle;
    let [answer] = columns_reaching(checker, game, 0)[..] else { panic!("{puzzle}") };
    let wrong = game.legal_columns().filter(|&column| column != answer);
    let best_wrong = wrong.map(|column| -checker.score(&game.after(column).unwrap())).max();
    assert_eq!(prospect(game, best_wrong.unwrap()), Prospect::Loss((*win_in).into()), "{puzzle}");
    let threats = winning_columns(game.grid(), game.to_move().other());
    assert_eq!(threats == [answer], *theme == PuzzleTheme::Block, "{puzzle}");
}

#[test]
fn every_puzzle_has_exactly_one_answer() {
    let mut checker = Checker(Solver::new());
    puzzles::all().iter().for_each(|listing| prove(&mut checker, &listing.puzzle()));
}

#[test]
fn every_line_of_the_file_is_a_puzzle() {
    let print = |listing: &Listing| format!("{} {}", listing.puzzle(), listing.difficulty);
    let printed: Vec<String> = puzzles::all().iter().map(print).collect();
    assert_eq!(printed, include_str!("../../assets/puzzles.txt").lines().collect::<Vec<_>>());
}

#[test]
fn there_are_2000_with_mirrors_counted_once_and_600_are_defences() {
    let mut grids = HashSet::new();
    for Listing { moves, .. } in puzzles::all() {
        let (game, mut mirror) = (game(moves), Game::default());
        for played in game.moves() {
            mirror.play(Variant::CLASSIC.mirror(played.cell.column)).unwrap();
        }
        assert!(!grids.contains(mirror.grid()) && grids.insert(*game.grid()), "{game} is a repeat");
    }
    assert!(grids.len() >= 2000);
    assert!(
        puzzles::all().iter().filter(|it| it.theme.kind() == PuzzleKind::Defend).count() >= 600
    );
}

#[test]
fn deeper_puzzles_are_estimated_to_be_harder() {
    let mean = |theme, win_in| {
        let alike = puzzles::all().iter().filter(|it| (it.theme, it.win_in) == (theme, win_in));
        let difficulties: Vec<usize> = alike.map(|it| it.difficulty.into()).collect();
        difficulties.iter().sum::<usize>() / difficulties.len()
    };
    let wins = [
        (PuzzleTheme::Four, 1),
        (PuzzleTheme::Fork, 2),
        (PuzzleTheme::Chain, 3),
        (PuzzleTheme::Chain, 5),
    ];
    let defences = [(PuzzleTheme::Block, 1), (PuzzleTheme::Defence, 2), (PuzzleTheme::Defence, 4)];
    for kinds in [&wins[..], &defences] {
        let means: Vec<usize> = kinds.iter().map(|&(theme, win_in)| mean(theme, win_in)).collect();
        assert!(means.is_sorted_by(|easier, harder| easier + 50 < *harder), "{means:?}");
    }
}

#[test]
fn the_listed_difficulties_are_those_of_the_levels_as_they_are() {
    let solver = &mut Solver::new();
    for listing in puzzles::all().iter().step_by(100) {
        let estimate = puzzles::estimate(solver, &listing.puzzle(), &Cancel::default());
        assert_eq!(estimate, Ok(listing.difficulty), "{}", listing.moves);
    }
}

#[test]
fn the_daily_puzzle_does_not_repeat_for_two_years_and_any_day_has_one() {
    let days = date(2026, 12, 1).series(1.day()).take(2 * 366);
    assert_eq!(days.map(puzzles::daily).collect::<HashSet<_>>().len(), 2 * 366);
    for day in [Date::MIN, Date::ZERO, Date::MAX] {
        assert!((3..=6).contains(&puzzles::daily(day).win_in));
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
fn the_miner_finds_sound_puzzles_of_both_kinds_and_takes_none_twice() {
    let (mut solver, mut miner, cancel) = (Solver::new(), Miner::default(), Cancel::default());
    let levels = [Level::Beginner, Level::Easy, Level::Medium];
    let games: Vec<Game> =
        (0..30).map(|number| coach::sparring_game(&mut solver, levels, number)).collect();
    for game in games.iter().chain(&games) {
        miner.sift(&mut solver, game, &cancel).unwrap();
    }
    let found = miner.finish();
    for kind in [PuzzleKind::Win, PuzzleKind::Defend] {
        assert!(found.iter().any(|puzzle| puzzle.theme.kind() == kind));
    }
    assert_eq!(found.iter().collect::<HashSet<_>>().len(), found.len());
    let mut checker = Checker(solver);
    found.iter().for_each(|puzzle| prove(&mut checker, puzzle));
}

fn study(moves: &str, set_up: usize, people: &[Player]) -> Study {
    let subject = Subject { game: game(moves), set_up, people: people.to_vec() };
    subject.study(&mut Solver::new(), &Cancel::default()).unwrap()
}

fn missed(moves: &str, set_up: usize, people: &[Player]) -> Vec<String> {
    study(moves, set_up, people).puzzles.iter().map(Puzzle::to_string).collect()
}

#[test]
fn a_missed_win_comes_back_once_and_only_for_its_player() {
    // Player 1 twice passes over the open three in row 1.
    assert_eq!(missed("44554455", 0, &[Player::One]), ["4455 open-three 2"]);
    assert_eq!(missed("44554455", 0, &[Player::Two]), [""; 0]);
}

#[test]
fn a_missed_block_comes_back_unless_it_was_too_late() {
    assert_eq!(missed("1717161", 0, &Player::BOTH), ["17171 block 1"]);
    assert_eq!(missed("4455316", 0, &Player::BOTH), [""; 0]);
    assert!(study("1717161", 0, &[Player::Two]).mistakes.contains(&Label::MissedBlock));
}

#[test]
fn moves_that_were_set_up_are_nobodys_mistakes() {
    assert_eq!(missed("44554455", 6, &[Player::One]), ["445544 open-three 2"]);
    let pasted = study("1717161", 6, &[Player::Two, Player::One]);
    assert_eq!(
        pasted,
        Study { puzzles: Vec::new(), accuracy: None, mistakes: Vec::new(), missed_opening: None }
    );
}
