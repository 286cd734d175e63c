//! `connect4 tournament`: makes one, and runs it from the keyboard.

use std::path::PathBuf;

use clap::{ArgGroup, Args, builder::TypedValueParser};

use super::{client::Client, narrator::show_link, standings::Bulletin};
use crate::{
    cli::{Error, stderr, terminal::tell, variant::VariantArguments},
    rules::Player,
    session::{
        PlayerName, TimeControl,
        online::{
            Address, Code, OnlineCommand, OnlineGame, OnlineNews, Phase, PlayerId, Profile,
            RoomCommand, RoundCount, Start, Tournament, TournamentRequest, TournamentSetup,
        },
    },
    store::{self, begin_online},
    words::{self, say},
};

#[derive(Args)]
#[command(group = ArgGroup::new("which").required(true))]
pub struct TournamentArguments {
    /// The address of a `connect4 serve`
    #[arg(long, value_name = "URL", group = "which")]
    server: Option<Address>,
    /// Go back to a tournament that was made on this machine
    #[arg(long, value_name = "CODE", group = "which")]
    resume: Option<Code>,
    /// How many rounds, from 1 to 30
    #[arg(long, value_name = "N", default_value = "5", value_parser = clap::value_parser!(u8).try_map(RoundCount::try_from))]
    rounds: RoundCount,
    /// Minutes each and seconds added for a move, or days for each move, such as 3d
    #[arg(long, value_name = "CLOCK", default_value = "3+2")]
    clock: TimeControl,
    /// Seconds between two rounds, up to 60
    #[arg(long, value_name = "N", default_value = "15", value_parser = clap::value_parser!(u16).range(..=60))]
    pause: u16,
    /// Start as soon as this many have joined [default: when you type start]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(2..=Tournament::MOST_PLAYERS as i64))]
    players: Option<u8>,
    /// Save the results here, at the end
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    #[command(flatten)]
    variant: VariantArguments,
}

pub fn organise(arguments: TournamentArguments) -> Result<(), Error> {
    let mut client = Client::load()?;
    let command = opening_command(&client, &arguments)?;
    client.apply(command)?;
    let Some(id) = client.session.online_id().cloned() else { return Ok(()) };
    let (mut bulletin, mut joined) = (Bulletin::default(), None);
    loop {
        if let Err(error) = client.exchange(&id) {
            if client.session.online_games()[&id].saved().code().is_none() {
                client.apply(OnlineCommand::Discard(id))?;
            }
            return Err(error);
        }
        let entry = client.session.online_games()[&id].clone();
        let Some(view) = entry.tournament() else {
            client.wait()?;
            continue;
        };
        let tournament = &view.tournament;
        if joined.is_none() {
            show_link(&entry.link(None, None).unwrap_or_default())?;
            tell(say!("tournament-terminal-made", code = view.code.spaced()))?;
            tell(say!("tournament-terminal-help"))?;
        }
        for player in tournament.ids().skip(joined.replace(tournament.players.len()).unwrap_or(0)) {
            let name = words::tournament::name(tournament, player);
            tell(format_args!("{:3}  {}", player.0 + 1, say!("online-here", name = name)))?;
        }
        for news in client.news.drain(..) {
            if let OnlineNews::Refused(refusal) = news {
                tell(refusal)?;
            }
        }
        bulletin.catch_up(tournament)?;
        if tournament.phase == Phase::Over {
            return save_results(&arguments, tournament);
        }
        let is_full =
            arguments.players.is_some_and(|wanted| tournament.ready().count() >= wanted.into());
        client.keyboard.listen()?;
        match client.keyboard.take_as_typed().as_deref() {
            Some(line) if line.eq_ignore_ascii_case("quit") => {
                stderr::tell(format_args!(
                    "{}",
                    say!("tournament-terminal-resume", code = view.code.to_string())
                ));
                return client.send_the_rest(&id);
            }
            Some(line) => match read_request(line, tournament) {
                Some(request) => ask(&mut client, &entry, request)?,
                None => tell(say!("tournament-terminal-help"))?,
            },
            None if is_full && tournament.phase == Phase::Lobby && !entry.has_unsent() => {
                ask(&mut client, &entry, TournamentRequest::Start)?;
            }
            None => client.wait()?,
        }
    }
}

fn opening_command(
    client: &Client,
    arguments: &TournamentArguments,
) -> Result<OnlineCommand, Error> {
    let &TournamentArguments { ref server, resume, rounds, clock, pause, variant, .. } = arguments;
    if let Some(server) = server.clone() {
        let board =
            variant.given().map_err(|error| Error::Message(error.to_string()))?.unwrap_or_default();
        let setup = TournamentSetup { board, clock, rounds, pause_ms: pause * 1000 };
        return Ok(begin_online(Start::Organise(server, setup), Profile::default()));
    }
    let games = client.session.online_games();
    let mut own = resume.into_iter().flat_map(|code| games.with_code(code));
    let id = own.find(|&id| games[id].entry().is_some_and(|entry| entry.role.organiser));
    let code = resume.map(|code| code.to_string()).unwrap_or_default();
    id.cloned()
        .map(OnlineCommand::Open)
        .ok_or_else(|| Error::Message(say!("online-not-on-list", code = code)))
}

/// Players and boards go by the numbers that they were printed with.
fn read_request(line: &str, tournament: &Tournament) -> Option<TournamentRequest> {
    let mut words = line.splitn(3, ' ');
    let (verb, number, rest) =
        (words.next()?.to_lowercase(), words.next(), words.next().map(str::trim));
    let index = number.and_then(|number| number.parse::<usize>().ok()?.checked_sub(1));
    let player = index.map(PlayerId).filter(|&id| tournament.player(id).is_some());
    Some(match (verb.as_str(), rest) {
        ("start", None) => TournamentRequest::Start,
        ("end", None) => TournamentRequest::End,
        ("remove", None) => TournamentRequest::Remove { player: player? },
        ("rename", Some(name)) => {
            TournamentRequest::Rename { player: player?, name: PlayerName::from_typed(name) }
        }
        ("settle", Some(winner)) => {
            let winner =
                if winner == "=" { None } else { Some(Player::from_number(winner.parse().ok()?)?) };
            TournamentRequest::Settle { game: tournament.games().get(index?)?.code, winner }
        }
        _ => return None,
    })
}

fn ask(client: &mut Client, entry: &OnlineGame, request: TournamentRequest) -> Result<(), Error> {
    let command = RoomCommand::Tournament(request);
    match entry.check(&command) {
        Ok(_) => client.apply(command),
        Err(refusal) => Ok(tell(refusal)?),
    }
}

fn save_results(arguments: &TournamentArguments, tournament: &Tournament) -> Result<(), Error> {
    let Some(path) = &arguments.csv else { return Ok(()) };
    store::write_text(path, &words::tournament::results_csv(tournament))
        .map_err(|error| Error::Message(format!("{}: {error}", path.display())))
}
