//! Which language a command speaks.

use std::io::{self, IsTerminal};

use crate::words::{self, Language, Medium};

/// A program that reads the output gets English, whatever the locale, unless it asks for more.
pub fn speak(chosen: Option<Language>) {
    let is_read_by_a_person = io::stdout().is_terminal() && io::stderr().is_terminal();
    let system = || is_read_by_a_person.then(|| Language::preferred(sys_locale::get_locales()));
    words::speak(chosen.or_else(system).unwrap_or_default(), Medium::Terminal);
}
