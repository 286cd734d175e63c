//! Seeded games, and every way to write their boards.

use connect4::rules::{Column, Game, Player};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::IteratorRandom};

pub type Rng = Xoshiro256PlusPlus;

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// A game of up to 42 discs, which ends early only when it has to, or at its last disc.
pub fn game(rng: &mut Rng) -> Game {
    let (mut game, discs) = (Game::default(), rng.random_range(1..=42));
    while game.moves().len() < discs && game.outcome().is_none() {
        let is_last = game.moves().len() + 1 == discs;
        let goes_on = |column: &Column| is_last || game.after(*column).unwrap().outcome().is_none();
        let column = game.legal_columns().filter(goes_on).choose(rng);
        let column = column.or(game.legal_columns().next()).unwrap();
        game.play(column).unwrap();
    }
    game
}

/// The cells of a board from the top: 0 for empty, or the player's number.
pub type Cells = Vec<Vec<usize>>;

pub fn cells(game: &Game) -> Cells {
    let row =
        |row: &&[Option<Player>]| row.iter().map(|held| held.map_or(0, Player::number)).collect();
    game.grid().rows().iter().map(row).collect()
}

#[derive(Clone, Copy)]
pub struct Form {
    pub name: &'static str,
    /// Empty, player 1, player 2, and a third symbol to damage it with.
    symbols: [&'static str; 4],
    lay_out: fn(Vec<Vec<&str>>) -> String,
    rows: Rows,
}

#[derive(Clone, Copy, PartialEq)]
enum Rows {
    All,
    Filled,
    Upturned,
}

impl Form {
    pub fn write(&self, cells: &Cells) -> String {
        let mut rows = cells.clone();
        match self.rows {
            Rows::All => {}
            Rows::Filled => rows.retain(|row| *row != [0; 7]),
            Rows::Upturned => rows.reverse(),
        }
        let row = |row: &Vec<usize>| row.iter().map(|&cell| self.symbols[cell]).collect();
        (self.lay_out)(rows.iter().map(row).collect())
    }

    /// Whether the text also has another meaning, which comes first.
    pub fn is_ambiguous(&self, cells: &Cells) -> bool {
        let is_one_full_row =
            !cells[5].contains(&0) && cells[4].iter().all(|&cell| cell == 0 || cell == 3);
        let is_level = (0..7).all(|column| (cells[0][column] == 0) == (cells[5][column] == 0));
        match self.rows {
            Rows::All => false,
            Rows::Filled => is_one_full_row && self.symbols[1] == "1",
            Rows::Upturned => is_level,
        }
    }

    pub fn is_filled_rows(&self) -> bool {
        self.rows == Rows::Filled
    }
}

fn lines(rows: &[Vec<&str>], line: impl Fn(usize, &[&str]) -> String) -> String {
    let numbered = rows.iter().enumerate().map(|(at, row)| line(rows.len() - at, row));
    numbered.collect::<Vec<_>>().join("\n")
}

fn list(rows: &[Vec<&str>], between_cells: &str, between_rows: &str) -> String {
    let rows: Vec<String> =
        rows.iter().map(|row| format!("[{}]", row.join(between_cells))).collect();
    format!("[{}]", rows.join(between_rows))
}

pub fn all() -> Vec<Form> {
    const DIGITS: [&str; 4] = ["0", "1", "2", "3"];
    const SIGNS: [&str; 4] = ["0", "1", "-1", "2"];
    const LETTERS: [&str; 4] = [".", "x", "o", "z"];
    const COLOURS: [&str; 4] = ["_", "R", "Y", "G"];
    const BARRED: [&str; 4] = [" ", "B", "G", "R"];
    const EMOJI: [&str; 4] = ["⚪", "🔴", "🟡", "🟢"];
    const FLOATS: [&str; 4] = ["0.", "1.", "2.", "3."];
    type LayOut = fn(Vec<Vec<&str>>) -> String;
    let compact: LayOut = |rows| lines(&rows, |_, row| row.concat());
    let spaced: LayOut = |rows| lines(&rows, |_, row| row.join(" "));
    let commas: LayOut = |rows| lines(&rows, |_, row| row.join(","));
    let numbered: LayOut = |rows| {
        lines(&rows, |number, row| format!("{number} {}", row.join(" "))) + "\n  1 2 3 4 5 6 7"
    };
    let own: LayOut = |rows| {
        lines(&rows, |number, row| format!("{number} |{}|", row.join("|")))
            + "\n   - - - - - - -\n   1 2 3 4 5 6 7"
    };
    let boxed: LayOut = |rows| {
        let rule = "+---".repeat(7) + "+";
        format!("{rule}\n{}", lines(&rows, |_, row| format!("| {} |\n{rule}", row.join(" | "))))
    };
    let chat: LayOut = |rows| format!("1️⃣2️⃣3️⃣4️⃣5️⃣6️⃣7️⃣\n{}", lines(&rows, |_, row| row.concat()));
    let python: LayOut = |rows| list(&rows, ", ", ",\n ");
    let numpy: LayOut = |rows| list(&rows, " ", "\n ");
    let repr: LayOut = |rows| format!("array({}, dtype=int8)", list(&rows, ", ", ",\n       "));
    let nested: LayOut = |rows| list(&rows, ",", ",");
    let bare: LayOut = |rows| rows.concat().concat();
    let flat: LayOut = |rows| format!("[{}]", rows.concat().join(", "));
    let kaggle: LayOut =
        |rows| format!(r#"{{"board": [{}], "mark": 1}}"#, rows.concat().join(", "));
    let pretty: LayOut = |rows| {
        format!(
            "{{\n  \"board\": [\n    {}\n  ],\n  \"mark\": 2\n}}",
            rows.concat().join(",\n    ")
        )
    };
    let uci: LayOut = |rows| {
        let column = |at: usize| rows.iter().rev().filter_map(move |row| row.get(at).copied());
        (0..8).flat_map(column).collect::<Vec<_>>().join(",") + ",draw"
    };
    let form = |name, symbols, lay_out, rows| Form { name, symbols, lay_out, rows };
    let mut forms = vec![
        form("nested", SIGNS, nested, Rows::All),
        form("42 digits", DIGITS, bare, Rows::All),
        form("flat list", SIGNS, flat, Rows::All),
        form("Kaggle", DIGITS, kaggle, Rows::All),
        form("pretty JSON", DIGITS, pretty, Rows::All),
        form("UCI", ["b", "x", "o", "z"], uci, Rows::All),
        form("numbered digits", DIGITS, numbered, Rows::All),
    ];
    for rows in [Rows::All, Rows::Filled, Rows::Upturned] {
        forms.extend([
            form("digits", DIGITS, compact, rows),
            form("spaced digits", DIGITS, spaced, rows),
            form("CSV", DIGITS, commas, rows),
            form("signs", SIGNS, spaced, rows),
            form("dots", LETTERS, compact, rows),
            form("colours", COLOURS, spaced, rows),
            form("numbered", LETTERS, numbered, rows),
            form("own grid", BARRED, own, rows),
            form("boxed", [" ", "X", "O", "Z"], boxed, rows),
            form("emoji", EMOJI, chat, rows),
            form("Python", SIGNS, python, rows),
            form("NumPy", FLOATS, numpy, rows),
            form("NumPy's repr", DIGITS, repr, rows),
        ]);
    }
    forms
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Damage {
    ShortRow,
    LongRow,
    ThirdSymbol,
    OtherCell,
    LostRow,
}

impl Damage {
    pub const ALL: [Self; 5] =
        [Self::ShortRow, Self::LongRow, Self::ThirdSymbol, Self::OtherCell, Self::LostRow];

    /// Damages a row that holds discs.
    pub fn done_to(self, cells: &Cells, rng: &mut Rng) -> Cells {
        let mut cells = cells.clone();
        let row = (0..6).filter(|&row| cells[row] != [0; 7]).choose(rng).unwrap();
        let column = rng.random_range(0..7);
        match self {
            Self::ShortRow => drop(cells[row].remove(column)),
            Self::LongRow => cells[row].insert(column, rng.random_range(0..3)),
            Self::ThirdSymbol => cells[row][column] = 3,
            Self::OtherCell => {
                cells[row][column] = (cells[row][column] + rng.random_range(1..3)) % 3
            }
            Self::LostRow => drop(cells.remove(row)),
        }
        cells
    }
}
