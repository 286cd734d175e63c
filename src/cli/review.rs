//! `connect4 review`: a label for every move of a game, and the moments that tell its story.

use std::io::{self, Write};

use serde::Serialize;

use super::{Error, board, position::PositionArguments, table};
use crate::{
    coach::{self, Grade, Label, Reason, Verdict},
    engine::{Cancel, Score, Solver},
    rules::{Column, Game, Player},
    session::Seats,
    words::{
        coach::{self as words, Voice},
        say,
    },
};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    position: PositionArguments,
    /// Whose moments to tell [default: the loser's]
    #[arg(long, value_name = "1|2", value_parser = player)]
    player: Option<Player>,
    /// Print JSON with the moves, both players' accuracy and the moments
    #[arg(long)]
    json: bool,
}

fn player(number: &str) -> Result<Player, &'static str> {
    number.parse().ok().and_then(Player::from_number).ok_or("the players are 1 and 2")
}

pub fn run(Arguments { position, player, json }: &Arguments) -> Result<(), Error> {
    let game = &position.read_played()?;
    let verdicts = coach::review(&mut Solver::new(), game, &Cancel::default())?;
    let moments = coach::moments(&verdicts, *player);
    let mut out = anstream::stdout().lock();
    if *json {
        write_json(&mut out, &verdicts, &moments)?;
    } else {
        write_table(&mut out, &verdicts)?;
        write_accuracy(&mut out, &verdicts)?;
        write_moments(&mut out, game, &moments)?;
    }
    Ok(())
}

/// The colours that `show` prints, with neither player called "you".
pub fn voice() -> Voice {
    Voice::new(&Seats::default(), None)
}

fn reason(verdict: &Verdict) -> Option<String> {
    verdict.reason.as_ref().map(|reason| words::reason(reason, voice()))
}

fn line(verdict: &Verdict) -> Vec<Column> {
    verdict.reason.iter().flat_map(Reason::line).collect()
}

fn write_json(out: &mut impl Write, verdicts: &[Verdict], moments: &[&Verdict]) -> io::Result<()> {
    #[derive(Serialize)]
    struct Review<'a> {
        moves: Vec<Graded<'a>>,
        accuracy: [u8; 2],
        moments: Vec<Moment<'a>>,
    }
    #[derive(Serialize)]
    struct Graded<'a> {
        column: Column,
        score: Score,
        best_score: Score,
        best_columns: &'a [Column],
        grade: Grade,
        reason: Option<String>,
        label: Label,
    }
    #[derive(Serialize)]
    struct Moment<'a> {
        r#move: usize,
        label: Label,
        reason: Option<String>,
        best_columns: &'a [Column],
        line: Vec<Column>,
    }
    let moves = verdicts.iter().map(|verdict| Graded {
        column: verdict.played.cell.column,
        score: verdict.score,
        best_score: verdict.best_score,
        best_columns: &verdict.best_columns,
        grade: verdict.grade,
        reason: reason(verdict),
        label: verdict.label(),
    });
    let moments = moments.iter().map(|verdict| Moment {
        r#move: verdict.number,
        label: verdict.label(),
        reason: reason(verdict),
        best_columns: &verdict.best_columns,
        line: line(verdict),
    });
    let accuracy = Player::BOTH.map(|player| coach::accuracy(verdicts, player).unwrap_or(100));
    let review = Review { moves: moves.collect(), accuracy, moments: moments.collect() };
    writeln!(out, "{}", serde_json::to_string(&review)?)
}

fn write_table(out: &mut impl Write, verdicts: &[Verdict]) -> io::Result<()> {
    let mut rows = vec![[
        say!("coach-table-move"),
        say!("coach-table-player"),
        say!("coach-table-column"),
        say!("coach-table-grade"),
        say!("coach-table-worth"),
        say!("coach-table-better"),
        say!("coach-table-reason"),
    ]];
    for verdict in verdicts {
        let better = |column| format!("{column}: {}", words::prospect(verdict.best_prospect));
        rows.push([
            verdict.number.to_string(),
            voice().colour(verdict.played.player),
            verdict.played.cell.column.to_string(),
            words::label(verdict.label()),
            words::prospect(verdict.prospect),
            verdict.better.map(better).unwrap_or_default(),
            reason(verdict).unwrap_or_default(),
        ]);
    }
    table::write(out, [4, 6, 6, 7, 10, 13, 0], &rows)
}

fn write_accuracy(out: &mut impl Write, verdicts: &[Verdict]) -> io::Result<()> {
    if !verdicts.is_empty() {
        writeln!(out)?;
    }
    for player in Player::BOTH {
        if let Some(percent) = coach::accuracy(verdicts, player) {
            writeln!(out, "{}", words::accuracy_of(player, percent, voice()))?;
        }
    }
    Ok(())
}

fn write_moments(out: &mut impl Write, game: &Game, moments: &[&Verdict]) -> io::Result<()> {
    for (moment, verdict) in (1..).zip(moments) {
        let title = say!(
            "coach-table-moment",
            moment = moment,
            moments = moments.len(),
            number = verdict.number,
            label = words::moment_label(verdict.label())
        );
        let grid = board::text(game.prefix(verdict.number - 1).grid(), &Seats::default());
        writeln!(out, "\n{title}\n{grid}\n{}", words::headline(verdict, voice()))?;
        writeln!(out, "{}", reason(verdict).unwrap_or_default())?;
        let columns: Vec<String> = line(verdict).iter().map(Column::to_string).collect();
        if columns.len() > 1 {
            writeln!(out, "{}", say!("coach-table-line", columns = crate::words::list(columns)))?;
        }
    }
    Ok(())
}
