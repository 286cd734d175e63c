//! `play --join` in a tournament: the waits between the games.

use super::{
    client::Client,
    game::{Left, TextGame},
    standings::Bulletin,
};
use crate::{
    cli::{
        Error, stderr,
        terminal::{self, tell},
    },
    session::online::{
        EntrantStatus, OnlineCommand, OnlineId, OnlineNews, Phase, Profile, RoomCommand,
    },
    words::{self, say},
};

/// `start` is the tournament's entry, or one of its games.
pub fn take_part(client: &mut Client, start: &OnlineId, profile: &Profile) -> Result<(), Error> {
    let id = &client.session.online_games().tournament_of(start).unwrap_or(start).clone();
    let (mut bulletin, mut told, mut played) = (Bulletin::default(), None, None);
    let mut wants_to_join = true;
    loop {
        client.exchange(id)?;
        let Some(entry) = client.session.online_games().get(id).cloned() else { return Ok(()) };
        let Some(view) = entry.tournament() else {
            client.wait()?;
            continue;
        };
        if let Some(OnlineNews::Refused(refusal)) =
            client.news.pop().filter(|_| view.you.player.is_none())
        {
            return Err(Error::Message(refusal.to_string()));
        }
        bulletin.catch_up(&view.tournament)?;
        if view.tournament.phase == Phase::Over {
            return Ok(());
        }
        if std::mem::take(&mut wants_to_join) {
            let join = RoomCommand::Join(profile.clone());
            entry.check(&join).map_err(|refusal| Error::Message(refusal.to_string()))?;
            client.apply(OnlineCommand::Open(id.clone()))?;
            client.apply(join)?;
            continue;
        }
        let game = client.session.online_games().game_in_play(id);
        if let Some(game) = game.filter(|game| played.replace(game.clone()).as_ref() != Some(game))
        {
            client.apply(OnlineCommand::Open(game.clone()))?;
            match TextGame::new(client, game, &Profile::default()).run()? {
                Left::ForTournament => continue,
                Left::ForGood => return Ok(()),
            }
        }
        let status = words::tournament::own_status(view).filter(|_| !entry.has_unsent());
        if let Some(status) =
            status.filter(|status| told.replace(status.clone()).as_ref() != Some(status))
        {
            tell(status)?;
        }
        let is_away = view.status() == Some(EntrantStatus::Away);
        // A script's lines are its next game's moves.
        if terminal::is_attended() || is_away {
            client.keyboard.listen()?;
            match client.keyboard.lines.pop_front().as_deref() {
                Some("quit") => break,
                line => wants_to_join = is_away && line.is_some(),
            }
        }
        if is_away && !wants_to_join {
            client.keyboard.ask(say!("tournament-terminal-come-back"))?;
        }
        if view.status() == Some(EntrantStatus::Removed) || client.keyboard.is_used_up() && is_away
        {
            return Ok(());
        }
        if !wants_to_join {
            client.wait()?;
        }
    }
    let link = client.session.online_games().get(id).and_then(|entry| entry.link(None, None));
    stderr::tell(format_args!(
        "{}",
        say!("online-terminal-come-back", link = link.unwrap_or_default())
    ));
    Ok(())
}
