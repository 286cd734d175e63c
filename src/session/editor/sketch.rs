//! What is kept of the editor from one visit to the next.

use super::{BoardStatus, Draft, Editor, Tool};
use crate::{
    rules::{Grid, Player},
    session::Session,
};

/// The discs, which need not be any game's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub grid: Grid,
    /// Who opened, if the counts leave that open.
    pub opener: Player,
}

impl Default for Sketch {
    fn default() -> Self {
        Self { grid: Grid::new(), opener: Player::One }
    }
}

impl Session {
    /// The editor's board, whether or not it is open.
    pub fn sketch(&self) -> Sketch {
        Sketch { grid: *self.editor.draft.grid(), opener: self.editor.draft.opener() }
    }

    /// The same, with an editor that opens on `sketch`.
    pub fn with_sketch(self, Sketch { grid, opener }: Sketch) -> Self {
        let draft = Draft::new(grid, opener);
        let next = match draft.standing() {
            BoardStatus::ToMove(next)
            | BoardStatus::EitherToMove(next)
            | BoardStatus::TooFew(next, _) => next,
            _ => opener,
        };
        Self { editor: Editor { draft, tool: Tool::Disc(next), ..Editor::default() }, ..self }
    }
}
