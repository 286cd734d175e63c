//! A reason in one or two sentences.

use super::{
    side::Side,
    telling::{Telling, tell},
};
use crate::{
    coach::{Idea, Instead, Pattern, Prospect, Reason},
    rules::{Column, Move},
    session::Seats,
    words::capitalised,
};

pub fn reason(reason: &Reason, seats: &Seats) -> String {
    match reason {
        Reason::Plays(idea) => {
            tell_of(idea, seats, |verb| format!("Column {} {verb}s", idea.play.cell.column))
        }
        Reason::Misses { better, played, instead } => misses(better, *played, *instead, seats),
        Reason::Allows { played, reply } => allows(*played, reply, seats),
        Reason::ThrowsAway { played, threat } => {
            let mover = Side::new(seats, played.player);
            format!(
                "Column {} throws away {} threat in row {}. It lets {} block right on top.",
                played.cell.column,
                mover.possessive(),
                threat.gap.row,
                mover.other()
            )
        }
    }
}

fn misses(better: &Idea, played: Move, instead: Instead, seats: &Seats) -> String {
    let [column, played] = [better.play.cell.column, played.cell.column];
    let praise = if instead.prospect.win_in().is_some() { "faster" } else { "better" };
    let opening = |verb: &str| format!("Column {column} was {praise}: it {verb}s");
    match better.pattern {
        Pattern::Plain(prospect) => compare([column, played], [prospect, instead.prospect]),
        // A count of fours means little without the other one beside it.
        Pattern::Centre { .. } => {
            let told = tell_of(better, seats, opening);
            format!("{}, and column {played} only {}.", told.trim_end_matches('.'), instead.fours)
        }
        _ => tell_of(better, seats, opening),
    }
}

/// The plain truth about the better column and the played one.
fn compare([better, played]: [Column; 2], prospects: [Prospect; 2]) -> String {
    match prospects {
        [Prospect::Win(fast), Prospect::Win(slow)] => {
            format!("Column {played} still wins, in {slow} moves. Column {better} wins in {fast}.")
        }
        [Prospect::Loss(slow), Prospect::Loss(fast)] => format!(
            "Every move loses to best play, but column {better} holds out for {slow} moves and column {played} for {fast}."
        ),
        [good, bad] => format!(
            "This one is hard to see. With best play column {better} {}, but column {played} {}.",
            worth(good),
            worth(bad)
        ),
    }
}

fn allows(played: Move, reply: &Idea, seats: &Seats) -> String {
    let rival = Side::new(seats, reply.play.player);
    let [column, answer] = [played.cell.column, reply.play.cell.column];
    let there = if answer == column { "on top".to_owned() } else { format!("column {answer}") };
    match reply.pattern {
        Pattern::Wins(_) if answer == column => {
            format!("Column {column} lets {rival} win right on top of it.")
        }
        Pattern::Wins(_) => capitalised(format!(
            "{} to win in column {answer}, and column {column} does not block it.",
            rival.does("threaten")
        )),
        _ => tell_of(reply, seats, |verb| {
            format!("Column {column} lets {rival} play {there} and {verb}")
        }),
    }
}

/// `opening` turns the idea's verb into the start of a sentence.
fn tell_of(idea: &Idea, seats: &Seats, opening: impl Fn(&str) -> String) -> String {
    let Telling { verb, object, upshot } = tell(idea, Side::new(seats, idea.play.player));
    format!("{} {object}. {}.", opening(verb), capitalised(upshot))
}

fn worth(prospect: Prospect) -> String {
    match prospect {
        Prospect::Win(moves) => format!("wins in {moves} moves"),
        Prospect::Draw => "draws".to_owned(),
        Prospect::Loss(moves) => format!("loses in {moves} moves"),
    }
}
