//! Links that carry a position: `?pos=4152&first=2&setup=4`.

use std::borrow::Cow;

use super::{Counting, Game, NotationError, Player, Position, notation::read_moves, text};

/// What may follow a link in a sentence, or close the brackets round it.
const PUNCTUATION: &str = ".,;:!?)]}>*»。」";

/// The position in `text`, or `None` if it is no link.
pub(super) fn read(text: &str) -> Option<Result<Position, NotationError>> {
    // A query starts after a `?`, or after a `#` in a page that does its own routing.
    let queries = || text.split(['?', '#']).filter(|query| query.contains('='));
    let found = queries().find_map(|query| Some(read_query(query, &parameter(query, "pos")?)));
    let is_link = text.contains("://") || text.contains('?') && queries().next().is_some();
    found.or(is_link.then_some(Err(NotationError::LinkWithoutPosition)))
}

fn read_query(query: &str, moves: &str) -> Result<Position, NotationError> {
    let number =
        |name| parameter(query, name).map(|value| unpunctuated(&value).parse::<usize>().ok());
    let first = number("first").map_or(Some(Player::One), |number| Player::from_number(number?));
    let game = read_game(&text::plain(moves), first.ok_or(NotationError::BadFirstPlayer)?)?;
    let made_up = number("setup").unwrap_or(Some(0)).filter(|&discs| discs <= game.moves().len());
    Ok(Position::new(game, made_up.ok_or(NotationError::BadSetup)?))
}

fn read_game(moves: &str, first: Player) -> Result<Game, NotationError> {
    let read = |moves| read_moves(moves, first, Counting::FromOne);
    // As written first: the last full stop of `1. d1 d2 2.` is the moves' own.
    read(moves).or_else(|error| match unpunctuated(moves) {
        "" => Err(error),
        moves => read(moves),
    })
}

fn parameter<'a>(query: &'a str, name: &str) -> Option<Cow<'a, str>> {
    form_urlencoded::parse(query.as_bytes()).find_map(|(key, value)| {
        // A link copied out of HTML has `&amp;` for `&`.
        key.trim_start_matches("amp;").eq_ignore_ascii_case(name).then_some(value)
    })
}

/// An ellipsis stays, and is refused: it may stand for moves that were cut off.
fn unpunctuated(value: &str) -> &str {
    let bare = value.trim_end_matches(|c| PUNCTUATION.contains(c) || text::QUOTES.contains(&c));
    if value[bare.len()..].contains("..") { value } else { bare }
}
