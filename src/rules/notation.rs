//! Positions as people type and paste them.

use std::{fmt, str::FromStr};

use super::{Cell, Column, Game, MoveError, Player};

/// Longer text is refused unread. The wordiest whole game takes under 300 bytes.
pub const MAX_POSITION_BYTES: usize = 4096;

/// Why some text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum NotationError {
    /// One move is at fault.
    #[error("move {number}: {fault}")]
    BadMove {
        /// Which move, counting from 1.
        number: usize,
        /// What is wrong with it.
        fault: MoveFault,
    },
    /// There are no moves at all.
    #[error("there are no moves (write - for the empty grid)")]
    Blank,
    /// The text is longer than [`MAX_POSITION_BYTES`].
    #[error("the position is longer than {MAX_POSITION_BYTES} bytes")]
    TooLong,
    /// A link carries no `pos` parameter.
    #[error("the link has no pos=MOVES in it")]
    LinkWithoutPosition,
    /// A link's `first` parameter names no player.
    #[error("the link's first= must be 1 or 2")]
    BadFirstPlayer,
}

/// What is wrong with one move of a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MoveFault {
    /// The rules refuse it.
    #[error(transparent)]
    Refused(#[from] MoveError),
    /// It is a `0`.
    #[error("there is no column 0 (columns count from 1)")]
    Zero,
    /// It is some other character that names no column.
    #[error("{0:?} is not a column (use 1 to 7, or a to g)")]
    NotAColumn(char),
    /// It names a cell other than the one where its disc lands.
    #[error("wrong row: the disc lands on {lands}, not in row {written}")]
    WrongRow {
        /// The row as written.
        written: u32,
        /// Where the disc lands.
        lands: Cell,
    },
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.moves().is_empty() {
            return f.write_str("-");
        }
        self.moves().iter().try_for_each(|played| write!(f, "{}", played.cell.column))
    }
}

impl Game {
    /// The query of a link to this game, without the `?`: `pos=4453`, or `pos=4453&first=2`.
    pub fn to_query(&self) -> String {
        match self.first() {
            Player::One => format!("pos={self}"),
            Player::Two => format!("pos={self}&first=2"),
        }
    }
}

/// Reads digits, letters, cells, numbered moves or a link.
///
/// ```
/// use connect4::rules::Game;
///
/// for text in ["4 4 5 3", "ddec", "1. d1 d2 2. e1 c1", "https://example.com/?pos=4453"] {
///     assert_eq!(text.parse::<Game>()?.to_string(), "4453");
/// }
/// # Ok::<(), connect4::rules::NotationError>(())
/// ```
impl FromStr for Game {
    type Err = NotationError;

    fn from_str(text: &str) -> Result<Self, NotationError> {
        if text.len() > MAX_POSITION_BYTES {
            return Err(NotationError::TooLong);
        }
        let text = text.trim_matches(|c: char| c.is_whitespace() || "\u{feff}\"'“”".contains(c));
        match text.split_once('?') {
            Some((_, query)) if query.contains('=') => read_query(query),
            _ if text.contains("://") => Err(NotationError::LinkWithoutPosition),
            _ if text.is_empty() => Err(NotationError::Blank),
            _ => read_moves(text, Player::One),
        }
    }
}

fn read_query(query: &str) -> Result<Game, NotationError> {
    let query = query.split_once('#').map_or(query, |(query, _fragment)| query);
    let parameter = |name: &str| {
        form_urlencoded::parse(query.as_bytes())
            .find_map(|(key, value)| key.eq_ignore_ascii_case(name).then_some(value))
    };
    let first = match parameter("first") {
        Some(number) => number
            .parse()
            .ok()
            .and_then(Player::from_number)
            .ok_or(NotationError::BadFirstPlayer)?,
        None => Player::One,
    };
    read_moves(&parameter("pos").ok_or(NotationError::LinkWithoutPosition)?, first)
}

fn read_moves(text: &str, first: Player) -> Result<Game, NotationError> {
    let mut game = Game::new(first);
    if text.trim() == "-" {
        return Ok(game);
    }
    for word in text.split(|c: char| c.is_whitespace() || c == ',' || c == ';') {
        play_word(&mut game, word)
            .map_err(|fault| NotationError::BadMove { number: game.moves().len() + 1, fault })?;
    }
    Ok(game)
}

fn play_word(game: &mut Game, word: &str) -> Result<(), MoveFault> {
    // Only the number that is due counts as numbering, so that `4453.` is never silently skipped.
    let numbering = format!("{}.", game.moves().len() / 2 + 1);
    let mut characters = word.strip_prefix(&numbering).unwrap_or(word).chars().peekable();
    while let Some(character) = characters.next() {
        let column = read_column(character)?;
        let lands = game.landing_cell(column)?;
        let row =
            characters.next_if(|next| character.is_ascii_alphabetic() && next.is_ascii_digit());
        if let Some(written) = row.and_then(|digit| digit.to_digit(10))
            && written as usize != lands.row.number()
        {
            return Err(MoveFault::WrongRow { written, lands });
        }
        game.play(column)?;
    }
    Ok(())
}

fn read_column(character: char) -> Result<Column, MoveFault> {
    match character.to_ascii_lowercase() {
        '0' => Err(MoveFault::Zero),
        digit @ '1'..='7' => Ok(Column::ALL[digit as usize - '1' as usize]),
        letter @ 'a'..='g' => Ok(Column::ALL[letter as usize - 'a' as usize]),
        _ => Err(MoveFault::NotAColumn(character)),
    }
}
