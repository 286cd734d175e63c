//! What the session's commands mean while the editor has the board.

use super::EditorCommand;
use crate::session::{Activity, HintStage, Session, SessionCommand};

impl Session {
    /// A column's key and Undo are the editor's own commands while it is open.
    pub(in crate::session) fn as_meant_for_editor(
        &self,
        command: SessionCommand,
    ) -> SessionCommand {
        match command {
            _ if self.editor().is_none() => command,
            SessionCommand::Drop(Ok(column)) => EditorCommand::Drop(column).into(),
            SessionCommand::Undo => EditorCommand::Undo.into(),
            _ => command,
        }
    }

    /// `None` if the editor is closed, or has no say in `command`.
    pub(in crate::session) fn editor_allows(&self, command: &SessionCommand) -> Option<bool> {
        let editor = self.editor()?;
        match self.as_meant_for_editor(command.clone()) {
            SessionCommand::Editor(command) => Some(editor.allows(&command)),
            SessionCommand::Hint => {
                Some(editor.is_playable() && self.hint_stage == HintStage::Unasked)
            }
            _ => None,
        }
    }

    /// Returns the command that follows from this one, if any.
    pub(in crate::session) fn edit(&mut self, command: EditorCommand) -> Option<SessionCommand> {
        let Activity::Editing(editor) = &mut self.activity else { return None };
        if !matches!(command, EditorCommand::Take(_)) {
            self.hint_stage = HintStage::Unasked;
        }
        editor.apply(command, self.play.series().seats())
    }
}
