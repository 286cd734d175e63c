//! The one board in some pasted text. Sentences round it, as in a chat, are ignored.

use super::{
    BoardFault, Conventions, NotationError,
    boards::{
        Reading,
        kind::Kind,
        scanner::{Found, Prefer, Scanner},
    },
    characters::plain,
};

pub fn board(text: &str, conventions: Conventions) -> Option<Result<Reading, NotationError>> {
    let is_moves = |line: &str, conventions: Conventions| conventions.read_moves(line).is_ok();
    let mut scanner = Scanner::new(conventions, Some(Prefer::Boards), is_moves);
    let text = text.replace("\r\n", "\n");
    let is_blank = |line: &str| plain(line).trim_start().chars().next().is_none_or(|c| c == '#');
    let lines = || (1..).zip(text.split(['\n', '\r']));
    let rows: Vec<u64> = lines()
        .filter(|(_, line)| !is_blank(line) && matches!(scanner.kind(0, line), Kind::Row(..)))
        .map(|it| it.0)
        .collect();
    for (number, line) in lines() {
        // Chats add blank lines. They part rows only where those are not one whole board.
        let is_among_rows = rows.first() < Some(&number) && Some(&number) < rows.last();
        if !is_blank(line) {
            scanner.push(number, line);
        } else if is_among_rows && rows.len() != conventions.variant.height() {
            scanner.push_blank();
        }
    }
    scanner.finish();

    let (mut board, mut extra) = (None, None);
    for (line, found) in scanner.found {
        match found {
            Found::Position(Err(error)) => return Some(Err(error)),
            Found::Position(Ok(reading)) if board.is_none() => board = Some(reading),
            Found::Line(text) if is_sentence(&text) && !is_moves(&text, conventions) => {}
            _ => extra = extra.or(Some(line)),
        }
    }
    let several = |line| NotationError::BadBoard { line, fault: BoardFault::Several };
    board.map(|board| extra.map_or(Ok(board), |line| Err(several(line))))
}

fn is_sentence(text: &str) -> bool {
    let mut letters: Vec<char> = text.chars().filter(|c| c.is_alphabetic()).collect();
    letters.sort_unstable();
    letters.dedup();
    letters.len() > 3
}
