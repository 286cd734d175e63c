//! Telling boards from the other lines of a text, while holding only a few lines.
//!
//! Rows that touch and are written alike make a *piece*. A piece is a board if one of its rows can
//! be nothing else; a line such as `1122121` is a row or moves, as its neighbours decide.

use super::{
    Faulty, Symbol,
    frame::{Frame, Turn},
    picture::Picture,
    row::{Layout, Likeness, Row},
    window::{Feed, Kind, Overlong, Wait, Window},
};
use crate::rules::{COLUMNS, Conventions, Position, ROWS};

/// The most lines of border and column numbers on one side of a board.
const MAX_FRAME: usize = 12;

pub enum Found {
    Board {
        position: Result<Position, Faulty>,
        /// The score that follows a board on one line.
        score: Option<i32>,
        /// Whether each of its rows is a list of moves too.
        is_doubtful: bool,
    },
    /// A line that is no part of a board.
    Line(Result<String, Overlong>),
}

/// Gives each board and each other line that is not blank, with the number of its first line.
pub struct Scanner<F> {
    window: Window<F>,
    opener: Option<Symbol>,
    above: Above,
}

/// What came before the next line.
enum Above {
    Nothing,
    Board,
    Line(String),
}

struct Piece {
    rows: Vec<Row>,
    /// The index of the first line after it.
    end: usize,
}

impl Piece {
    fn is_sure(&self) -> bool {
        self.rows.iter().any(|row| row.likeness == Likeness::Sure)
    }

    fn is_closed(&self) -> bool {
        self.rows.last().is_some_and(|row| row.closes)
    }
}

impl<F: Feed> Iterator for Scanner<F> {
    type Item = (u64, Found);

    fn next(&mut self) -> Option<(u64, Found)> {
        loop {
            // A board's frame may come late, or after a blank line.
            let is_skipped = match self.window.peek(0, Wait::Forever)?.kind {
                Kind::Frame(Frame::Bracket) => true,
                Kind::Frame(Frame::BareRuler { .. }) => false,
                Kind::Frame(_) => matches!(self.above, Above::Board),
                _ => false,
            };
            if !is_skipped {
                break;
            }
            self.window.skip(1);
        }
        if let Some(board) = self.board() {
            self.above = Above::Board;
            return Some(board);
        }
        let seen = self.window.pop()?;
        self.above = Above::Line(seen.text.as_ref().cloned().unwrap_or_default());
        let Kind::Flat(flat) = seen.kind else {
            return Some((seen.number, Found::Line(seen.text)));
        };
        let position = (flat.cells.map_err(|fault| (seen.number, fault))).and_then(|cells| {
            Picture::on_one_line(seen.number, cells)?.position(self.opener, None)
        });
        Some((seen.number, Found::Board { position, score: flat.score, is_doubtful: false }))
    }
}

impl<F: Feed> Scanner<F> {
    pub fn new(feed: F, Conventions { opener, .. }: Conventions) -> Self {
        Self { window: Window::new(feed, opener), opener, above: Above::Nothing }
    }

    pub fn feed(&mut self) -> &mut F {
        &mut self.window.feed
    }

    /// Takes the board of several lines that starts at the next line, if one does.
    fn board(&mut self) -> Option<(u64, Found)> {
        let start = self.after_header()?;
        let mut piece = self.piece(start)?;
        self.mend(&mut piece);
        if !self.is_board(&piece) {
            return None;
        }
        self.take_extra_rows(&mut piece);
        let (end, turn) = self.footer(&piece);
        self.window.skip(end);
        let position = self.read(&piece.rows, turn);
        let is_doubtful = !piece.is_sure() && piece.rows.len() < ROWS;
        Some((piece.rows[0].line, Found::Board { position, score: None, is_doubtful }))
    }

    fn read(&self, rows: &[Row], turn: Option<Turn>) -> Result<Position, Faulty> {
        Picture::new(rows)?.position(self.opener, turn)
    }

    /// The index of the first row, past any borders and column numbers that belong to it.
    fn after_header(&mut self) -> Option<usize> {
        let mut bare_ruler = None;
        for index in 0..MAX_FRAME {
            let seen = self.window.peek(index, Wait::Briefly)?;
            match (&seen.kind, bare_ruler) {
                (_, Some(_)) if seen.follows_gap => return None,
                (Kind::Row(row), Some(true)) if row.layout != Layout::Compact => return None,
                (Kind::Row(_), _) => return Some(index),
                (Kind::Frame(Frame::BareRuler { is_compact }), None) => {
                    bare_ruler = Some(*is_compact);
                }
                (Kind::Frame(Frame::Border | Frame::Ruler | Frame::Bracket), _) => {}
                _ => return None,
            }
        }
        None
    }

    /// Up to six rows that touch, from the line at `start`.
    fn piece(&mut self, start: usize) -> Option<Piece> {
        let first = match &self.window.peek(start, Wait::Briefly)?.kind {
            Kind::Row(row) if row.likeness > Likeness::Faint => row.clone(),
            _ => return None,
        };
        let mut piece = Piece { rows: vec![first], end: start + 1 };
        while piece.rows.len() < ROWS && !piece.is_closed() {
            let wait = if piece.is_sure() { Wait::Forever } else { Wait::Briefly };
            let Some((index, row)) = self.next_row(&piece, wait) else { break };
            piece.rows.push(row);
            piece.end = index + 1;
        }
        Some(piece)
    }

    /// The row that goes on with `piece`, and its index. A table may have a rule between its rows.
    fn next_row(&mut self, piece: &Piece, wait: Wait) -> Option<(usize, Row)> {
        let next = &self.window.peek_adjacent(piece.end, wait)?.kind;
        let is_rule =
            matches!(next, Kind::Frame(Frame::Border)) && piece.rows[0].layout == Layout::Barred;
        let index = piece.end + usize::from(is_rule);
        match &self.window.peek_adjacent(index, Wait::Briefly)?.kind {
            Kind::Row(row) if row.continues(&piece.rows) => Some((index, row.clone())),
            _ => None,
        }
    }

    /// Joins pieces that make six rows, and make sense only together: a board that has blank lines
    /// in it, or a row that is written differently.
    fn mend(&mut self, first: &mut Piece) {
        let mut whole = Piece { rows: first.rows.clone(), end: first.end };
        let mut others = Vec::new();
        while whole.rows.len() < ROWS && !whole.is_closed() {
            let next = self.window.peek(whole.end, Wait::Briefly).map(|seen| &seen.kind);
            let start = whole.end + usize::from(matches!(next, Some(Kind::Frame(Frame::Border))));
            let Some(piece) = self.piece(start).filter(|piece| !piece.rows[0].opens) else {
                return;
            };
            whole.rows.extend_from_slice(&piece.rows);
            whole.end = piece.end;
            others.push(piece);
        }
        if others.is_empty() || whole.rows.len() != ROWS || !whole.is_sure() {
            return;
        }
        let stands_alone = |piece: &Piece| !piece.is_sure() || self.read(&piece.rows, None).is_ok();
        let has_empty_end = whole.rows[0].is_empty() || whole.rows[ROWS - 1].is_empty();
        if (has_empty_end || Picture::new(&whole.rows).is_ok())
            && !(stands_alone(first) && others.iter().all(stands_alone))
        {
            *first = whole;
        }
    }

    fn is_board(&mut self, piece: &Piece) -> bool {
        let is_legal = |scanner: &Self| scanner.read(&piece.rows, None).is_ok();
        let is_bare = |row: &Row| {
            row.cells.len() == COLUMNS && row.label.is_none() && !row.cells.contains(&Symbol::JUNK)
        };
        match &piece.rows[..] {
            // Alone, `.......` is a decoration, and `1212120` moves with a slip.
            [row] if piece.is_sure() => {
                let is_slip = row.cells.iter().all(|cell| cell.digit().is_some())
                    && row.cells.iter().filter(|cell| cell.is_empty()).count() < 2;
                !row.is_empty() && (!is_slip || is_legal(self))
            }
            _ if piece.is_sure() => true,
            [_] => false,
            rows if rows.len() == ROWS => {
                is_legal(self)
                    || rows.iter().filter(|row| is_bare(row)).count() >= ROWS - 1
                        && self.is_set_off(piece)
            }
            rows => rows.iter().all(is_bare) && self.is_set_off(piece) && is_legal(self),
        }
    }

    /// Whether no list of moves touches `piece`.
    fn is_set_off(&mut self, piece: &Piece) -> bool {
        let touches_above = self.window.peek_adjacent(0, Wait::Briefly).is_some();
        let above = match &self.above {
            Above::Line(text) if touches_above => Some(text.clone()),
            _ => None,
        };
        let below = (self.window.peek_adjacent(piece.end, Wait::Briefly))
            .filter(|seen| !matches!(seen.kind, Kind::Frame(_)))
            .and_then(|seen| seen.text.as_ref().ok().cloned());
        let is_like_moves = |text: &String| {
            self.window.feed.is_moves(text) || text.trim().bytes().all(|b| b.is_ascii_digit())
        };
        !above.iter().chain(&below).any(is_like_moves)
    }

    /// Rows straight after the sixth are another whole board, or else this one has too many.
    fn take_extra_rows(&mut self, piece: &mut Piece) {
        if piece.rows.len() == ROWS
            && !piece.is_closed()
            && let Some((index, row)) = self.next_row(piece, Wait::Briefly)
            && (row.likeness == Likeness::Sure || row.cells.len() == COLUMNS)
            && let Some(extra) = self.piece(index).filter(|extra| extra.rows.len() < ROWS)
        {
            piece.rows.extend(extra.rows);
            piece.end = extra.end;
        }
    }

    /// The index of the first line after the frame beneath `piece`, and what its caption says.
    fn footer(&mut self, piece: &Piece) -> (usize, Option<Turn>) {
        let (mut end, mut has_ruler) = (piece.end, false);
        while end < piece.end + MAX_FRAME
            && !piece.is_closed()
            && let Some(seen) = self.window.peek_adjacent(end, Wait::Briefly)
        {
            match seen.kind {
                Kind::Frame(Frame::Caption(turn)) => return (end + 1, turn),
                Kind::Frame(Frame::BareRuler { is_compact })
                    if has_ruler || is_compact && piece.rows[0].layout != Layout::Compact =>
                {
                    break;
                }
                Kind::Frame(Frame::Ruler | Frame::BareRuler { .. }) => has_ruler = true,
                Kind::Frame(_) => {}
                _ => break,
            }
            end += 1;
        }
        (end, None)
    }
}
