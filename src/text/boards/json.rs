//! Lists and objects, as JSON has them and as Python and NumPy print them.

use serde_json::Value;

use super::Symbol;
use crate::text::characters::QUOTES;

/// `line` from its first bracket on, if only code such as `board = array(` comes before that.
pub fn start(line: &str) -> Option<&str> {
    let (code, rest) = line.split_at(line.find(['[', '{'])?);
    let code = code.trim_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c));
    let is_code = code.starts_with(char::is_alphabetic) && code.ends_with(['(', '=', ':']);
    (code.is_empty() || is_code).then_some(rest)
}

/// How many more brackets `text` opens than it closes.
pub fn depth(text: &str) -> isize {
    text.matches(['[', '{']).count() as isize - text.matches([']', '}']).count() as isize
}

/// The list or object that `line` starts with, and the text after it.
pub fn parse(line: &str) -> Option<(Value, &str)> {
    let text = start(line)?;
    let mut values = serde_json::Deserializer::from_str(text).into_iter();
    if let Some(Ok(value)) = values.next() {
        return Some((value, &text[values.byte_offset()..]));
    }
    let (json, rest) = from_python(text)?;
    Some((serde_json::from_str(&json).ok()?, rest))
}

/// Writes Python's value as JSON, with every word as a string and commas where NumPy has none.
fn from_python(mut rest: &str) -> Option<(String, &str)> {
    let is_gap = |c: char| c.is_whitespace() || ",;()".contains(c);
    let (mut json, mut open) = (String::new(), 0);
    while json.is_empty() || open > 0 {
        rest = rest.trim_start_matches(is_gap);
        let token;
        if rest.starts_with(['[', ']', '{', '}', ':']) {
            (token, rest) = (rest[..1].to_owned(), &rest[1..]);
            open += depth(&token);
        } else {
            let (word, after) = match rest.strip_prefix(QUOTES) {
                Some(quoted) => quoted.split_once(QUOTES)?,
                None => rest.split_at(rest.find(|c| is_gap(c) || "[]{}:".contains(c))?),
            };
            (token, rest) = (Value::from(word).to_string(), after);
            // `array(` and `dtype=int8`
            if after.starts_with('(') || word.contains('=') && !word.contains("pos=") {
                continue;
            }
        }
        if !json.is_empty() && !json.ends_with(['[', '{', ':']) && !"]}:".contains(&token) {
            json.push(',');
        }
        json += &token;
    }
    Some((json, rest))
}

pub fn text(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}

/// The cell that `value` is. A pair, such as `[0, 1]`, has a flag for each player.
fn cell(value: &Value) -> Option<Symbol> {
    let Value::Array(flags) = value else { return Symbol::read(&text(value)) };
    match flags.iter().map(|flag| Some(cell(flag)?.0)).collect::<Option<String>>()?.as_str() {
        "00" => Some(Symbol('0')),
        "10" => Some(Symbol('1')),
        "01" => Some(Symbol('2')),
        _ => None,
    }
}

/// The cells of a list, or of a string such as `"oo.xx.."`.
pub fn cells(value: &Value) -> Vec<Symbol> {
    match value {
        Value::Array(items) => items.iter().map(|it| cell(it).unwrap_or(Symbol::JUNK)).collect(),
        other => text(other).chars().map(Symbol::new).collect(),
    }
}

/// The rows or columns of a list that has such parts.
pub fn parts(value: &Value) -> Option<Vec<Vec<Symbol>>> {
    let is_part = |item: &Value| item.is_array() || item.is_string() && cell(item).is_none();
    // A list that is longer than a pair is no cell, so what holds it is a whole board.
    let is_board = |item: &Value| item[0].as_array().is_some_and(|list| list.len() > 2);
    match value.as_array()?.as_slice() {
        [only] if is_board(only) => parts(only),
        // A plane for each player.
        [plane @ Value::Array(one), Value::Array(two)] if is_board(plane) => {
            let pairs = |(one, two): (&Value, &Value)| {
                let pairs = one.as_array()?.iter().zip(two.as_array()?);
                Some(cells(&pairs.map(|(one, two)| vec![one.clone(), two.clone()]).collect()))
            };
            one.iter().zip(two).map(pairs).collect()
        }
        items => (!items.is_empty() && items.iter().all(is_part))
            .then(|| items.iter().map(cells).collect()),
    }
}
