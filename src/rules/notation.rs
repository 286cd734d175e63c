//! Moves as people type and paste them.

use std::{fmt, str::FromStr};

use super::{BoardFault, Cell, Column, Conventions, Game, MoveError, Player, Position, text};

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
    /// A link's `setup` parameter is no number of its moves.
    #[error("the link's setup= must be a number of its moves")]
    BadSetup,
    /// The text is a number such as `1.234` or `5.55E+24`, which may have lost moves.
    #[error("a spreadsheet has turned the moves into a number (format their column as text)")]
    Number,
    /// The text is a board, and the board is at fault.
    #[error("line {line}: {fault}")]
    BadBoard {
        /// Which line of the text, counting from 1.
        line: u64,
        /// What is wrong with it.
        fault: BoardFault,
    },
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
    /// It is a 7, an 8 or a 9, and columns count from 0.
    #[error("with --zero-based the columns are 0 to 6")]
    PastSix,
    /// Its column is full, and columns count from 0.
    #[error("column {} is full", .0.index())]
    FullFromZero(Column),
}

/// Which digit stands for the leftmost column. Letters, cells and links mean the same either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Counting {
    /// The columns are 1 to 7.
    #[default]
    FromOne,
    /// The columns are 0 to 6.
    FromZero,
}

impl Counting {
    /// The digit for `column`.
    pub fn digit(self, column: Column) -> char {
        let first = if self == Self::FromZero { b'0' } else { b'1' };
        char::from(first + column.index() as u8)
    }

    /// The moves of `game` as digits, or `-` for the empty grid.
    pub fn moves(self, game: &Game) -> String {
        match game.moves() {
            [] => "-".to_owned(),
            moves => moves.iter().map(|played| self.digit(played.cell.column)).collect(),
        }
    }

    /// The column that `digit` stands for.
    pub fn column(self, digit: char) -> Option<Column> {
        Column::ALL.into_iter().find(|&column| self.digit(column) == digit)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Counting::FromOne.moves(self))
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

/// Reads digits, letters, cells, numbered moves or a link. [`Position`] reads boards too.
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
        Conventions::default().read_moves(text).map(Position::into_game)
    }
}

pub(super) fn read_moves(
    text: &str,
    first: Player,
    counting: Counting,
) -> Result<Game, NotationError> {
    let mut game = Game::new(first);
    let text = text.trim();
    let list = [('[', ']'), ('(', ')')]
        .into_iter()
        .find_map(|(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    if text == "-" {
        return Ok(game);
    } else if text::is_formatted_number(text) {
        return Err(NotationError::Number);
    }
    let is_gap = |c: char| {
        c.is_whitespace() || c == ',' || c == ';' || list.is_some() && text::QUOTES.contains(&c)
    };
    let words: Vec<&str> = list.unwrap_or(text).split(is_gap).filter(|w| !w.is_empty()).collect();
    for (index, &word) in words.iter().enumerate() {
        let is_last = index + 1 == words.len();
        if word == "-" && index > 0 && !is_last && words[index - 1] != "-" {
            continue;
        }
        // Only the number that is due counts as numbering, so that `4453.` is never silently
        // skipped. Nor is the `2.` that ends `4 4 2.`, which is a move and a full stop.
        let numbering = format!("{}.", game.moves().len() / 2 + 1);
        let may_dangle = !is_last || index > 0 && words[0].starts_with("1.");
        let moves = word.strip_prefix(&numbering).filter(|rest| may_dangle || !rest.is_empty());
        play_word(&mut game, moves.unwrap_or(word), counting)
            .map_err(|fault| NotationError::BadMove { number: game.moves().len() + 1, fault })?;
    }
    Ok(game)
}

fn play_word(game: &mut Game, word: &str, counting: Counting) -> Result<(), MoveFault> {
    // Hyphens may join single moves, as in `4-4-5-3`. Anything else with them is a date.
    let is_chain = word.split('-').all(text::is_one_move);
    let mut characters = word.chars().filter(|&c| !(is_chain && c == '-')).peekable();
    while let Some(character) = characters.next() {
        let column = read_column(character, counting)?;
        let lands = game.landing_cell(column).map_err(|error| match (error, counting) {
            (MoveError::ColumnFull(_), Counting::FromZero) => MoveFault::FullFromZero(column),
            _ => error.into(),
        })?;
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

fn read_column(character: char, counting: Counting) -> Result<Column, MoveFault> {
    match (character.to_ascii_lowercase(), counting) {
        (letter @ 'a'..='g', _) => Ok(Column::ALL[letter as usize - 'a' as usize]),
        ('0', Counting::FromOne) => Err(MoveFault::Zero),
        ('7'..='9', Counting::FromZero) => Err(MoveFault::PastSix),
        _ => counting.column(character).ok_or(MoveFault::NotAColumn(character)),
    }
}
