//! The terminal game against a friend far away.

use std::{
    io,
    time::{Duration, Instant},
};

use super::{PlayArguments, keyboard::Keyboard, narrator::Narrator, table::Table};
use crate::{
    cli::{
        Error,
        terminal::{self, tell},
    },
    online::{Command, Link, Profile, Reaction, Refusal, Room, Socket, Ticket, Wish},
    rules::{Column, Player},
    session::Options,
    words::{self, say},
};

pub fn play(arguments: PlayArguments, options: Options) -> Result<(), Error> {
    // The one name or colour that a guest gives is their own, whichever flag it came by.
    let ([name1, name2], [colour1, colour2]) = (options.names, options.colours);
    let profile =
        Profile { name: name2.or(name1).unwrap_or_default(), colour: colour2.or(colour1) };
    let keyboard = Keyboard::new();
    let socket = Socket::new(keyboard.waker())?;
    let table = match (arguments.join, arguments.server) {
        (Some(typed), server) => {
            let link = Link::from_typed(&typed, server.as_ref())
                .map_err(|error| Error::Message(error.to_string()))?;
            Table::at(Link { server: server.unwrap_or(link.server), ..link }, socket)
        }
        (None, Some(server)) => {
            let first = options.starter.unwrap_or_default();
            Table::new(Ticket::invite(server, profile.clone(), first), socket)
        }
        (None, None) => unreachable!("clap requires --server with --invite"),
    };
    let mut game = FarGame { table, narrator: Narrator::default(), keyboard, profile };
    let played = game.play();
    game.table.leave();
    played
}

struct FarGame {
    table: Table,
    narrator: Narrator,
    keyboard: Keyboard,
    profile: Profile,
}

enum Next {
    Wait,
    GoOn,
    Leave,
}

impl FarGame {
    fn play(&mut self) -> Result<(), Error> {
        loop {
            self.table.exchange()?;
            if self.narrator.catch_up(&mut self.table.client)? {
                self.keyboard.forget_question();
            }
            self.table.record_results();
            match self.step()? {
                Next::Wait => self.keyboard.wait(self.table.longest_wait())?,
                Next::GoOn => {}
                Next::Leave => return self.hand_in(),
            }
        }
    }

    /// Gives what is unanswered a little longer. After that it waits in the ticket.
    fn hand_in(&mut self) -> Result<(), Error> {
        let until = Instant::now() + Duration::from_secs(5);
        while !self.table.client.ticket().pending().is_empty() && Instant::now() < until {
            self.table.exchange()?;
            if !self.table.client.ticket().pending().is_empty() {
                self.keyboard.wait(Duration::from_millis(100))?;
            }
        }
        Ok(())
    }

    fn step(&mut self) -> io::Result<Next> {
        let ticket = self.table.client.ticket();
        let Some(room) = ticket.room() else { return Ok(Next::Wait) };
        let is_over = room.round.outcome().is_some();
        match ticket.seat() {
            None if room.guest.is_none() => {
                self.narrator.from_the_start = true;
                let join = Command::Join(self.profile.clone());
                if self.table.client.allows(join.clone()) {
                    self.command(join)
                } else {
                    Ok(Next::Wait)
                }
            }
            None if is_over => Ok(Next::Leave),
            None => Ok(Next::Wait),
            Some(_) if room.guest.is_none() => Ok(Next::Wait),
            Some(_) if is_over && ticket.confirmed().is_some_and(|is| is.round != room.round) => {
                Ok(Next::Wait)
            }
            Some(me) if is_over => self.after_the_game(&room, me),
            Some(me) if ticket.is_my_turn() => self.own_turn(&room, me),
            Some(me) => self.friends_turn(&room, me),
        }
    }

    fn after_the_game(&mut self, room: &Room, me: Player) -> io::Result<Next> {
        if room.wish(me) != Some(Wish::Rematch) {
            self.keyboard.ask(words::another_game())?;
            let Some(answer) = self.keyboard.take() else { return Ok(Next::Wait) };
            let wanted = answer.is_some_and(|answer| terminal::is_yes(&answer));
            self.command(Command::Rematch { wanted })?;
            if wanted && room.wish(me.other()).is_none() {
                tell(words::online::rematch_sent(&room.seats(), me.other()))?;
            }
            return Ok(if wanted { Next::GoOn } else { Next::Leave });
        }
        if room.wish(me.other()) != Some(Wish::NoRematch) {
            return Ok(Next::Wait);
        }
        tell(words::online::rematch_declined(&room.seats(), me.other()))?;
        self.command(Command::Rematch { wanted: false })?;
        Ok(Next::Leave)
    }

    fn own_turn(&mut self, room: &Room, me: Player) -> io::Result<Next> {
        self.keyboard.ask(words::which_column())?;
        let Some(answer) = self.keyboard.take() else { return Ok(Next::Wait) };
        let Some(answer) = answer else { return Ok(Next::Leave) };
        if let Some(next) = self.obey(&answer, room, me)? {
            return Ok(next);
        }
        match answer.parse() {
            Ok(column) => match self.table.client.command(Command::Play(column)) {
                Ok(()) => {}
                Err(Refusal::ColumnFull) => tell(words::column_full(column))?,
                Err(refusal) => tell(refusal)?,
            },
            Err(error) => tell(words::bad_column(error))?,
        }
        Ok(Next::GoOn)
    }

    /// A person can use the words meanwhile. A column that they type ahead waits for their turn.
    fn friends_turn(&mut self, room: &Room, me: Player) -> io::Result<Next> {
        if !terminal::is_attended() {
            let is_asked = room.wish(me.other()) == Some(Wish::TakeBack);
            let decline = Command::AnswerTakeBack { accept: false };
            let declined = is_asked && self.table.client.command(decline).is_ok();
            return Ok(if declined { Next::GoOn } else { Next::Wait });
        }
        self.keyboard.ask(words::to_move(&room.seats(), me.other()))?;
        let next = match self.keyboard.peek() {
            None => return Ok(Next::Wait),
            Some(None) => Next::Leave,
            Some(Some(line)) if line.parse::<Column>().is_ok() => return Ok(Next::Wait),
            Some(Some(line)) => self.obey(&line, room, me)?.unwrap_or(Next::GoOn),
        };
        self.keyboard.take();
        Ok(next)
    }

    /// `None` if the line is none of the words.
    fn obey(&mut self, line: &str, room: &Room, me: Player) -> io::Result<Option<Next>> {
        let is_asked = room.wish(me.other()) == Some(Wish::TakeBack);
        let say = |text: String| tell(text).map(|()| Some(Next::GoOn));
        let command = match line {
            "quit" => return Ok(Some(Next::Leave)),
            "help" => return say(say!("online-terminal-help")),
            "hint" => return say(say!("online-no-coach")),
            "resign" => Command::Resign,
            "undo" => Command::AskTakeBack,
            "yes" | "y" if is_asked => Command::AnswerTakeBack { accept: true },
            "no" | "n" if is_asked => Command::AnswerTakeBack { accept: false },
            "hello" => Command::React(Reaction::Hello),
            "nice" => Command::React(Reaction::GoodMove),
            "wow" => Command::React(Reaction::Wow),
            "oops" => Command::React(Reaction::Oops),
            "hmm" => Command::React(Reaction::Thinking),
            "gg" => Command::React(Reaction::GoodGame),
            _ => return Ok(None),
        };
        self.command(command).map(Some)
    }

    fn command(&mut self, command: Command) -> io::Result<Next> {
        if let Err(refusal) = self.table.client.command(command) {
            tell(refusal)?;
        }
        Ok(Next::GoOn)
    }
}
