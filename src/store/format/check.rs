//! The vocabulary of checking a plain value on its way in.

use std::fmt::Display;

/// The path of a field whose value no game could have written: `games[3].game.moves`.
#[derive(Debug)]
pub struct Impossible(pub String);

pub type Checked<T> = Result<T, Impossible>;

/// Says which field a value, or the lack of one, came from.
pub trait Field<T> {
    fn field(self, name: impl Display) -> Checked<T>;
}

impl<T> Field<T> for Option<T> {
    fn field(self, name: impl Display) -> Checked<T> {
        self.ok_or_else(|| Impossible(name.to_string()))
    }
}

impl<T> Field<T> for Checked<T> {
    fn field(self, name: impl Display) -> Checked<T> {
        self.map_err(|Impossible(inner)| Impossible(format!("{name}.{inner}")))
    }
}

/// Checks each of a list.
pub fn each<P, T>(name: &str, list: Vec<P>, check: impl Fn(P) -> Checked<T>) -> Checked<Vec<T>> {
    let check = |(index, plain)| check(plain).field(format_args!("{name}[{index}]"));
    list.into_iter().enumerate().map(check).collect()
}

/// A count of at most `most`.
pub fn at_most(count: u64, most: usize) -> Option<usize> {
    usize::try_from(count).ok().filter(|&count| count <= most)
}

/// The words for an enum's values, for reading and writing alike.
pub struct Spelling<T: 'static>(pub &'static [(T, &'static str)]);

impl<T: Copy + PartialEq> Spelling<T> {
    pub fn read(&self, word: &str) -> Option<T> {
        self.0.iter().find(|(_, spelt)| *spelt == word).map(|(value, _)| *value)
    }

    pub fn write(&self, value: T) -> Option<String> {
        self.0.iter().find(|(listed, _)| *listed == value).map(|(_, spelt)| (*spelt).to_owned())
    }
}
