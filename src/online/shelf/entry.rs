//! One game on the shelf: through a server, or by post.

use serde::{Deserialize, Serialize};

use super::NewWire;
use crate::{
    online::{Client, Command, Letter, Notice, Refusal, Room, Ticket, Turn, Wire},
    rules::Player,
    session::PlayedGame,
    words::{self, online},
};

/// A game's file.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Kept {
    pub way: KeptWay,
    /// Whether its server is this window's own.
    pub hosted: bool,
    /// The last game that has gone into the history.
    pub recorded: u32,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum KeptWay {
    Ticket(Ticket),
    Post { letter: Letter, unsent: bool },
}

pub(super) enum Way {
    Live(Box<Client>, Box<dyn Wire + Send>),
    /// `unsent` is whether the friend has yet to be sent the latest link.
    Post {
        letter: Box<Letter>,
        unsent: bool,
    },
}

pub(super) struct Entry {
    pub way: Way,
    pub hosted: bool,
    pub recorded: u32,
    /// As last written.
    pub saved: Option<Kept>,
    /// Whether its file has been seen, so that its absence means that another window removed it.
    pub listed: bool,
    /// The latest passing news, and when it came.
    pub remark: Option<(Turn, String)>,
}

impl Entry {
    pub fn new(Kept { way, hosted, recorded }: Kept, new_wire: &NewWire) -> Option<Self> {
        let way = match way {
            KeptWay::Ticket(ticket) => {
                Way::Live(Client::new(ticket, rand::random()).into(), new_wire()?)
            }
            KeptWay::Post { letter, unsent } => Way::Post { letter: letter.into(), unsent },
        };
        Some(Self { way, hosted, recorded, saved: None, listed: false, remark: None })
    }

    pub fn kept(&self) -> Kept {
        let way = match &self.way {
            Way::Live(client, _) => KeptWay::Ticket(client.ticket().clone()),
            Way::Post { letter, unsent } => {
                KeptWay::Post { letter: Letter::clone(letter), unsent: *unsent }
            }
        };
        Kept { way, hosted: self.hosted, recorded: self.recorded }
    }

    /// Takes in what another window has done with the same game.
    pub fn catch_up(&mut self, theirs: Kept) {
        self.recorded = self.recorded.max(theirs.recorded);
        match (&mut self.way, theirs.way) {
            (Way::Live(client, _), KeptWay::Ticket(ticket)) => client.catch_up(ticket),
            (
                Way::Post { letter, unsent },
                KeptWay::Post { letter: theirs, unsent: theirs_unsent },
            ) => {
                let is_same = letter.room().round == theirs.room().round;
                if letter.receive(theirs).is_ok() {
                    *unsent = theirs_unsent && (*unsent || !is_same);
                }
            }
            _ => {}
        }
    }

    pub fn room(&self) -> Option<Room> {
        match &self.way {
            Way::Live(client, _) => client.ticket().room(),
            Way::Post { letter, .. } => Some(letter.room().clone()),
        }
    }

    pub fn seat(&self) -> Option<Player> {
        match &self.way {
            Way::Live(client, _) => client.ticket().seat(),
            Way::Post { letter, .. } => Some(letter.seat()),
        }
    }

    pub fn allows(&self, command: Command) -> bool {
        match &self.way {
            Way::Live(client, _) => client.allows(command),
            Way::Post { letter, .. } => {
                let mut trial = letter.clone();
                trial.command(command).is_ok() && trial != *letter
            }
        }
    }

    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        match &mut self.way {
            Way::Live(client, _) => client.command(command),
            Way::Post { letter, unsent } => {
                let before = letter.room().round.clone();
                letter.command(command)?;
                *unsent = (*unsent || letter.room().round != before) && !letter.is_my_turn();
                Ok(())
            }
        }
    }

    pub fn remark(&mut self, words: String) {
        self.remark = self.room().map(|room| (room.turn(), words));
    }

    pub fn take_notices(&mut self) {
        while let Way::Live(client, _) = &mut self.way
            && let Some(notice) = client.next_notice()
        {
            match (notice, self.room()) {
                (Notice::Reacted(player, reaction), Some(room)) => {
                    self.remark(online::reacted(&room.seats(), player, reaction.words()));
                }
                (Notice::Refused(_, refusal), _) => self.remark(refusal.to_string()),
                _ => {}
            }
        }
    }

    /// The player is looking at the game, so its result has been shown.
    pub fn see_result(&mut self) {
        let Way::Live(client, _) = &mut self.way else { return };
        let ticket = client.ticket();
        let Some((round, room)) = ticket.unseen_result().zip(ticket.room()) else { return };
        let missed = round.outcome().filter(|_| round.number < room.round.number);
        client.saw_result();
        if let Some(outcome) = missed {
            self.remark(online::last_game(words::result(&room.seats(), outcome)));
        }
    }

    /// The player's games that have ended for good since this was last asked.
    pub fn take_finished(&mut self) -> Vec<PlayedGame> {
        let room = match &self.way {
            Way::Live(client, _) => client.ticket().confirmed(),
            Way::Post { letter, .. } => Some(letter.room()),
        };
        let rounds = room.into_iter().flat_map(|room| room.previous.iter().chain([&room.round]));
        let is_new = |number| number > self.recorded && self.seat().is_some();
        let ended = Vec::from_iter(
            rounds.filter(|round| round.outcome().is_some() && is_new(round.number)),
        );
        let played = Vec::from_iter(ended.iter().filter_map(|round| match &self.way {
            Way::Live(client, _) => client.ticket().played(round),
            Way::Post { letter, .. } => Some(letter.played(round)),
        }));
        self.recorded = ended.last().map_or(self.recorded, |round| round.number);
        played
    }
}

impl Drop for Entry {
    fn drop(&mut self) {
        if let Way::Live(_, wire) = &mut self.way {
            wire.close();
        }
    }
}
