//! What keyboards, chats and spreadsheets do to text, and what text can do to its reader.

use std::borrow::Cow;

use icu_properties::{
    CodePointSetData,
    props::{
        BidiControl, BinaryProperty, Dash, DefaultIgnorableCodePoint, JoinControl,
        VariationSelector, Xdigit,
    },
};

use crate::rules::{Action, Column, ColumnError, Variant};

pub const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
/// Draws a key round the digit before it.
pub const KEYCAP: char = '\u{20e3}';

/// These sets take a few hundred bytes each. Unicode's table of categories would not fit the page.
fn is<P: BinaryProperty>(c: char) -> bool {
    CodePointSetData::new::<P>().contains(c)
}

/// `text` as an ASCII keyboard would have typed it: without full-width forms, other scripts'
/// digits, keycaps, long dashes and invisible marks.
pub fn plain(text: &str) -> Cow<'_, str> {
    let retype = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        '、' | '،' => Some(','),
        _ if c.is_numeric() => ascii_digit(c).or(Some(c)),
        _ if is::<Dash>(c) => Some('-'),
        // What reorders text stays, to be refused: the moves may not be in the order that shows.
        _ if c == KEYCAP || is_invisible(c) && !steers(c) => None,
        _ => Some(c),
    };
    if text.is_ascii() { text.into() } else { text.chars().filter_map(retype).collect() }
}

/// `Xdigit` has every script's decimal digits, which Unicode keeps in runs from 0 to 9.
fn ascii_digit(numeral: char) -> Option<char> {
    let mut runs = CodePointSetData::new::<Xdigit>().iter_ranges();
    let run = runs.find(|run| run.contains(&numeral.into()))?;
    char::from_digit((u32::from(numeral) - run.start()) % 10, 10)
}

/// The move that someone typed, on any keyboard: `4`, `４` or `٤`, and `p4`, `s` or `=` where the
/// rules have them. A tenth column is `10` or `0`.
pub fn action(typed: &str, variant: Variant) -> Result<Action, ColumnError> {
    let column =
        |number: &str| variant.parse_column(if number.trim() == "0" { "10" } else { number });
    match plain(typed).trim().to_ascii_lowercase().as_str() {
        "s" if variant.has_swap() => Ok(Action::Swap),
        "=" if variant.has_popout() => Ok(Action::Draw),
        typed => match typed.strip_prefix('p').filter(|_| variant.has_popout()) {
            Some(number) => column(number).map(Action::Pop),
            None => column(typed).map(Action::Drop),
        },
    }
}

/// The classic column that someone typed.
pub fn column(typed: &str) -> Result<Column, ColumnError> {
    plain(typed).parse()
}

/// Whether `c` would drive a terminal, or break or reorder the text round it.
pub fn steers(c: char) -> bool {
    // The three marks below U+2028 only lean the text beside them, and chats add them freely.
    c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') || c > '\u{2029}' && is::<BidiControl>(c)
}

/// Each character of `text`, and whether it is safe to show: it neither [`steers`] nor hides.
/// Joiners and selectors are safe only where emoji, flags and scripts such as Persian use them.
fn vetted(text: &str) -> impl Iterator<Item = (char, bool)> {
    text.char_indices().map(|(at, c)| {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let last = before.chars().next_back();
        let is_seen = |c: char| !steers(c) && !c.is_whitespace() && !is_invisible(c);
        let is_safe = match c {
            _ if is::<JoinControl>(c) => {
                let joins = |c: char| !c.is_ascii() && is_seen(c);
                before
                    .trim_end_matches(is::<VariationSelector>)
                    .chars()
                    .next_back()
                    .is_some_and(joins)
            }
            _ if is::<VariationSelector>(c) => last.is_some_and(|last| {
                is_seen(last) && (!last.is_ascii() || after.starts_with(KEYCAP))
            }),
            _ if is_tag(c) => is_flag(before, &text[at..]),
            _ => !steers(c) && !is_invisible(c),
        };
        (c, is_safe)
    })
}

/// Whether the tags on either side of a point spell a region's flag, such as Scotland's.
fn is_flag(before: &str, after: &str) -> bool {
    let flag = before.trim_end_matches(is_tag);
    let tags = || before[flag.len()..].chars().chain(after.chars().take_while(|&c| is_tag(c)));
    flag.ends_with('🏴') && tags().nth(8).is_none() && tags().last() == Some('\u{e007f}')
}

fn is_tag(c: char) -> bool {
    matches!(c, '\u{e0020}'..='\u{e007f}')
}

/// Unicode's default ignorable code points, and its annotation marks.
fn is_invisible(c: char) -> bool {
    is::<DefaultIgnorableCodePoint>(c) || matches!(c, '\u{fff9}'..='\u{fffb}')
}

/// `text` without whatever is not safe to show.
pub fn visible(text: &str) -> String {
    vetted(text).filter_map(|(c, is_safe)| is_safe.then_some(c)).collect()
}

/// `text` with whatever is not safe to show written as an escape, such as `\u{202e}`.
pub fn printable(text: &str) -> String {
    let show = |(c, is_safe): (char, bool)| match is_safe {
        true => c.to_string(),
        false => c.escape_default().to_string(),
    };
    vetted(text).map(show).collect()
}
