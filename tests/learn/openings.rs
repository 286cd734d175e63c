//! The repertoire against the solver, and a week with the trainer.

use std::collections::HashSet;

use connect4::internals::{
    coach::openings::{self, OpeningLine, PositionKey, Side, repertoire_move},
    engine::{Cancel, Level, Solver},
    rules::{Column, Game, Player},
    session::{
        Controller, DrillCommand, DrillState, PlayCommand, SessionCommand, progress::ChosenLine,
    },
};
use jiff::ToSpan;

use crate::{
    learner::Learner,
    pupil::{Knowledge, Pupil},
};

#[test]
fn every_move_keeps_the_best_result_and_no_position_comes_twice() {
    let (mut solver, cancel, mut seen) = (Solver::new(), Cancel::default(), HashSet::new());
    for entry in openings::entries() {
        let after = entry.game();
        let before = after.prefix(after.moves().len() - 1);
        let [had, kept] = [&before, &after].map(|game| solver.sign(game, &cancel).unwrap());
        assert!(had == -kept && (kept == -1 || entry.side() == Side::Second), "{after}");
        assert!(seen.insert(PositionKey::of(&before)), "{after}");
        assert!(OpeningLine::through(&before).is_some(), "{after} is in no line");
    }
    assert!(openings::entries().filter(|entry| entry.side() == Side::First).count() <= 300);
    for column in Column::ALL {
        let answered = Game::default().after(Column::CENTRE).unwrap().after(column).unwrap();
        assert!(
            repertoire_move(&answered).is_some()
                && repertoire_move(&Game::default().after(column).unwrap()).is_some()
        );
    }
}

#[test]
fn a_pupil_who_knows_it_beats_stronger_players() {
    let play = |level, rival| {
        Pupil { level, side: Side::First, knowledge: Knowledge::Repertoire }.play(
            &mut Solver::new(),
            rival,
            30,
        )
    };
    assert!(play(Level::Hard, Level::Expert).points >= 50.0);
    assert!(play(Level::Expert, Level::Perfect).wins >= 50.0);
    let untaught = Pupil { level: Level::Expert, side: Side::First, knowledge: Knowledge::Nothing };
    assert!(untaught.play(&mut Solver::new(), Level::Perfect, 10).wins < 50.0);
}

impl Learner {
    fn open_line(&mut self, side: Side) -> ChosenLine {
        let chosen = self.progress.next_line(side, self.now.date()).unwrap();
        self.apply(SessionCommand::OpenLine(chosen));
        chosen
    }

    fn recite(&mut self) -> &mut Self {
        while let Some(column) = self.session.drill().unwrap().column_in_line() {
            self.drop(column);
        }
        assert_eq!(self.status().headline, "Line done!");
        self
    }

    fn lines_due(&self) -> Vec<OpeningLine> {
        self.progress.lines_due(Side::First, self.now.date())
    }
}

#[test]
fn a_week_brings_four_new_lines_a_day_and_the_old_ones_less_and_less() {
    let (mut learner, mut days_of_first_line) = (Learner::new(), Vec::new());
    for day in 0..7 {
        let mut new_lines = 0;
        while !learner.lines_due().is_empty() {
            let chosen = learner.open_line(Side::First);
            new_lines += usize::from(chosen.is_new());
            days_of_first_line.extend((chosen.line == OpeningLine::all()[0]).then_some(day));
            learner.recite();
        }
        assert_eq!(new_lines, 4, "day {day}");
        learner.now += 1.day();
    }
    assert!(
        days_of_first_line.starts_with(&[0, 1]) && (3..6).contains(&days_of_first_line.len()),
        "{days_of_first_line:?}"
    );
    assert_eq!(learner.progress.lines_known(Side::First), 24);
}

#[test]
fn a_new_move_is_shown_and_one_that_has_been_met_is_asked_for() {
    let mut learner = Learner::new();
    let chosen = learner.open_line(Side::First);
    assert_eq!(
        (learner.status().headline.as_str(), learner.session.foreseen().len()),
        ("New: play column 4", 1)
    );
    learner.recite().now += 1.day();
    assert_eq!(learner.open_line(Side::First).line, chosen.line);
    assert_eq!(
        (learner.status().headline.as_str(), learner.session.foreseen().len()),
        ("What is your move?", 0)
    );
    assert!(matches!(learner.play("1").session.drill_state(), Some(DrillState::Wrong(_))));
    learner.apply(SessionCommand::Undo).recite();
    assert_eq!(learner.progress.lines_known(Side::First), 0);
}

#[test]
fn every_line_can_be_played_either_way_round() {
    let mut learner = Learner::new();
    for (&line, is_mirrored) in OpeningLine::all().iter().zip([false, true].into_iter().cycle()) {
        let chosen = ChosenLine { line, is_mirrored, familiar_discs: 0 };
        assert_eq!(
            *learner.apply(SessionCommand::OpenLine(chosen)).recite().session.game(),
            chosen.game()
        );
    }
}

#[test]
fn a_line_that_went_wrong_in_a_real_game_comes_first() {
    let mut learner = Learner::new();
    learner
        .apply(PlayCommand::SetOpponent(Controller::Person))
        .play("424141")
        .apply(PlayCommand::Reset);
    let missed = OpeningLine::through(&"42".parse().unwrap()).unwrap();
    assert_eq!(learner.lines_due()[0], missed);
    let game = "464".parse().unwrap();
    let chosen = learner.progress.line_to_learn(&game, Player::One).unwrap();
    assert_eq!((chosen.line, chosen.game().prefix(2)), (missed, game.prefix(2)));
    learner.apply(SessionCommand::OpenLine(chosen)).recite();
    assert!(!learner.lines_due().contains(&missed));
}

#[test]
fn explore_gives_each_columns_result_and_leads_back() {
    let mut learner = Learner::new();
    learner.open_line(Side::Second);
    let before = learner.session.game().clone();
    learner.apply(DrillCommand::Explore).play("1");
    assert!(Column::ALL.iter().all(|&column| learner.session.outlook(column).is_some()));
    assert_eq!(*learner.apply(SessionCommand::Leave).session.game(), before);
}
