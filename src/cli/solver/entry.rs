//! Where the position ends in a line of a file, and the notes begin.

use crate::rules::text::{QUOTES, is_one_move};

const FIELD_SEPARATORS: [char; 3] = ['\t', ',', ';'];
const BRACKETS: [char; 4] = ['[', ']', '(', ')'];

/// A line that is not blank or a comment.
pub struct Entry<'a> {
    words: Vec<Word<'a>>,
    /// How many of the words are the position.
    moves: usize,
}

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub text: &'a str,
    /// The separators, quotes and brackets before it.
    pub gap: &'a str,
}

/// The ways to write moves one by one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    Digit,
    Letter,
    Cell,
}

/// Whether `line` has nothing but separators, quotes and a comment.
pub fn is_blank(line: &str) -> bool {
    line.chars().find(|&c| !is_gap(c)).is_none_or(|c| c == '#')
}

impl<'a> Entry<'a> {
    /// `line` must be [plain](crate::rules::text::plain).
    pub fn new(line: &'a str) -> Option<Self> {
        let line = without_comment(line);
        let is_list =
            line.trim_start_matches(is_gap).starts_with(['[', '(']) && line.contains([']', ')']);
        let words = without_dashes(words(line, |c| is_gap(c) || is_list && BRACKETS.contains(&c)));
        let listed = 1 + words.get(1..)?.iter().take_while(|w| !w.gap.contains(BRACKETS)).count();
        let moves = if is_list && words[..listed].iter().all(|word| is_one_move(word.text)) {
            listed
        } else {
            count_moves(&words[..if is_list { listed } else { words.len() }])
        };
        Some(Self { words, moves })
    }

    pub fn moves(&self) -> &[Word<'a>] {
        &self.words[..self.moves]
    }

    pub fn notes(&self) -> &[Word<'a>] {
        &self.words[self.moves..]
    }

    /// The position's text, without its quotes.
    pub fn position(&self) -> String {
        self.moves().iter().map(|word| word.text).collect::<Vec<_>>().join(",")
    }

    /// The first note, if it is a whole number.
    pub fn score(&self) -> Option<i32> {
        self.notes().first()?.text.parse().ok()
    }

    /// Whether words follow a position that a sentence might start with: `2 eggs`, `- milk`.
    pub fn may_be_sentence(&self) -> bool {
        let position = self.position();
        (position.len() <= 4 || position.chars().all(char::is_alphabetic))
            && self.notes().first().is_some_and(|note| note.text.contains(char::is_alphabetic))
    }

    /// Whether the words are `a1` to `g6`, which head the columns of the UCI data set.
    pub fn names_every_cell(&self) -> bool {
        self.words.len() >= 42
            && crate::rules::Cell::all()
                .zip(&self.words)
                .all(|(cell, word)| word.text.eq_ignore_ascii_case(&cell.to_string()))
    }

    /// Whether the line starts with words, rather than with a position or an attempt at one.
    pub fn is_prose(&self) -> bool {
        let first = self.words[0].text;
        let count = |class: fn(&char) -> bool| first.chars().filter(class).count();
        let (digits, letters) = (count(char::is_ascii_digit), count(|c| c.is_alphabetic()));
        // Column h is the likeliest slip in a position of letters.
        let columns = count(|c| matches!(c, 'a'..='h' | 'A'..='H'));
        let is_link = first.contains("://") || first.to_ascii_lowercase().contains("pos=");
        let is_article = first.eq_ignore_ascii_case("a")
            && self.moves == 1
            && self
                .words
                .get(1)
                .is_some_and(|next| next.gap == " " && next.text.starts_with(char::is_alphabetic));
        let is_attempt = first == "-"
            || is_link
            || first.starts_with(|c: char| c.is_numeric())
            || digits + letters > 0 && (digits >= letters || columns == letters);
        is_article || !is_attempt
    }
}

fn is_gap(c: char) -> bool {
    c.is_whitespace() || c == '\u{feff}' || FIELD_SEPARATORS.contains(&c) || QUOTES.contains(&c)
}

/// A `#` starts a comment, except in a link that has its position after it.
fn without_comment(line: &str) -> &str {
    let is_in_link = |at: usize| {
        let before = line[..at].rsplit(is_gap).next().unwrap_or_default();
        let after = line[at..].split(is_gap).next().unwrap_or_default();
        before.contains(['/', '.']) && after.to_ascii_lowercase().contains("pos=")
    };
    let comment = line.match_indices('#').find(|&(at, _)| !is_in_link(at));
    comment.map_or(line, |(at, _)| &line[..at])
}

fn words(mut rest: &str, is_gap: impl Fn(char) -> bool) -> Vec<Word<'_>> {
    let mut words = Vec::new();
    while let Some(start) = rest.find(|c| !is_gap(c)) {
        let (gap, tail) = rest.split_at(start);
        let (text, tail) = tail.split_at(tail.find(&is_gap).unwrap_or(tail.len()));
        words.push(Word { text, gap });
        rest = tail;
    }
    words
}

/// Drops the dashes of `4 - 4 - 5`. A single one may come before a score, as in `7 - 2`.
fn without_dashes(words: Vec<Word>) -> Vec<Word> {
    let Some((first, rest)) = words.split_first() else { return words };
    let is_alike = |word: &Word| match Run::of(first.text) {
        Some(run) => Run::of(word.text) == Some(run),
        None => first.spelling().is_some() && word.spelling() == first.spelling(),
    };
    let is_link = |[dash, next]: &&[Word; 2]| {
        dash.text == "-" && is_alike(next) && dash.separator().or(next.separator()).is_none()
    };
    let links = rest.as_chunks().0.iter().take_while(is_link).count();
    if links < 2 && !first.text.starts_with(char::is_alphabetic) {
        return words;
    }
    let (chain, notes) = words.split_at(2 * links + 1);
    chain.iter().step_by(2).chain(notes).copied().collect()
}

/// What a word of one or two moves is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Run {
    Digits,
    Letters,
}

impl Run {
    fn of(text: &str) -> Option<Self> {
        let is_all = |class: fn(u8) -> bool| matches!(text.len(), 1 | 2) && text.bytes().all(class);
        let is_letters = is_all(|byte| matches!(byte, b'a'..=b'g' | b'A'..=b'G'));
        is_all(|byte| byte.is_ascii_digit())
            .then_some(Self::Digits)
            .or(is_letters.then_some(Self::Letters))
    }
}

fn count_moves(words: &[Word]) -> usize {
    let moves = count_pairs(words).unwrap_or_else(|| count_singles(words));
    // A move follows its number, whatever it looks like.
    let awaits_move = moves > 1 && words[moves - 1].is_numbering();
    (moves + usize::from(awaits_move)).min(words.len())
}

/// A run of moves in pairs: `44 53 21 2` or `1. 44 2. 53`.
fn count_pairs(words: &[Word]) -> Option<usize> {
    let first = words.iter().find(|word| !word.is_numbering())?.unnumbered();
    let run = Run::of(first).filter(|_| first.len() == 2)?;
    let is_numbered = |word: &Word| word.unnumbered() != word.text;
    let second = words.get(1)?;
    let goes_on = |pair: &&[Word]| {
        let [before, word] = pair else { return false };
        let is_moves = Run::of(word.unnumbered()) == Some(run);
        if is_numbered(&words[0]) {
            word.is_numbering() || is_moves && (is_numbered(word) || word.is_parted_like(second))
        } else {
            is_moves && !is_numbered(word) && before.text.len() == 2 && word.is_parted_like(second)
        }
    };
    let count = 1 + words.windows(2).take_while(goes_on).count();
    let pairs = words[..count].iter().filter(|word| word.text.len() == 2).count();
    // A score has two digits at the most, so two pairs may be a position and its score.
    let enough = if run == Run::Digits { 3 } else { 2 };
    (is_numbered(&words[0]) || pairs >= enough).then_some(count)
}

/// One word, or a run of single moves that are all spelled alike.
fn count_singles(words: &[Word]) -> usize {
    let Some(spelling) = words.iter().find(|word| !word.is_numbering()).and_then(Word::spelling)
    else {
        // Numbering with a bad move after it is kept together, for the error to name that move.
        return if words[0].is_numbering() { words.len().min(2) } else { 1 };
    };
    let is_move = |word: &&Word| word.is_numbering() || word.spelling() == Some(spelling);
    let run = &words[..words.iter().take_while(is_move).count()];
    if spelling != Spelling::Digit || run.len() == 1 {
        return run.len();
    }
    // A score may be one digit too. It is told from a move by standing in a field of its own.
    let alike =
        1 + run[1..].iter().take_while(|word| word.separator() == run[1].separator()).count();
    let quoted = 1 + run[1..].iter().take_while(|word| !word.gap.contains(QUOTES)).count();
    let closes_quote = words.get(quoted).is_some_and(|word| word.gap.contains(QUOTES));
    match run.len() {
        _ if quoted > 1 && closes_quote => quoted,
        _ if alike >= 3 => alike,
        2 if !run[0].text.contains('.') => 1,
        all => all,
    }
}

impl Word<'_> {
    /// Whether this is the `2.` of `1. d1 d2 2. e1`.
    pub fn is_numbering(&self) -> bool {
        self.text.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok())
    }

    /// How this word spells a single move, if it does. It may start or end a link, or be numbered.
    fn spelling(&self) -> Option<Spelling> {
        let text = self.text.rsplit("pos=").next()?.split('&').next()?;
        match (Word { text, ..*self }).unnumbered().as_bytes() {
            [b'0'..=b'9'] => Some(Spelling::Digit),
            [letter] if letter.is_ascii_alphabetic() => Some(Spelling::Letter),
            [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic() => Some(Spelling::Cell),
            _ => None,
        }
    }

    /// The word without the `2.` of `2.53`.
    pub fn unnumbered(&self) -> &str {
        let numbered = self.text.split_once('.').filter(|(number, _)| number.parse::<u8>().is_ok());
        numbered.map_or(self.text, |(_, rest)| rest)
    }

    pub fn separator(&self) -> Option<char> {
        self.gap.chars().find(|c| FIELD_SEPARATORS.contains(c))
    }

    /// Whether the same things part both words from the ones before them.
    pub fn is_parted_like(&self, other: &Self) -> bool {
        self.separator() == other.separator()
            && self.gap.contains(QUOTES) == other.gap.contains(QUOTES)
    }
}
