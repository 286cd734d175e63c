//! A person's progress, to and from its stored form.

use jiff::civil::Date;
use serde_json::{Map, Value, json};

use super::{
    field::{JsonField, with_any_of},
    games::read_game,
};
use crate::{
    coach::{
        lessons::Lesson,
        puzzles::{self, Puzzle, PuzzleTheme},
    },
    rules::{COLUMNS, Game, ROWS},
    session::{
        GameId,
        progress::{Attempt, Day, FoundWhen, GameNote, OwnPuzzle, Progress, PuzzleRecord},
    },
};

pub fn read(field: &JsonField) -> Progress {
    let mut progress = Progress::default();
    // Formats 1 and 2 had the solved puzzles in a list of their own.
    let solved = PuzzleRecord { solved: true, ..PuzzleRecord::default() };
    let listed: Vec<_> = field.at("solved").list(|moves| Some((read_moves(moves)?, solved)));
    for (moves, more) in [listed, field.at("attempts").list(read_attempt)].concat() {
        let record = progress.tried.entry(moves).or_default();
        *record = record.join(more);
    }
    let mut places = 0..;
    // Merging keeps it within its bounds.
    progress.merge(Progress {
        own: field.at("missed").list(|own| Some(read_own(own, places.next()?)?.filed())),
        lessons: field.at("lessons").map(|name, done| {
            let lesson = Lesson::named(name)?;
            Some((lesson, done.at_most(lesson.exercises().len())?))
        }),
        days: field.at("days").list(read_day),
        games: field.at("games").list(read_note),
        openings: field
            .at("openings")
            .map(|moves, recalls| Some((moves.to_owned(), recalls.list(JsonField::read)))),
        ..Progress::default()
    });
    progress
}

/// A built-in puzzle is known to be legal, which spares playing thousands of games.
fn read_moves(field: &JsonField) -> Option<String> {
    field.read_as(|moves: String| match puzzles::listed(&moves) {
        Some(_) => Some(moves),
        None => Some(moves.parse::<Game>().ok()?.to_string()),
    })
}

fn read_attempt(field: &JsonField) -> Option<(String, PuzzleRecord)> {
    let (moves, is_clean) = (read_moves(&field.at("moves"))?, field.at("clean").or_default());
    let attempt = field.at("at").or_default::<Option<_>>().map(|at| Attempt { at, is_clean });
    let solved = field.at("solved").or_default();
    Some((moves, PuzzleRecord { solved, first: attempt, latest: attempt }))
}

fn read_own(field: &JsonField, place: usize) -> Option<OwnPuzzle> {
    let game = read_game(&field.at("game"))?;
    field.at("game").at("board").check(game.variant().is_classic().then_some(()))?;
    let turns_left = 1..=(ROWS * COLUMNS - game.moves().len()).div_ceil(2) as u8;
    let puzzle = Puzzle {
        win_in: field
            .at("win_in")
            .read_as(|moves| Some(moves).filter(|n| turns_left.contains(n)))?,
        theme: field.at("theme").read_as(|name: String| PuzzleTheme::named(&name))?,
        game: field.at("game").at("moves").check(game.outcome().is_none().then_some(game))?,
    };
    let time: Option<_> = field.at("found").or_default();
    Some(OwnPuzzle { puzzle, found: time.map_or(FoundWhen::Listed(place), FoundWhen::At) })
}

fn read_day(field: &JsonField) -> Option<(Date, Day)> {
    let day = Day {
        solved: field.at("solved").read()?,
        wrong: field.at("wrong").read()?,
        hinted: field.at("hinted").read()?,
    };
    Some((field.at("date").read()?, day))
}

fn read_note(field: &JsonField) -> Option<(GameId, GameNote)> {
    let note = GameNote {
        at: field.at("at").read()?,
        accuracy: field.at("accuracy").at_most(100)? as u8,
        mistakes: field.at("mistakes").list(JsonField::parse),
    };
    Some((GameId(field.at("id").read()?), note))
}

pub fn write(progress: &Progress) -> Value {
    let attempts = progress.tried.iter().flat_map(|(moves, record)| {
        let earlier = record.first.filter(|_| record.first != record.latest);
        let write = move |attempt: Option<Attempt>, solved: bool| {
            let (at, clean) = attempt.map(|Attempt { at, is_clean }| (at, is_clean)).unzip();
            with_any_of(
                json!({ "moves": moves }),
                json!({ "at": at, "clean": clean, "solved": solved }),
            )
        };
        earlier
            .map(|first| write(Some(first), false))
            .into_iter()
            .chain([write(record.latest, record.solved)])
    });
    let mut own = Vec::from_iter(progress.own.values());
    own.sort_by_key(|own| own.found);
    let missed = own.into_iter().map(|OwnPuzzle { puzzle, found }| {
        let (game, theme) = (&puzzle.game, puzzle.theme.name());
        json!({ "game": game, "theme": theme, "win_in": puzzle.win_in, "found": found.time() })
    });
    let lessons = progress.lessons.iter().map(|(lesson, done)| (lesson.name().into(), json!(done)));
    let days = progress.days.iter().map(|(date, Day { solved, wrong, hinted })| {
        json!({ "date": date, "solved": solved, "wrong": wrong, "hinted": hinted })
    });
    let games = progress.games.iter().map(|(id, GameNote { at, accuracy, mistakes })| {
        let mistakes = Vec::from_iter(mistakes.iter().map(ToString::to_string));
        json!({ "id": id.0, "at": at, "accuracy": accuracy, "mistakes": mistakes })
    });
    json!({
        "attempts": Vec::from_iter(attempts),
        "missed": Vec::from_iter(missed),
        "lessons": Map::from_iter(lessons),
        "days": Vec::from_iter(days),
        "games": Vec::from_iter(games),
    "openings": progress.openings,
    })
}
