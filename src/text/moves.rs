//! Moves as people type and paste them.

use super::{MoveFault, NotationError, characters::QUOTES};
use crate::rules::{Action, Column, Game, MAX_SIDE, MoveError, Variant};

/// Which digit stands for the leftmost column. Letters, cells and links mean the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counting {
    /// The columns are 1 to 7. On a wider board they go on to 9, and the tenth is 0.
    #[default]
    FromOne,
    /// The columns are 0 to 6, or to 9 at the most.
    FromZero,
}

impl Counting {
    /// The digit for `column`.
    pub fn digit(self, column: Column) -> char {
        let number = if self == Self::FromZero { column.index() } else { column.number() };
        char::from(b'0' + (number % 10) as u8)
    }

    /// A move as it is written: `4`, `p4`, `s` or `=`.
    pub fn action(self, action: Action) -> String {
        match action {
            Action::Drop(column) => self.digit(column).into(),
            Action::Pop(column) => format!("p{}", self.digit(column)),
            other => other.to_string(),
        }
    }

    /// The moves of `game`, or `-` for the empty grid.
    pub fn moves(self, game: &Game) -> String {
        match game.actions() {
            [] => "-".to_owned(),
            actions => actions.iter().map(|&action| self.action(action)).collect(),
        }
    }

    /// The column of the classic board that `digit` stands for.
    pub fn column(self, digit: char) -> Option<Column> {
        self.column_on(Variant::CLASSIC, digit)
    }

    /// The column that `digit` stands for.
    pub fn column_on(self, variant: Variant, digit: char) -> Option<Column> {
        variant.columns().find(|&column| self.digit(column) == digit)
    }
}

/// Plays the moves of `text` in `game`.
pub fn read(text: &str, mut game: Game, counting: Counting) -> Result<Game, NotationError> {
    let text = text.trim();
    let list = [('[', ']'), ('(', ')')]
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    if text == "-" {
        return Ok(game);
    } else if is_formatted_number(text) {
        return Err(NotationError::Number);
    }
    let is_gap = |c: char| {
        c.is_whitespace() || c == ',' || c == ';' || list.is_some() && QUOTES.contains(&c)
    };
    let words: Vec<&str> = list.unwrap_or(text).split(is_gap).filter(|w| !w.is_empty()).collect();
    // Among single moves, `10` is the tenth column.
    let has_tenth = (game.variant().width(), counting) == (MAX_SIDE, Counting::FromOne)
        && (words.len() > 1 || list.is_some())
        && words.iter().all(|&word| word == "10" || word.ends_with('.') || is_one_move(word));
    for (index, &word) in words.iter().enumerate() {
        let is_last = index + 1 == words.len();
        if word == "-" && index > 0 && !is_last && words[index - 1] != "-" {
            continue;
        }
        // Only the number that is due counts as numbering, so that `4453.` is never silently
        // skipped. Nor is the `2.` that ends `4 4 2.`, which is a move and a full stop.
        let numbering = format!("{}.", game.actions().len() / 2 + 1);
        let may_dangle = !is_last || index > 0 && words[0].starts_with("1.");
        let moves = word.strip_prefix(&numbering).filter(|rest| may_dangle || !rest.is_empty());
        let moves = if has_tenth && word == "10" { "0" } else { moves.unwrap_or(word) };
        play_word(&mut game, moves, counting)
            .map_err(|fault| NotationError::BadMove { number: game.actions().len() + 1, fault })?;
    }
    Ok(game)
}

fn play_word(game: &mut Game, word: &str, counting: Counting) -> Result<(), MoveFault> {
    let variant = game.variant();
    // Hyphens may join single moves, as in `4-4-5-3`. Anything else with them is a date.
    let is_chain = word.split('-').all(is_one_move);
    let mut characters = word.chars().filter(|&c| !(is_chain && c == '-')).peekable();
    while let Some(character) = characters.next() {
        let column = |character| read_column(character, variant, counting);
        let action = match character.to_ascii_lowercase() {
            'p' if let Some(digit) = characters.next_if(char::is_ascii_digit) => {
                Action::Pop(column(digit)?)
            }
            's' if variant.has_swap() => Action::Swap,
            '=' if variant.has_popout() => Action::Draw,
            _ => Action::Drop(column(character)?),
        };
        game.check(action).map_err(|error| match (error, counting) {
            (MoveError::ColumnFull(column), Counting::FromZero) => MoveFault::FullFromZero(column),
            _ => error.into(),
        })?;
        if let Action::Drop(column) = action
            && character.is_ascii_alphabetic()
            && let Some(mut written) = characters.peek().and_then(|digit| digit.to_digit(10))
        {
            characters.next();
            if written == 1 && variant.height() == MAX_SIDE && characters.next_if_eq(&'0').is_some()
            {
                written = 10;
            }
            let lands = game.landing_cell(column)?;
            if written as usize != lands.row.number() {
                return Err(MoveFault::WrongRow { written, lands });
            }
        }
        game.play(action)?;
    }
    Ok(())
}

pub fn read_column(
    character: char,
    variant: Variant,
    counting: Counting,
) -> Result<Column, MoveFault> {
    let column = match character.to_ascii_lowercase() {
        letter @ 'a'..='z' => variant.column(letter as usize - 'a' as usize),
        digit => counting.column_on(variant, digit),
    };
    column.ok_or(match (character, counting) {
        _ if variant.width() != Variant::CLASSIC.width() => MoveFault::NotAMove(character),
        ('0', Counting::FromOne) => MoveFault::Zero,
        ('7'..='9', Counting::FromZero) => MoveFault::PastSix,
        _ => MoveFault::NotAColumn(character),
    })
}

/// Whether `word` is written as a single move: `4`, `d` or `d1`.
pub fn is_one_move(word: &str) -> bool {
    match word.as_bytes() {
        [column] => column.is_ascii_alphanumeric() || *column == b'=',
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
