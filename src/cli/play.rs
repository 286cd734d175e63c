//! `connect4 play`: the game as text.

use std::{io, ops::ControlFlow};

use super::terminal::{self, ask, tell};
use crate::{
    engine::{Cancel, Solver},
    session::{
        Options, Play, PlayCommand, Question, Report, Seeds, Series, Session, SessionCommand,
    },
    text,
    words::{self, say},
};

pub fn run(options: Options) -> io::Result<()> {
    let mut play =
        Play::new(Series::default(), Seeds { moves: rand::random(), ids: rand::random() });
    options.apply_to(&mut play);
    let mut game = TextGame { session: Session::new(play), solver: Solver::new() };
    if terminal::is_attended() {
        tell(say!("terminal-welcome"))?;
    }
    game.show_grid()?;
    while game.take_a_turn()?.is_continue() {}
    Ok(())
}

struct TextGame {
    session: Session,
    solver: Solver,
}

impl TextGame {
    fn take_a_turn(&mut self) -> io::Result<ControlFlow<()>> {
        let variant = self.session.game().variant();
        if let Some(outcome) = self.session.game().outcome() {
            tell(words::result(self.session.seats(), outcome))?;
            if !ask(words::another_game())?.is_some_and(|answer| terminal::is_yes(&answer)) {
                return Ok(ControlFlow::Break(()));
            }
            self.session.apply(PlayCommand::AnotherGame);
            self.show_grid()?;
        } else if self.session.person_to_move().is_none() {
            self.think();
            self.make_move(SessionCommand::LetComputerMove)?;
        } else {
            match ask(words::ask_in_terminal(self.session.game()))?
                .map(|answer| answer.to_lowercase())
                .as_deref()
            {
                None | Some("quit") => return Ok(ControlFlow::Break(())),
                Some("help") => tell(words::terminal_help(variant))?,
                Some("hint") => self.hint()?,
                Some("undo") => self.undo()?,
                Some(typed) => match text::action(typed, variant) {
                    Ok(action) => self.make_move(SessionCommand::Move(action))?,
                    Err(error) => tell(words::bad_column(error, variant))?,
                },
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    fn make_move(&mut self, command: SessionCommand) -> io::Result<()> {
        match self.session.apply(command).first() {
            Some(Report::Refused(refusal)) => {
                tell(words::refusal(*refusal, self.session.game().variant()))
            }
            _ => terminal::show_move(self.session.game(), self.session.seats()),
        }
    }

    fn hint(&mut self) -> io::Result<()> {
        self.session.apply(SessionCommand::Hint);
        self.think();
        tell(words::hint(&self.session).unwrap_or_default())
    }

    fn undo(&mut self) -> io::Result<()> {
        if !self.session.allows(&SessionCommand::Undo) {
            return tell(say!("terminal-nothing-to-undo"));
        }
        self.session.apply(SessionCommand::Undo);
        self.show_grid()
    }

    /// Answers what the person is waiting for. The terminal stores nothing, so it studies no past games.
    fn think(&mut self) {
        for question in self.session.questions() {
            if matches!(question, Question::Move { .. } | Question::Hint(_))
                && let Some(answer) = question.answer(&mut self.solver, &Cancel::default())
            {
                self.session.apply(SessionCommand::EngineAnswered(question, answer));
            }
        }
    }

    fn show_grid(&self) -> io::Result<()> {
        terminal::show_grid(self.session.game(), self.session.seats())
    }
}
