//! Checks a translation against the English, for the tests and for `connect4 check-words`.

mod file;
mod message;
mod shape;

use std::collections::BTreeSet;

use unicode_width::UnicodeWidthStr;

use self::file::File;
use super::{Direction, common::is_among, speaker::direction_of};
use crate::session::Colour;

/// English of at most this many letters is likely to be on a button.
const LABEL_LENGTH: usize = 18;

#[derive(Debug, Default)]
pub struct Findings {
    pub faults: Vec<String>,
    /// Labels that are longer than the pseudo-language, for which every screen has room.
    pub long_labels: BTreeSet<String>,
    /// Every message in every form that it can take, by its id.
    pub readings: BTreeSet<(String, String)>,
}

pub fn check(tag: &str, text: &str, english: &str) -> Findings {
    let is_translation = text != english;
    let (file, english) = (File::new(tag, text), File::new("en", english));
    let (shapes, originals) = (file.shapes(), english.shapes());
    let forms = file::plural_forms(tag);
    let mut findings = Findings { faults: file.faults.clone(), ..Findings::default() };
    findings.faults.extend(header_faults(&file, text));
    if is_translation
        && !text
            .lines()
            .take_while(|line| line.starts_with('#'))
            .any(|line| line.contains("native speaker"))
    {
        findings
            .faults
            .push("the first comment must say whether a native speaker checked it".into());
    }

    let mut unused = BTreeSet::from_iter(shapes.keys().copied());
    for (id, original) in &originals {
        let Some(shape) = shapes.get(id) else {
            findings.faults.push(format!("{id}: is missing"));
            continue;
        };
        unused.retain(|id| !shape.reached.contains(id));
        let mut faults = BTreeSet::from_iter(message::faults(shape, original, &forms));
        let is_a_sentence = original.text.split_whitespace().filter(|word| word.len() > 2).count()
            > 3
            && original.choices.is_empty();
        if is_translation && is_a_sentence && shape.text == original.text {
            faults.insert("is still in English".to_owned());
        }
        for case in shape.cases(original) {
            match file.format(id, &case) {
                Ok(text) => findings.read(id, text, english.format(id, &case).unwrap_or_default()),
                Err(error) => drop(faults.insert(error)),
            }
        }
        findings.faults.extend(faults.iter().map(|fault| format!("{id}: {fault}")));
    }
    findings.faults.extend(
        unused.iter().map(|id| format!("{id}: is not in the English, and nothing refers to it")),
    );
    findings
}

impl Findings {
    fn read(&mut self, id: &str, text: String, original: String) {
        let room = (7 * original.width()).div_ceil(5).max(8);
        let is_label = original.width() <= LABEL_LENGTH && !original.ends_with(['.', '›']);
        if is_label && text.width() > room && !id.starts_with("language-") {
            self.long_labels.insert(format!("{id}: “{text}” is over {room} wide"));
        }
        self.readings.insert((id.to_owned(), text));
    }
}

fn header_faults(file: &File, text: &str) -> Vec<String> {
    let plain = |id| file.format(id, &[]).unwrap_or_default();
    let mut faults = Vec::new();
    for id in ["language-name", "language-direction", "language-fonts"] {
        if !text.lines().any(|line| line.trim_end() == format!("{id} = {}", plain(id))) {
            faults.push(format!("{id}: must be one line of plain text"));
        }
    }
    if !["ltr", "rtl"].contains(&plain("language-direction").as_str()) {
        faults.push("language-direction: must be ltr or rtl".to_owned());
    }
    let (yes, no) = (plain("language-yes") + ", yes, y", plain("language-no") + ", no, n");
    if yes.split(',').any(|answer| answer.trim().is_empty() || is_among(answer, &no)) {
        faults.push("language-yes: an answer is blank, or also means no".to_owned());
    }
    let disc = |colour: Colour| file.format("terminal-disc", &[("colour", colour.name().into())]);
    let is_a_cell = |disc: &String| {
        disc.width() == 1 && disc.chars().map(direction_of).eq([Some(Direction::LeftToRight)])
    };
    let discs = Colour::ALL.into_iter().flat_map(disc).filter(is_a_cell);
    if BTreeSet::from_iter(discs).len() < Colour::ALL.len() {
        faults.push("terminal-disc: needs six different narrow letters".to_owned());
    }
    faults
}
