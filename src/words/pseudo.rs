//! A pseudo-language. A plain letter on screen was left in code, and what it clips is too tight.

use std::borrow::Cow;

const PLAIN: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED: &str = "áƀçđéƒğĥíĵķĺɱñóþɋŕšţúṽŵẋýžÁƁÇĐÉƑĞĤÍĴĶĹṀÑÓÞɊŔŠŢÚṼŴẊÝŽ";

/// Accents every letter, and repeats letters until the text is 40% longer.
pub(super) fn lengthen(text: &str) -> Cow<'_, str> {
    let accented = |c| PLAIN.find(c).and_then(|place| ACCENTED.chars().nth(place));
    let letters = text.chars().filter_map(accented).count();
    let extra = (2 * text.chars().count()).div_ceil(5);
    let (mut longer, mut seen) = (String::new(), 0);
    for character in text.chars() {
        longer.push(accented(character).unwrap_or(character));
        if let Some(repeated) = accented(character.to_ascii_lowercase()) {
            let due = (seen + 1) * extra / letters - seen * extra / letters;
            longer.extend(std::iter::repeat_n(repeated, due));
            seen += 1;
        }
    }
    longer.into()
}
