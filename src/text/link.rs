//! Links that carry a position: `?pos=4152&first=2&setup=4`, or `?board=9x7&moves=55`.

use std::borrow::Cow;

use super::{
    Counting, NotationError,
    characters::{QUOTES, plain},
    moves,
};
use crate::rules::{Game, Player, Position, Variant};

/// What may follow a link in a sentence, or close the brackets round it.
const PUNCTUATION: &str = ".,;:!?)]}>*»。」";

/// The position in `text`, or `None` if it is no link.
pub(super) fn read(text: &str) -> Option<Result<Position, NotationError>> {
    // A query starts after a `?`, or after a `#` in a page that does its own routing.
    let queries = || text.split(['?', '#']).filter(|query| query.contains('='));
    let found = queries().find_map(|query| {
        Some(match (parameter(query, "board"), parameter(query, "pos")) {
            (_, Some(moves)) => read_query(query, Variant::CLASSIC, &moves),
            (board, None) => (unpunctuated(&board?).parse().map_err(NotationError::BadVariant))
                .and_then(|variant| {
                    read_query(query, variant, &parameter(query, "moves").unwrap_or_default())
                }),
        })
    });
    let is_link = text.contains("://") || text.contains('?') && queries().next().is_some();
    found.or(is_link.then_some(Err(NotationError::LinkWithoutPosition)))
}

/// The value that a link gives to `name`, without the punctuation of a sentence round the link.
pub(crate) fn link_parameter(link: &str, name: &str) -> Option<String> {
    let value = link.split(['?', '#']).find_map(|query| parameter(query, name))?;
    Some(unpunctuated(value.trim()).to_owned())
}

fn read_query(query: &str, variant: Variant, moves: &str) -> Result<Position, NotationError> {
    let number =
        |name| parameter(query, name).map(|value| unpunctuated(&value).parse::<usize>().ok());
    let first = number("first").map_or(Some(Player::One), |number| Player::from_number(number?));
    let game =
        read_game(&plain(moves), &Game::on(variant, first.ok_or(NotationError::BadFirstPlayer)?))?;
    let made_up = number("setup").unwrap_or(Some(0)).filter(|&discs| discs <= game.actions().len());
    Ok(Position::new(game, made_up.ok_or(NotationError::BadSetup)?))
}

fn read_game(written: &str, empty: &Game) -> Result<Game, NotationError> {
    if unpunctuated(written.trim()).is_empty() {
        return Err(NotationError::LinkCutOff);
    }
    let read = |written| moves::read(written, empty.clone(), Counting::FromOne);
    // As written first: the last full stop of `1. d1 d2 2.` is the moves' own.
    read(written).or_else(|_| read(unpunctuated(written)))
}

fn parameter<'a>(query: &'a str, name: &str) -> Option<Cow<'a, str>> {
    form_urlencoded::parse(query.as_bytes()).find_map(|(key, value)| {
        // A link copied out of HTML has `&amp;` for `&`.
        key.trim_start_matches("amp;").eq_ignore_ascii_case(name).then_some(value)
    })
}

/// An ellipsis stays, and is refused: it may stand for moves that were cut off.
fn unpunctuated(value: &str) -> &str {
    let bare = value.trim_end_matches(|c| PUNCTUATION.contains(c) || QUOTES.contains(&c));
    if value[bare.len()..].contains("..") { value } else { bare }
}
