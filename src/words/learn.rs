//! The words of the lessons, the puzzles and a person's progress.

use jiff::civil::Date;

use super::say;
use crate::{
    coach::{lessons::Lesson, puzzles::Kind},
    session::{
        Course, Page,
        progress::{Day, Progress, Shelf},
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

pub fn shelf_title(shelf: Shelf) -> String {
    match shelf {
        Shelf::Daily(_) => say!("daily-title"),
        Shelf::Own => say!("learn-own"),
        Shelf::Rated(Kind::Win) => say!("learn-wins"),
        Shelf::Rated(Kind::Defend) => say!("learn-defences"),
    }
}

pub fn daily_state(day: Day) -> String {
    let tries = usize::from(day.wrong) + 1;
    if day.solved { say!("daily-solved", tries = tries) } else { say!("daily-open") }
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
