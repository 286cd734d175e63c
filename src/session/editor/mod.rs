//! Setting up a board, disc by disc.

mod activity;
mod draft;
mod sketch;
#[cfg(test)]
mod tests;

pub use draft::BoardStatus;
use draft::Draft;
pub use sketch::Sketch;

use super::{Offer, PlayCommand, PlayedGame, Seats, SessionCommand};
use crate::rules::{
    BoardFault, Cell, Column, Conventions, Disc, Grid, NotationError, Player, Position, Variant,
};

/// What a touch on the board does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Disc(Player),
    Eraser,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EditorCommand {
    Take(Tool),
    /// Uses the tool on a column: adds a disc, or removes the top one.
    Drop(Column),
    /// Uses the tool on a cell: changes its disc's colour, or removes it. On a hole it is `Drop`.
    Touch(Cell),
    Remove(Cell),
    /// Says who moves next, when the counts leave that open.
    SetNext(Player),
    /// Takes moves, a link or a board in place of the discs.
    Paste(String),
    Clear,
    Undo,
    /// Plays on from the board. Against the computer, the person is asked for their side first.
    Play,
    /// Only pasted moves have an order to review.
    Review,
}

/// What the latest command did, for someone who cannot see the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Edit {
    Added(Disc),
    Changed(Disc),
    Removed(Cell),
    ColumnFull(Column),
    Pasted,
    PasteRefused(NotationError),
    Cleared,
    Undone,
}

#[derive(Clone, Debug)]
pub struct Editor {
    draft: Draft,
    /// The board of the game in play, which Clear gives. The discs may be on another.
    variant: Variant,
    tool: Tool,
    earlier: Vec<(Draft, Tool)>,
    last_edit: Option<Edit>,
}

impl Default for Editor {
    fn default() -> Self {
        let (variant, tool) = (Variant::CLASSIC, Tool::Disc(Player::One));
        Self { draft: Draft::empty(variant), variant, tool, earlier: Vec::new(), last_edit: None }
    }
}

impl Editor {
    pub fn grid(&self) -> &Grid {
        self.draft.grid()
    }

    pub fn tool(&self) -> Tool {
        self.tool
    }

    pub fn last_edit(&self) -> Option<&Edit> {
        self.last_edit.as_ref()
    }

    pub fn standing(&self) -> BoardStatus {
        self.draft.standing()
    }

    /// The board as a game, if one reaches it.
    pub fn position(&self) -> Option<&Position> {
        self.draft.position()
    }

    /// Whether there is a next move to find or to play.
    pub fn is_playable(&self) -> bool {
        self.position().is_some_and(|position| position.game().outcome().is_none())
    }

    pub fn allows(&self, command: &EditorCommand) -> bool {
        match *command {
            EditorCommand::Take(_) | EditorCommand::Paste(_) => true,
            EditorCommand::Drop(column) | EditorCommand::Touch(Cell { column, .. }) => {
                self.tool != Tool::Eraser || self.top(column).is_some()
            }
            EditorCommand::Remove(cell) => self.grid()[cell].is_some(),
            EditorCommand::SetNext(_) => matches!(self.standing(), BoardStatus::EitherToMove(_)),
            EditorCommand::Clear => *self.grid() != Grid::empty(self.variant),
            EditorCommand::Undo => !self.earlier.is_empty(),
            EditorCommand::Play => self.is_playable(),
            EditorCommand::Review => self
                .position()
                .is_some_and(|position| position.made_up() < position.game().actions().len()),
        }
    }

    /// Carries out an allowed command, and returns what the session has to do about it.
    pub(super) fn apply(
        &mut self,
        command: EditorCommand,
        seats: &Seats,
    ) -> Option<SessionCommand> {
        match (command, self.tool) {
            (EditorCommand::Take(tool), _) => (self.tool, self.last_edit) = (tool, None),
            (EditorCommand::Touch(cell), _) if self.grid()[cell].is_none() => {
                return self.apply(EditorCommand::Drop(cell.column), seats);
            }
            (EditorCommand::Drop(column), Tool::Disc(player)) => self.add(column, player),
            (EditorCommand::Drop(column), Tool::Eraser) => self.remove(self.top(column)?),
            (EditorCommand::Touch(cell), Tool::Eraser) | (EditorCommand::Remove(cell), _) => {
                self.remove(cell);
            }
            (EditorCommand::Touch(cell), Tool::Disc(_)) => {
                let player = self.grid()[cell]?.other();
                self.advance(
                    self.draft.with(cell, Some(player)),
                    Edit::Changed(Disc { player, cell }),
                );
            }
            (EditorCommand::SetNext(player), _) => {
                (self.draft, self.last_edit) = (self.draft.with_next(player), None);
            }
            (EditorCommand::Paste(text), _) => self.paste(&text),
            (EditorCommand::Clear, _) => {
                self.advance(Draft::empty(self.variant), Edit::Cleared);
                self.tool = Tool::Disc(Player::One);
            }
            (EditorCommand::Undo, _) => {
                (self.draft, self.tool) = self.earlier.pop()?;
                self.last_edit = Some(Edit::Undone);
            }
            (EditorCommand::Play, _) => {
                let position = self.position()?.clone();
                return Some(match seats.lone_person() {
                    Some(_) => SessionCommand::OpenOffer(Offer::Position(position)),
                    None => PlayCommand::SetUp { position, side: Player::One }.into(),
                });
            }
            (EditorCommand::Review, _) => {
                let played = PlayedGame::at(self.position()?.clone(), seats.clone());
                return Some(SessionCommand::OpenReview(played));
            }
        }
        None
    }

    /// Discs that were left here stay, on their own board.
    pub(super) fn open_on(&mut self, variant: Variant) {
        (self.variant, self.last_edit) = (variant, None);
        if self.grid().discs().next().is_none() {
            self.draft = Draft::empty(variant);
        }
    }

    fn top(&self, column: Column) -> Option<Cell> {
        self.grid().discs().map(|disc| disc.cell).filter(|cell| cell.column == column).last()
    }

    fn add(&mut self, column: Column, player: Player) {
        let Some(cell) = self.grid().landing_cell(column) else {
            self.last_edit = Some(Edit::ColumnFull(column));
            return;
        };
        self.advance(self.draft.with(cell, Some(player)), Edit::Added(Disc { player, cell }));
        self.tool = Tool::Disc(player.other());
    }

    fn remove(&mut self, cell: Cell) {
        self.advance(self.draft.with(cell, None), Edit::Removed(cell));
    }

    fn paste(&mut self, text: &str) {
        match self.read(text) {
            Ok(position) => {
                let mover = position.game().to_move();
                self.advance(Draft::from(position), Edit::Pasted);
                self.tool = Tool::Disc(mover);
            }
            Err(error) => self.last_edit = Some(Edit::PasteRefused(error)),
        }
    }

    fn advance(&mut self, draft: Draft, edit: Edit) {
        self.earlier.push((std::mem::replace(&mut self.draft, draft), self.tool));
        self.last_edit = Some(edit);
    }

    /// The position that the editor would make of `text`.
    pub fn read(&self, text: &str) -> Result<Position, NotationError> {
        let conventions = Conventions::default().variant(self.grid().variant());
        let read = |opener| conventions.opener(opener).read(text);
        match read(None) {
            // Either will do: with equal counts, the editor goes on to ask who moves next.
            Err(NotationError::BadBoard {
                fault: BoardFault::OpenerUnknown(one, other), ..
            }) => read(Some(one)).or_else(|_| read(Some(other))),
            position => position,
        }
    }
}
