//! Which move a review opens on.

use connect4::{
    coach::{Grade, Prospect, Verdict, turning_point},
    engine::Score,
    rules::{Game, Move, Player},
};

use crate::board::column;

use Prospect::{Draw, Loss, Win};

/// A game that player 1 opened, as each move's best prospect and the one that it got.
fn verdicts(moves: &[(Prospect, Prospect)]) -> Vec<Verdict> {
    let cell = Game::default().landing_cell(column(4)).unwrap();
    let score = |prospect| match prospect {
        Win(moves) => Score::new(20 - moves.max(2) as i32).unwrap(),
        Draw => Score::DRAW,
        Loss(moves) => -Score::new(20 - moves.max(2) as i32).unwrap(),
    };
    let verdict = |(player, &(best_prospect, prospect))| Verdict {
        played: Move { player, cell },
        score: score(prospect),
        best_score: score(best_prospect),
        prospect,
        best_prospect,
        best_columns: Vec::new(),
        grade: Grade::new(score(prospect), score(best_prospect)),
        reason: None,
        better: None,
        reply: None,
    };
    Player::BOTH.into_iter().cycle().zip(moves).map(verdict).collect()
}

const LEARNER: Option<Player> = Some(Player::One);

#[test]
fn a_missed_win_in_2_comes_before_slips_that_nobody_could_see() {
    let game = verdicts(&[
        (Win(19), Loss(19)),
        (Win(19), Loss(2)),
        (Win(2), Draw),
        (Draw, Draw),
        (Draw, Loss(12)),
        (Win(12), Win(12)),
    ]);
    assert_eq!(turning_point(&game, LEARNER), Some(2));
    assert_eq!(turning_point(&game, None), Some(2));
}

#[test]
fn with_nothing_in_sight_it_is_the_losers_last_error() {
    let game = verdicts(&[
        (Win(19), Loss(19)),
        (Win(19), Loss(15)),
        (Win(15), Loss(14)),
        (Win(14), Win(14)),
    ]);
    assert_eq!(turning_point(&game, LEARNER), Some(2));
}

#[test]
fn a_learner_who_won_sees_their_own_plain_miss_or_else_where_the_computer_went_wrong() {
    let game = |missed| verdicts(&[(Win(missed), Draw), (Draw, Loss(9)), (Win(9), Win(9))]);
    assert_eq!(turning_point(&game(3), LEARNER), Some(0));
    assert_eq!(turning_point(&game(15), LEARNER), Some(1));
    assert_eq!(turning_point(&game(3), None), Some(1));
}

#[test]
fn in_a_draw_the_learners_error_comes_before_the_computers() {
    let game = verdicts(&[(Win(15), Loss(15)), (Win(15), Draw), (Draw, Draw)]);
    assert_eq!(turning_point(&game, LEARNER), Some(0));
    assert_eq!(turning_point(&game, None), Some(1));
}

#[test]
fn a_game_lost_from_the_start_opens_where_the_defence_gave_most_away() {
    let game = verdicts(&[
        (Loss(18), Loss(16)),
        (Win(16), Win(16)),
        (Loss(15), Loss(3)),
        (Win(3), Win(3)),
    ]);
    assert_eq!(turning_point(&game, LEARNER), Some(2));
}

#[test]
fn a_flawless_or_empty_game_has_none() {
    assert_eq!(turning_point(&verdicts(&[(Win(9), Win(9)), (Loss(8), Loss(8))]), LEARNER), None);
    assert_eq!(turning_point(&[], None), None);
}
