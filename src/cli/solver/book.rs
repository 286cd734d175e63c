//! `connect4 book`: computes the opening book, and can be stopped and resumed at any time.

use std::{
    fs::File,
    io::{self, Read, Write},
    num::NonZeroUsize,
    path::{Path, PathBuf},
};

use super::{files, progress::ProgressDisplay};
use crate::{
    cli::{Error, stderr},
    engine::{
        Cancel, Solver,
        book_builder::{BadCheckpoint, BookBuilder, SolvedPosition},
    },
    rules::Game,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// The file that keeps each position as it is solved; run again to carry on from it
    checkpoint: PathBuf,
    /// Where to write the book
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Cover every position with up to this many discs
    #[arg(long, default_value_t = 8, value_parser = clap::value_parser!(u32).range(..=BookBuilder::MAX_DISCS as i64))]
    discs: u32,
    /// Then add this many of the slowest deeper positions
    #[arg(long, default_value_t = 0, value_name = "N")]
    deeper: usize,
    /// Cover only what follows this position
    #[arg(long, default_value = "-", value_name = "MOVES")]
    root: Game,
    /// Stop after solving this many positions, and write the book so far
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// The most memory for the table of what is proved
    #[arg(long, default_value = "1024", value_name = "MIB", value_parser = super::memory)]
    memory: usize,
    /// Threads for each position
    #[arg(long, default_value = "1", value_name = "N", value_parser = super::threads)]
    threads: NonZeroUsize,
}

pub fn run(arguments: &Arguments) -> Result<(), Error> {
    let Arguments { checkpoint: path, discs, root, .. } = arguments;
    if root.moves().len() > *discs as usize {
        return Err(Error::Message(format!(
            "--root has more discs than --discs, which is {discs}"
        )));
    }
    let (mut checkpoint, bytes) = open(path).map_err(|error| files::blame(path, error))?;
    let (records, cut_short) = bytes.as_chunks::<{ size_of::<SolvedPosition>() }>();
    let mut builder =
        BookBuilder::resume(root, *discs, records).map_err(|error| files::blame(path, error))?;
    if !cut_short.is_empty() {
        // With no whole record to vouch for it, the file may be something else, and is left alone.
        if records.is_empty() {
            return Err(files::blame(path, BadCheckpoint));
        }
        checkpoint.set_len(size_of_val(records) as u64)?;
    }

    let wanted =
        builder.waiting().saturating_add(arguments.deeper.saturating_sub(builder.deeper()));
    let wanted = wanted.min(arguments.limit.unwrap_or(usize::MAX));
    let mut solver = Solver::with_table_bytes(arguments.memory).without_book();
    solver.set_threads(arguments.threads);
    let (progress, mut solved) = (ProgressDisplay::new(Some(wanted as u64), "positions"), 0);
    while solved < wanted
        && let Ok(Some(record)) = builder.solve_next(&mut solver, &Cancel::default())
    {
        checkpoint.write_all(&record).map_err(|error| files::blame(path, error))?;
        solved += 1;
        progress.reach(solved as u64);
    }
    drop(progress);

    let book = builder.into_book();
    files::replace(&arguments.output, &book)?;
    let (nodes, bytes) = (solver.nodes(), book.len());
    stderr::tell(format_args!(
        "solved {solved} positions in {nodes} nodes; the book has {bytes} bytes"
    ));
    Ok(())
}

fn open(path: &Path) -> io::Result<(File, Vec<u8>)> {
    let mut file = File::options().read(true).append(true).create(true).open(path)?;
    let mut bytes = Vec::new();
    file.read_to_end(&mut bytes)?;
    Ok((file, bytes))
}
