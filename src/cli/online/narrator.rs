//! Prints how a room differs from what has been printed of it.

use std::{io, mem};

use qrcode::{QrCode, render::unicode::Dense1x2};

use crate::{
    cli::{
        stderr,
        terminal::{self, tell},
    },
    online::{Client, Link, Notice, Room, Round, Ticket, Wish},
    rules::{Game, Player},
    session::Seats,
    words::{self, say},
};

#[derive(Default)]
pub struct Narrator {
    invited: bool,
    /// Whether the seat is new, so that the game is told from its first disc.
    pub from_the_start: bool,
    round: Option<Round>,
    /// The last game whose result has been told.
    result: u32,
    wishes: [Option<Wish>; 2],
    friend: Whereabouts,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Whereabouts {
    #[default]
    Here,
    Away,
}

impl Narrator {
    /// Whether it printed anything, after which a question is due again.
    pub fn catch_up(&mut self, client: &mut Client) -> io::Result<bool> {
        let ticket = client.ticket();
        let (Some(room), Some(link)) = (ticket.room(), ticket.link()) else { return Ok(false) };
        if room.guest.is_none() {
            if ticket.seat().is_some() && !mem::replace(&mut self.invited, true) {
                self.from_the_start = true;
                invitation(&link)?;
            }
            return Ok(false);
        }
        if ticket.seat().is_none() && !ticket.pending().is_empty() {
            return Ok(false);
        }
        let (seats, before) = (room.seats(), (self.round.clone(), self.wishes));
        self.begin(ticket, &room, &seats)?;
        for round in room.previous.iter().chain([&room.round]) {
            if self.round.as_ref().is_some_and(|shown| round.number >= shown.number) {
                self.tell_round(round, &seats)?;
                self.tell_result(ticket, round, &seats)?;
            }
        }
        self.tell_round(&room.round, &seats)?;
        self.tell_wishes(ticket.seat(), &room, &seats)?;
        self.tell_presence(client, &seats);
        while let Some(notice) = client.next_notice() {
            match notice {
                Notice::Reacted(player, reaction) => {
                    tell(words::online::reacted(&seats, player, reaction.words()))?
                }
                // That the seat went to someone else has been said already.
                Notice::Refused(..) if client.ticket().seat().is_none() => {}
                Notice::Refused(_, refusal) => tell(refusal)?,
            }
        }
        Ok(before != (self.round.clone(), self.wishes))
    }

    fn begin(&mut self, ticket: &Ticket, room: &Room, seats: &Seats) -> io::Result<()> {
        if self.round.is_some() {
            return Ok(());
        }
        let mut round = room.round.clone();
        match ticket.seat() {
            Some(me) => {
                let (friend, colour) = (words::name(seats, me.other()), seats.colour(me).name());
                tell(say!("online-terminal-playing", friend = friend, colour = colour))?;
                if terminal::is_attended() {
                    tell(say!("terminal-welcome"))?;
                }
                if self.from_the_start {
                    round.game = Game::new(round.game.first());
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
    fn tell_result(&mut self, ticket: &Ticket, round: &Round, seats: &Seats) -> io::Result<()> {
        let confirmed = ticket.confirmed().into_iter();
        let mut rounds = confirmed.flat_map(|room| room.previous.iter().chain([&room.round]));
        let is_news = round.number > self.result && rounds.any(|confirmed| confirmed == round);
        let Some(outcome) = round.outcome().filter(|_| is_news) else { return Ok(()) };
        self.result = round.number;
        if let Some(loser) = round.resigned {
            tell(words::online::resigned(seats, loser))?;
        }
        tell(words::result(seats, outcome))
    }

    fn tell_wishes(&mut self, me: Option<Player>, room: &Room, seats: &Seats) -> io::Result<()> {
        let wishes = Player::BOTH.map(|player| room.wish(player));
        let told = mem::replace(&mut self.wishes, wishes);
        let Some(me) = me else { return Ok(()) };
        let new = |player: Player| {
            wishes[player.index()].filter(|&wish| Some(wish) != told[player.index()])
        };
        let friend = me.other();
        match new(me) {
            Some(Wish::TakeBack) => tell(words::online::take_back_sent(seats, friend))?,
            Some(Wish::TakeBackDeclined) => tell(words::online::take_back_declined(seats, friend))?,
            _ => {}
        }
        match new(friend) {
            Some(Wish::TakeBack) => {
                tell(say!("online-terminal-take-back-asked", name = words::name(seats, friend)))
            }
            _ => Ok(()),
        }
    }

    fn tell_presence(&mut self, client: &Client, seats: &Seats) {
        let (Some(me), Some(presence)) = (client.ticket().seat(), client.presence()) else {
            return;
        };
        let is_here = presence.here[me.other().index()];
        let now = if is_here { Whereabouts::Here } else { Whereabouts::Away };
        if mem::replace(&mut self.friend, now) != now {
            stderr::tell(format_args!("{}", words::online::presence(seats, me.other(), is_here)));
        }
    }
}

/// The link comes first and alone, for a script to read.
fn invitation(link: &Link) -> io::Result<()> {
    tell(link)?;
    if terminal::is_attended()
        && let Ok(code) = QrCode::new(link.to_string())
    {
        // Black on white whatever the terminal's colours, which is what a camera expects.
        let ink = anstyle::Ansi256Color(16).on(anstyle::Ansi256Color(231));
        for row in code.render::<Dense1x2>().build().lines() {
            tell(format_args!("{ink}{row}{ink:#}"))?;
        }
    }
    tell(say!("online-terminal-invitation", code = link.code.spaced()))
}
