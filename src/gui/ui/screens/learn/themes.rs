//! The puzzles of one theme, to choose.

use bevy::prelude::*;

use super::Today;
use crate::{
    coach::puzzles::PuzzleTheme,
    gui::{
        layout::GAP,
        navigation::Sheet,
        persistence::Archive,
        rules::Rules,
        ui::{frame::page, paint::Look, widgets::*},
    },
    session::{SessionCommand, progress::PuzzleSource},
    words::{self, say},
};

pub const THEMES: Sheet = Sheet("themes");

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(THEMES), spawn);
}

fn spawn(mut commands: Commands, archive: Res<Archive>, today: Res<Today>, rules: Res<Rules>) {
    let progress = &archive.puzzles;
    let rows = PuzzleTheme::ALL.into_iter().filter_map(|theme| {
        let next = progress.next_puzzle(PuzzleSource::Theme(theme), **today)?;
        let picture = thumbnail(&next.puzzle.game, rules.series().seats(), 48.0);
        let solved = say!("progress-summary", puzzles = progress.solved_of(theme));
        let row = list_row(
            Look::Plain,
            picture,
            words::learn::source_title(next.source),
            solved,
            chevron(),
        );
        Some((row, does(SessionCommand::OpenPuzzle(next)), closes_sheet()))
    });
    commands.spawn(page(THEMES, say!("puzzle-themes"), children![(column(GAP), each(rows))]));
}
