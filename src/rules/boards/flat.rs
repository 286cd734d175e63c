//! A whole board on one line: 42 cells, a list of rows, a JSON object or a row of the UCI data set.

use super::{
    BoardFault, Symbol,
    symbol::strays,
    words::{self, Word, cells, words},
};
use crate::rules::{COLUMNS, ROWS, text::QUOTES};

const CELLS: usize = ROWS * COLUMNS;
/// More cells than a game in three columns has moves.
const MANY: usize = 20;

pub struct Flat {
    pub cells: Result<Cells, BoardFault>,
    /// The first note, if it is a whole number.
    pub score: Option<i32>,
}

pub enum Cells {
    /// Rows that may be upside down, or only those that hold discs.
    Rows(Vec<Vec<Symbol>>),
    /// All 42, row by row from the top left.
    All(Vec<Symbol>),
}

impl Flat {
    pub fn new(line: &str, opener: Option<Symbol>, is_moves: impl Fn() -> bool) -> Option<Self> {
        let line = words::without_code(line);
        let line = line.trim_start_matches(|c: char| c.is_whitespace() || QUOTES.contains(&c));
        if line.contains('{') && members(line, "board").next().is_some() {
            return Some(object(line));
        }
        let (body, notes) = split_list(line.split('#').next()?);
        let is_like_board = |cells: &[Symbol]| {
            let is_blank = |cell: &&Symbol| cell.0 != 'b' && cell.0 != '_';
            let rest: Vec<Symbol> = cells.iter().filter(is_blank).copied().collect();
            let has_content = cells.iter().any(|cell| !"._".contains(cell.0));
            (has_content || cells.len() == CELLS && cells[0].0 == '.')
                && strays(&rest, opener) <= cells.len() / 10
        };
        if let Some(rows) = rows(body) {
            let all = rows.concat();
            if (all.len() >= MANY || body.starts_with("[[")) && is_like_board(&all) {
                return Some(Self { cells: Ok(Cells::Rows(rows)), score: score(notes) });
            }
        }
        let (cells, note) = run(body);
        let is_long = cells.len() >= MANY || cells.len() >= MANY / 2 && body.contains("-1");
        (is_long && is_like_board(&cells) && !is_moves())
            .then(|| Self { cells: all(cells, body), score: score(note.unwrap_or(notes)) })
    }
}

/// Kaggle's ConnectX observation, as JSON or as Python prints it. Its `mark` names the agent that
/// is looking, who need not be the one to move.
fn object(line: &str) -> Flat {
    let cells = match members(line, "board").collect::<Vec<_>>()[..] {
        [value] => {
            let string = || value.strip_prefix(QUOTES)?.split(QUOTES).next();
            let board = string().unwrap_or_else(|| split_list(value).0);
            rows(board).map_or_else(|| all(cells(board), board), |rows| Ok(Cells::Rows(rows)))
        }
        _ => Err(BoardFault::Several),
    };
    Flat { cells, score: members(line, "score").next().and_then(score) }
}

/// The text from each value on whose key is `key`.
fn members<'a>(object: &'a str, key: &'a str) -> impl Iterator<Item = &'a str> {
    object.match_indices(':').filter_map(move |(colon, _)| {
        let name = object[..colon].trim_end().strip_suffix(QUOTES)?.trim_end_matches(QUOTES);
        let is_key = name.rsplit(QUOTES).next()?.trim().eq_ignore_ascii_case(key);
        is_key.then(|| object[colon + 1..].trim_start())
    })
}

/// The list that `text` starts with, and what follows it. Any other text is all body.
fn split_list(text: &str) -> (&str, &str) {
    let mut depth = 0;
    let end = text.find(|c| {
        depth += i32::from(c == '[') - i32::from(c == ']');
        depth == 0
    });
    end.filter(|_| text.starts_with('[')).map_or((text, ""), |end| text.split_at(end + 1))
}

/// The rows of `body`, if brackets, slashes, semicolons or spaces mark them off.
fn rows(body: &str) -> Option<Vec<Vec<Symbol>>> {
    let is_row = |cells: &Vec<Symbol>| cells.len().abs_diff(COLUMNS) <= 2;
    let marked = body.split([']', '/', ';']).map(cells).filter(|cells| !cells.is_empty()).collect();
    let spaced = || words(body).map(|word| cells(word.text)).collect();
    let is_rows = |rows: &Vec<Vec<Symbol>>| rows.iter().filter(|row| is_row(row)).count() > 1;
    let is_nested = body.matches('[').count() > 1 && body.starts_with('[');
    Some(marked)
        .filter(|rows| is_nested || is_rows(rows))
        .or_else(|| Some(spaced()).filter(is_rows))
}

/// The cells that `body` starts with, and the note after them.
fn run(body: &str) -> (Vec<Symbol>, Option<&str>) {
    let words: Vec<Word> = words(body).collect();
    let is_alike = |(index, word): &(usize, &Word)| {
        word.cell().is_some() && (*index == 0 || word.separator == words[1].separator)
    };
    let end = match words.iter().enumerate().take_while(is_alike).count() {
        0 if words.first().is_some_and(|word| word.text.len() >= MANY) => 1,
        // A class such as `w` is no cell of the UCI data set.
        43 if is_uci(&cells(body)[..CELLS]) && !"xob".contains(words[CELLS].text) => CELLS,
        alike if alike >= CELLS - 1 => alike,
        _ if words.iter().filter_map(Word::cell).count() < MANY / 2 => 0,
        _ => words.iter().rposition(|word| word.cell().is_some()).map_or(0, |last| last + 1),
    };
    let cells = match &words[..end] {
        [compact] => cells(compact.text),
        words => words.iter().map(|word| word.cell().unwrap_or(Symbol::JUNK)).collect(),
    };
    (cells, words.get(end).map(|word| word.text))
}

fn is_uci(cells: &[Symbol]) -> bool {
    let count = |letters: &str| cells.iter().filter(|cell| letters.contains(cell.0)).count();
    count("xob") > CELLS * 3 / 4 && !cells.iter().any(|cell| cell.is_empty())
}

fn all(cells: Vec<Symbol>, written: &str) -> Result<Cells, BoardFault> {
    if cells.len() != CELLS {
        return Err(BoardFault::CellCount(cells.len()));
    }
    if !is_uci(&cells) || words(written).count() < CELLS {
        return Ok(Cells::All(cells));
    }
    // Column by column from the bottom left, and `b` is blank.
    let at = |index: usize| cells[index % COLUMNS * ROWS + ROWS - 1 - index / COLUMNS];
    let symbol = |cell: Symbol| if cell.0 == 'b' { Symbol::BLANK } else { cell };
    Ok(Cells::All((0..CELLS).map(at).map(symbol).collect()))
}

fn score(notes: &str) -> Option<i32> {
    words(notes).next()?.text.parse().ok()
}
