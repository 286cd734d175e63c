//! `connect4 check-words`: what is wrong with a translation, with no need to compile it in.

use std::{
    io::{self, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

use super::Error;
use crate::{store, words::check::check};

#[derive(clap::Args)]
pub struct Arguments {
    /// The translation: assets/words/TAG/connect4.ftl
    file: PathBuf,
    /// The original [default: en/connect4.ftl, beside the translation's folder]
    #[arg(long, value_name = "FILE")]
    english: Option<PathBuf>,
    /// Print every form of every message, to read them through
    #[arg(long)]
    show: bool,
}

pub fn run(Arguments { file, english, show }: &Arguments) -> Result<ExitCode, Error> {
    let text = read(file)?;
    let folder = std::path::absolute(file)?.with_file_name("");
    let tag = folder.file_name().unwrap_or_default().to_string_lossy();
    let beside = folder.with_file_name("en").join("connect4.ftl");
    let findings = check(&tag, &text, &read(english.as_ref().unwrap_or(&beside))?);

    let mut out = io::stdout().lock();
    if *show {
        for (id, text) in &findings.readings {
            writeln!(out, "{id}: {}", text.replace('\n', " ⏎ "))?;
        }
    } else {
        findings.long_labels.iter().try_for_each(|label| writeln!(out, "note: {label}"))?;
        findings.faults.iter().try_for_each(|fault| writeln!(out, "fault: {fault}"))?;
        writeln!(out, "faults: {}", findings.faults.len())?;
    }
    Ok(if findings.faults.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn read(file: &Path) -> Result<String, Error> {
    store::read_text(file).map_err(|error| Error::Message(format!("{}: {error}", file.display())))
}
