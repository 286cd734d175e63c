//! The shelves of puzzles, and how far the player has got with each.

use bevy::prelude::*;
use jiff::Timestamp;

use crate::{
    coach::puzzles::Theme,
    gui::{
        layout::GAP,
        ui::{View, widgets::*},
    },
    session::{Command, Shelf},
    words::labels,
};

pub fn content() -> impl Bundle {
    // The day is counted in UTC, so that everyone has the same puzzle at the same time.
    let today = Timestamp::now().as_second().div_euclid(24 * 60 * 60);
    let mut rows = vec![vec![Shelf::Daily(today)], vec![Shelf::Missed]];
    rows.extend(Theme::ALL.map(Shelf::Theme).chunks(2).map(<[Shelf]>::to_vec));
    (
        column(GAP - 2.0),
        each(rows.into_iter().map(|shelves| (row(), each(shelves.into_iter().map(shelf))))),
    )
}

fn shelf(shelf: Shelf) -> impl Bundle {
    let progress = move |view: &View| {
        let book = &view.archive.puzzles;
        labels::shelf_progress(book.solved_on(shelf), book.shelf(shelf).len())
    };
    let start =
        move |view: &View| Some(Command::StartPuzzle(view.archive.puzzles.next(shelf, 0)?).into());
    tile(fixed(labels::shelf(shelf)), progress, start)
}
