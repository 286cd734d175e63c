//! The editor's board, to and from its stored form.

use serde_json::{Value, json};

use super::field::{JsonField, with_any_of};
use crate::{
    rules::{Grid, Player, Variant},
    session::editor::Sketch,
};

pub fn read(field: &JsonField) -> Option<Sketch> {
    let variant: Variant = field.at("board").or_default();
    let grid = field.at("columns").read_as(|columns: Vec<Vec<Player>>| {
        let mut grid =
            (columns.len() == variant.columns().count()).then(|| Grid::empty(variant))?;
        for (column, discs) in variant.columns().zip(columns) {
            discs.into_iter().try_for_each(|player| grid.drop_disc(column, player).map(drop))?;
        }
        Some(grid)
    })?;
    Some(Sketch { grid, opener: field.at("first").read()? })
}

pub fn write(Sketch { grid, opener }: Sketch) -> Value {
    let variant = grid.variant();
    let columns = Vec::from_iter(variant.columns().map(|it| Vec::from_iter(grid.stack(it))));
    let board = Some(variant).filter(|variant| !variant.is_classic());
    with_any_of(json!({ "columns": columns, "first": opener }), json!({ "board": board }))
}
