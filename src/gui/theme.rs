//! Colours: three palettes for everything round the board, and the discs' own.

use bevy::prelude::*;

use crate::{session::Colour, store::Theme};

const fn hex(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

/// Text is `ink` or `soft_ink` on the backdrop, a surface or a button, or else the `on_` colour of
/// what it is written on. A test holds each such pair to WCAG AA.
pub struct Palette {
    /// The window, from its middle to its corners.
    pub backdrop: [Color; 2],
    /// The board's face, from top to bottom.
    pub board: [Color; 2],
    pub hole: Color,
    pub surface: Color,
    pub edge: Color,
    pub button: Color,
    pub hovered_button: Color,
    pub ink: Color,
    pub soft_ink: Color,
    pub disabled_ink: Color,
    pub accent: Color,
    pub hovered_accent: Color,
    pub on_accent: Color,
    pub good: Color,
    pub bad: Color,
    pub on_verdict: Color,
    pub focus: Color,
}

impl Palette {
    pub fn of(theme: Theme) -> &'static Self {
        match theme {
            Theme::Dark => &DARK,
            Theme::Light => &LIGHT,
            Theme::HighContrast => &HIGH_CONTRAST,
        }
    }
}

const DARK: Palette = Palette {
    backdrop: [hex(0x232939), hex(0x11141c)],
    board: [hex(0xfccd57), hex(0xe9a11b)],
    hole: hex(0x0b0e15),
    surface: hex(0x1f2535),
    edge: hex(0x343c52),
    button: hex(0x2c3449),
    hovered_button: hex(0x3a445f),
    ink: hex(0xf2f4fa),
    soft_ink: hex(0xb4bdd1),
    disabled_ink: hex(0x6b7489),
    accent: hex(0xf7bd3b),
    hovered_accent: hex(0xffd46b),
    on_accent: hex(0x1b1503),
    good: hex(0x1c62d8),
    bad: hex(0xb5364a),
    on_verdict: hex(0xffffff),
    focus: hex(0xffffff),
};

const LIGHT: Palette = Palette {
    backdrop: [hex(0xfdfbf6), hex(0xe9e6df)],
    hole: hex(0x232a3b),
    surface: hex(0xffffff),
    edge: hex(0xcfd2db),
    button: hex(0xdde1ea),
    hovered_button: hex(0xcad1df),
    // Blending in linear light thins dark text, so these are darker than contrast alone asks for.
    ink: hex(0x070a12),
    soft_ink: hex(0x222939),
    disabled_ink: hex(0x9097a6),
    focus: hex(0x161b28),
    ..DARK
};

const HIGH_CONTRAST: Palette = Palette {
    backdrop: [hex(0x000000); 2],
    board: [hex(0xffe033); 2],
    hole: hex(0x000000),
    surface: hex(0x000000),
    edge: hex(0xffffff),
    button: hex(0x000000),
    hovered_button: hex(0x333333),
    ink: hex(0xffffff),
    soft_ink: hex(0xffffff),
    disabled_ink: hex(0x858585),
    accent: hex(0xffe033),
    hovered_accent: hex(0xfff099),
    on_accent: hex(0x000000),
    good: hex(0x0047c2),
    bad: hex(0xa3001e),
    on_verdict: hex(0xffffff),
    focus: hex(0x00e5ff),
};

/// The mark on a disc, so that colour is never the only cue. `shapes.wgsl` draws them by number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    Ring = 1,
    Diamond,
    Heart,
    Moon,
    Star,
    Cross,
}

pub struct DiscPaint {
    /// The plastic, from top to bottom.
    pub body: [Color; 2],
    pub emblem: Emblem,
    pub emblem_colour: Color,
}

impl DiscPaint {
    pub fn of(colour: Colour) -> Self {
        let (top, bottom, emblem, emblem_colour) = match colour {
            Colour::Blue => (0x4b97ff, 0x1c5cdb, Emblem::Ring, 0xe6f0ff),
            Colour::Green => (0x58e09e, 0x1fa865, Emblem::Diamond, 0x0b4f31),
            Colour::Red => (0xfa5c5c, 0xcf2433, Emblem::Heart, 0xffeeee),
            Colour::Purple => (0xb078fa, 0x7a3bdb, Emblem::Moon, 0xf6eeff),
            Colour::Orange => (0xff9a47, 0xf0660f, Emblem::Star, 0x571f00),
            Colour::White => (0xffffff, 0xc4ccdb, Emblem::Cross, 0x39435a),
        };
        Self { body: [hex(top), hex(bottom)], emblem, emblem_colour: hex(emblem_colour) }
    }

    pub fn middle(&self) -> Color {
        self.body[0].mix(&self.body[1], 0.5)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    /// The contrast ratio of WCAG 2.
    fn contrast(a: Color, b: Color) -> f32 {
        let [a, b] = [a, b].map(|colour| colour.to_linear().luminance() + 0.05);
        a.max(b) / a.min(b)
    }

    #[test]
    fn all_text_meets_wcag_aa_in_every_theme() {
        assert!((contrast(Color::BLACK, Color::WHITE) - 21.0).abs() < 0.01);
        for theme in Theme::ALL {
            let p = Palette::of(theme);
            let neutrals = [p.backdrop[0], p.backdrop[1], p.surface, p.button, p.hovered_button];
            let pairs = neutrals
                .into_iter()
                .flat_map(|ground| [(p.ink, ground), (p.soft_ink, ground), (p.focus, ground)])
                .chain([
                    (p.on_accent, p.accent),
                    (p.on_accent, p.hovered_accent),
                    (p.on_verdict, p.good),
                    (p.on_verdict, p.bad),
                    (p.on_verdict, p.hole),
                ]);
            for (ink, ground) in pairs {
                assert!(contrast(ink, ground) >= 4.5, "{theme:?}: {ink:?} on {ground:?}");
            }
        }
    }

    #[test]
    fn in_greyscale_every_disc_shows_an_emblem_of_its_own() {
        let paints = Colour::ALL.map(DiscPaint::of);
        assert_eq!(paints.iter().map(|paint| paint.emblem).collect::<HashSet<_>>().len(), 6);
        for paint in paints {
            assert!(contrast(paint.emblem_colour, paint.middle()) >= 3.0, "{:?}", paint.emblem);
        }
    }
}
