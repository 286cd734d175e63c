//! A line of moves in a file without a header: where the position ends and the notes begin.
//! Where the notes might be more moves, an answer could be silently wrong, so the line is refused.

use super::{Fault, table};
use crate::text::{
    Conventions, NotationError,
    boards::Reading,
    characters::QUOTES,
    moves::{is_formatted_number, is_one_move, read_column},
};

/// How to read `4 1`.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum TwoDigits {
    Moves,
    MoveAndScore,
    #[default]
    Refuse,
}

/// How a word writes its moves.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    Digit,
    Pair,
    Letters,
    Cells,
    /// The `2.` of `1. d1 d2 2. e1`, or a move such as `p4` that has only one spelling.
    Any,
    /// Many moves, or none.
    Other,
}

pub struct PositionLine {
    words: Vec<String>,
    /// How many of the words are in the position's field.
    in_field: usize,
    /// Whether brackets, quotes or a score in the next field show that the position fills its own.
    is_closed: bool,
    conventions: Conventions,
}

impl PositionLine {
    pub fn new(text: &str, conventions: Conventions) -> Self {
        let mut text = without_comment(text).replace(QUOTES, "\"");
        // `4 - 4 - 5` is a chain, but `7 - 2` may be a position and its score.
        let is_chain = text.matches(" - ").count() > 1 || text.starts_with(char::is_alphabetic);
        if is_chain && text.split_whitespace().nth(1) == Some("-") {
            text = text.replace(" - ", " ");
        }
        let list = text.trim().strip_prefix(['[', '(']).and_then(|it| it.split_once([']', ')']));
        let gaps = if list.is_some() { ",;\"[]()" } else { ",;\"" };
        let words = |text: &str| -> Vec<String> {
            let words = text.split(|c: char| c.is_whitespace() || gaps.contains(c));
            words.filter(|word| !word.is_empty()).map(str::to_owned).collect()
        };
        let mut line = Self { words: words(&text), in_field: 0, is_closed: false, conventions };
        if let Some(listed) = list.map(|list| words(list.0)) {
            (line.in_field, line.is_closed) =
                (listed.len(), listed.iter().all(|it| is_one_move(it)));
            return line;
        }
        // A tab before a score ends an empty field. Before anything else it only indents.
        let is_score = text.trim_start().split('\t').next().is_some_and(|it| line.is_score(it));
        let text = if is_score { &text } else { text.trim_start() };
        let delimiter =
            table::delimiter(text).unwrap_or(if text.starts_with('"') { ' ' } else { '\t' });
        let fields = table::fields(text, delimiter);
        let sizes: Vec<usize> = fields.iter().map(|it| words(it).len()).collect();
        let singles = sizes.iter().take_while(|&&size| size == 1).count();
        // `4,4,5,3` has a move to a field, but `4;2` is a position and its score.
        let is_spread = singles > 2 || singles > 0 && delimiter == ',';
        line.in_field = match sizes[..] {
            [] | [0, ..] => 0,
            // `1. 44, 2. 53`
            _ if line.words[0].starts_with("1.") => {
                let is_numbered = |&(round, field): &(usize, &String)| {
                    round == 0 || field.starts_with(&format!("{}.", round + 1))
                };
                fields
                    .iter()
                    .enumerate()
                    .take_while(is_numbered)
                    .map(|(round, _)| sizes[round])
                    .sum()
            }
            _ if is_spread && line.spelling(&line.words[0]) != Spelling::Other => {
                line.words.len().min(singles + 1)
            }
            [size, ..] => size,
        };
        line.is_closed = sizes.first() == Some(&2)
            && line.in_field == 2
            && line.words.get(2).is_some_and(|it| line.is_score(it) || text.starts_with('"'))
            && line.words[0].len() <= 2;
        line
    }

    pub fn read(&self, two_digits: TwoDigits) -> Result<Reading, Fault> {
        let (moves, notes) = self.words.split_at(self.count_moves(two_digits)?);
        // A comma may be the point of `5,55422E+24`.
        let is_fraction = |note: &String| note.contains('+') && is_formatted_number(note);
        if moves.concat().len() == 1 && notes.first().is_some_and(is_fraction) {
            return Err(NotationError::Number.into());
        }
        let position = self.conventions.read_moves(&moves.join(","))?;
        let score = notes.first().and_then(|score| score.parse().ok());
        (!self.hides_moves(moves, notes))
            .then(|| Reading { score, ..position.into() })
            .ok_or(Fault::Split)
    }

    /// How many of the words are the position: one, or a run that is spelled alike.
    fn count_moves(&self, two_digits: TwoDigits) -> Result<usize, Fault> {
        let field = &self.words[..self.in_field];
        let is_numbered = field.first().ok_or(Fault::NoPosition)?.starts_with("1.");
        let spellings: Vec<Spelling> = field.iter().map(|word| self.spelling(word)).collect();
        let start = spellings.iter().position(|&it| it != Spelling::Any).unwrap_or(0);
        let is_alike = |it: &&Spelling| [spellings[start], Spelling::Any].contains(it);
        let run = spellings.iter().take_while(is_alike).count();
        let may_be_score = run == 2 && !is_numbered && self.is_score(&field[1]);
        let has_odd_move = spellings.get(run) == Some(&Spelling::Digit);
        Ok(match spellings[start] {
            _ if self.is_closed => field.len(),
            Spelling::Other => start + 1,
            // A move follows its number, whatever it looks like.
            _ if field[run - 1].ends_with('.') => field.len().min(run + 1),
            Spelling::Pair if run > 2 || is_numbered => run + usize::from(has_odd_move),
            Spelling::Pair => 1,
            Spelling::Digit if may_be_score => match two_digits {
                _ if !self.is_columns(&field[1]) => 1,
                TwoDigits::MoveAndScore => 1,
                TwoDigits::Moves => 2,
                TwoDigits::Refuse => return Err(Fault::TwoDigits),
            },
            _ => run,
        })
    }

    fn hides_moves(&self, moves: &[String], notes: &[String]) -> bool {
        let last = unnumbered(&moves[moves.len() - 1]);
        let in_field = &self.words[moves.len()..self.in_field];
        let is_digits =
            |it: &str| it.starts_with(|c: char| c.is_ascii_digit()) && self.is_columns(it);
        let is_move = |note: &String| match self.spelling(last) {
            own @ (Spelling::Letters | Spelling::Cells) => self.spelling(note) == own,
            _ => is_digits(note.trim_end_matches(|c: char| c.is_ascii_punctuation())),
        };
        match notes {
            [] => false,
            _ if self.are_scores(notes) => false,
            // The row `2 x o . . x o .`, cut off from its board
            _ if last.len() == 1 && notes.iter().filter(|note| note.len() == 1).count() > 3 => true,
            // `44 5 3` and `4 4 5, 3 2`
            [score, next, ..] if self.is_score(score) => {
                last.len() <= 2 && next.len() <= 2 && is_move(score) && is_move(next)
            }
            // `4 - 4` may be two moves, but `4 4 5 - 4` has a score.
            [sign, score] if sign.len() == 1 && "-=".contains(sign) && self.is_score(score) => {
                sign == "-" && moves.len() == 1 && last.len() <= 2 && is_move(score)
            }
            // `4 > 4 > 5`, `4 4 5 3!` and `4,453,221`
            [next, ..] if last.len() <= 2 => in_field.iter().chain([next]).any(is_move),
            // `ddec ba` and `Ada,4453`
            [next, ..] if last.chars().all(char::is_alphabetic) => {
                is_digits(next)
                    || !in_field.is_empty() && in_field.iter().all(|it| self.is_columns(it))
            }
            // `4453 2112`
            [next, ..] => is_move(next) && (!in_field.is_empty() || last.len() <= 3),
        }
    }

    fn spelling(&self, word: &str) -> Spelling {
        // A link's moves may have commas between them.
        let moves = word.rsplit("pos=").next().and_then(|it| it.split('&').next()).unwrap_or(word);
        match unnumbered(moves).as_bytes() {
            [] if word.ends_with('.') => Spelling::Any,
            [b'p', _] | [b'='] if self.conventions.variant.has_popout() => Spelling::Any,
            [b's'] if self.conventions.variant.has_swap() => Spelling::Any,
            [b'0'..=b'9'] => Spelling::Digit,
            [b'0'..=b'9', b'0'..=b'9'] => Spelling::Pair,
            [letter] if letter.is_ascii_alphabetic() => Spelling::Letters,
            [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic() => Spelling::Cells,
            [_, _] if self.is_columns(unnumbered(moves)) => Spelling::Letters,
            _ => Spelling::Other,
        }
    }

    fn is_columns(&self, word: &str) -> bool {
        let Conventions { variant, counting, .. } = self.conventions;
        word.chars()
            .all(|c| read_column(c, variant, counting).is_ok() || c == 'p' && variant.has_popout())
    }

    fn is_score(&self, word: &str) -> bool {
        let most = self.conventions.variant.cell_count().div_ceil(2);
        word.trim().parse().is_ok_and(|score: isize| score.unsigned_abs() <= most)
    }

    /// Whether the notes are a score, or a number for each column.
    fn are_scores(&self, notes: &[String]) -> bool {
        let are_numbers = notes.iter().all(|note| note.parse::<i32>().is_ok());
        matches!(notes, [score] if score.len() <= 3 && self.is_score(score))
            || are_numbers && notes.len() == self.conventions.variant.width()
    }

    /// Whether it is a game that goes on, with notes that are not the rest of a row of cells.
    pub fn is_moves(&self) -> bool {
        let Ok(count) = self.count_moves(TwoDigits::Moves) else { return false };
        let notes = &self.words[count..];
        let is_word = |note: &String| note.len() > 2;
        (self.are_scores(notes) || notes.len() < count && notes.iter().all(is_word))
            && self.read(TwoDigits::Moves).is_ok_and(|it| it.position.game().outcome().is_none())
    }

    /// Whether the line starts with words, rather than with a position or an attempt at one.
    pub fn is_prose(&self) -> bool {
        let first = self.words.first().map_or(String::new(), |word| word.to_lowercase());
        let (digits, letters) =
            (first.matches(char::is_numeric).count(), first.matches(char::is_alphabetic).count());
        // The column after the last is the likeliest slip in a position of letters.
        let after_last = char::from(b'a' + self.conventions.variant.width() as u8);
        let columns = first.matches(|c| ('a'..=after_last).contains(&c)).count();
        let is_attempt = first == "-"
            || first.starts_with(char::is_numeric)
            || ["://", "pos=", "moves="].iter().any(|part| first.contains(part))
            || digits + letters > 0 && (digits >= letters || columns == letters);
        !is_attempt || first == "a" && self.in_field > 1 && self.may_be_sentence()
    }

    /// Whether words follow a position that a sentence might start with: `2 eggs`, `- milk`.
    pub fn may_be_sentence(&self) -> bool {
        let is_word = |word: &String| word.matches(char::is_alphabetic).count() > 2;
        matches!(&self.words[..], [first, rest @ ..] if (first.len() <= 4 || is_word(first)) && rest.iter().any(is_word))
    }
}

/// The word without the `2.` of `2.53`.
fn unnumbered(word: &str) -> &str {
    let numbered = word.split_once('.').filter(|(number, _)| number.parse::<u8>().is_ok());
    numbered.map_or(word, |(_, rest)| rest)
}

/// A `#` starts a comment, except in a link that has its position after it.
fn without_comment(line: &str) -> &str {
    let is_in_link = |at: usize| line[at..].split(' ').next().is_some_and(|it| it.contains('='));
    let comment = line.match_indices('#').find(|&(at, _)| !is_in_link(at));
    comment.map_or(line, |(at, _)| &line[..at])
}
