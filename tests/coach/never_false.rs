//! Thousands of seeded positions, and every claim that the coach makes of them.

use std::{collections::BTreeSet, ops::RangeInclusive};

use connect4::internals::{
    coach::{Coach, Grade, Reason, Verdict},
    engine::{Cancel, Solver},
    rules::{Action, Column, Game, Player, Variant},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng, seq::IndexedRandom};

use crate::{board::*, claims::Checker, labels, sentences};

#[test]
fn no_claim_is_false_in_the_middle_or_at_the_end_of_a_game() {
    let seen = check_positions(Variant::CLASSIC, 3000, 16..=41);
    let expected = "Allows Blocks Chain Delays Denies Double Misses OnlySafe Plain Plays Prepares Prevents Squeeze ThrowsAway TooLate Trap Waits Wins";
    assert_eq!(seen, expected.split(' ').map(String::from).collect());
}

#[test]
fn no_claim_is_false_in_the_opening() {
    assert!(check_positions(Variant::CLASSIC, 300, 0..=3).contains("Centre"));
    assert!(check_positions(Variant::CLASSIC, 15, 4..=15).contains("Centre"));
}

/// On a small board the coach knows everything, and so it does on a large one that is nearly full.
#[test]
fn wins_blocks_forks_and_chains_are_explained_on_other_boards() {
    for (variant, count, discs) in [
        ("5x5-connect3", 150, 3..=12),
        ("6x4", 150, 10..=22),
        ("8x8", 200, 46..=58),
        ("9x6-connect5", 200, 40..=50),
        ("5x9-swap", 300, 26..=40),
    ] {
        let seen = check_positions(variant.parse().unwrap(), count, discs);
        for pattern in ["Wins", "Blocks", "Double", "Chain"] {
            assert!(seen.contains(pattern), "{variant}: {seen:?}");
        }
    }
}

/// Checks a verdict and a hint for each position, and returns the kinds of reason that came up.
fn check_positions(variant: Variant, count: u64, discs: RangeInclusive<usize>) -> BTreeSet<String> {
    let (mut solver, mut checker, cancel) =
        (Solver::new(), Checker(Solver::new()), Cancel::default());
    let mut seen = BTreeSet::new();
    for seed in 0..count {
        let mut rng = ChaCha12Rng::seed_from_u64(seed);
        let game = position(variant, rng.random_range(discs.clone()), &mut rng);
        let column = *game.legal_columns().collect::<Vec<_>>().choose(&mut rng).unwrap();
        println!("column {column} after {}", game.to_query());

        let verdict = Coach::new(&mut solver, &cancel).judge(&game, column).unwrap();
        check_verdict(&mut checker, &game, column, &verdict);
        labels::check(&game, &verdict);
        labels::check_task(&verdict);
        sentences::check_verdict(&verdict);
        let hint = Coach::new(&mut solver, &cancel).hint(&game).unwrap();
        assert!(verdict.best_actions.contains(&hint.action));
        assert_eq!(Action::Drop(hint.reason.marks().line[0].cell.column), hint.action);
        sentences::check_hint(&hint);
        let json = serde_json::to_string(&(&verdict, &hint)).unwrap();
        assert_eq!((verdict.clone(), hint.clone()), serde_json::from_str(&json).unwrap());

        for reason in verdict.reason.iter().chain([&hint.reason]) {
            checker.reason(&game, reason);
            seen.insert(kind(reason));
            seen.extend(reason.idea().map(|idea| kind(&idea.pattern)));
        }
    }
    seen
}

/// An unfinished game of `discs` discs. Its players mostly avoid losing at once, as people do.
pub fn position(variant: Variant, discs: usize, rng: &mut ChaCha12Rng) -> Game {
    let mut game = Game::on(variant, *Player::BOTH.choose(rng).unwrap());
    while game.actions().len() < discs {
        let wins = winning_columns(game.grid(), game.to_move());
        let careless = rng.random_bool(0.05);
        let fits = |column: &Column| {
            !wins.contains(column) && (careless || !loses_at_once(&game, *column))
        };
        match game.legal_columns().filter(fits).collect::<Vec<_>>().choose(rng) {
            Some(&column) => game = game.after(column).unwrap(),
            None => {
                game = game.prefix(game.actions().len().saturating_sub(rng.random_range(1..=12)))
            }
        }
    }
    game
}

fn check_verdict(checker: &mut Checker, game: &Game, column: Column, verdict: &Verdict) {
    let scores = scores(&mut checker.0, game);
    let score = scores.iter().find(|scored| scored.0 == column).unwrap().1;
    let best = scores.iter().map(|scored| scored.1).max().unwrap();
    let best_columns: Vec<Action> =
        scores.iter().filter(|scored| scored.1 == best).map(|scored| scored.0.into()).collect();
    assert_eq!(
        (verdict.score.exact().unwrap().value(), verdict.best_score.unwrap().value()),
        (score, best)
    );
    assert_eq!(
        (verdict.prospect, verdict.best_prospect),
        (prospect(game, score), prospect(game, best))
    );
    assert_eq!((verdict.number, &verdict.best_actions), (game.actions().len() + 1, &best_columns));
    labels::check_outlooks(game, &scores);
    let grade = match (best, score) {
        _ if score == best => Grade::Best,
        (1.., ..0) => Grade::Blunder,
        (1.., 0) | (0, ..0) => Grade::Mistake,
        _ => Grade::Good,
    };
    assert_eq!(verdict.grade, grade);
    assert_eq!(
        verdict.better.is_some_and(|better| best_columns.contains(&better)),
        grade != Grade::Best
    );
    assert!(grade == Grade::Best || verdict.reason.is_some());

    let after = game.after(column).unwrap();
    assert_eq!(verdict.reply.is_none(), after.outcome().is_some());
    if let Some(reply) = verdict.reply {
        assert_eq!(checker.score(&after.after(reply).unwrap()), score);
    }
    if let Some(reason) = &verdict.reason {
        let line: Vec<Action> =
            reason.marks().line.iter().map(|played| played.cell.column.into()).collect();
        match reason {
            Reason::Misses { .. } => assert_eq!(Some(line[0]), verdict.better),
            _ => assert!(
                line[0] == column.into()
                    && line.get(1).is_none_or(|&next| Some(next) == verdict.reply)
            ),
        }
    }
}

fn kind(value: &impl std::fmt::Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}
