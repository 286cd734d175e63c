//! The two lines beside the board, worked out from the tabletop.

use super::{
    ANOTHER_GAME, WHICH_COLUMN, bad_column, coach, column_full, counted, name, placed, result,
    to_move,
};
use crate::{
    coach::{Prospect, Verdict},
    rules::{Game, Outcome},
    session::{
        Activity, Controller, DrillState, HintStage, Refusal, Review, Shelf, ShelvedPuzzle,
        Tabletop,
    },
};

/// The puzzles of a theme that come with its lesson.
const TEACHING_PUZZLES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Status {
    pub headline: String,
    pub detail: String,
    /// All of it in the order in which it happened, for someone who cannot see the board.
    pub spoken: String,
}

impl Status {
    /// `shown` is the game as far as its discs have landed: words never run ahead of the board.
    pub fn of(tabletop: &Tabletop, shown: &Game) -> Self {
        let mut status = match tabletop.activity() {
            Activity::Playing => playing(tabletop, shown),
            Activity::Reviewing(review) => reviewing(tabletop, review),
            Activity::Retrying(..) | Activity::Solving(..) => drilling(tabletop, shown),
        };
        if let Some(hint) = hint(tabletop) {
            status = Self { detail: hint.clone(), spoken: hint, ..status };
        }
        if let Some(refusal) = tabletop.refusal() {
            let headline = match refusal {
                Refusal::BadColumn(error) => bad_column(error).to_owned(),
                Refusal::ColumnFull(column) => column_full(column),
            };
            status = Self { spoken: headline.clone(), headline, ..status };
        }
        status
    }

    fn new(headline: impl Into<String>, detail: impl Into<String>) -> Self {
        let (headline, detail) = (headline.into(), detail.into());
        let stop = if headline.ends_with(['.', '!', '?', '…']) { "" } else { "." };
        Self { spoken: sentences([&format!("{headline}{stop}"), &detail]), headline, detail }
    }
}

fn sentences<const N: usize>(parts: [&str; N]) -> String {
    parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
}

fn last_placed(tabletop: &Tabletop, shown: &Game) -> String {
    shown.last_move().map(|last| placed(tabletop.seats(), last)).unwrap_or_default()
}

fn playing(tabletop: &Tabletop, shown: &Game) -> Status {
    let seats = tabletop.seats();
    let placed = last_placed(tabletop, shown);
    if let Some(outcome) = shown.outcome() {
        let headline = result(seats, outcome);
        return Status {
            spoken: sentences([&placed, &headline, ANOTHER_GAME]),
            headline,
            detail: ANOTHER_GAME.into(),
        };
    }
    let player = shown.to_move();
    let headline = match seats.seat(player) {
        Controller::Person => WHICH_COLUMN.to_owned(),
        Controller::Computer(_) => format!("{} is thinking…", name(seats, player)),
    };
    let whose_turn =
        if seats.opponent == Controller::Person { to_move(seats, player) } else { String::new() };
    let spoken = sentences([&placed, &whose_turn, &headline]);
    let detail = if placed.is_empty() {
        "Four in a line wins: across, up or diagonally.".into()
    } else {
        placed
    };
    Status { headline, detail, spoken }
}

fn hint(tabletop: &Tabletop) -> Option<String> {
    Some(match (tabletop.hint_stage(), tabletop.hint()) {
        (HintStage::Unasked, _) => return None,
        (_, None) => "Looking for a hint…".to_owned(),
        (HintStage::Nudge, Some(hint)) => coach::nudge(&hint.nudge, tabletop.seats()),
        (HintStage::Column, Some(hint)) => coach::hint(hint, tabletop.seats()),
    })
}

fn reviewing(tabletop: &Tabletop, review: &Review) -> Status {
    let seats = tabletop.seats();
    if review.is_opening() {
        let known = review.verdicts(tabletop.knowledge()).into_iter().flatten().count();
        let headline = "Reviewing the game…".to_owned();
        let detail = format!("{known} of {} checked.", counted(review.length(), "move"));
        return Status { spoken: headline.clone(), headline, detail };
    }
    match (tabletop.verdict(), review.subject(), review.board().outcome()) {
        (Some(verdict), ..) => {
            let detail = match &verdict.reason {
                Some(reason) => coach::reason(reason, seats),
                None => {
                    format!("No column does better than column {}.", verdict.played.cell.column)
                }
            };
            let status = Status::new(coach::headline(verdict, seats), detail);
            Status { spoken: format!("{}. {}", review_caption(tabletop), status.spoken), ..status }
        }
        (None, Some(_), _) => Status::new("Checking this move…", ""),
        (None, None, Some(outcome)) => {
            Status::new(result(seats, outcome), "Step back to see how it came about.")
        }
        (None, None, None) => {
            Status::new(to_move(seats, review.board().to_move()), "Drop a disc to try a line.")
        }
    }
}

/// Which move the review is at: "Move 5 · Column 4 · Blunder".
pub fn review_caption(tabletop: &Tabletop) -> String {
    let Some(review) = tabletop.review().filter(|review| !review.is_opening()) else {
        return String::new();
    };
    let Some(subject) = review.subject() else {
        return format!("After {}", counted(review.length(), "move"));
    };
    let place = if review.is_exploring() {
        "Your line".to_owned()
    } else {
        format!("Move {}", subject.moves().len())
    };
    let column = subject.last_move().map(|last| format!("Column {}", last.cell.column));
    let grade = tabletop.verdict().map(|verdict| super::capitalised(coach::grade(verdict.grade)));
    [Some(place), column, grade].into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

fn drilling(tabletop: &Tabletop, shown: &Game) -> Status {
    let state = tabletop.drill_state().filter(|_| shown == tabletop.game());
    match (state.unwrap_or(DrillState::Checking), tabletop.activity()) {
        (DrillState::FirstTry, Activity::Solving(shelved, _)) => puzzle_task(tabletop, shelved),
        (DrillState::FirstTry, _) => Status::new(
            "Find a better move",
            format!("You play {}.", tabletop.seats().colour(shown.to_move())),
        ),
        (DrillState::Checking, _) => Status::new("Let's see…", ""),
        (DrillState::RightSoFar, _) => {
            Status::new("That's right! Keep going.", last_placed(tabletop, shown))
        }
        (DrillState::Wrong(verdict), _) => {
            Status::new("Not that one", refutation(tabletop, verdict))
        }
        (DrillState::Done(Outcome::Draw), _) => {
            Status::new("You held the draw!", "Nobody could have done better from there.")
        }
        (DrillState::Done(_), Activity::Solving(..)) => {
            Status::new("Solved!", "You beat the best defence.")
        }
        (DrillState::Done(_), _) => Status::new("You won it!", "You beat the best defence."),
    }
}

fn puzzle_task(tabletop: &Tabletop, shelved: &ShelvedPuzzle) -> Status {
    let colour = tabletop.seats().colour(tabletop.game().to_move());
    let detail = match shelved.shelf {
        Shelf::Theme(theme) if shelved.index < TEACHING_PUZZLES => {
            coach::theme_lesson(theme).to_owned()
        }
        Shelf::Missed => "This chance came up in one of your own games.".to_owned(),
        _ => "Only one column does it.".to_owned(),
    };
    Status::new(format!("Play {colour} and win in {}", shelved.puzzle.win_in), detail)
}

/// What the wrong move leads to. It keeps the right one secret, for the next try.
fn refutation(tabletop: &Tabletop, verdict: &Verdict) -> String {
    let defender = name(tabletop.seats(), verdict.played.player.other());
    let Some(reply) = verdict.reply else {
        return "That move fills the board with no line.".to_owned();
    };
    let consequence = match verdict.prospect {
        Prospect::Loss(1) => "wins".to_owned(),
        Prospect::Loss(moves) => format!("can now win in {moves}"),
        Prospect::Draw => "can now hold a draw".to_owned(),
        Prospect::Win(_) => "holds out for longer. There is a faster win".to_owned(),
    };
    format!("{defender} answers in column {reply} and {consequence}.")
}
