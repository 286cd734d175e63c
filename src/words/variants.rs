//! What a board and its rules are called.

use super::{list, say};
use crate::rules::{Preset, Variant};

pub fn preset_name(preset: Preset) -> String {
    say!("variant-preset", preset = <&str>::from(preset))
}

/// The one thing that sets a preset apart.
pub fn preset_detail(preset: Preset) -> String {
    match preset {
        Preset::Little | Preset::Five => line(preset.variant()),
        Preset::PopOut => say!("variant-pop"),
        Preset::Classic | Preset::Big | Preset::Wide => size(preset.variant()),
    }
}

/// The size, and each rule that is not the classic one: "9 × 6, 5 in a row, Fair start".
pub fn describe(variant: Variant) -> String {
    let parts = [
        Some(size(variant)),
        (variant.connect() != Variant::CLASSIC.connect()).then(|| line(variant)),
        variant.has_popout().then(|| preset_name(Preset::PopOut)),
        variant.has_swap().then(|| say!("variant-fair-start")),
    ];
    list(parts.into_iter().flatten())
}

/// The same, or nothing for the classic game, which goes without saying.
pub fn unless_classic(variant: Variant) -> String {
    if variant.is_classic() { String::new() } else { describe(variant) }
}

fn size(variant: Variant) -> String {
    say!("variant-size", width = variant.width(), height = variant.height())
}

fn line(variant: Variant) -> String {
    say!("variant-line", discs = variant.connect())
}
