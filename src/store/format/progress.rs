//! A person's progress: its stored form in format 2, and the way to and from it.

use std::collections::BTreeMap;

use jiff::civil::DateTime;
use serde::{Deserialize, Serialize};

use super::{
    check::{Checked, Field, at_most, each},
    games::{read_game, write_game},
    v1,
};
use crate::{
    coach::{
        lessons::Lesson,
        puzzles::{self, Motif, Puzzle},
    },
    rules::{COLUMNS, Game, ROWS},
    session::{
        GameId,
        progress::{Attempt, Day, Found, GameNote, OwnPuzzle, Progress, Standing},
    },
};

#[derive(Default, Serialize, Deserialize)]
pub struct Puzzles {
    solved: Vec<String>,
    missed: Vec<Missed>,
    #[serde(default)]
    attempts: Vec<PlainAttempt>,
    #[serde(default)]
    lessons: BTreeMap<String, u64>,
    #[serde(default)]
    days: Vec<PlainDay>,
    #[serde(default)]
    games: Vec<PlainNote>,
}

#[derive(Serialize, Deserialize)]
struct Missed {
    game: v1::Game,
    theme: String,
    win_in: u64,
    found: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct PlainAttempt {
    moves: String,
    at: String,
    clean: bool,
}

#[derive(Serialize, Deserialize)]
struct PlainDay {
    date: String,
    solved: bool,
    wrong: u64,
    hinted: bool,
}

#[derive(Serialize, Deserialize)]
struct PlainNote {
    id: String,
    at: String,
    accuracy: u64,
    mistakes: Vec<String>,
}

impl From<v1::Puzzles> for Puzzles {
    fn from(v1::Puzzles { solved, missed }: v1::Puzzles) -> Self {
        let undated =
            |v1::MissedWin { game, theme, win_in }| Missed { game, theme, win_in, found: None };
        Self { solved, missed: missed.into_iter().map(undated).collect(), ..Self::default() }
    }
}

pub fn read(plain: Puzzles) -> Checked<Progress> {
    let solved =
        plain.solved.into_iter().map(read_moves).collect::<Option<Vec<_>>>().field("solved")?;
    let solved =
        solved.into_iter().map(|moves| (moves, Standing { solved: true, ..Standing::default() }));
    let mut standings: BTreeMap<String, Standing> = solved.collect();
    for (moves, attempt) in each("attempts", plain.attempts, read_attempt)? {
        let standing = standings.entry(moves).or_default();
        *standing = standing.join(Standing::of(attempt));
    }
    let lessons = plain.lessons.iter().map(|(name, &done)| {
        let lesson = Lesson::named(name)?;
        Some((lesson, at_most(done, lesson.exercises().len())?))
    });
    // Merging keeps it within its bounds.
    let mut progress = Progress::default();
    progress.merge(Progress {
        standings,
        own: each("missed", Vec::from_iter(plain.missed.into_iter().enumerate()), read_missed)?
            .into_iter()
            .map(OwnPuzzle::filed)
            .collect(),
        lessons: lessons.collect::<Option<_>>().field("lessons")?,
        days: each("days", plain.days, read_day)?.into_iter().collect(),
        games: each("games", plain.games, read_note)?.into_iter().collect(),
    });
    Ok(progress)
}

/// A built-in puzzle is known to be legal, which spares playing thousands of games.
fn read_moves(moves: String) -> Option<String> {
    match puzzles::listed(&moves) {
        Some(_) => Some(moves),
        None => Some(moves.parse::<Game>().ok()?.to_string()),
    }
}

fn read_time(text: &str) -> Option<DateTime> {
    text.parse().ok()
}

fn read_attempt(plain: PlainAttempt) -> Checked<(String, Attempt)> {
    let attempt = Attempt { at: read_time(&plain.at).field("at")?, is_clean: plain.clean };
    Ok((read_moves(plain.moves).field("moves")?, attempt))
}

fn read_missed((place, plain): (usize, Missed)) -> Checked<OwnPuzzle> {
    let game = read_game(plain.game).field("game")?;
    let discs_left = (ROWS * COLUMNS - game.moves().len()).div_ceil(2);
    let puzzle = Puzzle {
        win_in: at_most(plain.win_in, discs_left).filter(|&moves| moves > 0).field("win_in")? as u8,
        theme: Motif::named(&plain.theme).field("theme")?,
        game: game.outcome().is_none().then_some(game).field("game.moves")?,
    };
    let time = plain.found.map(|at| read_time(&at).field("found")).transpose()?;
    Ok(OwnPuzzle { puzzle, found: time.map_or(Found::Listed(place), Found::At) })
}

fn read_day(
    PlainDay { date, solved, wrong, hinted }: PlainDay,
) -> Checked<(jiff::civil::Date, Day)> {
    let wrong = u8::try_from(wrong).ok().field("wrong")?;
    Ok((date.parse().ok().field("date")?, Day { solved, wrong, hinted }))
}

fn read_note(plain: PlainNote) -> Checked<(GameId, GameNote)> {
    let mistakes = plain.mistakes.iter().map(|name| name.parse().ok());
    let note = GameNote {
        at: read_time(&plain.at).field("at")?,
        accuracy: at_most(plain.accuracy, 100).field("accuracy")? as u8,
        mistakes: mistakes.collect::<Option<_>>().field("mistakes")?,
    };
    Ok((GameId(plain.id), note))
}

pub fn write(progress: &Progress) -> Puzzles {
    let write_missed = |OwnPuzzle { puzzle, found }: &OwnPuzzle| Missed {
        game: write_game(&puzzle.game),
        theme: puzzle.theme.name().to_owned(),
        win_in: puzzle.win_in.into(),
        found: found.time().map(|at| at.to_string()),
    };
    let attempts = progress.standings.iter().flat_map(|(moves, standing)| {
        let later = standing.latest.filter(|_| standing.latest != standing.first);
        standing.first.into_iter().chain(later).map(|Attempt { at, is_clean }| PlainAttempt {
            moves: moves.clone(),
            at: at.to_string(),
            clean: is_clean,
        })
    });
    let days = progress.days.iter().map(|(date, &Day { solved, wrong, hinted })| PlainDay {
        date: date.to_string(),
        solved,
        wrong: wrong.into(),
        hinted,
    });
    let games = progress.games.iter().map(|(id, note)| PlainNote {
        id: id.0.clone(),
        at: note.at.to_string(),
        accuracy: note.accuracy.into(),
        mistakes: note.mistakes.iter().map(ToString::to_string).collect(),
    });
    let solved = progress.standings.iter().filter(|(_, standing)| standing.solved);
    let lessons =
        progress.lessons.iter().map(|(lesson, &done)| (lesson.name().to_owned(), done as u64));
    let mut own = Vec::from_iter(progress.own.values());
    own.sort_by_key(|own| own.found);
    Puzzles {
        solved: solved.map(|(moves, _)| moves.clone()).collect(),
        missed: own.into_iter().map(write_missed).collect(),
        attempts: attempts.collect(),
        lessons: lessons.collect(),
        days: days.collect(),
        games: games.collect(),
    }
}
