//! Words about boards and the editor.
