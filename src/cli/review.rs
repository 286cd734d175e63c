//! `connect4 review`: a label for every move of a game, and the moments that tell its story.

use std::io::{self, Write};

use serde::Serialize;

use super::{Error, board, position::PositionArguments, table};
use crate::{
    coach::{self, Coach, DecidingGap, Finale, Grade, Label, Reason, Verdict},
    engine::{Cancel, Score, Solver},
    rules::{Action, Game, Player},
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
    let verdicts = Coach::new(&mut Solver::new(), &Cancel::default()).review(game)?;
    let moments = coach::moments(&verdicts, *player);
    let (gap, mut out) = (DecidingGap::of(game), anstream::stdout().lock());
    if *json {
        write_json(&mut out, &verdicts, &moments, gap.as_ref())?;
    } else {
        write_table(&mut out, &verdicts)?;
        write_accuracy(&mut out, &verdicts)?;
        write_moments(&mut out, game, &moments, coach::losing_move(&verdicts))?;
        gap.map_or(Ok(()), |gap| write_gap(&mut out, game, &gap))?;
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

fn line(verdict: &Verdict) -> Vec<Action> {
    verdict.reason.iter().flat_map(Reason::line).collect()
}

fn write_json(
    out: &mut impl Write,
    verdicts: &[Verdict],
    moments: &[&Verdict],
    gap: Option<&DecidingGap>,
) -> io::Result<()> {
    #[derive(Serialize)]
    struct Review<'a> {
        moves: Vec<Graded<'a>>,
        accuracy: [Option<u8>; 2],
        moments: Vec<Moment<'a>>,
        losing_move: Option<usize>,
        deciding_gap: Option<Gap>,
    }
    #[derive(Serialize)]
    struct Gap {
        r#move: usize,
        column: usize,
        row: usize,
        reason: String,
    }
    #[derive(Serialize)]
    struct Graded<'a> {
        column: Action,
        score: Option<Score>,
        best_score: Option<Score>,
        best_columns: &'a [Action],
        grade: Grade,
        reason: Option<String>,
        label: Label,
    }
    #[derive(Serialize)]
    struct Moment<'a> {
        r#move: usize,
        label: Label,
        reason: Option<String>,
        best_columns: &'a [Action],
        line: Vec<Action>,
    }
    let moves = verdicts.iter().map(|verdict| Graded {
        column: verdict.action,
        score: verdict.score.exact(),
        best_score: verdict.best_score,
        best_columns: &verdict.best_actions,
        grade: verdict.grade,
        reason: reason(verdict),
        label: verdict.label(),
    });
    let moments = moments.iter().map(|verdict| Moment {
        r#move: verdict.number,
        label: verdict.label(),
        reason: reason(verdict),
        best_columns: &verdict.best_actions,
        line: line(verdict),
    });
    let accuracy = Player::BOTH.map(|player| coach::accuracy(verdicts, player));
    let review = Review {
        moves: moves.collect(),
        accuracy,
        moments: moments.collect(),
        losing_move: coach::losing_move(verdicts).map(|verdict| verdict.number),
        deciding_gap: gap.map(|gap| Gap {
            r#move: gap.number,
            column: gap.threat.gap.column.number(),
            row: gap.threat.gap.row.number(),
            reason: words::deciding_gap(gap, voice()),
        }),
    };
    writeln!(out, "{}", serde_json::to_string(&review)?)
}

fn write_table(out: &mut impl Write, verdicts: &[Verdict]) -> io::Result<()> {
    let mut rows = vec![[
        say!("coach-table-move"),
        say!("coach-table-player"),
        say!("coach-table-column"),
        say!("coach-table-label"),
        say!("coach-table-worth"),
        say!("coach-table-better"),
        say!("coach-table-reason"),
    ]];
    for verdict in verdicts {
        let better = |column| format!("{column}: {}", words::prospect(verdict.best_prospect));
        rows.push([
            verdict.number.to_string(),
            voice().colour(verdict.player),
            verdict.action.to_string(),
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

fn write_moments(
    out: &mut impl Write,
    game: &Game,
    moments: &[&Verdict],
    losing_move: Option<&Verdict>,
) -> io::Result<()> {
    for (moment, &verdict) in (1..).zip(moments) {
        let title = say!(
            "coach-table-moment",
            moment = moment,
            moments = moments.len(),
            number = verdict.number,
            label = words::moment_label(verdict, losing_move)
        );
        let grid = board::text(game.prefix(verdict.number - 1).grid(), &Seats::default());
        writeln!(out, "\n{title}\n{grid}\n{}", words::headline(verdict, voice()))?;
        writeln!(out, "{}", reason(verdict).unwrap_or_default())?;
        write_line(out, &line(verdict))?;
    }
    Ok(())
}

fn write_gap(out: &mut impl Write, game: &Game, gap: &DecidingGap) -> io::Result<()> {
    let grid = board::text(game.prefix(gap.number).grid(), &Seats::default());
    writeln!(
        out,
        "\n{}\n{grid}\n{}",
        say!("review-deciding-gap"),
        words::deciding_gap(gap, voice())
    )?;
    match &gap.finale {
        Finale::OutOfMoves(line) => write_line(out, line),
        Finale::Forced => Ok(()),
    }
}

fn write_line(out: &mut impl Write, line: &[Action]) -> io::Result<()> {
    if line.len() > 1 {
        let columns = crate::words::list(line.iter().map(Action::to_string));
        writeln!(out, "{}", say!("coach-table-line", columns = columns))?;
    }
    Ok(())
}
