//! Labels, accuracy and the row above the board, checked by playing discs.

use connect4::internals::{
    coach::{self, Coach, Grade, Label, Motif, Outlook, Prospect, Task, Verdict},
    engine::{Cancel, Score, ScoreRange, Solver},
    rules::{Column, Game, Player},
    words::coach as words,
};

use crate::board::*;

/// What the label says is so, and so is the headline that follows from it.
pub fn check(before: &Game, verdict: &Verdict) {
    let (column, label) = (verdict.action.column().unwrap(), verdict.label());
    let wins = winning_columns(before.grid(), before.to_move());
    let threats = winning_columns(before.grid(), before.to_move().other());
    let needless_loss = loses_at_once(before, column) && !has_no_safe_move(before);
    let glaring = match () {
        _ if wins.contains(&column) => None,
        _ if !wins.is_empty() => Some(Label::MissedWin),
        _ if needless_loss && !threats.is_empty() => Some(Label::MissedBlock),
        _ => needless_loss.then_some(Label::UnderThreat),
    };
    assert_eq!(Some(label).filter(|&label| label <= Label::UnderThreat), glaring);
    assert_eq!(label == Label::Best, verdict.grade == Grade::Best);

    let could_win = matches!(verdict.best_prospect, Prospect::Win(_));
    let loses = matches!(verdict.prospect, Prospect::Loss(_));
    let in_sight = matches!(verdict.best_prospect, Prospect::Win(..=IN_SIGHT))
        || matches!(verdict.prospect, Prospect::Loss(..=IN_SIGHT));
    let keeps_result = verdict.grade == Grade::Good;
    assert!(
        match label {
            Label::Missed(Motif::Threat) | Label::Allowed(Motif::Threat) => !in_sight,
            Label::Missed(_) => could_win,
            Label::Allowed(_) => loses,
            Label::OffCentre | Label::Slip => !keeps_result && !in_sight,
            Label::SlowerWin => keeps_result && in_sight && could_win,
            Label::FasterLoss => keeps_result && in_sight && loses,
            Label::Good => keeps_result && !in_sight,
            _ => true,
        },
        "{label}"
    );
}

/// The task refuses the move that was played, and accepts every best one.
pub fn check_task(verdict: &Verdict) {
    let Some(task) = verdict.task() else { return assert_eq!(verdict.grade, Grade::Best) };
    let best = verdict.best_prospect;
    assert!(task.accepts(best, best) && !task.accepts(verdict.prospect, best), "{task:?}");
    match task {
        Task::Win(moves) => assert_eq!(best, Prospect::Win(moves)),
        Task::KeepWin => assert!(matches!(best, Prospect::Win(_))),
        Task::HoldDraw => assert_eq!(best, Prospect::Draw),
        Task::HoldOut => assert!(matches!(best, Prospect::Loss(..=IN_SIGHT))),
        Task::Stop(motif) => assert_ne!(motif, Motif::Threat),
        Task::Block | Task::PlaySafe | Task::Improve => {}
    }
}

pub fn check_outlooks(game: &Game, scores: &[(Column, i32)]) {
    let threats = winning_columns(game.grid(), game.to_move().other());
    for &(column, score) in scores {
        let expected = match prospect(game, score) {
            Prospect::Win(1) => Outlook::WinsNow,
            Prospect::Loss(1) => Outlook::LosesNow,
            _ if threats.contains(&column) => Outlook::Blocks,
            later => Outlook::Later(later),
        };
        assert_eq!(
            Outlook::new(
                game,
                column,
                Score::new(score).map(|it| ScoreRange { lower: it, upper: it })
            ),
            Some(expected)
        );
    }
}

#[test]
fn the_row_says_blocks_and_loses_now_before_the_solver_has_answered() {
    let row = |moves| {
        Column::ALL.map(|column| {
            Outlook::new(&game(moves), column, None).map_or("?".to_owned(), words::outlook)
        })
    };
    assert_eq!(row("27314")[3..6], ["Loses now", "Blocks", "Loses now"]);
    assert_eq!(row("273143")[3..6], ["?", "Wins now", "?"]);
}

#[test]
fn every_label_has_its_own_name_and_words() {
    let mut shown: Vec<String> = Label::all().map(words::label).collect();
    shown.sort();
    shown.dedup();
    assert_eq!(shown.len(), Label::all().count() - 1, "a missed forced win is a missed win");
    for label in Label::all() {
        let json = serde_json::to_string(&label).unwrap();
        assert_eq!(serde_json::from_str::<Label>(&json).unwrap(), label);
    }
}

#[test]
fn accuracy_is_the_mean_of_the_documented_points() {
    let accuracy = |moves| {
        let verdicts =
            Coach::new(&mut Solver::new(), &Cancel::default()).review(&game(moves)).unwrap();
        Player::BOTH.map(|player| coach::accuracy(&verdicts, player))
    };
    // Two far-off slips and two best moves, against two far-off slips and a missed block.
    // Green also threw a win away, which leaves 76% of the mean.
    assert_eq!(accuracy("2731435"), [Some(80), Some(30)]);
    // Green's best move and a loss in 2 count, but not the move that had no way out: 76% of 55.
    assert_eq!(accuracy("4455326")[1], Some(42));
    assert_eq!(accuracy("4"), [Some(100), None]);
}
