//! What ought to be on the board.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    gui::rules::Rules,
    rules::{Cell, Grid, Move},
    session::editor::Editor,
};

#[derive(SystemParam)]
pub struct Wanted<'w> {
    pub rules: Res<'w, Rules>,
}

impl Wanted<'_> {
    pub fn is_changed(&self) -> bool {
        self.rules.is_changed()
    }

    /// The editor's discs, which no order of moves need reach.
    fn bare_grid(&self) -> Option<&Grid> {
        self.rules.editor().map(Editor::grid)
    }

    pub fn is_bare(&self) -> bool {
        self.bare_grid().is_some()
    }

    pub fn grid(&self) -> &Grid {
        self.bare_grid().unwrap_or(self.rules.game().grid())
    }

    /// In the order in which they fall.
    pub fn discs(&self) -> Vec<Move> {
        let Some(grid) = self.bare_grid() else { return self.rules.game().moves().to_vec() };
        let mut discs: Vec<_> =
            Cell::all().filter_map(|cell| Some(Move { player: grid[cell]?, cell })).collect();
        discs.sort_by_key(|disc| disc.cell.row);
        discs
    }
}
