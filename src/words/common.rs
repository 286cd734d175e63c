//! What every topic needs, and each language does its own way: joining, dates, yes and no.

use jiff::civil::{Date, DateTime};
use unicode_normalization::UnicodeNormalization;

use super::say;
use crate::{session::Colour, text::plain};

/// A heading as a sentence, so that a screen reader pauses after it.
pub fn sentence(text: &str) -> String {
    let has_ended = text.is_empty() || text.ends_with(['.', '!', '?', '…', '。', '！', '？', '؟']);
    if has_ended { text.to_owned() } else { say!("join-stop", text = text) }
}

/// Whole sentences, one after another. Empty ones are left out.
pub fn sentences(parts: impl IntoIterator<Item = impl ToString>) -> String {
    joined(parts, |first, second| say!("join-sentences", first = first, second = second))
}

pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    joined(items, |first, second| say!("join-list", first = first, second = second))
}

fn joined(
    parts: impl IntoIterator<Item = impl ToString>,
    join: fn(String, String) -> String,
) -> String {
    let parts = parts.into_iter().map(|part| part.to_string());
    parts.filter(|part| !part.is_empty()).reduce(join).unwrap_or_default()
}

pub fn date(date: Date) -> String {
    say!("date", day = date.day(), month = date.month(), year = date.year())
}

pub fn date_and_time(moment: DateTime) -> String {
    say!(
        "date-and-time",
        day = moment.day(),
        month = moment.month(),
        year = moment.year(),
        hour = format!("{:02}", moment.hour()),
        minute = format!("{:02}", moment.minute())
    )
}

pub fn is_yes(answer: &str) -> bool {
    is_among(answer, "yes, y") || is_among(answer, &say!("language-yes"))
}

pub fn is_no(answer: &str) -> bool {
    is_among(answer, "no, n") || is_among(answer, &say!("language-no"))
}

pub(super) fn is_among(answer: &str, answers: &str) -> bool {
    let folded = |text: &str| String::from_iter(plain(text).trim().to_lowercase().nfc());
    answers.split(',').any(|known| folded(known) == folded(answer))
}

/// The letter that stands for a disc in the terminal.
pub fn disc_initial(colour: Colour) -> char {
    say!("terminal-disc", colour = colour.name()).chars().next().unwrap_or(colour.initial())
}
