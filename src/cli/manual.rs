//! The man page and the shell completions, made from the command line's own definition.

use std::{io, path::Path};

use clap::ValueEnum;
use clap_complete::Shell;

pub fn write(mut command: clap::Command, folder: &Path) -> io::Result<()> {
    for &shell in Shell::value_variants() {
        clap_complete::generate_to(shell, &mut command, "connect4", folder)?;
    }
    clap_mangen::generate_to(command, folder)
}
