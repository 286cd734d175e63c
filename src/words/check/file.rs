//! A Fluent file, as the checks see it.

use std::{
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

use fluent_bundle::{FluentArgs, FluentBundle, FluentError, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Message};

use super::shape::{PLURALS, Shape};

pub struct File {
    resource: Rc<FluentResource>,
    bundle: FluentBundle<Rc<FluentResource>>,
    /// What could not be read, or is there twice.
    pub faults: Vec<String>,
}

impl File {
    pub fn new(tag: &str, text: &str) -> Self {
        let (resource, errors) = match FluentResource::try_new(text.to_owned()) {
            Ok(resource) => (resource, Vec::new()),
            Err(damaged) => damaged,
        };
        let line = |at: usize| 1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count();
        let mut faults = Vec::from_iter(
            errors.iter().map(|error| format!("line {}: {error}", line(error.pos.start))),
        );
        let language = tag.parse().inspect_err(|_| faults.push(format!("{tag} is not a tag")));
        let resource = Rc::new(resource);
        let mut bundle = FluentBundle::new(vec![language.unwrap_or_default()]);
        bundle.set_use_isolating(false);
        let repeats = bundle.add_resource(resource.clone()).err().unwrap_or_default();
        faults.extend(repeats.iter().map(FluentError::to_string));
        Self { resource, bundle, faults }
    }

    pub fn messages(&self) -> impl Iterator<Item = &Message<&str>> {
        self.resource.entries().filter_map(|entry| match entry {
            Entry::Message(message) => Some(message),
            _ => None,
        })
    }

    pub fn shapes(&self) -> BTreeMap<&str, Shape<'_>> {
        let patterns = self.messages().filter_map(|it| Some((it.id.name, it.value.as_ref()?)));
        let patterns = BTreeMap::from_iter(patterns);
        patterns.keys().map(|&id| (id, Shape::of(id, &patterns))).collect()
    }

    pub fn format(&self, id: &str, arguments: &[(&str, FluentValue)]) -> Result<String, String> {
        let pattern = self.bundle.get_message(id).and_then(|message| message.value());
        let (arguments, mut errors) = (FluentArgs::from_iter(arguments.to_vec()), Vec::new());
        let text =
            self.bundle.format_pattern(pattern.ok_or("is missing")?, Some(&arguments), &mut errors);
        errors.first().map_or(Ok(text.into_owned()), |error| Err(error.to_string()))
    }
}

/// The whole numbers up to 120 that each of a language's plural forms is for.
pub fn plural_forms(tag: &str) -> BTreeMap<String, BTreeSet<String>> {
    let variants = PLURALS.map(|form| format!(" [{form}] {form}\n")).concat();
    let probe = File::new(tag, &format!("form = {{ $n ->\n{variants} *[other] other\n}}"));
    let mut forms: BTreeMap<_, BTreeSet<_>> = BTreeMap::new();
    for number in 0..=120 {
        let form = probe.format("form", &[("n", number.into())]).unwrap_or_default();
        forms.entry(form).or_default().insert(number.to_string());
    }
    forms
}
