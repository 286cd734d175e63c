//! Where the coach cannot prove everything: what it does say is true, and the rest is left open.

use std::collections::BTreeSet;

use connect4::internals::{
    coach::{self, Claim, Coach, Grade, Label, Outlook, Pattern, Proof, Prospect, Reason, Verdict},
    engine::{Cancel, Score, Solver},
    rules::{Action, Game, Player, Variant},
    session::Seats,
    words::coach as words,
};
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng, seq::IteratorRandom};

use crate::{board::*, claims::Checker, never_false::position, sentences};

fn game(variant: &str, moves: &str) -> Game {
    Game::replay(variant.parse().unwrap(), Player::One, moves).unwrap()
}

fn judged(variant: &str, moves: &str, action: &str) -> (Verdict, String) {
    let action: Action = action.parse().unwrap();
    let verdict = Coach::new(&mut Solver::new(), &Cancel::default())
        .with_budget(2000)
        .judge(&game(variant, moves), action)
        .unwrap();
    let reason = verdict.reason.as_ref().map(|reason| words::reason(reason, &Seats::default()));
    (verdict, reason.unwrap_or_default())
}

/// The boards are so full that another solver knows the truth, but the coach has too few nodes.
#[test]
fn with_too_few_nodes_it_knows_less_and_is_never_wrong() {
    let (mut solver, mut checker, cancel) =
        (Solver::new(), Checker(Solver::new()), Cancel::default());
    let mut grades = BTreeSet::new();
    for seed in 0..240 {
        let mut rng = ChaCha12Rng::seed_from_u64(seed);
        let variant: Variant = ["8x7", "10x5", "9x6-connect5"][seed as usize % 3].parse().unwrap();
        let game = position(variant, variant.cell_count() - rng.random_range(12..=18), &mut rng);
        let action = game.legal_actions().choose(&mut rng).unwrap();
        println!("{action} after {}", game.to_query());
        let mut coach = Coach::new(&mut solver, &cancel).with_budget(rng.random_range(5..60));
        let (verdict, hint) = (coach.judge(&game, action).unwrap(), coach.hint(&game).unwrap());
        grades.insert(format!("{:?}", verdict.grade));

        let scores = scores(&mut checker.0, &game);
        let score_of = |action| scores.iter().find(|it| Action::Drop(it.0) == action).unwrap().1;
        let (score, best) = (score_of(action), scores.iter().map(|it| it.1).max().unwrap());
        assert!((verdict.score.lower.value()..=verdict.score.upper.value()).contains(&score));
        assert!([Prospect::Unknown, prospect(&game, score)].contains(&verdict.prospect));
        assert!([Prospect::Unknown, prospect(&game, best)].contains(&verdict.best_prospect));
        assert!(verdict.best_actions.iter().all(|&action| score_of(action) == best));
        assert_eq!(
            verdict.better.is_some_and(|it| score_of(it) > score),
            verdict.grade.has_better()
        );
        match verdict.grade {
            Grade::Unknown => {
                assert_eq!((verdict.label(), &verdict.reason), (Label::Unknown, &None))
            }
            Grade::Worse => assert!(verdict.is_in_sight()),
            grade => {
                assert_eq!(grade, Grade::new(Score::new(score).unwrap(), Score::new(best).unwrap()))
            }
        }
        for reason in verdict.reason.iter().chain([&hint.reason]) {
            let end = reason.line().iter().fold(game.clone(), |game, &it| game.after(it).unwrap());
            match (reason, reason.idea()) {
                (_, Some(idea)) if idea.shows_a_win() => {
                    let first = score_of(reason.line()[0]);
                    assert!(is_won_by(&end, idea.play.player));
                    assert_eq!(first > 0, idea.play.player == game.to_move());
                }
                (_, Some(idea)) if let Pattern::Plain(claimed) = idea.pattern => {
                    assert_eq!(claimed, prospect(&game, score_of(idea.play.cell.column.into())));
                }
                (Reason::Proved { proof, .. }, _) => {
                    let truth = prospect(&game, score_of(proof.action));
                    let mut others = game.legal_actions().filter(|&it| it != proof.action);
                    assert!(match proof.claim {
                        Claim::WinsNow => truth == Prospect::Win(1),
                        Claim::LosesNow => truth == Prospect::Loss(1),
                        Claim::OthersLose => others.all(|other| score_of(other) < 0),
                        Claim::Worth(claimed) => [Prospect::Unknown, truth].contains(&claimed),
                    });
                }
                _ => {}
            }
        }
        sentences::check_verdict(&verdict);
        sentences::check_hint(&hint);
    }
    assert!(["Best", "Unknown", "Worse"].iter().all(|&it| grades.contains(it)), "{grades:?}");
}

/// Whether `player` has won, or can force a win within `plies` moves of both players.
fn forces_a_win(game: &Game, player: Player, plies: usize) -> bool {
    if game.outcome().is_some() || plies == 0 {
        return is_won_by(game, player);
    }
    let mut results =
        game.legal_actions().map(|it| forces_a_win(&game.after(it).unwrap(), player, plies - 1));
    if game.to_move() == player { results.any(|wins| wins) } else { results.all(|wins| wins) }
}

fn check_proof(game: &Game, proof: &Proof) {
    let (mover, after) = (game.to_move(), game.after(proof.action).unwrap());
    let end = proof.line.iter().fold(game.clone(), |game, &it| game.after(it).unwrap());
    // A win can also end on the loser's pop, one move later.
    let check = |winner, moves: usize, plies: usize| {
        assert!(moves > IN_SIGHT || is_won_by(&end, winner), "{end} does not end in the win");
        assert!(moves > 2 || forces_a_win(&after, winner, plies + 1));
        assert!(moves > 3 || plies < 2 || !forces_a_win(&after, winner, plies - 2));
    };
    match proof.claim {
        Claim::WinsNow => assert!(is_won_by(&after, mover)),
        Claim::LosesNow => assert!(forces_a_win(&after, mover.other(), 1)),
        Claim::Worth(Prospect::Win(moves)) => check(mover, moves, 2 * moves - 2),
        Claim::Worth(Prospect::Loss(moves)) => check(mover.other(), moves, 2 * moves - 1),
        Claim::OthersLose | Claim::Worth(_) => assert!(!forces_a_win(&after, mover.other(), 1)),
    }
}

#[test]
fn in_popout_wins_and_losses_in_sight_are_played_out() {
    let (mut solver, cancel) = (Solver::new(), Cancel::default());
    let mut labels = BTreeSet::new();
    for seed in 0..120 {
        let mut rng = ChaCha12Rng::seed_from_u64(seed);
        let variant = ["4x4-connect3-popout", "5x4-popout-swap"][seed as usize % 2];
        let mut game = game(variant, "-");
        for _ in 0..rng.random_range(1..30) {
            let next = game.legal_actions().map(|it| game.after(it).unwrap());
            game = next.filter(|it| it.outcome().is_none()).choose(&mut rng).unwrap_or(game);
        }
        let action = game.legal_actions().choose(&mut rng).unwrap();
        println!("{action} after {}", game.to_query());
        let verdict =
            Coach::new(&mut solver, &cancel).with_budget(500).judge(&game, action).unwrap();
        labels.insert(verdict.label());
        if let Some(reason) = &verdict.reason {
            let Reason::Proved { proof, .. } = reason else { panic!("a pop can undo {reason:?}") };
            check_proof(&game, proof);
        }
        let wins_now = |action| is_won_by(&game.after(action).unwrap(), game.to_move());
        let missed = game.legal_actions().any(wins_now) && !wins_now(action);
        assert_eq!(verdict.label() == Label::MissedWin, missed);
        assert_eq!(Outlook::new(&game, action, None) == Some(Outlook::WinsNow), wins_now(action));
        sentences::check_verdict(&verdict);
    }
    for label in [Label::MissedWin, Label::MissedForcedWin, Label::AllowedForcedWin, Label::Best] {
        assert!(labels.contains(&label), "{labels:?}");
    }
}

#[test]
fn a_pop_and_the_swap_are_named_in_words() {
    let (missed, reason) = judged("popout", "4441122337", "7");
    assert_eq!(
        (missed.label(), reason.as_str()),
        (Label::MissedWin, "Pulling a disc out of column 4 wins the game.")
    );
    let (swap, reason) = judged("little-swap", "3", "s");
    assert_eq!(swap.grade, Grade::Best);
    assert!(reason.starts_with("Taking the first disc wins in"), "{reason}");
}

#[test]
fn on_a_large_board_the_opening_is_too_early_to_tell_but_a_missed_block_is_not() {
    let (opening, _) = judged("wide", "55", "4");
    assert_eq!(
        (words::label(opening.label()).as_str(), opening.better),
        ("Too early to tell", None)
    );
    assert_eq!(coach::accuracy([&opening], Player::One), None);

    let (missed, reason) = judged("five", "1122334", "9");
    assert_eq!((missed.label(), missed.best_prospect), (Label::MissedBlock, Prospect::Unknown));
    assert_eq!(reason, "Column 9 loses at once. Taking column 5 first was better.");
    let (block, reason) = judged("five", "1122334", "5");
    assert_eq!((block.label(), reason.as_str()), (Label::Best, "Column 5 blocks a winning line."));
}
