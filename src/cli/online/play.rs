//! `play --invite` and `play --join`: finding the game or the tournament to take part in.

use super::{
    PlayArguments,
    client::Client,
    entrant,
    game::{Left, TextGame},
};
use crate::{
    cli::Error,
    session::{
        Options,
        online::{
            Address, Code, Invitation, InvitationError, OnlineCommand, Profile, RoomLink,
            RoomSetup, Start,
        },
    },
    store::begin_online,
};

pub fn play(arguments: PlayArguments, options: Options) -> Result<(), Error> {
    // The one name or colour that a guest gives is their own, whichever flag it came by.
    let ([name1, name2], [colour1, colour2]) = (options.names, options.colours);
    let profile =
        Profile { name: name2.or(name1).unwrap_or_default(), colour: colour2.or(colour1) };
    let setup = RoomSetup {
        first: options.starter.unwrap_or_default(),
        board: options.variant.unwrap_or_default(),
        clock: arguments.clock,
    };
    let mut client = Client::load()?;
    let command = match (arguments.join, arguments.server) {
        (Some(typed), server) => join(&mut client, &typed, server, &profile)?,
        (None, Some(server)) => begin_online(Start::Invite(server, setup), profile.clone()),
        (None, None) => begin_online(Start::ByLinks(setup), profile.clone()),
    };
    client.apply(command)?;
    let Some(id) = client.session.online_id().cloned() else { return Ok(()) };
    client.store.hold_seat(&id);
    if TextGame::new(&mut client, id.clone(), &profile).run()? == Left::ForTournament {
        entrant::take_part(&mut client, &id, &profile)?;
    }
    Ok(())
}

/// Goes back to a seat that no other program is playing from, or else comes as a new person.
fn join(
    client: &mut Client,
    typed: &str,
    server: Option<Address>,
    profile: &Profile,
) -> Result<OnlineCommand, Error> {
    let invitation = Invitation::read(typed, server.as_ref());
    let code = match &invitation {
        Ok(Invitation::Room(link)) => Some(link.code),
        Err(InvitationError::NoServer) => typed.parse::<Code>().ok(),
        _ => None,
    };
    let games = client.session.online_games();
    let own = code.into_iter().flat_map(|code| games.with_code(code));
    let mut own = own.filter(|&id| games[id].has_a_part());
    if let Some(id) = own.find(|id| client.store.hold_seat(id)) {
        return Ok(OnlineCommand::Open(id.clone()));
    }
    let start = match invitation.map_err(|error| Error::Message(error.to_string()))? {
        Invitation::Room(link) => {
            Start::Visit(RoomLink { server: server.unwrap_or(link.server), ..link })
        }
        by_links => Start::Follow(by_links),
    };
    Ok(begin_online(start, profile.clone()))
}
