//! The command line: the terminal game, and the solver's and coach's commands.

mod board;
mod options;
mod play;
mod show;

use std::{io, process::ExitCode};

use clap::{Parser, Subcommand};

use crate::series::Options;

/// Connect 4, against a friend or the computer. With no command, opens the window.
#[derive(Parser)]
#[command(name = "connect4", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: options::GameArguments,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal
    Play(options::GameArguments),
    /// Print a position's grid and outcome
    Show(show::Arguments),
}

/// Why a command failed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    /// A sentence that names the cause.
    #[error("{0}")]
    Message(String),
}

/// Runs the command on the process's command line. The window is handed in, so that this front
/// end need not know the other.
pub fn main(open_window: impl FnOnce(Options) -> Result<(), String>) -> ExitCode {
    run(Arguments::parse(), open_window).unwrap_or_else(|error| match error {
        Error::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        error => {
            anstream::eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    })
}

fn run(
    arguments: Arguments,
    open_window: impl FnOnce(Options) -> Result<(), String>,
) -> Result<ExitCode, Error> {
    match arguments.command {
        None => open_window(arguments.game.into_options()?).map_err(Error::Message)?,
        Some(Command::Play(game)) => play::run(game.into_options()?)?,
        Some(Command::Show(arguments)) => show::run(&arguments)?,
    }
    Ok(ExitCode::SUCCESS)
}
