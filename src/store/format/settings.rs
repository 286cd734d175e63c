//! Settings, to and from their stored form.

use serde_json::{Value, json};

use super::field::{JsonField, with_any_of};
use crate::{store::Settings, words::Language};

pub fn read(field: &JsonField) -> Settings {
    Settings {
        theme: field.at("theme").or_default(),
        text_size: field.at("text_size").or_default(),
        motion: field.at("motion").or_default(),
        volume: field.at("volume").or_default(),
        muted: field.at("muted").or_default(),
        animals: field.at("animals").or_default(),
        skin: field.at("skin").or_default(),
        rows: field.at("rows").or_default(),
        // Another build may have a language that this one lacks, which is no damage.
        language: field
            .at("language")
            .or_default::<Option<String>>()
            .and_then(|tag| tag.parse().ok()),
    }
}

pub fn write(settings: Settings) -> Value {
    let Settings { theme, text_size, motion, volume, muted, language, animals, skin, rows } =
        settings;
    let always = json!({
        "theme": theme,
        "text_size": text_size,
        "motion": motion,
        "volume": volume,
        "muted": muted,
        "animals": animals,
        "skin": skin,
    "rows": rows,
    });
    with_any_of(always, json!({ "language": language.map(Language::tag) }))
}
