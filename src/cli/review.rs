//! `connect4 review`: a grade for every move of a game, and the moment that decided it.

use std::io::{self, Write};

use serde::Serialize;

use super::{Error, board};
use crate::{
    coach::{self, Grade, Verdict},
    engine::{Cancel, Score, Solver},
    rules::{Column, Game},
    session::{Controller, Seats},
    words::{capitalised, coach as words},
};

#[derive(clap::Args)]
pub struct Arguments {
    /// The moves, such as 4453, or a link; the game need not be over
    moves: Game,
    /// Print JSON with each move's column, score, best_score, best_columns, grade and reason
    #[arg(long)]
    json: bool,
}

pub fn run(Arguments { moves: game, json }: &Arguments) -> Result<(), Error> {
    let verdicts = coach::review(&mut Solver::new(), game, &Cancel::default())?;
    let mut out = anstream::stdout().lock();
    if *json {
        write_json(&mut out, &verdicts)?;
    } else {
        write_table(&mut out, &verdicts)?;
        write_turning_point(&mut out, game, &verdicts)?;
    }
    Ok(())
}

/// The colours that `show` prints, but two people, so that neither is called "you".
pub fn seats() -> Seats {
    let mut seats = Seats::default();
    seats.pin_colours();
    seats.opponent = Controller::Person;
    seats
}

fn reason(verdict: &Verdict) -> Option<String> {
    verdict.reason.as_ref().map(|reason| words::reason(reason, &seats()))
}

fn write_json(out: &mut impl Write, verdicts: &[Verdict]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Review<'a> {
        moves: Vec<Graded<'a>>,
    }
    #[derive(Serialize)]
    struct Graded<'a> {
        column: Column,
        score: Score,
        best_score: Score,
        best_columns: &'a [Column],
        grade: Grade,
        reason: Option<String>,
    }
    let moves = verdicts.iter().map(|verdict| Graded {
        column: verdict.played.cell.column,
        score: verdict.score,
        best_score: verdict.best_score,
        best_columns: &verdict.best_columns,
        grade: verdict.grade,
        reason: reason(verdict),
    });
    writeln!(out, "{}", serde_json::to_string(&Review { moves: moves.collect() })?)
}

fn write_table(out: &mut impl Write, verdicts: &[Verdict]) -> io::Result<()> {
    let mut row = |[number, player, column, grade, worth, better, reason]: [String; 7]| {
        let row = format!(
            "{number:>4}  {player:6}  {column:6}  {grade:7}  {worth:10}  {better:13}  {reason}"
        );
        writeln!(out, "{}", row.trim_end())
    };
    row(["Move", "Player", "Column", "Grade", "Worth", "Better", "Reason"].map(String::from))?;
    for (number, verdict) in (1..).zip(verdicts) {
        let better = |column| format!("{column}: {}", words::prospect(verdict.best_prospect));
        row([
            format!("{number}"),
            capitalised(seats().colour(verdict.played.player)),
            verdict.played.cell.column.to_string(),
            words::grade(verdict.grade).to_owned(),
            words::prospect(verdict.prospect),
            verdict.better.map(better).unwrap_or_default(),
            reason(verdict).unwrap_or_default(),
        ])?;
    }
    Ok(())
}

fn write_turning_point(out: &mut impl Write, game: &Game, verdicts: &[Verdict]) -> io::Result<()> {
    let Some(index) = coach::turning_point(verdicts, None) else { return Ok(()) };
    let verdict = &verdicts[index];
    writeln!(out, "\nThe turning point, before move {}:", index + 1)?;
    writeln!(out, "{}", board::text(game.prefix(index).grid(), &seats()))?;
    writeln!(
        out,
        "{}. {}",
        words::headline(verdict, &seats()),
        reason(verdict).unwrap_or_default()
    )?;
    let line = verdict.reason.iter().flat_map(|reason| reason.marks().line);
    let columns: Vec<String> = line.map(|played| played.cell.column.to_string()).collect();
    if columns.len() > 1 {
        writeln!(out, "The line, by column: {}.", columns.join(", "))?;
    }
    Ok(())
}
