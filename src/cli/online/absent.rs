//! The commands in a build without the feature `online`, where they only say so.

use clap::Args;

use super::PlayArguments;
use crate::{cli::Error, session::Options, words::say};

#[derive(Args)]
pub struct ServeArguments {
    #[arg(hide = true, trailing_var_arg = true, allow_hyphen_values = true)]
    _any: Vec<String>,
}

pub fn serve(_: ServeArguments) -> Result<(), Error> {
    Err(Error::Message(say!("online-not-built")))
}

pub fn play(_: PlayArguments, _: Options) -> Result<(), Error> {
    Err(Error::Message(say!("online-not-built")))
}
