//! Saying little about a file that is no file of positions.
//!
//! Until a line is clearly a position, lines that are clearly something else raise a doubt. From
//! then on their messages are held back: they come out if a position turns up, and are summed up
//! in one error if none does.

use std::collections::VecDeque;

use super::positions::{Fault, Line};

/// Three lines of words, or five odd ones, or one that is not text.
const DOUBTED: u32 = 15;
/// From here on, `- milk` is no longer the empty grid with a note.
const DISBELIEVED: u32 = 3 * DOUBTED;
/// An endless stream of words has to end somewhere.
const MAX_HELD: u64 = 100_000;

/// How much a line looks as if it belonged in a file of positions.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Look {
    Position,
    /// A position, or the start of a sentence: `2 eggs`.
    Either,
    /// A position with a mistake in it.
    Mistake,
    Odd,
    Words,
    Binary,
}

#[derive(Default)]
pub struct Doubt {
    /// The lines to respond to.
    pub passed: VecDeque<(u64, Line)>,
    has_position: bool,
    level: u32,
    faults: Vec<(u64, Fault)>,
    /// The first of the lines that were skipped in silence, and their number.
    skipped: Option<(u64, u64)>,
}

impl Doubt {
    pub fn consider(&mut self, number: u64, line: Line, look: Look) {
        if look == Look::Position && !self.has_position {
            self.has_position = true;
            self.pass_skipped();
            self.pass_faults();
        }
        let is_held = !self.has_position
            && match look {
                Look::Either => self.level >= DISBELIEVED,
                Look::Binary => true,
                Look::Odd => self.level > 0,
                _ => self.level >= DOUBTED,
            };
        self.level = self.level.saturating_add(match look {
            Look::Position | Look::Either | Look::Mistake => 0,
            Look::Odd => DOUBTED / 5,
            Look::Words => DOUBTED / 3,
            Look::Binary => DOUBTED,
        });
        match line {
            _ if !is_held => self.passed.push_back((number, line)),
            Line::Bad(fault) => self.faults.push((number, fault)),
            _ => self.skipped.get_or_insert((number, 0)).1 += 1,
        }
    }

    pub fn has_given_up(&self) -> bool {
        self.held() >= MAX_HELD
    }

    /// Says what was held back, at the end of the file.
    pub fn finish(&mut self) {
        if self.level < DOUBTED {
            return self.pass_faults();
        }
        let others = self.held().saturating_sub(1);
        let Some((number, first)) = std::mem::take(&mut self.faults).into_iter().next() else {
            return self.pass_skipped();
        };
        let fault = if others == 0 { first } else { Fault::AndOthers(Box::new(first), others) };
        self.passed.push_back((number, Line::Bad(fault)));
    }

    fn held(&self) -> u64 {
        self.faults.len() as u64 + self.skipped.map_or(0, |(_, count)| count)
    }

    fn pass_faults(&mut self) {
        self.passed.extend(self.faults.drain(..).map(|(at, fault)| (at, Line::Bad(fault))));
    }

    fn pass_skipped(&mut self) {
        if let Some((number, count)) = self.skipped.take() {
            let note = format!("skipped more text from here on ({count} of the lines)");
            self.passed.push_back((number, Line::Note(note)));
        }
    }
}
