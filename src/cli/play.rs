//! `connect4 play`: the game as text.

use std::{
    io::{self, BufRead, Read, Write},
    mem,
};

use super::board;
use crate::{
    coach,
    engine::{Cancel, Solver},
    rules::{Column, MAX_POSITION_BYTES, Move, Player},
    session::{Answer, Options, Question, Series},
    words,
};

pub fn run(options: Options) -> io::Result<()> {
    let mut series = Series::default();
    series.reseed(rand::random());
    options.apply_to(&mut series);
    let (input, out) = (io::stdin().lock(), anstream::stdout().lock());
    Terminal { series, solver: Solver::new(), input, out }.play_series()
}

struct Terminal<R, W> {
    series: Series,
    solver: Solver,
    input: R,
    out: W,
}

impl<R: BufRead, W: Write> Terminal<R, W> {
    fn play_series(&mut self) -> io::Result<()> {
        self.print_grid()?;
        loop {
            if let Some(outcome) = self.series.game().outcome() {
                writeln!(self.out, "{}", words::result(self.series.seats(), outcome))?;
                let answer = self.ask(words::ANOTHER_GAME)?.unwrap_or_default();
                if !["yes", "y"].contains(&answer.to_lowercase().as_str()) {
                    return Ok(());
                }
                self.series.restart();
                self.print_grid()?;
                continue;
            }
            let column = match Question::computer_move(&self.series) {
                Some(question) => self.computer_column(&question),
                None => self.person_column()?,
            };
            let Some(column) = column else { return Ok(()) };
            match self.series.play(column) {
                Ok(played) => self.print_move(played)?,
                Err(_) => writeln!(self.out, "{}", words::column_full(column))?,
            }
        }
    }

    fn computer_column(&mut self, question: &Question) -> Option<Column> {
        match question.answer(&mut self.solver, &Cancel::default())? {
            Answer::Move(column) => Some(column),
            _ => None,
        }
    }

    /// Asks until the answer is a column. `None` is the end of input.
    fn person_column(&mut self) -> io::Result<Option<Column>> {
        let mut nudged = false;
        while let Some(answer) = self.ask(words::WHICH_COLUMN)? {
            match answer.parse() {
                Ok(column) => return Ok(Some(column)),
                Err(_) if answer.eq_ignore_ascii_case("hint") => {
                    let hint =
                        coach::hint(&mut self.solver, self.series.game(), &Cancel::default())
                            .map_err(io::Error::other)?;
                    let words = if mem::replace(&mut nudged, true) {
                        words::coach::hint(&hint, self.series.seats())
                    } else {
                        words::coach::nudge(&hint.nudge, self.series.seats())
                    };
                    writeln!(self.out, "{words}")?;
                }
                Err(error) => writeln!(self.out, "{}", words::bad_column(error))?,
            }
        }
        Ok(None)
    }

    /// Prints a question and reads one line, trimmed. `None` is the end of input.
    fn ask(&mut self, question: &str) -> io::Result<Option<String>> {
        writeln!(self.out, "{question}")?;
        self.out.flush()?;
        let mut line = Vec::new();
        let length =
            (&mut self.input).take(MAX_POSITION_BYTES as u64).read_until(b'\n', &mut line)?;
        if length == MAX_POSITION_BYTES && !line.ends_with(b"\n") {
            // No answer is this long, so the line counts as a blank one.
            self.input.skip_until(b'\n')?;
            line.clear();
        }
        let line = String::from_utf8_lossy(&line);
        Ok((length > 0).then(|| line.trim_start_matches('\u{feff}').trim().to_owned()))
    }

    fn print_grid(&mut self) -> io::Result<()> {
        writeln!(self.out, "{}", board::text(self.series.game().grid(), self.series.seats()))
    }

    fn print_move(&mut self, played: Move) -> io::Result<()> {
        self.print_grid()?;
        let seats = self.series.seats();
        let unnamed_lone_person =
            seats.lone_person() == Some(played.player) && seats.chosen_name(Player::One).is_none();
        let sentence = if unnamed_lone_person {
            words::placed_by(words::LONE_PLAYER, seats, played)
        } else {
            words::placed(seats, played)
        };
        writeln!(self.out, "{sentence}")
    }
}
