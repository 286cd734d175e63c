//! What ought to be on the board.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    gui::rules::Rules,
    rules::{Cell, Grid, Move},
};

/// A grid to show in place of the game. No order of moves need reach it.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BareGrid(pub Option<Grid>);

#[derive(SystemParam)]
pub struct Wanted<'w> {
    pub rules: Res<'w, Rules>,
    bare: Res<'w, BareGrid>,
}

impl Wanted<'_> {
    pub fn is_changed(&self) -> bool {
        self.rules.is_changed() || self.bare.is_changed()
    }

    pub fn is_bare(&self) -> bool {
        self.bare.0.is_some()
    }

    pub fn grid(&self) -> &Grid {
        self.bare.0.as_ref().unwrap_or(self.rules.game().grid())
    }

    /// In the order in which they fall.
    pub fn discs(&self) -> Vec<Move> {
        let Some(grid) = self.bare.0 else { return self.rules.game().moves().to_vec() };
        let mut discs: Vec<_> =
            Cell::all().filter_map(|cell| Some(Move { player: grid[cell]?, cell })).collect();
        discs.sort_by_key(|disc| disc.cell.row);
        discs
    }
}
