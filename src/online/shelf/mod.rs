//! All of one player's games with friends far away, for the window and the page. Like a client, it
//! does no I/O: it is given wires, the time and its files' texts, and says what to write.

mod entry;
mod view;

use std::{collections::BTreeMap, mem, time::Duration};

use entry::{Entry, Kept, KeptWay, Way};
use serde::{Deserialize, Serialize};
pub use view::{Addresses, Reach, View};

use super::{
    Address, Command, Invitation, Letter, LetterError, Link, Profile, Ticket, Wire,
    protocol::to_text,
};
use crate::{rules::Player, session::PlayedGame};

/// `None` where there is no network, which leaves games by post.
pub type NewWire = Box<dyn Fn() -> Option<Box<dyn Wire + Send>> + Send>;

const CHOICES: &str = "choices";

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
struct Choices {
    server: Option<Address>,
    /// The game on the board.
    open: Option<String>,
}

pub struct Shelf {
    /// By name, which is the order in which they began.
    entries: BTreeMap<String, Entry>,
    choices: Choices,
    /// `None` until the files have first been read.
    saved_choices: Option<Choices>,
    removed: Vec<String>,
    /// A listing that was already on its way must not bring these back.
    forgotten: Vec<String>,
    new_wire: NewWire,
    pub addresses: Addresses,
}

impl Shelf {
    pub fn new(new_wire: NewWire) -> Self {
        Self {
            entries: BTreeMap::new(),
            choices: Choices::default(),
            saved_choices: None,
            removed: Vec::new(),
            forgotten: Vec::new(),
            new_wire,
            addresses: Addresses::default(),
        }
    }

    /// Takes in the files, at the start and whenever another window may have changed them. One that
    /// cannot be read is left alone. The first time, it gives the game that was last on the board.
    pub fn catch_up(&mut self, files: &BTreeMap<String, String>) -> Option<String> {
        let open = &self.choices.open;
        self.entries.retain(|name, entry| {
            files.contains_key(name) || !entry.listed || open.as_ref() == Some(name)
        });
        for (name, text) in files.iter().filter(|(name, _)| !self.forgotten.contains(name)) {
            let Ok(kept) = serde_json::from_str::<Kept>(text) else { continue };
            match self.entries.get_mut(name) {
                Some(entry) => entry.catch_up(kept.clone()),
                None => self
                    .entries
                    .extend(Entry::new(kept.clone(), &self.new_wire).map(|it| (name.clone(), it))),
            }
            if let Some(entry) = self.entries.get_mut(name) {
                entry.listed = true;
                entry.saved.get_or_insert(kept);
            }
        }
        if self.saved_choices.is_some() {
            return None;
        }
        let stored = files.get(CHOICES).and_then(|text| serde_json::from_str(text).ok());
        let stored: &Choices = self.saved_choices.insert(stored.unwrap_or_default());
        self.choices.server = self.choices.server.take().or(stored.server.clone());
        stored.open.clone().filter(|_| self.choices.open.is_none())
    }

    /// The files to write, or with `None` to remove. Write them before the next [`run`](Self::run).
    pub fn take_changes(&mut self) -> Vec<(String, Option<String>)> {
        let mut changes =
            Vec::from_iter(mem::take(&mut self.removed).into_iter().map(|name| (name, None)));
        for (name, entry) in &mut self.entries {
            let kept = entry.kept();
            if entry.saved.as_ref() != Some(&kept) {
                changes.push((name.clone(), Some(to_text(entry.saved.insert(kept)))));
            }
        }
        if let Some(saved) = self.saved_choices.as_mut().filter(|saved| **saved != self.choices) {
            saved.clone_from(&self.choices);
            changes.push((CHOICES.to_owned(), Some(to_text(saved))));
        }
        changes
    }

    /// The games for the history, each once.
    pub fn take_finished(&mut self) -> Vec<PlayedGame> {
        self.entries.values_mut().flat_map(Entry::take_finished).collect()
    }

    /// `is_watched` is whether the person can see the game that is open.
    pub fn run(&mut self, now: Duration, is_watched: bool) {
        for (name, entry) in &mut self.entries {
            let is_in_view = is_watched && self.choices.open.as_ref() == Some(name);
            if let Way::Live(client, wire) = &mut entry.way {
                client.set_away(!is_in_view);
                client.run(wire.as_mut(), now);
            }
            entry.take_notices();
            if is_in_view {
                entry.see_result();
            }
        }
    }

    pub fn probe(&mut self) {
        for entry in self.entries.values_mut() {
            if let Way::Live(client, _) = &mut entry.way {
                client.probe();
            }
        }
    }

    /// The newest first.
    pub fn views(&self) -> Vec<View> {
        self.entries.iter().rev().map(|(name, entry)| entry.view(name, &self.addresses)).collect()
    }

    pub fn open_name(&self) -> Option<&str> {
        self.choices.open.as_deref()
    }

    /// The server that the player has named.
    pub fn server(&self) -> Option<&Address> {
        self.choices.server.as_ref()
    }

    pub fn choose_server(&mut self, server: Option<Address>) {
        self.choices.server = server;
    }

    pub fn has_hosted_games(&self) -> bool {
        self.entries.values().any(|entry| entry.hosted)
    }

    pub fn open(&mut self, name: &str) {
        if self.entries.contains_key(name) && self.open_name() != Some(name) {
            self.close();
            self.choices.open = Some(name.to_owned());
        }
    }

    /// Takes the game off the board, and off the shelf too if the player has no more part in it.
    pub fn close(&mut self) {
        let Some(name) = self.choices.open.take() else { return };
        let Some(entry) = self.entries.get(&name) else { return };
        let is_asking =
            matches!(&entry.way, Way::Live(client, _) if !client.ticket().pending().is_empty());
        let view = entry.view(&name, &self.addresses);
        let is_over_for_good = matches!(view.reach, Reach::Ended(_)) || !is_asking;
        if is_over_for_good && (entry.seat().is_none() || view.is_done_with()) {
            self.forget(&name);
        }
    }

    pub fn forget(&mut self, name: &str) {
        self.entries.remove(name);
        self.choices.open.take_if(|open| open == name);
        self.removed.push(name.to_owned());
        self.forgotten.push(name.to_owned());
    }

    pub fn invite(&mut self, server: Address, profile: Profile) {
        self.add(KeptWay::Ticket(Ticket::invite(server, profile, Player::One)), false);
    }

    /// As [`invite`](Self::invite), on this window's own server.
    pub fn host(&mut self, server: Address, profile: Profile) {
        self.add(KeptWay::Ticket(Ticket::invite(server, profile, Player::One)), true);
    }

    pub fn begin_by_post(&mut self, profile: &Profile) {
        self.add(
            KeptWay::Post { letter: Letter::begin(profile, Player::One), unsent: false },
            false,
        );
    }

    /// Opens the game that a friend has sent. What is wrong with a letter becomes the game's remark.
    pub fn follow(&mut self, invitation: Invitation, profile: Profile) {
        match invitation {
            Invitation::Link(link) => self.visit(link),
            Invitation::Letter(letter) => {
                if let Err(fault) = self.receive(*letter, profile)
                    && let Some(entry) = self.open_entry()
                {
                    entry.remark(fault.to_string());
                }
            }
        }
    }

    /// Goes back to the player's own seat if they have one there, and otherwise takes none.
    fn visit(&mut self, link: Link) {
        let text = Some(link.to_string());
        match self.views().into_iter().find(|view| view.link == text) {
            Some(view) => self.open(&view.name),
            None => self.add(KeptWay::Ticket(Ticket::visit(link)), false),
        }
    }

    /// Opens the letter's game, carried on by the letter if it can be.
    fn receive(&mut self, mut new: Letter, profile: Profile) -> Result<(), LetterError> {
        let known = self.entries.iter_mut().find_map(|(name, entry)| match &mut entry.way {
            Way::Post { letter, unsent } if letter.id() == new.id() => {
                Some((name.clone(), letter, unsent))
            }
            _ => None,
        });
        let Some((name, letter, unsent)) = known else {
            if profile.name.chosen().is_some() {
                let _ = new.command(Command::Join(profile));
            }
            self.add(KeptWay::Post { letter: new, unsent: false }, false);
            return Ok(());
        };
        let received = letter.receive(new);
        *unsent &= received.is_err();
        self.open(&name);
        received
    }

    /// For the game that is open. A refusal becomes its remark.
    pub fn command(&mut self, command: Command) {
        if let Some(entry) = self.open_entry()
            && let Err(refusal) = entry.command(command)
        {
            entry.remark(refusal.to_string());
        }
    }

    /// The open game's link has been handed over for sending.
    pub fn mark_sent(&mut self) {
        if let Some(Entry { way: Way::Post { unsent, .. }, .. }) = self.open_entry() {
            *unsent = false;
        }
    }

    fn open_entry(&mut self) -> Option<&mut Entry> {
        self.entries.get_mut(self.choices.open.as_ref()?)
    }

    fn add(&mut self, way: KeptWay, hosted: bool) {
        let name = format!(
            "{:011x}-{:06x}",
            jiff::Timestamp::now().as_millisecond(),
            rand::random_range(0..1 << 24)
        );
        if let Some(entry) = Entry::new(Kept { way, hosted, recorded: 0 }, &self.new_wire) {
            self.entries.insert(name.clone(), entry);
            self.open(&name);
        }
    }
}
