//! One name for a position, whatever the order of its moves, its colours or its mirror image.

use crate::rules::{COLUMNS, Column, Game};

/// For each column of a classic game: a 1, and then a bit for each disc that says who dropped it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PositionKey([u8; COLUMNS]);

impl PositionKey {
    pub fn of(game: &Game) -> Self {
        let mut columns = [1; COLUMNS];
        for disc in game.moves() {
            let stack = &mut columns[disc.cell.column.index()];
            *stack = 2 * *stack + u8::from(disc.player == game.first());
        }
        let mut mirrored = columns;
        mirrored.reverse();
        Self(columns.min(mirrored))
    }

    /// The drop that turns `game` into `next` or its mirror image. Of two, it is `next`'s own last.
    pub fn column_to(game: &Game, next: &Game) -> Option<Column> {
        let written = next.last_disc().map(|disc| disc.cell.column);
        let leads_there =
            |&column: &Column| game.after(column).is_ok_and(|it| Self::of(&it) == Self::of(next));
        written.into_iter().chain(Column::ALL).find(leads_there)
    }
}
