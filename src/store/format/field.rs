//! Reading a document's JSON so that a bad value costs only itself.

use std::{cell::OnceCell, fmt::Display, str::FromStr};

use serde::de::DeserializeOwned;
use serde_json::Value;

/// A value, and where it is: `games[3].game.moves`. A method that finds the value impossible notes
/// that path, and returns nothing or the default.
pub struct JsonField<'a> {
    value: &'a Value,
    path: String,
    first_fault: &'a OnceCell<String>,
}

impl<'a> JsonField<'a> {
    pub fn new(value: &'a Value, path: &str, first_fault: &'a OnceCell<String>) -> Self {
        Self { value, path: path.to_owned(), first_fault }
    }

    fn inner(&self, value: &'a Value, step: impl Display) -> Self {
        Self { value, path: format!("{}{step}", self.path), first_fault: self.first_fault }
    }

    pub fn at(&self, name: &str) -> Self {
        self.check((self.value.is_object() || self.value.is_null()).then_some(()));
        self.inner(&self.value[name], format_args!(".{name}"))
    }

    /// `None` if it is null or left out, which is no fault.
    pub fn given(&self) -> Option<&Self> {
        Some(self).filter(|field| !field.value.is_null())
    }

    /// Blames this field if there is no `value`.
    pub fn check<T>(&self, value: Option<T>) -> Option<T> {
        if value.is_none() {
            self.first_fault.get_or_init(|| self.path.clone());
        }
        value
    }

    pub fn read<T: DeserializeOwned>(&self) -> Option<T> {
        self.read_as(Some)
    }

    /// Reads a `P`, which `convert` may refuse.
    pub fn read_as<P: DeserializeOwned, T>(
        &self,
        convert: impl FnOnce(P) -> Option<T>,
    ) -> Option<T> {
        self.check(P::deserialize(self.value).ok().and_then(convert))
    }

    /// Reads the whole of this, and blames `part` if that fails.
    pub fn read_blaming<T: DeserializeOwned>(&self, part: &Self) -> Option<T> {
        part.check(T::deserialize(self.value).ok())
    }

    pub fn parse<T: FromStr>(&self) -> Option<T> {
        self.read_as(|text: String| text.parse().ok())
    }

    /// For a field that may be left out.
    pub fn or_default<T: DeserializeOwned + Default>(&self) -> T {
        self.given().and_then(Self::read).unwrap_or_default()
    }

    pub fn at_most(&self, most: usize) -> Option<usize> {
        self.check(Some(self.or_default()).filter(|&count| count <= most))
    }

    /// Those of a list's items that can be read.
    pub fn list<T, C: FromIterator<T>>(&self, mut read: impl FnMut(&Self) -> Option<T>) -> C {
        let items = self.given().and_then(|list| list.check(list.value.as_array()));
        let item = |(index, value)| read(&self.inner(value, format_args!("[{index}]")));
        items.into_iter().flatten().enumerate().filter_map(item).collect()
    }

    /// The same for an object. Its keys are anybody's text, so they stay out of the path.
    pub fn map<T, C: FromIterator<T>>(&self, read: impl Fn(&str, &Self) -> Option<T>) -> C {
        let entries = self.given().and_then(|map| map.check(map.value.as_object()));
        let entry = |(key, value): (&String, _)| self.check(read(key, &self.inner(value, "")));
        entries.into_iter().flatten().filter_map(entry).collect()
    }
}

/// The fields of both objects.
pub fn with_all_of(mut object: Value, mut more: Value) -> Value {
    if let (Some(fields), Some(more)) = (object.as_object_mut(), more.as_object_mut()) {
        fields.append(more);
    }
    object
}

/// The same, less those of `more` that are zero, false or null.
pub fn with_any_of(object: Value, mut more: Value) -> Value {
    if let Some(fields) = more.as_object_mut() {
        fields.retain(|_, value| !(value.is_null() || *value == 0 || *value == false));
    }
    with_all_of(object, more)
}
