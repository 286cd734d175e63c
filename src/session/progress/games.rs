//! How a person's games have gone, and what they most need to learn.

use std::cmp::Reverse;

use jiff::civil::DateTime;

use super::Progress;
use crate::coach::{Label, lessons::Lesson};

/// A mistake that has not been made in this many games is mended.
const RECENT_GAMES: usize = 20;

/// What the coach found in one game. Of two notes of a game, the later counts.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct GameNote {
    pub at: DateTime,
    pub accuracy: u8,
    pub mistakes: Vec<Label>,
}

/// The commonest mistake of the recent games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Weakness {
    pub label: Label,
    pub lesson: Lesson,
    /// It was made in `games` of the last `out_of`.
    pub games: usize,
    pub out_of: usize,
}

impl Progress {
    /// The accuracy in each game, the oldest first.
    pub fn accuracies(&self) -> Vec<u8> {
        self.notes().into_iter().map(|note| note.accuracy).collect()
    }

    /// Nearly every game strays from the centre somewhere, so that counts only if nothing else does.
    /// Of two mistakes that are as common, the simpler comes first.
    pub fn weakness(&self) -> Option<Weakness> {
        let notes = self.notes();
        let recent = &notes[notes.len().saturating_sub(RECENT_GAMES)..];
        let count = |label| {
            let games = recent.iter().filter(|note| note.mistakes.contains(&label)).count();
            let lesson = Lesson::for_mistake(label).filter(|_| games > 0)?;
            Some(Weakness { label, lesson, games, out_of: recent.len() })
        };
        Label::all()
            .filter_map(count)
            .min_by_key(|it| (it.label == Label::OffCentre, Reverse(it.games)))
    }

    fn notes(&self) -> Vec<&GameNote> {
        let mut notes: Vec<&GameNote> = self.games.values().collect();
        notes.sort();
        notes
    }
}
