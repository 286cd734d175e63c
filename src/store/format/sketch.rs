//! The editor's board, to and from its stored form.

use super::{
    check::{Checked, Field},
    games::read_player,
    v2,
};
use crate::{
    rules::{Column, Grid},
    session::editor::Sketch,
};

pub fn read(plain: v2::Sketch) -> Checked<Sketch> {
    let mut grid = Grid::new();
    for (column, discs) in Column::ALL.into_iter().zip(plain.columns) {
        for disc in discs {
            read_player(disc).and_then(|player| grid.drop_disc(column, player)).field("columns")?;
        }
    }
    Ok(Sketch { grid, opener: read_player(plain.first).field("first")? })
}

pub fn write(Sketch { grid, opener }: Sketch) -> v2::Sketch {
    let discs = |column| grid.stack(column).map(|player| player.number() as u64).collect();
    v2::Sketch { columns: Column::ALL.map(discs), first: opener.number() as u64 }
}
