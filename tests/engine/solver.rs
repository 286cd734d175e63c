use std::{fs, num::NonZeroUsize, path::Path, thread};

use connect4::internals::{
    engine::{Cancel, Cancelled, Forecast, Score, Solver},
    rules::{Column, Game, Player, Variant},
};

use crate::sparring::{self, Contender::Plain};

fn game(moves: &str) -> Game {
    moves.parse().unwrap()
}

fn score(solver: &mut Solver, game: &Game) -> i32 {
    solver.score(game, &Cancel::default()).unwrap().value()
}

/// Unfinished games with this many discs, between players who avoid quick losses.
pub fn positions(discs: usize, count: usize) -> impl Iterator<Item = Game> {
    let mut solver = Solver::new();
    let games = (0..).map(move |seed| sparring::play(&mut solver, [Plain(2); 2], seed));
    games.map(move |game| game.prefix(discs)).filter(|game| game.outcome().is_none()).take(count)
}

#[test]
#[ignore = "needs the test sets of Pons and Steininger in ../shared/data/solved"]
fn published_scores_are_matched() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared/data/solved");
    let samples = [
        ("7x6", "end-easy", 500),
        ("7x6", "middle-easy", 500),
        ("7x6", "middle-medium", 200),
        ("7x6", "begin-easy", 50),
        ("7x6", "begin-medium", 20),
        ("7x6", "begin-hard", 2),
        ("9x5", "9x5/endgame-l1", 500),
        ("9x5", "9x5/midgame-l1", 200),
        ("9x5", "9x5/midgame-l2", 50),
        ("10x6", "10x6/endgame-l1", 500),
        ("10x6", "10x6/midgame-l1", 5),
    ];
    let mut solver = Solver::new().without_book();
    for (board, name, count) in samples {
        let variant: Variant = board.parse().unwrap();
        let path = folder.join(name).with_extension("txt");
        let text = fs::read_to_string(&path).unwrap_or_else(|error| panic!("{path:?}: {error}"));
        let lines: Vec<_> = text.lines().flat_map(|line| line.split_once(' ')).collect();
        for &(moves, expected) in &lines[..count] {
            // Pons counts columns from 1, and Steininger from 0.
            let first = if variant.is_classic() { b'1' } else { b'0' };
            let mut game = Game::on(variant, Player::One);
            for digit in moves.bytes() {
                game.play(variant.column((digit - first).into()).unwrap()).unwrap();
            }
            assert_eq!(score(&mut solver, &game).to_string(), expected, "{name}: {moves}");
        }
    }
}

#[test]
fn only_the_centre_wins_the_empty_grid() {
    let mut solver = Solver::new();
    let signs = solver.column_signs(&Game::default(), &Cancel::default()).unwrap();
    assert_eq!(signs, [-1, -1, 0, 1, 0, -1, -1].map(Some));
    assert_eq!(score(&mut solver, &Game::default()), 1);
    assert_eq!(solver.nodes(), 0);
}

#[test]
fn scores_columns_and_signs_agree() {
    let (mut solver, cancel) = (Solver::new(), Cancel::default());
    for game in positions(18, 20).chain(positions(32, 40)) {
        let columns = solver.column_scores(&game, &cancel).unwrap();
        let best = solver.score(&game, &cancel).unwrap();
        assert_eq!(columns.iter().max(), Some(&Some(best)), "{game}");
        assert_eq!(solver.sign(&game, &cancel), Ok(best.value().signum()), "{game}");
        let signs = columns.iter().map(|score| score.map(|score| score.value().signum())).collect();
        assert_eq!(solver.column_signs(&game, &cancel), Ok(signs), "{game}");
        assert_eq!(
            columns.iter().map(Option::is_some).collect::<Vec<_>>(),
            Column::ALL.map(|column| game.after(column).is_ok())
        );
    }
}

#[test]
fn neither_threads_nor_the_table_nor_the_opener_change_a_score() {
    let mut plain = Solver::new();
    let mut cramped = Solver::with_table_bytes(0).without_book();
    let mut threaded = Solver::new().without_book();
    threaded.set_threads(NonZeroUsize::new(3).unwrap());
    for game in positions(12, 15) {
        let expected = score(&mut plain, &game);
        assert_eq!(score(&mut threaded, &game), expected, "{game}");
        assert_eq!(score(&mut cramped, &game.opened_by(Player::Two)), expected, "{game}");
    }
}

#[test]
fn a_finished_game_has_the_score_of_its_end_and_no_columns() {
    let (mut solver, won) = (Solver::new(), game("1212121"));
    let score = solver.score(&won, &Cancel::default()).unwrap();
    assert_eq!(score.value(), -18);
    assert_eq!(score.forecast(&won), Forecast::Win { winner: Player::One, moves: 0 });
    assert_eq!(solver.column_scores(&won, &Cancel::default()), Ok(vec![None; 7]));
}

#[test]
fn a_forecast_counts_the_winners_moves() {
    let forecast =
        |game: &Game| Solver::new().score(game, &Cancel::default()).unwrap().forecast(game);
    let win = |winner, moves| Forecast::Win { winner, moves };
    assert_eq!(forecast(&game("4455")), win(Player::One, 2));
    assert_eq!(forecast(&game("44553")), win(Player::One, 1));
    assert_eq!(forecast(&game("4455").opened_by(Player::Two)), win(Player::Two, 2));
    assert_eq!(Score::DRAW.forecast(&game("3")), Forecast::Draw);
    assert_eq!(Score::new(1001), None);
}

#[test]
fn a_cancelled_search_stops_and_leaves_the_solver_right() {
    for threads in [1, 2] {
        let (mut solver, cancel) = (Solver::new().without_book(), Cancel::default());
        solver.set_threads(NonZeroUsize::new(threads).unwrap());
        let result = thread::scope(|scope| {
            let search = scope.spawn(|| solver.score(&Game::default(), &cancel));
            thread::sleep(std::time::Duration::from_millis(50));
            cancel.cancel();
            search.join().unwrap()
        });
        assert_eq!(result, Err(Cancelled));
        let centre = game("44444433");
        assert_eq!(score(&mut solver, &centre), score(&mut Solver::new(), &centre));
    }
}
