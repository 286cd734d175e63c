//! The line beside a board that says whose turn it is.

use super::{Symbol, printed::LANGUAGES};
use crate::rules::{Cell, Column, Player, Row};

/// What other programs print.
const OTHERS: [&str; 7] = [
    "{mover} to move",
    "{mover} to play",
    "{mover}'s turn",
    "{mover}’s turn",
    "to move:{mover}",
    "turn:{mover}",
    "next:{mover}",
];

#[derive(Clone, Copy)]
pub enum Turn {
    /// This player is to move.
    Player(Player),
    /// This disc is to move.
    Disc(Symbol),
    /// The latest disc is in this cell.
    After(Cell),
}

/// What `line` says of the turn, if it is a caption at all. A result says nothing that the discs
/// do not.
pub fn read(line: &str) -> Option<Option<Turn>> {
    let line = line.trim().to_lowercase().replace(char::is_whitespace, " ");
    let own = LANGUAGES.iter().flat_map(|language| language.captions);
    let values = (own.filter_map(|pattern| values(pattern, &line)).next()).or_else(|| {
        OTHERS.iter().find_map(|pattern| values(pattern, line.trim_end_matches('.')))
    })?;
    let value = |name| Some(values.iter().find(|(key, _)| *key == name)?.1.trim());
    if let (Some(row), Some(column)) = (value("row"), value("column")) {
        let row = Row::from_height(row.parse::<usize>().ok()?.checked_sub(1)?)?;
        return Some(Some(Turn::After(Cell {
            row,
            column: Column::from_number(column.parse().ok()?)?,
        })));
    }
    Some(value("mover").and_then(mover))
}

/// The side that `name` stands for: "Player 2" in any language, or a disc.
pub fn mover(name: &str) -> Option<Turn> {
    let name = name.to_lowercase();
    let named = LANGUAGES.iter().find_map(|language| values(language.default_name, &name));
    let name = named.as_ref().map_or(name.as_str(), |values| values[0].1);
    let player = name.parse().ok().and_then(Player::from_number).filter(|_| named.is_some());
    player.map(Turn::Player).or_else(|| name.parse().ok().map(Turn::Disc))
}

/// What stands in `line` for each `{key}` of `pattern`, if the rest is the same.
fn values<'a>(pattern: &'a str, line: &'a str) -> Option<Vec<(&'a str, &'a str)>> {
    let mut parts = pattern.split('{');
    let mut rest = line.strip_prefix(parts.next()?)?;
    let mut values = Vec::new();
    for part in parts {
        let (key, text) = part.split_once('}')?;
        let (value, after) = if text.is_empty() { (rest, "") } else { rest.split_once(text)? };
        values.push((key, value));
        rest = after;
    }
    rest.is_empty().then_some(values)
}
