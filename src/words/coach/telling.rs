//! Each pattern in words that fit a move played, a move missed and a reply allowed.

use super::side::Side;
use crate::{
    coach::{Direction, DoubleThreat, Four, Idea, Pattern, Prospect, Threat},
    rules::{Cell, Column},
};

/// "Column 2 `verb`s `object`. `upshot`."
pub struct Telling {
    pub verb: &'static str,
    pub object: String,
    pub upshot: String,
}

fn telling(verb: &'static str, object: impl Into<String>, upshot: impl Into<String>) -> Telling {
    Telling { verb, object: object.into(), upshot: upshot.into() }
}

pub fn tell(idea: &Idea, mover: Side) -> Telling {
    let rival = mover.other();
    match &idea.pattern {
        Pattern::Wins(four) => {
            telling("make", format!("four {}", lie(*four)), "that wins the game")
        }
        Pattern::Double(double) => tell_double(*double, mover),
        Pattern::Chain(finish) => telling(
            "start",
            "a chain of threats",
            format!("{rival} must block each, until {} {}", mover.does("have"), name(*finish)),
        ),
        Pattern::TooLate(double) => telling(
            "come",
            "too late",
            format!("{} {}, and no move stops both", rival.does("have"), name(*double)),
        ),
        Pattern::Blocks(threat) => telling(
            "stop",
            format!("{rival} from making four {}", lie(threat.four)),
            "any other move loses at once",
        ),
        Pattern::Trap(finish) => telling(
            "set",
            format!("a trap that wins in {}", idea.win_in()),
            format!("even {} best defence runs into {}", rival.possessive(), name(*finish)),
        ),
        Pattern::OnlySafe(_) => {
            telling("stay", "safe", format!("any other move lets {rival} win right on top of it"))
        }
        Pattern::Squeeze { threat, lacks } => tell_squeeze(*threat, *lacks, rival),
        Pattern::Prevents { start, .. } => telling(
            "stop",
            format!("{} attack", rival.possessive()),
            format!("left alone, {rival} would force a win, starting in column {}", start.column),
        ),
        Pattern::Waits(threat) => telling(
            "make",
            format!("a threat in {}", place(threat.gap)),
            format!("then {rival} cannot safely play just under it"),
        ),
        Pattern::Prepares { start, finish } => telling(
            "prepare",
            "an attack",
            format!(
                "if {} it, column {} leads to {}",
                rival.does("allow"),
                start.column,
                name(*finish)
            ),
        ),
        Pattern::Denies(threat) => telling(
            "take",
            format!("a spot away from {rival}"),
            format!("from there {rival} would make a threat in {}", place(threat.gap)),
        ),
        Pattern::Centre { fours } => {
            let upshot = format!("that gives {mover} {fours} ways to make four");
            match idea.play.cell.column {
                Column::CENTRE => telling("take", "the centre", upshot),
                _ => telling("take", "a spot near the centre", upshot),
            }
        }
        Pattern::Plain(Prospect::Win(moves)) => telling(
            "keep",
            "the upper hand",
            format!("with best play {} in {moves}", mover.does("win")),
        ),
        Pattern::Plain(Prospect::Draw) => {
            telling("keep", "the game level", "with best play it is a draw")
        }
        Pattern::Plain(Prospect::Loss(moves)) => telling(
            "hold",
            "out longest",
            format!("with best play {} in {moves}", rival.does("win")),
        ),
    }
}

fn tell_double(double: DoubleThreat, mover: Side) -> Telling {
    let rival = mover.other();
    let only_one = format!("{rival} can block only one");
    match double {
        DoubleThreat::OpenThree([end, _]) => {
            telling("make", format!("three {} with both ends open", lie(end.four)), only_one)
        }
        DoubleThreat::Fork([left, right]) => telling(
            "make",
            format!("two threats at once, in columns {} and {}", left.gap.column, right.gap.column),
            only_one,
        ),
        DoubleThreat::Stack([lower, _]) => telling(
            "set",
            format!("up two stacked threats in column {}", lower.gap.column),
            format!("if {} one, {} on top", rival.does("block"), mover.does("win")),
        ),
    }
}

fn tell_squeeze(threat: Threat, lacks: usize, rival: Side) -> Telling {
    let runs_out = format!("{} out of safe moves", rival.does("run"));
    let parity = if threat.is_odd() { "odd" } else { "even" };
    let named = format!("{parity}-row threat in column {}", threat.gap.column);
    match lacks {
        0 => telling(
            "win",
            "the waiting game",
            format!("{runs_out} and {} under the {named}", rival.verb("play")),
        ),
        _ => telling(
            if lacks == 1 { "make" } else { "build" },
            format!("an {named}"),
            format!("in the end {runs_out} and {} under it", rival.verb("play")),
        ),
    }
}

fn name(double: DoubleThreat) -> &'static str {
    match double {
        DoubleThreat::OpenThree(_) => "three with both ends open",
        DoubleThreat::Fork(_) => "two threats at once",
        DoubleThreat::Stack(_) => "two stacked threats",
    }
}

fn lie(four: Four) -> String {
    match four.direction() {
        Direction::Across => format!("in row {}", four.cells()[0].row),
        Direction::Up => "straight up".to_owned(),
        Direction::Diagonal => "on a diagonal".to_owned(),
    }
}

pub fn place(cell: Cell) -> String {
    format!("row {}, column {}", cell.row, cell.column)
}
