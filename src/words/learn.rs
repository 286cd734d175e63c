//! The words of the lessons, the puzzles and a person's progress.

use jiff::civil::Date;

use super::say;
use crate::{
    coach::{lessons::Lesson, puzzles::PuzzleKind},
    session::{
        Course, Page,
        progress::{Day, Progress, PuzzleSource},
    },
};

pub fn lesson_title(lesson: Lesson) -> String {
    say!("lesson-title", lesson = lesson.name())
}

/// "Watch", or which exercise this is.
pub fn course_place(course: &Course) -> String {
    match course.page() {
        Page::Watching { .. } => say!("lesson-watch"),
        Page::Trying(..) => place(course.place() + 1, course.lesson().exercises().len()),
    }
}

pub fn place(number: usize, count: usize) -> String {
    say!("lesson-place", number = number, count = count)
}

pub fn source_title(source: PuzzleSource) -> String {
    match source {
        PuzzleSource::Daily(_) => say!("daily-title"),
        PuzzleSource::Theme(theme) => say!("puzzle-theme", theme = theme.name()),
        PuzzleSource::Own => say!("learn-own"),
        PuzzleSource::Rated(PuzzleKind::Win) => say!("learn-wins"),
        PuzzleSource::Rated(PuzzleKind::Defend) => say!("learn-defences"),
    }
}

/// A change with its sign, such as "+12".
pub fn signed(change: i32) -> String {
    if change < 0 { format!("−{}", -change) } else { format!("+{change}") }
}

pub fn daily_state(day: Day) -> String {
    let tries = usize::from(day.wrong) + 1;
    match day {
        Day { solved: false, .. } => say!("daily-open"),
        Day { hinted: true, .. } => say!("daily-solved-with-hint"),
        Day { hinted: false, .. } => say!("daily-solved", tries = tries),
    }
}

/// A result to pass on, once there is one. It says nothing of the position.
pub fn daily_result(progress: &Progress, date: Date) -> Option<String> {
    const MOST_SQUARES: usize = 9;
    let day = Some(progress.day(date)).filter(|day| day.solved)?;
    let wrong = "🟥".repeat(MOST_SQUARES.min(day.wrong.into()));
    let squares = format!("{wrong}{}🟩", if day.hinted { "💡" } else { "" });
    let streak = progress.streak(date);
    Some(say!("daily-share", date = super::date(date), squares = squares, streak = streak))
}
