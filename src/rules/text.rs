//! What keyboards, chats and spreadsheets do to text, and what text can do to its reader.

use std::borrow::Cow;

pub const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

/// `text` as an ASCII keyboard would have typed it: no full-width forms, keycaps or long dashes.
pub fn plain(text: &str) -> Cow<'_, str> {
    let retype = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - '！' as u32 + '!' as u32),
        '−' | '\u{2010}'..='\u{2014}' => Some('-'),
        '、' => Some(','),
        '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}' => None,
        '\u{20e3}' | '\u{fe0e}' | '\u{fe0f}' => None,
        _ => Some(c),
    };
    if text.is_ascii() { text.into() } else { text.chars().filter_map(retype).collect() }
}

/// Whether `word` is written as a single move: `4`, `d` or `d1`.
pub fn is_one_move(word: &str) -> bool {
    match word.as_bytes() {
        [column] => column.is_ascii_alphanumeric(),
        [column, row] => column.is_ascii_alphabetic() && row.is_ascii_digit(),
        _ => false,
    }
}

/// Whether `word` is a number as a spreadsheet writes one: `5,55E+24`, `1.234` or `4453.0`.
pub fn is_formatted_number(word: &str) -> bool {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|b| b.is_ascii_digit());
    if let Some((mantissa, exponent)) = word.split_once(['e', 'E']) {
        // `5e1` is a column and a cell, but no row has a sign or two digits.
        let unsigned = exponent.strip_prefix('+').unwrap_or(exponent);
        return exponent.len() > 1
            && is_digits(unsigned)
            && mantissa.splitn(2, ['.', ',']).all(is_digits);
    }
    word.split_once('.').is_some_and(|(whole, rest)| {
        let is_grouped = rest.split('.').all(|group| group.len() == 3 && is_digits(group));
        is_digits(whole) && (is_grouped || is_digits(rest) && rest.bytes().all(|b| b == b'0'))
    })
}

/// Whether `c` would drive a terminal, or break or reorder the text round it.
pub fn steers(c: char) -> bool {
    c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Each character of `text`, and whether it is safe to show: it neither [`steers`] nor hides.
/// Joiners and selectors are safe only where emoji, flags and scripts such as Persian use them.
fn vetted(text: &str) -> impl Iterator<Item = (char, bool)> {
    text.char_indices().map(|(at, c)| {
        let (before, after) = (&text[..at], &text[at + c.len_utf8()..]);
        let last = before.chars().next_back();
        let is_seen = |c: char| !steers(c) && !c.is_whitespace() && !is_invisible(c);
        let is_safe = match c {
            '\u{200c}' | '\u{200d}' => {
                let joins = |c: char| !c.is_ascii() && is_seen(c);
                before.trim_end_matches(is_selector).chars().next_back().is_some_and(joins)
            }
            _ if is_selector(c) => last.is_some_and(|last| {
                is_seen(last) && (!last.is_ascii() || after.starts_with('\u{20e3}'))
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

fn is_selector(c: char) -> bool {
    matches!(c, '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

/// Unicode's default ignorable code points, and its annotation marks.
fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
        | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{3164}'
        | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffb}'
        | '\u{1bca0}'..='\u{1bca3}' | '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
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
