//! Prints how a room differs from what has been printed of it.

use std::{io, mem};

use crate::{
    cli::{
        stderr,
        terminal::{self, tell},
    },
    rules::Player,
    session::{
        Millis, Seats,
        online::{OnlineGame, OnlineNews, OnlineStage, Proposal, Round},
    },
    words::{self, online, say},
};

#[derive(Default)]
pub struct Narrator {
    invited: bool,
    /// Whether the seat is new, so that the game is told from its first disc.
    pub from_the_start: bool,
    round: Option<Round>,
    /// The last game whose result has been told.
    result: u32,
    proposals: [Option<Proposal>; 2],
    is_friend_away: bool,
}

impl Narrator {
    /// Whether it printed anything, after which a question is due again.
    pub fn catch_up(
        &mut self,
        game: &OnlineGame,
        news: &[OnlineNews],
        now: Millis,
    ) -> io::Result<bool> {
        let (Some(room), Some(code)) = (game.room(), game.saved().code()) else { return Ok(false) };
        match (game.stage(), game.link(None, None)) {
            (OnlineStage::Inviting, Some(link)) if !mem::replace(&mut self.invited, true) => {
                self.from_the_start = true;
                show_link(&link)?;
                return tell(say!("online-terminal-invitation", code = code.spaced()))
                    .map(|()| false);
            }
            (OnlineStage::Playing, _) => {}
            (OnlineStage::Watching, _) if !game.has_unsent() => {}
            _ => return Ok(false),
        }
        let (seats, before) = (&game.played().seats, (self.round.clone(), self.proposals));
        if self.round.is_none() {
            self.begin(game, room.round.clone())?;
        }
        for round in room.rounds() {
            if self.round.as_ref().is_some_and(|shown| round.number >= shown.number) {
                self.tell_round(round, seats)?;
                self.tell_result(game, round)?;
            }
        }
        self.tell_round(&room.round, seats)?;
        if let Some((clock, now)) =
            game.clock(now).filter(|_| game.is_my_turn() && self.round != before.0)
        {
            let face = |player| {
                say!(
                    "clock-face",
                    name = words::name(seats, player),
                    time = online::time_left(clock.left(player, now))
                )
            };
            stderr::tell(format_args!("{}", words::list(Player::BOTH.map(face))));
        }
        self.tell_proposals(game)?;
        self.tell_presence(game);
        for &news in news {
            match news {
                // The grid has told of the one, and `begin` that the seat went to someone else.
                OnlineNews::TakenBack => {}
                OnlineNews::Refused(_) if game.seat().is_none() => {}
                OnlineNews::LastGame(_) if before.0.is_some() => {}
                _ => tell(online::news(seats, news))?,
            }
        }
        Ok(before != (self.round.clone(), self.proposals))
    }

    fn begin(&mut self, game: &OnlineGame, mut round: Round) -> io::Result<()> {
        let seats = &game.played().seats;
        match game.seat() {
            Some(me) => {
                let (friend, colour) = (online::friend(game), seats.colour(me).name());
                tell(say!("online-terminal-playing", friend = friend, colour = colour))?;
                if terminal::is_attended() {
                    tell(say!("terminal-welcome"))?;
                }
                if self.from_the_start {
                    round.game = round.game.prefix(0);
                }
            }
            None => tell(say!("online-refusal-seat-taken"))?,
        }
        terminal::show_move(&round.game, seats)?;
        self.round = Some(round);
        Ok(())
    }

    fn tell_round(&mut self, round: &Round, seats: &Seats) -> io::Result<()> {
        let Some(shown) = self.round.replace(round.clone()) else { return Ok(()) };
        let same_discs = shown.game.moves().iter().zip(round.game.moves());
        let mut kept = same_discs.take_while(|(was, is)| was == is).count();
        if shown.number != round.number {
            kept = 0;
            terminal::show_grid(&round.game.prefix(0), seats)?;
        } else if kept < shown.game.moves().len() {
            terminal::show_grid(&round.game.prefix(kept), seats)?;
            tell(say!("online-taken-back"))?;
        }
        let new_discs = kept + 1..=round.game.moves().len();
        new_discs
            .into_iter()
            .try_for_each(|discs| terminal::show_move(&round.game.prefix(discs), seats))
    }

    /// A disc is shown at once, but a result only when the server has agreed to it.
    fn tell_result(&mut self, game: &OnlineGame, round: &Round) -> io::Result<()> {
        let is_news =
            round.number > self.result && game.saved().finished_rounds().any(|it| it == round);
        let Some(result) = round.result().filter(|_| is_news) else { return Ok(()) };
        self.result = round.number;
        let seats = &game.played().seats;
        online::how_it_ended(seats, result).map_or(Ok(()), tell)?;
        tell(words::result(seats, result.outcome()))
    }

    fn tell_proposals(&mut self, game: &OnlineGame) -> io::Result<()> {
        let told = mem::replace(&mut self.proposals, game.proposals());
        let is_new = |side: usize| {
            self.proposals[side] == Some(Proposal::TakeBack) && told[side] != self.proposals[side]
        };
        if is_new(0) {
            tell(say!("online-take-back-sent", name = online::friend(game)))?;
        }
        if is_new(1) {
            tell(say!("online-terminal-take-back-asked", name = online::friend(game)))?;
        }
        Ok(())
    }

    fn tell_presence(&mut self, game: &OnlineGame) {
        let Some(presence) = game.presence().filter(|_| game.seat().is_some()) else { return };
        let (is_away, name) = (!presence.here[game.friend().index()], online::friend(game));
        if mem::replace(&mut self.is_friend_away, is_away) != is_away {
            let words = if is_away {
                say!("online-away", name = name)
            } else {
                say!("online-here", name = name)
            };
            stderr::tell(format_args!("{words}"));
        }
    }
}

/// The link comes first and alone, for a script to read.
pub fn show_link(link: &str) -> io::Result<()> {
    tell(link)?;
    #[cfg(feature = "online")]
    if terminal::is_attended()
        && let Ok(picture) = qrcode::QrCode::new(link)
    {
        // Black on white whatever the terminal's colours, which is what a camera expects.
        let ink = anstyle::Ansi256Color(16).on(anstyle::Ansi256Color(231));
        for row in picture.render::<qrcode::render::unicode::Dense1x2>().build().lines() {
            tell(format_args!("{ink}{row}{ink:#}"))?;
        }
    }
    Ok(())
}
