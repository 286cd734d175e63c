//! The one table of keys. The window and the page look keys up in it, and Help prints it.
//!
//! Keys go by their names in the W3C's UI Events, which browsers and winit share.

use bevy::prelude::*;

use crate::{
    rules::{Column, ColumnError, Variant},
    words::say,
};

/// What a key means.
#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// A digit, or a letter that means nothing else and so is no number.
    Column(Result<Column, ColumnError>),
    Left,
    Right,
    Up,
    Down,
    Drop,
    Pop,
    Swap,
    Draw,
    First,
    Last,
    PageUp,
    PageDown,
    Undo,
    Redo,
    Hint,
    Yes,
    No,
    OtherColour,
    Remove,
    Paste,
    Mute,
    Help,
    Back,
}

impl Shortcut {
    /// Whether holding the key down does it again.
    pub fn repeats(self) -> bool {
        matches!(self, Self::Left | Self::Right | Self::PageUp | Self::PageDown)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    /// Control, or Command on a Mac.
    pub control: bool,
    pub shift: bool,
}

/// Keys that belong together, and a line of Help for them.
pub struct Binding {
    pub keys: &'static [(&'static str, Shortcut)],
    pub meaning: fn() -> String,
}

impl Binding {
    /// Whether these keys do anything under the rules of `variant`.
    pub fn applies_to(&self, variant: Variant) -> bool {
        match self.keys[0].1 {
            Shortcut::Pop | Shortcut::Draw => variant.has_popout(),
            Shortcut::Swap => variant.has_swap(),
            _ => true,
        }
    }
}

pub static BINDINGS: [Binding; 17] = {
    use Shortcut::*;
    [
        Binding {
            keys: &[("ArrowLeft", Left), ("ArrowRight", Right)],
            meaning: || say!("key-aim"),
        },
        Binding { keys: &[("Enter", Drop), (" ", Drop)], meaning: || say!("key-drop") },
        Binding { keys: &[("p", Pop)], meaning: || say!("variant-pop") },
        Binding { keys: &[("s", Swap)], meaning: || say!("variant-take-first") },
        Binding { keys: &[("=", Draw)], meaning: || say!("variant-take-draw") },
        Binding { keys: &[("u", Undo), ("Ctrl+z", Undo)], meaning: || say!("button-undo") },
        Binding {
            keys: &[("r", Redo), ("Ctrl+y", Redo), ("Ctrl+Shift+z", Redo)],
            meaning: || say!("button-redo"),
        },
        Binding { keys: &[("h", Hint)], meaning: || say!("button-hint") },
        Binding { keys: &[("y", Yes), ("n", No)], meaning: || say!("key-replay") },
        Binding { keys: &[("Home", First), ("End", Last)], meaning: || say!("key-ends") },
        Binding {
            keys: &[
                ("ArrowUp", Up),
                ("ArrowDown", Down),
                ("PageUp", PageUp),
                ("PageDown", PageDown),
            ],
            meaning: || say!("key-scroll"),
        },
        Binding { keys: &[("c", OtherColour)], meaning: || say!("key-other-colour") },
        Binding { keys: &[("Delete", Remove)], meaning: || say!("key-remove") },
        Binding { keys: &[("Ctrl+v", Paste)], meaning: || say!("key-paste") },
        Binding { keys: &[("m", Mute)], meaning: || say!("key-mute") },
        Binding { keys: &[("?", Help), ("F1", Help)], meaning: || say!("help-title") },
        Binding { keys: &[("Escape", Back)], meaning: || say!("key-back") },
    ]
};

/// What a press means, from what the `key` types and its `code`, which says where it is.
pub fn shortcut(key: &str, code: &str, modifiers: Modifiers) -> Option<Shortcut> {
    let is_character = key.chars().count() == 1;
    let is_letter = is_character && key.chars().all(char::is_alphabetic);
    // In another script, a letter stands for the Latin one that is on the same key.
    let name = code.strip_prefix("Key").filter(|_| is_letter && !key.is_ascii()).unwrap_or(key);
    if modifiers.control {
        return look_up(&format!("Ctrl+{}{name}", if modifiers.shift { "Shift+" } else { "" }));
    }
    let typed = Some(key).filter(|key| is_character && key.bytes().all(|b| b.is_ascii_digit()));
    // By its place too, so that a digit needs no Shift on a French keyboard.
    let digit = typed.or(code.strip_prefix("Digit").filter(|_| !modifiers.shift));
    // After 9 on the keyboard comes 0, which is a tenth column.
    let number = digit.map(|digit| if digit == "0" { "10" } else { digit });
    let column = number.or(is_letter.then_some(key)).map(Column::parse);
    look_up(name).or(column.map(Shortcut::Column))
}

fn look_up(name: &str) -> Option<Shortcut> {
    let mut keys = BINDINGS.iter().flat_map(|binding| binding.keys);
    keys.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|&(_, shortcut)| shortcut)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PLAIN: Modifiers = Modifiers { control: false, shift: false };
    const SHIFT: Modifiers = Modifiers { control: false, shift: true };
    const CONTROL: Modifiers = Modifiers { control: true, shift: false };

    #[test]
    fn a_key_means_the_same_on_every_layout() {
        let column = |text: &str| Some(Shortcut::Column(Column::parse(text)));
        for (key, code, modifiers, meaning) in [
            ("4", "Digit4", PLAIN, column("4")),
            ("4", "Numpad4", PLAIN, column("4")),
            ("0", "Digit0", PLAIN, column("10")),
            ("H", "KeyH", SHIFT, Some(Shortcut::Hint)),
            ("q", "KeyQ", PLAIN, Some(Shortcut::Column(Err(ColumnError::NotANumber)))),
            // Russian.
            ("?", "Digit7", SHIFT, Some(Shortcut::Help)),
            ("г", "KeyU", PLAIN, Some(Shortcut::Undo)),
            ("к", "KeyR", PLAIN, Some(Shortcut::Redo)),
            ("р", "KeyH", PLAIN, Some(Shortcut::Hint)),
            ("я", "KeyZ", CONTROL, Some(Shortcut::Undo)),
            // French.
            ("é", "Digit2", PLAIN, column("2")),
            ("2", "Digit2", SHIFT, column("2")),
            ("m", "Semicolon", PLAIN, Some(Shortcut::Mute)),
            // Dvorak.
            ("u", "KeyF", PLAIN, Some(Shortcut::Undo)),
            // These are the browser's.
            ("r", "KeyR", CONTROL, None),
            ("1", "Digit1", CONTROL, None),
            ("F5", "F5", PLAIN, None),
            ("Tab", "Tab", PLAIN, None),
        ] {
            assert_eq!(shortcut(key, code, modifiers), meaning, "{key} at {code}");
        }
    }

    #[test]
    fn no_key_has_two_meanings() {
        for &(name, meaning) in BINDINGS.iter().flat_map(|binding| binding.keys) {
            assert_eq!(look_up(name), Some(meaning), "{name}");
        }
    }
}
