//! What a review says of strong games: the losing move, the gap that won, and a fair accuracy.

use connect4::internals::{
    coach::{self, Coach, DecidingGap, Finale, Label, Verdict},
    engine::{Cancel, Level, Solver},
    rules::{Action, Game, Outcome, Player},
    session::Seats,
    words::coach::{self as words, Voice},
};

use crate::board::*;

fn review(solver: &mut Solver, game: &Game) -> Vec<Verdict> {
    Coach::new(solver, &Cancel::default()).review(game).unwrap()
}

/// Checks each sentence against the board, with none of the coach's code.
fn check_gap(game: &Game, gap: &DecidingGap) {
    let (winner, cell) = (gap.threat.owner, gap.threat.gap);
    assert_eq!(
        (game.outcome(), game.last_move().unwrap().cell),
        (Some(Outcome::Win(winner)), cell)
    );
    let waits = |discs| completes_a_line(game.prefix(discs).grid(), winner, cell);
    assert!(waits(gap.number) && !waits(gap.number - 1), "{game}");

    let is_odd = cell.row.number() % 2 == 1;
    let rows_owner = if is_odd { game.first() } else { game.first().other() };
    let name = |player| Voice::new(&Seats::default(), None).colour(player);
    let said = words::deciding_gap(gap, Voice::new(&Seats::default(), None));
    let (number, column, row, parity) =
        (gap.number, cell.column, cell.row, if is_odd { "odd" } else { "even" });
    let start = format!(
        "Move {number} made it, in column {column}, row {row}. The {parity} rows are {}’s.",
        name(rows_owner)
    );
    assert!(
        said.starts_with(&start) && said[start.len()..].contains(&name(winner.other())),
        "{said}"
    );

    match &gap.finale {
        Finale::Forced => {
            assert!(
                winning_columns(game.prefix(game.moves().len() - 2).grid(), winner)
                    .contains(&cell.column),
                "{game}"
            );
        }
        Finale::OutOfMoves(line) => {
            let play = |line: &[Action]| {
                line.iter().fold(game.prefix(gap.number), |it, &action| it.after(action).unwrap())
            };
            let (stuck, end) = (play(&line[..line.len() - 2]), play(line));
            assert!(
                has_no_safe_move(&stuck) && winning_columns(stuck.grid(), winner).is_empty(),
                "{game}"
            );
            assert_eq!(
                (end.outcome(), end.last_move().unwrap().cell),
                (Some(Outcome::Win(winner)), cell)
            );
        }
    }
}

#[test]
fn a_lost_game_names_its_losing_move_and_no_claim_about_its_gap_is_false() {
    let (solver, cancel) = (&mut Solver::new(), Cancel::default());
    let (mut lost, mut gaps) = (0, 0);
    for number in 0..36 {
        let game =
            coach::sparring_game(solver, [Level::Medium, Level::Hard, Level::Expert], number);
        let Some(Outcome::Win(winner)) = game.outcome() else { continue };
        let verdicts = review(solver, &game);
        let mut is_won = |discs| {
            let position = game.prefix(discs);
            solver.sign(&position, &cancel).unwrap()
                == if position.to_move() == winner { 1 } else { -1 }
        };
        let losing = (1..game.moves().len()).rev().find(|&number| !is_won(number - 1));
        let moments = coach::moments(&verdicts, None);
        assert_eq!(coach::losing_move(&verdicts).map(|it| it.number), losing, "{game}");
        assert!(
            moments.len() <= 3
                && losing.is_none_or(|number| moments.iter().any(|it| it.number == number)),
            "{game}"
        );
        assert!(
            losing.is_none() || coach::accuracy(&verdicts, winner.other()) < Some(88),
            "{game}"
        );

        for verdict in verdicts.iter().filter(|verdict| verdict.label() == Label::OffCentre) {
            let off_centre = |column: usize| column.abs_diff(3);
            let played = off_centre(verdict.action.column().unwrap().index());
            let signs = solver.column_signs(&game.prefix(verdict.number - 1), &cancel).unwrap();
            let own = signs[verdict.action.column().unwrap().index()];
            assert!(
                (0..7).all(|column| off_centre(column) < played || signs[column] <= own),
                "{game}"
            );
        }
        lost += 1;
        gaps += DecidingGap::of(&game).map(|gap| check_gap(&game, &gap)).iter().count();
    }
    assert!(2 * gaps > lost, "{gaps} of {lost}");
}

#[test]
fn the_centre_is_not_blamed_where_a_wider_column_wins() {
    let verdicts = review(&mut Solver::new(), &game("44435"));
    let reason = words::reason(
        verdicts[4].reason.as_ref().unwrap(),
        Voice::new(&Seats::default(), Some(Player::One)),
    );
    assert_eq!(verdicts[4].label(), Label::OpeningMistake);
    assert!(!reason.contains("central"), "{reason}");
}
