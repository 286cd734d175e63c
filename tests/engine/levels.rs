use connect4::internals::{
    engine::{
        Cancel,
        Level::{self, *},
        Score, Solver, Strength, choose_move,
    },
    rules::{Column, Game, Outcome, Player, Variant},
};
use rand::{SeedableRng, rngs::ChaCha12Rng};

use crate::{
    solver::positions,
    sparring::{
        self,
        Contender::{Blocker, Computer, Matching, Plain},
        dice,
    },
};

fn choose(solver: &mut Solver, game: &Game, level: Level, seed: u64) -> Column {
    Computer(level).choose(solver, game, &mut dice(seed)).unwrap().column().unwrap()
}

/// The score of the move that `level` plays, and the best there is.
fn played_and_best(solver: &mut Solver, game: &Game, level: Level) -> [Score; 2] {
    let scores = solver.column_scores(game, &Cancel::default()).unwrap();
    [scores[choose(solver, game, level, 1).index()], scores.into_iter().max().flatten()]
        .map(Option::unwrap)
}

#[test]
fn each_level_beats_the_one_below() {
    let solver = &mut Solver::new();
    for (&[weaker, stronger], games) in Level::ALL.array_windows().zip([200, 200, 40, 20, 10]) {
        let score = sparring::score(
            Variant::CLASSIC,
            solver,
            [Computer(stronger), Computer(weaker)],
            games,
        );
        assert!(score >= 65.0, "{stronger} takes {score}% from {weaker}");
    }
}

#[test]
fn beginner_and_medium_match_their_yardsticks() {
    let solver = &mut Solver::new();
    let beginner = sparring::score(Variant::CLASSIC, solver, [Computer(Beginner), Blocker], 1000);
    assert!(beginner < 40.0, "{beginner}");
    let medium = sparring::score(Variant::CLASSIC, solver, [Computer(Medium), Plain(4)], 100);
    assert!((38.0..=62.0).contains(&medium), "{medium}");
}

#[test]
fn a_memorised_line_seldom_wins() {
    for (level, lines, seeds) in [(Medium, 6, 40), (Hard, 2, 20), (Expert, 1, 14)] {
        let lost = sparring::worst_memorised_loss(&mut Solver::new(), level, lines, seeds);
        assert!(lost <= 15.0, "{level} loses {lost}%");
    }
}

#[test]
fn the_first_three_moves_of_each_side_favour_the_middle_and_still_vary() {
    let solver = &mut Solver::new();
    let levels = [(Easy, 60.0, 400), (Medium, 80.0, 200), (Hard, 90.0, 60), (Expert, 95.0, 20)];
    for (level, least, games) in levels {
        for (disc, shares) in sparring::openings::<6>(solver, level, games).iter().enumerate() {
            let middle = &shares[2..5];
            assert!(middle.iter().sum::<f64>() >= least, "{level}, disc {disc}: {shares:?}");
            assert!(middle.iter().all(|&share| share < 80.0), "{level}, disc {disc}: {shares:?}");
        }
    }
}

#[test]
fn match_me_takes_about_half_the_points_from_anyone() {
    let solver = &mut Solver::new();
    for rival in [Blocker, Computer(Easy), Computer(Medium), Computer(Hard)] {
        let score = sparring::matched_score(solver, rival, 40);
        assert!((40.0..=60.0).contains(&score), "{score}% from {rival}");
    }
}

#[test]
fn a_strength_moves_in_small_steps_and_stays_on_the_ladder() {
    let [won, lost] = Player::BOTH.map(Outcome::Win);
    let after = |strength: Strength, outcome| strength.after(outcome, Player::One);
    let start = Strength::default();
    assert!(after(start, won) < start && start < after(start, lost));
    assert_eq!(after(start, lost).nearest_level(), start.nearest_level());
    assert_eq!(after(start, Outcome::Draw), start);
    assert_eq!(after(Strength::of(Beginner), won), Strength::of(Beginner));
    assert_eq!(after(Strength::of(Perfect), lost), Strength::of(Perfect));
    assert_eq!(serde_json::from_str::<Strength>("500").unwrap(), Strength::of(Perfect));
    let refusal = serde_json::from_str::<Strength>("501").unwrap_err().to_string();
    assert!(refusal.starts_with("a strength is from 0 to 500, not 501"), "{refusal}");
}

#[test]
fn the_strength_of_a_level_plays_as_that_level() {
    let solver = &mut Solver::new();
    for level in [Beginner, Medium, Perfect] {
        let [matched, plain] = [Matching(Strength::of(level)), Computer(level)]
            .map(|player| sparring::play(solver, [player, Blocker], 3));
        assert_eq!(matched, plain);
    }
}

/// A release of `rand` that drew other numbers would change every `--seed`.
#[test]
fn these_seeds_keep_their_games() {
    let solver = &mut Solver::new();
    let games = Level::ALL.map(|level| {
        let (mut game, mut rng) = (Game::default(), ChaCha12Rng::seed_from_u64(1));
        while let Some(column) = choose_move(solver, &game, level, &mut rng, &Cancel::default()) {
            game.play(column).unwrap();
        }
        game.to_string()
    });
    assert_eq!(
        games,
        [
            "56555553176336413463464",
            "5647324267446466212747",
            "564444642372735113",
            "534334437655553712242256366662111177217744",
            "3543434435514553141152223676211227766",
            "44444333336766111164635562555511772222277"
        ]
    );
}

#[test]
fn every_level_takes_a_win_in_one() {
    let solver = &mut Solver::new();
    for seed in 0..100 {
        let mut game = sparring::play(solver, [Blocker; 2], seed);
        if game.winning_lines().next().is_some() && game.undo().is_some() {
            for level in Level::ALL {
                let column = choose(solver, &game, level, seed);
                assert!(sparring::makes_line(&game, column, game.to_move()), "{level} in {game}");
            }
        }
    }
}

#[test]
fn perfect_plays_a_move_of_the_best_score() {
    let solver = &mut Solver::new();
    for game in [3, 6, 15, 20, 27, 38].into_iter().flat_map(|discs| positions(discs, 10)) {
        let [played, best] = played_and_best(solver, &game, Perfect);
        assert_eq!(played, best, "{game}");
    }
}

#[test]
fn the_higher_levels_resist_as_long_as_they_can() {
    let (solver, mut lost) = (&mut Solver::new(), 0);
    for game in positions(18, 40).chain(positions(25, 40)) {
        if solver.sign(&game, &Cancel::default()) == Ok(-1) {
            lost += 1;
            for level in [Hard, Expert, Perfect] {
                let [played, best] = played_and_best(solver, &game, level);
                assert_eq!(played, best, "{level} in {game}");
            }
        }
    }
    assert!(lost >= 10);
}

#[test]
fn weak_levels_block_a_column_more_often_than_a_row_and_a_row_than_a_diagonal() {
    let solver = &mut Solver::new();
    for level in [Beginner, Easy] {
        let blocks = [("17171", 1), ("17273", 4), ("12234334647", 4)].map(|(moves, block)| {
            let game: Game = moves.parse().unwrap();
            (0..1000).filter(|&seed| choose(solver, &game, level, seed).number() == block).count()
        });
        assert!(blocks[0] > blocks[1] && blocks[1] > blocks[2], "{level}: {blocks:?}");
    }
}

#[test]
fn a_seed_gives_the_same_game_whatever_the_solver_remembers() {
    let used = &mut Solver::new();
    for level in Level::ALL {
        let players = [Computer(level), Computer(Hard)];
        let game = sparring::play(used, players, 7);
        assert_eq!(sparring::play(used, players, 7), game);
        assert_eq!(sparring::play(&mut Solver::with_table_bytes(0), players, 7), game);
        assert_ne!(sparring::play(used, players, 8), game);
    }
}

#[test]
fn there_is_no_move_in_a_finished_game_or_after_cancelling() {
    let (solver, cancelled) = (&mut Solver::new(), Cancel::default());
    cancelled.cancel();
    for level in Level::ALL {
        assert_eq!(Computer(level).choose(solver, &"1212121".parse().unwrap(), &mut dice(0)), None);
        assert_eq!(choose_move(solver, &Game::default(), level, &mut dice(0), &cancelled), None);
    }
}

#[test]
fn a_level_is_read_from_its_name() {
    for level in Level::ALL {
        assert_eq!(level.to_string().to_uppercase().parse(), Ok(level));
    }
    assert!("grandmaster".parse::<Level>().is_err());
}
