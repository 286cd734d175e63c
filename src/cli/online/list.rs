//! `connect4 games`: the list of online games, which the terminal shares with the window.

use clap::Args;

use super::client::Client;
use crate::{
    cli::{Error, terminal::tell},
    session::online::{Code, OnlineCommand},
    words::{self, say},
};

#[derive(Args)]
pub struct GamesArguments {
    /// Take a game off the list, and withdraw it if it is an invitation
    #[arg(long, value_name = "CODE")]
    remove: Option<Code>,
    /// Remove it even if a move has not been sent
    #[arg(long, requires = "remove")]
    force: bool,
}

pub fn games(GamesArguments { remove, force }: GamesArguments) -> Result<(), Error> {
    let mut client = Client::load()?;
    let games = client.session.online_games();
    let Some(code) = remove else {
        for (_, game) in games.iter() {
            let code = game.saved().code().map(|code| code.to_string()).unwrap_or_default();
            let (friend, state) = (words::online::friend(game), words::online::summary(game));
            tell(format_args!("{code:8}\t{friend}\t{state}"))?;
        }
        return Ok(());
    };
    let id = games.with_code(code).first().copied().cloned();
    let id =
        id.ok_or_else(|| Error::Message(say!("online-not-on-list", code = code.to_string())))?;
    let refusal = if games[&id].is_awaited() {
        say!("online-resign-first")
    } else {
        say!("online-remove-needs-force")
    };
    let command =
        if force { OnlineCommand::Discard(id.clone()) } else { OnlineCommand::Remove(id.clone()) };
    // A game that its server no longer has can be removed unfinished, so the server is asked first.
    while !games_allow(&client, &command)
        && client.is_connecting(&id)
        && client.exchange(&id).is_ok()
    {
        client.wait()?;
    }
    if !games_allow(&client, &command) {
        return Err(Error::Message(refusal));
    }
    client.apply(command)?;
    client.send_the_rest(&id)
}

fn games_allow(client: &Client, command: &OnlineCommand) -> bool {
    client.session.allows(&command.clone().into())
}
