//! `connect4 serve`, and `connect4 play` against a friend far away.

#[cfg(not(feature = "online"))]
mod absent;
#[cfg(feature = "online")]
mod game;
#[cfg(feature = "online")]
mod keyboard;
#[cfg(feature = "online")]
mod narrator;
#[cfg(feature = "online")]
mod seat_file;
#[cfg(feature = "online")]
mod serve;
#[cfg(feature = "online")]
mod table;

#[cfg(not(feature = "online"))]
pub use absent::{ServeArguments, play, serve};
use clap::{ArgGroup, Args};
#[cfg(feature = "online")]
pub use {
    game::play,
    serve::{ServeArguments, serve},
};

use crate::online::Address;

#[derive(Args)]
#[command(
    next_help_heading = "With a friend far away",
    group = ArgGroup::new("far_away").conflicts_with_all(["opponent", "position", "seed"])
)]
#[cfg_attr(not(feature = "online"), allow(dead_code))]
pub struct PlayArguments {
    /// Print a link for a friend, and wait for them. You are player 1
    #[arg(long, group = "far_away", requires = "server", conflicts_with_all = ["name2", "colour2"])]
    invite: bool,
    /// Take the other seat of a link or a code, or go back to your own
    #[arg(long, value_name = "LINK", group = "far_away", conflicts_with = "first")]
    join: Option<String>,
    /// The address of a `connect4 serve`
    #[arg(long, value_name = "URL", requires = "far_away")]
    server: Option<Address>,
}

impl PlayArguments {
    pub fn is_asked_for(&self) -> bool {
        self.invite || self.join.is_some()
    }
}
