//! Online play in the terminal: `play --invite`, `play --join`, `games`, `tournament` and `serve`.

mod client;
mod entrant;
mod game;
mod keyboard;
mod list;
mod narrator;
mod organiser;
mod play;
#[cfg_attr(not(feature = "online"), path = "no_server.rs")]
mod serve;
mod standings;

use clap::{ArgGroup, Args};
pub use list::{GamesArguments, games};
pub use organiser::{TournamentArguments, organise};
pub use play::play;
pub use serve::{ServeArguments, serve};

use crate::session::{TimeControl, online::Address};

#[derive(Args)]
#[command(
    next_help_heading = "With a friend online",
    group = ArgGroup::new("online").conflicts_with_all(["opponent", "position", "seed"]),
    group = ArgGroup::new("transport")
)]
pub struct PlayArguments {
    /// Print a link for a friend, and wait for them. You are player 1
    #[arg(long, group = "online", requires = "transport", conflicts_with_all = ["name2", "colour2"])]
    invite: bool,
    /// Take the other seat of a link or a code, enter a tournament, or go back to your own
    #[arg(long, value_name = "LINK", group = "online", conflicts_with = "first")]
    join: Option<String>,
    /// The address of a `connect4 serve`
    #[arg(long, value_name = "URL", group = "transport", requires = "online")]
    server: Option<Address>,
    /// Use no server: print each move as a link, which the friend opens with --join
    #[arg(long, group = "transport", requires = "invite")]
    by_links: bool,
    /// Minutes each and seconds added for a move, such as 3+2, or days for each move, such as 3d
    #[arg(long, value_name = "CLOCK", requires = "invite", conflicts_with = "by_links")]
    clock: Option<TimeControl>,
}

impl PlayArguments {
    pub fn is_asked_for(&self) -> bool {
        self.invite || self.join.is_some()
    }
}
