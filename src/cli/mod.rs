//! The command line: the terminal game, and the solver's and coach's commands.

mod board;
mod build_openings;
mod check_words;
mod language;
#[cfg(feature = "manual")]
mod manual;
mod measure_coach;
mod mine_puzzles;
mod online;
mod options;
mod play;
mod position;
mod review;
mod show;
mod solver;
mod stats;
mod stderr;
mod table;
mod terminal;
mod transfer;
mod variant;

use std::{io, path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

use crate::{coach::CoachError, session::Options, words::Language};

/// Connect 4, against a friend or the computer. With no command, opens the window.
#[derive(Parser)]
#[command(name = "connect4", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    game: options::GameArguments,
    /// Speak this language, such as de or pt-BR [default: the system's, or English to a pipe]
    #[arg(long, value_name = "TAG", global = true)]
    language: Option<Language>,
}

#[derive(Subcommand)]
enum Command {
    /// Play in the terminal
    Play {
        #[command(flatten)]
        game: options::GameArguments,
        #[command(flatten)]
        online: online::PlayArguments,
    },
    /// List your online games, or remove one
    Games(online::GamesArguments),
    /// Make a tournament on a server, and run it
    Tournament(online::TournamentArguments),
    /// Referee online games, and serve the page
    Serve(online::ServeArguments),
    /// Print a position's grid and outcome
    Show(show::Arguments),
    #[command(flatten)]
    Solver(solver::Command),
    /// Grade every move of a game, and say why
    Review(review::Arguments),
    /// Write the saved game, history, puzzles and settings as one file
    Export {
        /// Where to write it, or - for standard output [default: -]
        file: Option<PathBuf>,
    },
    /// Add an exported file's games and puzzles, and with them its settings
    Import {
        /// The file, or - for standard input
        file: PathBuf,
        /// Put the file's unfinished game on the board, even if another is there
        #[arg(long)]
        take_board: bool,
    },
    /// Print the wins, draws and losses against each opponent
    Stats {
        /// Print one JSON object instead of a table
        #[arg(long)]
        json: bool,
    },
    /// Say what is wrong with a translation
    #[command(hide = true)]
    CheckWords(check_words::Arguments),
    /// Find the puzzles of assets/puzzles.txt
    #[command(hide = true)]
    MinePuzzles(mine_puzzles::Arguments),
    /// Choose the repertoire of assets/openings.txt
    #[command(hide = true)]
    BuildOpenings(build_openings::Arguments),
    /// Count the reasons that mistakes get, and time whole reviews
    #[command(hide = true)]
    MeasureCoach(measure_coach::Arguments),
    /// Write the man pages and the shell completions into a folder
    #[cfg(feature = "manual")]
    #[command(hide = true)]
    WriteManual { folder: PathBuf },
}

/// Why a command failed.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    Io(#[from] io::Error),
    #[error(transparent)]
    Coach(#[from] CoachError),
    /// A sentence that names the cause.
    #[error("{0}")]
    Message(String),
}

/// Runs the command on the process's command line. The window is handed in, so that this front
/// end need not know the other.
pub fn main(open_window: impl FnOnce(Options, Option<Language>) -> Result<(), String>) -> ExitCode {
    run(Arguments::parse(), open_window).unwrap_or_else(|error| match error {
        Error::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        error => {
            stderr::error(error);
            ExitCode::FAILURE
        }
    })
}

fn run(
    arguments: Arguments,
    open_window: impl FnOnce(Options, Option<Language>) -> Result<(), String>,
) -> Result<ExitCode, Error> {
    language::speak(arguments.language);
    match arguments.command {
        None => open_window(arguments.game.into_options()?, arguments.language)
            .map_err(Error::Message)?,
        Some(Command::Play { game, online }) if online.is_asked_for() => {
            online::play(online, game.into_options()?)?;
        }
        Some(Command::Play { game, .. }) => play::run(game.into_options()?)?,
        Some(Command::Games(arguments)) => online::games(arguments)?,
        Some(Command::Tournament(arguments)) => online::organise(arguments)?,
        Some(Command::Serve(arguments)) => online::serve(arguments)?,
        Some(Command::Export { file }) => return transfer::export(file.as_deref()),
        Some(Command::Import { file, take_board }) => transfer::import(&file, take_board)?,
        Some(Command::Stats { json }) => return stats::run(json),
        Some(Command::Solver(command)) => return solver::run(command),
        Some(Command::Show(arguments)) => show::run(&arguments)?,
        Some(Command::Review(arguments)) => review::run(&arguments)?,
        Some(Command::CheckWords(arguments)) => return check_words::run(&arguments),
        Some(Command::MinePuzzles(arguments)) => mine_puzzles::run(&arguments)?,
        Some(Command::BuildOpenings(arguments)) => build_openings::run(&arguments)?,
        Some(Command::MeasureCoach(arguments)) => measure_coach::run(&arguments)?,
        #[cfg(feature = "manual")]
        Some(Command::WriteManual { folder }) => {
            manual::write(<Arguments as clap::CommandFactory>::command(), &folder)?
        }
    }
    Ok(ExitCode::SUCCESS)
}
