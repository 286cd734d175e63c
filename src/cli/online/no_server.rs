//! `connect4 serve` in a build without the feature `online`, where it only says so.

use clap::Args;

use crate::{cli::Error, words::say};

#[derive(Args)]
pub struct ServeArguments {
    #[arg(hide = true, trailing_var_arg = true, allow_hyphen_values = true)]
    _any: Vec<String>,
}

pub fn serve(_: ServeArguments) -> Result<(), Error> {
    Err(Error::Message(say!("online-not-built")))
}
