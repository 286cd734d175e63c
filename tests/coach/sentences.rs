//! The words say what the data says, to whichever player they are spoken.

use connect4::internals::{
    coach::{Claim, Hint, Pattern, Prospect, Reason, Verdict},
    rules::{Action, Player},
    session::Seats,
    words::coach::{self as words, Voice},
};

/// What fits under the board on a phone.
const LONGEST_REASON: usize = 140;
const LONGEST_HEADLINE: usize = 44;

pub fn check_verdict(verdict: &Verdict) {
    in_every_voice(LONGEST_HEADLINE, |voice| words::headline(verdict, voice));
    if let Some(reason) = &verdict.reason {
        let text = check_reason(reason);
        assert!(verdict.better.is_none_or(|better| names(&text, better)));
    }
}

pub fn check_hint(hint: &Hint) {
    assert!(names(&check_reason(&hint.reason), hint.action));
    let nudge = in_every_voice(LONGEST_REASON, |voice| words::nudge(&hint.nudge, voice));
    assert!(numbers_after("olumn ", &nudge).next().is_none(), "{nudge}");
}

fn names(text: &str, action: Action) -> bool {
    text.contains(&match action {
        Action::Drop(column) => format!("olumn {column}"),
        Action::Pop(column) => format!("out of column {column}"),
        Action::Swap => "the first disc".to_owned(),
        Action::Draw => "the draw".to_owned(),
    })
}

/// Every column, row and count of moves in the text is one that the reason has for it.
fn check_reason(reason: &Reason) -> String {
    let text = in_every_voice(LONGEST_REASON, |voice| words::reason(reason, voice));
    let mut cells = reason.marks().cells;
    let (mut counts, idea) = (Vec::new(), reason.idea());
    match reason {
        Reason::Delays { moves, .. } => counts.push(*moves),
        Reason::Proved { proof, .. } if let Claim::Worth(prospect) = proof.claim => {
            counts.extend(length(prospect))
        }
        Reason::Misses { played, instead, .. } => {
            cells.push(played.cell);
            counts.extend(length(instead.prospect));
        }
        _ => {}
    }
    match idea.map(|idea| &idea.pattern) {
        Some(Pattern::Prevents { start, .. } | Pattern::Prepares { start, .. }) => {
            cells.push(*start)
        }
        Some(Pattern::Plain(prospect)) => counts.extend(length(*prospect)),
        _ => counts.extend(idea.map(|idea| idea.win_in())),
    }
    let columns = cells
        .iter()
        .map(|cell| cell.column)
        .chain(reason.line().into_iter().chain(reason.better()).filter_map(Action::column));
    let columns: Vec<usize> = columns.map(|column| column.number()).collect();
    assert!(numbers_after("olumn ", &text).all(|column| columns.contains(&column)), "{text}");
    let has_row = |row| cells.iter().any(|cell| cell.row.number() == row);
    assert!(numbers_after("row ", &text).all(has_row), "{text}");
    for moves in numbers_after(" in ", &text).chain(numbers_after("lasts ", &text)) {
        assert!((moves > 1 || idea.is_none()) && counts.contains(&moves), "{text}");
    }
    text
}

/// Returns the text with nobody as "you", after checking that each player's only swaps them in.
fn in_every_voice(longest: usize, tell: impl Fn(Voice) -> String) -> String {
    let seats = Seats::default();
    let neutral = tell(Voice::new(&seats, None));
    for (you, colour) in [(Player::One, "Blue"), (Player::Two, "Green")] {
        let text = tell(Voice::new(&seats, Some(you)));
        assert_eq!(text.to_lowercase().contains("you"), neutral.contains(colour), "{text}");
        assert!(!text.contains(colour), "{text}");
        check_form(&text, longest);
    }
    check_form(&neutral, longest);
    neutral
}

fn check_form(text: &str, longest: usize) {
    assert!(text.len() <= longest, "too long: {text}");
    assert!(text.ends_with(['.', '?']) && !text.contains(['{', '\n']), "{text}");
    let sentences: Vec<&str> = text.split_inclusive(". ").collect();
    assert!(sentences.len() <= 3, "{text}");
    assert!(sentences.iter().all(|sentence| sentence.starts_with(char::is_uppercase)), "{text}");
}

fn numbers_after<'a>(words: &'a str, text: &'a str) -> impl Iterator<Item = usize> {
    let rests = text.split(words).skip(1);
    rests.filter_map(|rest| rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok())
}

fn length(prospect: Prospect) -> Option<usize> {
    prospect.win_in().or(prospect.loss_in())
}
