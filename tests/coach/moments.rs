//! Which moves a review tells of.

use connect4::internals::{
    coach::{self, Coach, Grade, Label, Prospect, Verdict},
    engine::{Cancel, Level, Solver},
    rules::{Outcome, Player},
};

use crate::board::{IN_SIGHT, game, is_won_by};

fn told(moves: &str, learner: Option<Player>) -> String {
    let verdicts = Coach::new(&mut Solver::new(), &Cancel::default()).review(&game(moves)).unwrap();
    let moments = coach::moments(&verdicts, learner).into_iter();
    let told = moments.map(|moment| format!("{} {}", moment.number, moment.label()));
    told.collect::<Vec<_>>().join(", ")
}

#[test]
fn the_simplest_mistake_comes_first_and_the_losing_move_is_told_too() {
    assert_eq!(told("2731435", None), "6 missed-block, 4 off-centre");
    let story = "23 missed-block, 21 allowed-stack, 11 allowed-squeeze";
    assert_eq!(told("444325333543344755562657", None), story);
}

#[test]
fn a_mistake_that_is_made_twice_is_told_once() {
    assert_eq!(told("452512213", None), "8 missed-block");
}

#[test]
fn with_nothing_in_sight_it_is_the_deepest_idea_and_then_the_centre() {
    assert_eq!(told("426742442356261556654522461711177715733", None), "16 wasted-threat");
    assert_eq!(told("21", None), "2 off-centre");
}

#[test]
fn a_winner_sees_where_their_win_began() {
    assert_eq!(told("4455326", Some(Player::One)), "5 best");
    assert_eq!(told("455355363346464", Some(Player::One)), "9 missed-chain, 11 best");
}

#[test]
fn a_game_with_nothing_to_tell_has_no_moments() {
    assert_eq!(told("-", None), "");
    assert_eq!(told("44", None), "");
}

/// How far off the win or loss is that a move gave away, if it is in sight.
fn sight(verdict: &Verdict) -> Option<usize> {
    let win = if let Prospect::Win(moves) = verdict.best_prospect { moves } else { usize::MAX };
    let loss = if let Prospect::Loss(moves) = verdict.prospect { moves } else { usize::MAX };
    Some(win.min(loss))
        .filter(|&moves| moves <= IN_SIGHT && verdict.score.exact() < verdict.best_score)
}

#[test]
fn in_whole_games_the_moments_follow_the_rules() {
    let (mut solver, levels) = (Solver::new(), [Level::Beginner, Level::Easy, Level::Medium]);
    let (mut lost, mut centre) = (0, 0);
    for number in 0..60 {
        let game = coach::sparring_game(&mut solver, levels, number);
        let verdicts = Coach::new(&mut solver, &Cancel::default()).review(&game).unwrap();
        for player in Player::BOTH {
            let moments = coach::moments(&verdicts, Some(player));
            assert!(moments.len() <= 3, "{game}");
            assert!(moments.iter().all(|moment| moment.player == player), "{game}");
            let losing = coach::losing_move(&verdicts).filter(|it| it.player == player);
            let shown = |&moment: &&Verdict| {
                moment.reason.as_ref().unwrap().is_specific() || losing == Some(moment)
            };
            assert!(moments.iter().all(shown), "{game}");

            let own = || verdicts.iter().filter(|verdict| verdict.player == player);
            let mistakes = own().filter(|verdict| verdict.label().is_mistake());
            match mistakes.filter_map(sight).min() {
                Some(simplest) => assert_eq!(sight(moments[0]), Some(simplest), "{game}"),
                None if losing.is_some() => assert_eq!(moments.first().copied(), losing, "{game}"),
                None => assert_eq!(
                    moments.first().and_then(|first| sight(first)).is_some(),
                    own().any(|verdict| sight(verdict).is_some()),
                    "{game}"
                ),
            }
            if is_won_by(&game, player) {
                assert!(moments.iter().any(|moment| moment.grade == Grade::Best), "{game}");
            } else if game.outcome() != Some(Outcome::Draw) {
                assert_eq!(moments, coach::moments(&verdicts, None), "{game}");
                lost += 1;
                centre += usize::from(moments[0].label() == Label::OffCentre);
            }
        }
    }
    assert!(lost >= 50 && centre * 10 <= lost, "{centre} of {lost} open on the centre");
}
