//! Fields of CSV, and the header that names them.

use super::Fault;
use crate::{
    rules::Variant,
    text::{
        Conventions,
        boards::{
            Reading,
            record::{self, Field},
        },
    },
};

/// The first of tab, semicolon and comma that `line` has outside quotes.
pub fn delimiter(line: &str) -> Option<char> {
    let unquoted = || line.split('"').step_by(2);
    ['\t', ';', ','].into_iter().find(|&delimiter| unquoted().any(|part| part.contains(delimiter)))
}

/// Whether `line` ends inside a quoted field. A quote in the middle of a field, as in `5"`, is text.
pub fn ends_in_quotes(line: &str) -> bool {
    let starts_field = |(at, _)| at == 0 || line[..at].ends_with(['\t', ';', ',']);
    line.matches('"').count() % 2 == 1 && line.match_indices('"').any(starts_field)
}

pub fn fields(line: &str, delimiter: char) -> Vec<String> {
    let keep =
        |field: &str| (delimiter != ' ' || !field.is_empty()).then(|| field.trim().to_owned());
    // Making a reader takes longer than solving an easy position.
    if !line.contains('"') {
        return line.split(delimiter).filter_map(keep).collect();
    }
    let mut reader = csv::ReaderBuilder::new();
    let reader = reader.has_headers(false).buffer_capacity(line.len()).delimiter(delimiter as u8);
    let record =
        reader.from_reader(line.trim_start_matches(' ').as_bytes()).into_records().flatten().next();
    record.iter().flatten().filter_map(keep).collect()
}

pub struct Header {
    delimiter: char,
    fields: Vec<Field>,
}

impl Header {
    /// The header that `line` is, if it names a position's column among others.
    pub fn new(line: &str, variant: Variant) -> Option<Self> {
        if !line.contains(char::is_alphabetic) {
            return None;
        }
        let delimiter = delimiter(line).unwrap_or(' ');
        let names = fields(line, delimiter);
        let fields: Vec<Field> = names.iter().map(|name| Field::named(name, variant)).collect();
        let has_cells = variant.cells().all(|cell| fields.contains(&Field::Cell(cell)));
        let has_position = fields.contains(&Field::Moves) || fields.contains(&Field::Board);
        // Words with spaces between them are more often a title.
        let is_known = |(name, field): (&String, &Field)| {
            *field != Field::Other
                || ["id", "game", "name", "player"].contains(&&*name.to_lowercase())
        };
        let is_title = delimiter == ' ' && !names.iter().zip(&fields).all(is_known);
        let has_value = names.iter().any(|name| name.parse::<f64>().is_ok());
        (has_cells || has_position && fields.len() > 1 && !is_title && !has_value)
            .then_some(Self { delimiter, fields })
    }

    pub fn starts_with_position(&self) -> bool {
        matches!(self.fields[0], Field::Moves | Field::Board)
    }

    pub fn has_scores(&self) -> bool {
        self.fields.contains(&Field::Score)
    }

    /// The position in the row at line `number`. It is `None` where the row does not fit the
    /// header but starts with its position, and so can be read like any other line.
    pub fn read(
        &self,
        number: u64,
        line: &str,
        conventions: Conventions,
    ) -> Option<Result<Reading, Fault>> {
        let values = fields(line, self.delimiter);
        let fits = values.len() == self.fields.len();
        if self.starts_with_position() && (!fits || self.delimiter == ' ') {
            return None;
        } else if !fits {
            return Some(Err(Fault::FieldCount { header: self.fields.len(), line: values.len() }));
        }
        let record: Vec<(Field, String)> = self.fields.iter().copied().zip(values).collect();
        Some(record::read(&record, number, conventions)?.map_err(Fault::from))
    }
}

/// Whether the first field is what a spreadsheet or a data frame puts for a missing value.
pub fn starts_with_error(line: &str) -> bool {
    let (field, rest) = line.split_once(['\t', ',', ';']).unwrap_or((line, ""));
    let (field, has_score) = (field.trim().trim_matches('"'), rest.contains(char::is_numeric));
    // Each language has its own: `#VALUE!`, `#¡VALOR!`, `#NV`. A narrow column has `####`.
    let is_shouted =
        field.starts_with('#') && !field.contains(|c: char| c.is_lowercase() || c == ' ');
    let is_missing = ["NA", "N/A", "NaN", "nan", "NULL", "null", "None", "#NV"].contains(&field);
    is_shouted && field.contains(['!', '?', '/']) && field.len() > 3
        || has_score && (is_missing || field.starts_with("Err:") || field.starts_with("###"))
}
