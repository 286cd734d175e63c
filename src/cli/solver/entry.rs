//! Where the position ends in a line of a file, and the notes begin.

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
const FIELD_SEPARATORS: [char; 3] = ['\t', ',', ';'];

/// A line that is not blank or a comment.
pub struct Entry<'a> {
    words: Vec<Word<'a>>,
    /// How many of the words are the position.
    moves: usize,
}

#[derive(Clone, Copy)]
struct Word<'a> {
    text: &'a str,
    /// The separators and quotes before it.
    gap: &'a str,
}

/// The ways to write moves one by one.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    Digit,
    Letter,
    Cell,
}

impl<'a> Entry<'a> {
    pub fn new(line: &'a str) -> Option<Self> {
        let words = words(line.split('#').next()?);
        (!words.is_empty()).then(|| Self { moves: count_moves(&words), words })
    }

    /// The position's text, without its quotes.
    pub fn position(&self) -> String {
        let words: Vec<&str> = self.words[..self.moves].iter().map(|word| word.text).collect();
        words.join(",")
    }

    /// The first note, if it is a whole number.
    pub fn score(&self) -> Option<i32> {
        self.words.get(self.moves)?.text.replace('−', "-").parse().ok()
    }

    /// Whether the first field is empty, as in `,4`.
    pub fn lacks_position(&self) -> bool {
        self.words[0].gap.contains([',', ';'])
    }

    /// Whether a short number is followed by what looks like moves, as in `4,453,221` or `2,4453`.
    pub fn is_split(&self) -> bool {
        let is_moves = |word: &Word| word.text.bytes().all(|byte| matches!(byte, b'1'..=b'7'));
        matches!(&self.words[..], [first, next, ..]
            if first.text.len() <= 3 && is_moves(first) && next.text.len() >= 3 && is_moves(next))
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

fn words(mut rest: &str) -> Vec<Word<'_>> {
    let is_gap = |c: char| {
        c.is_whitespace() || c == '\u{feff}' || FIELD_SEPARATORS.contains(&c) || QUOTES.contains(&c)
    };
    let mut words = Vec::new();
    while let Some(start) = rest.find(|c| !is_gap(c)) {
        let (gap, tail) = rest.split_at(start);
        let (text, tail) = tail.split_at(tail.find(is_gap).unwrap_or(tail.len()));
        words.push(Word { text, gap });
        rest = tail;
    }
    words
}

/// A position is one word, or a run of moves that are all spelled alike.
fn count_moves(words: &[Word]) -> usize {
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
    fn is_numbering(&self) -> bool {
        self.text.strip_suffix('.').is_some_and(|number| number.parse::<u8>().is_ok())
    }

    /// How this word spells a single move, if it does. It may start or end a link, or be numbered.
    fn spelling(&self) -> Option<Spelling> {
        let text = self.text.rsplit("pos=").next()?.split('&').next()?;
        let text = match text.split_once('.') {
            Some((number, rest)) if number.parse::<u8>().is_ok() => rest,
            _ => text,
        };
        match text.as_bytes() {
            [b'0'..=b'9'] => Some(Spelling::Digit),
            [letter] if letter.is_ascii_alphabetic() => Some(Spelling::Letter),
            [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic() => Some(Spelling::Cell),
            _ => None,
        }
    }

    fn separator(&self) -> Option<char> {
        self.gap.chars().find(|c| FIELD_SEPARATORS.contains(c))
    }
}
