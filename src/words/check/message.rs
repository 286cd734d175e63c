//! One message against its original.

use std::collections::{BTreeMap, BTreeSet};

use super::shape::{Choice, PLURALS, Shape, is_number};
use crate::session::Colour;

/// The numbers that each plural form is for.
pub type Forms = BTreeMap<String, BTreeSet<String>>;

pub fn faults(shape: &Shape, original: &Shape, forms: &Forms) -> Vec<String> {
    let mut faults = Vec::new();
    let (used, given) = (shape.arguments(), original.arguments());
    faults.extend(used.difference(&given).map(|name| format!("there is no ${name}")));
    for name in given {
        faults.extend(argument_faults(name, shape, original));
    }
    for choice in &shape.choices {
        let lacking = [lacking_forms(choice, forms), lacking_colours(choice)].concat();
        faults.extend(lacking.iter().map(|key| format!("${} needs [{key}]", choice.argument)));
        let idle =
            choice.keys.iter().filter(|key| PLURALS.contains(key) && !forms.contains_key(**key));
        faults.extend(idle.map(|key| format!("no number is [{key}] in this language")));
    }
    let dropped = typed(&original.text).filter(|typed| !shape.text.contains(typed));
    faults.extend(dropped.map(|typed| format!("{typed} is typed, and must stay as it is")));
    faults
}

fn argument_faults(name: &str, shape: &Shape, original: &Shape) -> Vec<String> {
    let (keys, wanted) = (shape.keys(name), original.keys(name));
    let is_printed = shape.printed.contains(name);
    if original.printed.contains(name) && !is_printed {
        return vec![format!("${name} is never shown")];
    }
    let unknown = keys.difference(&wanted).filter(|key| !is_number(key));
    let mut faults = Vec::from_iter(unknown.map(|key| format!("${name} is never [{key}]")));
    // A number that is shown needs no variant, and a default may stand for one key.
    let lacking = wanted.difference(&keys).filter(|key| !(is_printed && is_number(key)));
    let lacking = Vec::from_iter(lacking);
    let spare = usize::from(shape.has_catch_all(name) && !original.has_catch_all(name));
    if lacking.len() > spare {
        faults.extend(lacking.iter().map(|key| format!("${name} needs [{key}]")));
    }
    faults
}

fn lacking_forms<'a>(choice: &Choice, forms: &'a Forms) -> Vec<&'a str> {
    let is_covered = |number: &String| number == "0" || choice.keys.contains(number.as_str());
    let lacking = forms.iter().filter(|(form, numbers)| {
        choice.is_plural()
            && !choice.keys.contains(form.as_str())
            && !numbers.iter().all(is_covered)
    });
    let lacking = Vec::from_iter(lacking.map(|(form, _)| form.as_str()));
    // In Russian no whole number is `other`, which is then free to stand for `many`.
    let is_spare = choice.keys.contains("other") && !forms.contains_key("other");
    if is_spare && lacking == ["many"] { Vec::new() } else { lacking }
}

fn lacking_colours(choice: &Choice) -> Vec<&'static str> {
    let mut lacking = Colour::ALL.map(Colour::name).to_vec();
    lacking.retain(|colour| !choice.keys.contains(colour));
    let is_about_colours = lacking.len() < Colour::ALL.len() - 1;
    let spare = usize::from(choice.keys.contains("other"));
    if is_about_colours && lacking.len() > spare { lacking } else { Vec::new() }
}

/// Commands in backticks, and flags.
fn typed(text: &str) -> impl Iterator<Item = &str> {
    let flags = text.split_whitespace().filter(|word| word.starts_with("--"));
    text.split('`')
        .skip(1)
        .step_by(2)
        .chain(flags.map(|flag| flag.trim_end_matches(['.', ',', ':', '`'])))
}
