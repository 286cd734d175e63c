//! What a message does with its arguments, together with the messages that it refers to.

use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentValue;
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement, VariantKey};

/// The plural forms, but for `other`, which is also the usual name of any default.
pub const PLURALS: [&str; 5] = ["zero", "one", "two", "few", "many"];
/// Between them these take every plural form of every language.
const COUNTS: [u8; 8] = [0, 1, 2, 3, 5, 11, 21, 100];

type Patterns<'a> = BTreeMap<&'a str, &'a Pattern<&'a str>>;

#[derive(Default)]
pub struct Shape<'a> {
    pub printed: BTreeSet<&'a str>,
    pub choices: Vec<Choice<'a>>,
    /// Itself, and every message that it refers to.
    pub reached: BTreeSet<&'a str>,
    pub text: String,
}

/// One selector.
pub struct Choice<'a> {
    pub argument: &'a str,
    pub keys: BTreeSet<&'a str>,
}

impl Choice<'_> {
    pub fn is_plural(&self) -> bool {
        self.keys.iter().any(|key| PLURALS.contains(key))
    }
}

pub fn is_number(key: &str) -> bool {
    key.parse::<f64>().is_ok()
}

impl<'a> Shape<'a> {
    pub fn of(id: &'a str, patterns: &Patterns<'a>) -> Self {
        let mut shape = Self::default();
        shape.add_message(id, patterns);
        shape
    }

    pub fn arguments(&self) -> BTreeSet<&'a str> {
        self.printed.iter().copied().chain(self.choices.iter().map(|it| it.argument)).collect()
    }

    fn choices_on(&self, argument: &str) -> impl Iterator<Item = &Choice<'a>> {
        self.choices.iter().filter(move |choice| choice.argument == argument)
    }

    /// The values of an argument that have a variant of their own, apart from plural forms.
    pub fn keys(&self, argument: &str) -> BTreeSet<&'a str> {
        let keys = self.choices_on(argument).flat_map(|choice| choice.keys.iter().copied());
        keys.filter(|key| *key != "other" && !PLURALS.contains(key)).collect()
    }

    pub fn has_catch_all(&self, argument: &str) -> bool {
        self.choices_on(argument).any(|choice| choice.keys.contains("other"))
    }

    /// Every way to give the original its arguments that could take either down another path.
    pub fn cases(&self, original: &Self) -> Vec<Vec<(&'a str, FluentValue<'a>)>> {
        original.arguments().into_iter().fold(vec![Vec::new()], |cases, argument| {
            let values = self.values(original, argument);
            let with = |case: Vec<_>| {
                values.iter().map(move |it| [&case[..], &[(argument, it.clone())]].concat())
            };
            cases.into_iter().flat_map(with).collect()
        })
    }

    fn values(&self, original: &Self, argument: &str) -> Vec<FluentValue<'a>> {
        let keys = &self.keys(argument) | &original.keys(argument);
        let mut values = Vec::from_iter(keys.iter().map(|key| FluentValue::try_number(key)));
        let is_plural =
            [self, original].iter().any(|it| it.choices_on(argument).any(Choice::is_plural));
        if is_plural || (original.has_catch_all(argument) && keys.iter().any(|key| is_number(key)))
        {
            values.extend(COUNTS.map(FluentValue::from));
        } else if keys.is_empty() || original.printed.contains(argument) {
            values.push(format!("‹{argument}›").into());
        } else if keys.len() == 1 {
            values.push("other".into());
        }
        values
    }

    fn add_message(&mut self, id: &'a str, patterns: &Patterns<'a>) {
        if self.reached.insert(id)
            && let Some(pattern) = patterns.get(id)
        {
            self.add_pattern(pattern, patterns);
        }
    }

    fn add_pattern(&mut self, pattern: &'a Pattern<&'a str>, patterns: &Patterns<'a>) {
        for element in &pattern.elements {
            match element {
                PatternElement::TextElement { value } => self.text.extend([value, " "]),
                PatternElement::Placeable { expression } => self.add(expression, patterns),
            }
        }
    }

    fn add(&mut self, expression: &'a Expression<&'a str>, patterns: &Patterns<'a>) {
        use InlineExpression::{MessageReference, Placeable, VariableReference};
        match expression {
            Expression::Inline(VariableReference { id }) => drop(self.printed.insert(id.name)),
            Expression::Inline(MessageReference { id, .. }) => self.add_message(id.name, patterns),
            Expression::Inline(Placeable { expression }) => self.add(expression, patterns),
            Expression::Inline(_) => {}
            Expression::Select { selector, variants } => {
                if let VariableReference { id } = selector {
                    let keys = variants.iter().map(|variant| match variant.key {
                        VariantKey::Identifier { name } => name,
                        VariantKey::NumberLiteral { value } => value,
                    });
                    self.choices.push(Choice { argument: id.name, keys: keys.collect() });
                }
                variants.iter().for_each(|variant| self.add_pattern(&variant.value, patterns));
            }
        }
    }
}
