//! The editor, as an activity of the session.

use super::{Editor, EditorCommand};
use crate::{
    rules::{Game, Player},
    session::{
        HintStage, Seats, SessionCommand,
        activity::{Activity, Context, Effect},
    },
};

impl Activity for Editor {
    fn game(&self) -> &Game {
        self.draft.game()
    }

    /// A disc goes where the tool puts it, since the board need not be any game's.
    fn translate(&self, command: SessionCommand) -> SessionCommand {
        match command {
            SessionCommand::Drop(Ok(column)) if self.grid().variant().has_column(column) => {
                EditorCommand::Drop(column).into()
            }
            SessionCommand::Undo => EditorCommand::Undo.into(),
            other => other,
        }
    }

    fn allows(&self, command: &SessionCommand, _: &Context) -> bool {
        matches!(command, SessionCommand::Editor(command) if self.allows(command))
    }

    fn apply(&mut self, command: SessionCommand, context: &Context) -> Option<Effect> {
        let SessionCommand::Editor(command) = command else { return None };
        let edits_the_board = !matches!(command, EditorCommand::Take(_));
        let next = self.apply(command, context.seats);
        next.map(Box::new).map(Effect::Apply).or(edits_the_board.then_some(Effect::ClearHint))
    }

    /// The editor is asked for the best move, not for a nudge.
    fn next_hint(&self, stage: HintStage) -> Option<HintStage> {
        (self.is_playable() && stage == HintStage::Unasked).then_some(HintStage::Column)
    }

    fn addressee(&self, _: &Seats) -> Option<Player> {
        None
    }

    fn can_be_won(&self) -> bool {
        false
    }
}
