//! Lines whose first field only seems to be the whole position. Answering for it would be silently
//! wrong, so they are refused.

use super::entry::{Entry, Word};
use crate::rules::{
    COLUMNS, Counting,
    text::{QUOTES, is_formatted_number, is_one_move},
};

const MAX_SCORE: u64 = 21;

/// Whether the first field is what a spreadsheet or a data frame puts for a missing value.
pub fn starts_with_error(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\u{feff}']);
    if !line.starts_with(['#', '"', '\'', 'N', 'n', 'E']) {
        return false;
    }
    let (field, rest) = line.split_once(['\t', ',', ';']).unwrap_or((line, ""));
    let field = field.trim().trim_matches(QUOTES);
    let has_score = words(rest).next().is_some_and(|word| word.parse::<f64>().is_ok());
    let Some(name) = field.strip_prefix('#') else {
        let is_missing = ["NA", "N/A", "NaN", "nan", "NULL", "null", "None"].contains(&field);
        return has_score && (is_missing || field.starts_with("Err:"));
    };
    let english = ["N/A", "VALUE!", "REF!", "DIV/0!", "NAME?", "NUM!", "NULL!", "SPILL!", "ERROR!"];
    // Other languages have `#NV` or `#¡VALOR!`, and a narrow column has `####`.
    let is_shouted = !name.is_empty() && !name.contains(|c: char| c.is_lowercase() || c == ' ');
    let is_marked = name.contains(['!', '?', '/', '#']) || name.starts_with('N') && name.len() == 2;
    english.contains(&name.split(' ').next().unwrap_or_default())
        || has_score && is_shouted && is_marked
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\t', ',', ';', ' ', '"']).filter(|word| !word.is_empty())
}

/// Whether the first field is empty, as in `,4`. After a tab, `4453` is merely indented.
pub fn lacks_position(entry: &Entry) -> bool {
    let first = entry.moves()[0];
    let is_score = first.text.parse().is_ok_and(|score: i64| {
        score.unsigned_abs() <= MAX_SCORE && score.to_string() == first.text
    });
    let is_own_field = match (entry.moves().get(1), entry.notes().first()) {
        (Some(next), _) => next.gap.contains('\t'),
        (None, note) => note.is_none_or(|note| !note.gap.contains([',', ';'])),
    };
    first.gap.contains([',', ';']) || first.gap.contains('\t') && is_score && is_own_field
}

/// Whether a spreadsheet wrote the position as `1.234` or `5,55422E+24`.
pub fn is_number(entry: &Entry) -> bool {
    let first = entry.moves()[0].text;
    let fraction = entry.notes().first().filter(|next| first.len() == 1 && next.gap == ",");
    is_formatted_number(first)
        || fraction.is_some_and(|next| next.text.contains('+') && is_formatted_number(next.text))
}

/// Whether the notes are plainly notes, and not the rest of a row of cells.
pub fn are_no_cells(entry: &Entry) -> bool {
    let is_cell =
        |note: &Word| is_one_move(note.text) || ["-1", ".", "_", "-"].contains(&note.text);
    match entry.notes() {
        // The position may be the number of the row `oo.xx..`.
        [note] if entry.position().len() == 1 => {
            note.text.len() < 5 || note.text.contains('.') && note.text.parse::<f64>().is_ok()
        }
        notes => {
            are_scores(notes) || notes.len() < entry.moves().len() && !notes.iter().all(is_cell)
        }
    }
}

/// Whether the notes are at most a score, or a score for each column.
fn are_scores(notes: &[Word]) -> bool {
    let is_score = |word: &Word| word.text.parse::<i32>().is_ok();
    notes.len() <= 1 || notes.len() == COLUMNS && notes.iter().all(is_score)
}

/// Whether the notes might be more moves.
pub fn hide_moves(entry: &Entry, counting: Counting) -> bool {
    let (moves, notes) = (entry.moves(), entry.notes());
    let (first, Some(next)) = (moves[0], notes.first()) else { return false };
    let is_digits = |text: &str| text.chars().all(|c| counting.column(c).is_some());
    let is_letters = |text: &str| text.chars().all(|c| matches!(c, 'a'..='g' | 'A'..='G'));
    let is_in_list = first.gap.contains(['[', '(']) && !next.gap.contains([']', ')']);
    let is_same_field = match moves.get(1) {
        Some(second) => next.is_parted_like(second),
        None => next.separator().is_none() && !next.gap.contains(QUOTES),
    };

    // `4453 2112`, `44,53`, `4,453,221`: digits that are too many for a score.
    let is_short = moves.len() == 1 && first.text.len() <= 3;
    let is_no_score = next.text.len() > 2 || next.text.parse().is_ok_and(|n: u64| n > MAX_SCORE);
    let last = moves[moves.len() - 1].unnumbered();
    let goes_on_in_digits = (is_digits(last) || last == "-")
        && is_digits(next.text)
        && is_no_score
        && (is_same_field || is_short || is_in_list);
    // `ddec ba`
    let goes_on_in_letters =
        is_letters(last) && is_same_field && notes.iter().all(|note| is_letters(note.text));
    // `1. d1 d2 {good} 2. e1 c1`
    let goes_on_numbered = first.text.starts_with("1.")
        && notes.iter().any(|note| note.text.starts_with(&format!("{}.", rounds(moves) + 1)));
    goes_on_in_digits
        || goes_on_in_letters
        || goes_on_numbered
        || last.len() <= 2 && goes_on_singly(entry, is_same_field, counting)
}

fn rounds(moves: &[Word]) -> usize {
    moves.iter().filter(|word| word.text.contains('.')).count()
}

/// `4 > 4 > 5`, `4 4 5 x 3`, `4 4 5 3!`, `4 4 5, 3 2`, `[4, 4], [5, 3]`: a run of moves that
/// something breaks.
fn goes_on_singly(entry: &Entry, is_same_field: bool, counting: Counting) -> bool {
    let (moves, notes) = (entry.moves(), entry.notes());
    let is_alphabetic = |text: &str| text.starts_with(char::is_alphabetic);
    let is_move = |note: &Word| {
        let text = note.text.trim_end_matches(|c: char| c.is_ascii_punctuation());
        let is_columns = text.chars().all(|c| counting.column(c).is_some());
        if is_alphabetic(moves[moves.len() - 1].unnumbered()) {
            is_one_move(text) && text.starts_with(|c| matches!(c, 'a'..='g' | 'A'..='G'))
        } else {
            matches!(text.len(), 1 | 2) && is_columns
        }
    };
    let more_moves = notes.iter().filter(|note| is_move(note)).count();
    let is_run = moves.len() > 1;
    if entry.score().is_none() {
        // `4 - 4` and `44 - 53` might be either.
        if !is_run && notes.len() == 2 && notes[0].text == "-" && more_moves == 1 {
            return true;
        }
        let is_slip = notes[0].text.chars().count() == 1 && is_alphabetic(notes[0].text);
        let breaks_run = is_move(&notes[0]) && !is_alphabetic(notes[0].text)
            || is_slip && notes.get(1).is_some_and(is_move);
        return more_moves >= 2 && 2 * more_moves >= notes.len()
            || is_run && is_same_field && breaks_run;
    }
    let is_spaced_alike = |note: &Word| match moves.get(1) {
        Some(second) => note.is_parted_like(second),
        None => note.separator().is_none(),
    };
    let is_closed = notes[0].gap.contains(QUOTES)
        || notes[0].gap.contains([']', ')']) && !notes[0].gap.contains(['[', '(']);
    !are_scores(notes)
        && !is_closed
        && more_moves >= 2
        && is_move(&notes[0])
        && notes.iter().all(|note| is_move(note) || note.text.len() == 1)
        && notes[1..].iter().all(is_spaced_alike)
}
