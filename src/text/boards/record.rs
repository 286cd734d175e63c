//! A position among named values: a JSON object, or a row beneath a header.

use serde_json::Value;

use super::{
    BoardFault, Reading, Symbol,
    board::Board,
    caption::{self, Turn},
    flat, json,
    row::Row,
};
use crate::{
    rules::{Cell, Player, Position, Variant},
    text::{Conventions, NotationError},
};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Field {
    Board,
    Moves,
    Cell(Cell),
    Score,
    Mover,
    /// The mover, or else a count of the moves.
    Turn,
    Opener,
    MadeUp,
    Other,
}

impl Field {
    /// Kaggle's `mark` is no mover: it names the agent that is looking.
    pub fn named(name: &str, variant: Variant) -> Self {
        let name = name.to_lowercase().replace([' ', '_', '-'], "");
        match name.as_str() {
            "board" | "grid" | "boardstate" | "observation" => Self::Board,
            "moves" | "movelist" | "movesequence" | "sequence" | "position" | "pos" | "link" => {
                Self::Moves
            }
            "score" => Self::Score,
            "currentplayer" | "nextplayer" | "playertomove" | "sidetomove" | "tomove"
            | "toplay" | "mover" => Self::Mover,
            "turn" => Self::Turn,
            "first" | "firstplayer" | "opener" => Self::Opener,
            "madeup" => Self::MadeUp,
            _ if !name.ends_with(char::is_numeric) => Self::Other,
            _ => variant
                .cells()
                .find(|cell| cell.to_string() == name)
                .map_or(Self::Other, Self::Cell),
        }
    }
}

/// The values of an object and of the objects in it. A list counts only if it holds nothing else.
pub fn of_json(value: &Value, variant: Variant) -> Vec<(Field, String)> {
    let member = |(name, value): (&String, &Value)| match Field::named(name, variant) {
        _ if value.is_object() => of_json(value, variant),
        _ if value.is_null() => Vec::new(),
        Field::Moves if value == "" => vec![(Field::Moves, "-".into())],
        field => vec![(field, json::text(value))],
    };
    match value {
        Value::Object(members) => members.iter().flat_map(member).collect(),
        Value::Array(items) => items.iter().flat_map(|item| of_json(item, variant)).collect(),
        _ => Vec::new(),
    }
}

/// The position in the record at `line`, if a field is named as one. A board comes before moves,
/// which beside it may be a count or the legal columns.
pub fn read(
    record: &[(Field, String)],
    line: u64,
    mut conventions: Conventions,
) -> Option<Result<Reading, NotationError>> {
    let variant = conventions.variant;
    let all = |field| record.iter().filter(move |it| it.0 == field).map(|it| it.1.as_str());
    let get = |field| all(field).next().filter(|value| !value.is_empty());
    let score = get(Field::Score).and_then(|score| score.parse().ok());
    let cell = |cell| Some(Symbol::read(all(Field::Cell(cell)).next()?).unwrap_or(Symbol::JUNK));
    let board = if let Some(cells) = variant.cells().map(cell).collect::<Option<Vec<_>>>() {
        Board { is_run: true, ..flat::by_columns(&cells, variant) }
    } else {
        let field = [Field::Board, Field::Moves].into_iter().find(|&it| all(it).count() > 0)?;
        let [text] = all(field).collect::<Vec<_>>()[..] else {
            return Some(Err(NotationError::BadBoard { line, fault: BoardFault::Several }));
        };
        let row = Row::new(line, text, variant.width());
        match (conventions.read_moves(text), flat::read(text, conventions)) {
            _ if field == Field::Board && row.flaws(conventions) == 0 => {
                Board { rows: vec![row], ..Board::default() }
            }
            (Err(_), Some(board)) => board,
            (moves, _) => {
                return Some(moves.map(|it| Reading { score, ..amended(it, get).into() }));
            }
        }
    };
    conventions.opener = conventions.opener.or_else(|| get(Field::Opener)?.parse().ok());
    let discs = board.rows.iter().map(|row| row.cells.len() - row.holes().count()).sum::<usize>();
    let is_count = |turn: usize| turn > 2 || turn >= discs / 2;
    let turn = get(Field::Turn).filter(|turn| !turn.parse().is_ok_and(is_count));
    // A name that is no disc is refused, if it would have decided.
    let mover = |name| caption::mover(name).unwrap_or(Turn::Disc(Symbol::JUNK));
    let turn = get(Field::Mover).or(turn).map(mover);
    Some(Board { turn, score, ..board }.read(line, conventions))
}

/// `position`, with what the other fields say of its moves.
fn amended<'a>(position: Position, get: impl Fn(Field) -> Option<&'a str>) -> Position {
    let (game, number) = (position.game(), |field| get(field)?.parse().ok());
    let player = |field| Player::from_number(number(field)?);
    let by_mover =
        |mover: Player| if game.first() == game.to_move() { mover } else { mover.other() };
    let first =
        player(Field::Opener).or(player(Field::Mover).map(by_mover)).unwrap_or(game.first());
    Position::new(game.opened_by(first), number(Field::MadeUp).unwrap_or(position.made_up()))
}
