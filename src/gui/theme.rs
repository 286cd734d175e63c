//! Colours: three palettes for everything round the board, and the discs' own.

use bevy::prelude::*;

use crate::{
    session::Colour,
    store::{Skin, Theme},
};

pub const fn hex(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

/// What a colour is for. Widgets name one of these, and the theme says how it looks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paint {
    /// Text, and its two quieter forms: for the second line, and for what is switched off.
    #[default]
    Ink,
    Soft,
    Faint,
    /// Grounds, from the back to the front.
    Well,
    Sheet,
    Surface,
    Button,
    /// The obvious next step, and the text on it.
    Accent,
    OnAccent,
    /// What an animal's words are written on, in the ink of `OnAccent`.
    Bubble,
    /// The ground of a win for the player of this colour, and the text on it.
    Win(Colour),
    OnWin(Colour),
    /// The ground of a loss, and the text on that or on a hole.
    Bad,
    OnVerdict,
    /// Three inks that catch the eye, each with a ground to go under it.
    Highlight,
    HighlightWash,
    Success,
    SuccessWash,
    Danger,
    DangerWash,
    Disc(Colour),
}

impl Paint {
    /// The ground that goes under this ink.
    pub fn wash(self) -> Self {
        match self {
            Self::Highlight => Self::HighlightWash,
            Self::Success => Self::SuccessWash,
            Self::Danger => Self::DangerWash,
            _ => Self::Button,
        }
    }
}

/// A test holds each pair of a text colour and its ground to WCAG AA.
pub struct Palette {
    /// The window, from top to bottom.
    pub backdrop: [Color; 2],
    /// The board's face, from top to bottom.
    pub board: [Color; 2],
    pub hole: Color,
    /// How much of an animal's own colour its landscape takes. With none, there are no skins either.
    pub scenery: f32,
    pub well: Color,
    pub sheet: Color,
    pub surface: Color,
    pub button: Color,
    /// Drawn round every ground, where the grounds alone would not stand apart.
    pub edge: Option<Color>,
    pub ink: Color,
    pub soft_ink: Color,
    pub faint_ink: Color,
    pub accent: Color,
    pub on_accent: Color,
    pub bad: Color,
    pub on_verdict: Color,
    /// Each is an ink and its ground.
    pub highlight: [Color; 2],
    pub success: [Color; 2],
    pub danger: [Color; 2],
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

    pub fn get(&self, paint: Paint) -> Color {
        match paint {
            Paint::Ink => self.ink,
            Paint::Soft => self.soft_ink,
            Paint::Faint => self.faint_ink,
            Paint::Well => self.well,
            Paint::Sheet => self.sheet,
            Paint::Surface => self.surface,
            Paint::Button => self.button,
            Paint::Accent => self.accent,
            Paint::OnAccent => self.on_accent,
            Paint::Bubble => Color::WHITE,
            Paint::Win(colour) => DiscPaint::of(colour).body[1],
            Paint::OnWin(Colour::Blue | Colour::Red | Colour::Purple) => Color::WHITE,
            Paint::OnWin(Colour::Green | Colour::Orange | Colour::White) => Color::BLACK,
            Paint::Bad => self.bad,
            Paint::OnVerdict => self.on_verdict,
            Paint::Highlight => self.highlight[0],
            Paint::HighlightWash => self.highlight[1],
            Paint::Success => self.success[0],
            Paint::SuccessWash => self.success[1],
            Paint::Danger => self.danger[0],
            Paint::DangerWash => self.danger[1],
            // White would not show on a white card.
            Paint::Disc(Colour::White) => self.soft_ink,
            Paint::Disc(colour) => DiscPaint::of(colour).middle(),
        }
    }

    /// The board's face in `skin`. None is darker than the classic, so the discs stand out as well.
    pub fn board_in(&self, skin: Skin) -> [Color; 2] {
        match skin {
            _ if self.scenery == 0.0 => self.board,
            Skin::Classic => self.board,
            Skin::Meadow => [hex(0xdcf08a), hex(0xa9d24f)],
            Skin::Candy => [hex(0xffd0e4), hex(0xf8a3c8)],
            Skin::Frost => [hex(0xcdeeff), hex(0x92cdf2)],
        }
    }

    /// `ground` with a pointer over it.
    pub fn raised(&self, ground: Color) -> Color {
        ground.mix(&self.ink, 0.08)
    }
}

const DARK: Palette = Palette {
    backdrop: [hex(0x202534), hex(0x11131b)],
    board: [hex(0xfccd57), hex(0xe9a11b)],
    hole: hex(0x0b0e15),
    scenery: 0.2,
    well: hex(0x141721),
    sheet: hex(0x1d2130),
    surface: hex(0x262c3f),
    button: hex(0x323a54),
    edge: None,
    ink: hex(0xf2f4fa),
    soft_ink: hex(0xb4bdd1),
    faint_ink: hex(0x666f87),
    accent: hex(0xf7bd3b),
    on_accent: hex(0x1b1503),
    bad: hex(0xb5364a),
    on_verdict: hex(0xffffff),
    highlight: [hex(0xf7bd3b), hex(0x352e1b)],
    success: [hex(0x5fdca0), hex(0x17382c)],
    danger: [hex(0xffa3a3), hex(0x4a2129)],
    focus: hex(0xffffff),
};

const LIGHT: Palette = Palette {
    backdrop: [hex(0xf7f3ea), hex(0xe9e4d8)],
    hole: hex(0x232a3b),
    scenery: 0.34,
    well: hex(0xd9d3c4),
    sheet: hex(0xfbf9f3),
    surface: hex(0xffffff),
    button: hex(0xece7da),
    // Blending in linear light thins dark text, so these are darker than contrast alone asks for.
    ink: hex(0x070a12),
    soft_ink: hex(0x222939),
    faint_ink: hex(0x9097a6),
    highlight: [hex(0x7a4800), hex(0xfff0c7)],
    success: [hex(0x095c34), hex(0xd5f3e2)],
    danger: [hex(0x9a1227), hex(0xffdfdf)],
    focus: hex(0x161b28),
    ..DARK
};

const HIGH_CONTRAST: Palette = Palette {
    backdrop: [hex(0x000000); 2],
    board: [hex(0xffe033); 2],
    hole: hex(0x000000),
    scenery: 0.0,
    well: hex(0x000000),
    sheet: hex(0x000000),
    surface: hex(0x000000),
    button: hex(0x1c1c1c),
    edge: Some(hex(0xbbbbbb)),
    ink: hex(0xffffff),
    soft_ink: hex(0xffffff),
    faint_ink: hex(0x858585),
    accent: hex(0xffe033),
    on_accent: hex(0x000000),
    bad: hex(0xa3001e),
    on_verdict: hex(0xffffff),
    highlight: [hex(0xffe033), hex(0x262100)],
    success: [hex(0x5cffa8), hex(0x002914)],
    danger: [hex(0xffb0b0), hex(0x3d0009)],
    focus: hex(0x00e5ff),
};

/// The mark on a disc, so that colour is never the only cue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    Ring,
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
            let washed = [p.highlight, p.success, p.danger];
            let neutrals = [p.backdrop[0], p.backdrop[1], p.well, p.sheet, p.surface, p.button];
            let pairs = neutrals
                .into_iter()
                .chain([p.raised(p.button)])
                .chain(washed.map(|[_, wash]| wash))
                .flat_map(|ground| [(p.ink, ground), (p.soft_ink, ground), (p.focus, ground)])
                .chain(washed.into_iter().flat_map(|[ink, wash]| [(ink, wash), (ink, p.button)]))
                .chain(Colour::ALL.map(|it| (p.get(Paint::OnWin(it)), p.get(Paint::Win(it)))))
                .chain([
                    (p.on_accent, p.accent),
                    (p.on_accent, p.raised(p.accent)),
                    (p.on_verdict, p.bad),
                    (p.on_verdict, p.hole),
                ]);
            for (ink, ground) in pairs {
                assert!(contrast(ink, ground) >= 4.5, "{theme:?}: {ink:?} on {ground:?}");
            }
        }
    }

    #[test]
    fn every_skin_keeps_the_classic_boards_contrast_with_its_holes() {
        for (palette, skin) in
            Theme::ALL.map(Palette::of).into_iter().flat_map(|it| Skin::ALL.map(|skin| (it, skin)))
        {
            for (face, classic) in palette.board_in(skin).into_iter().zip(palette.board) {
                assert!(
                    contrast(face, palette.hole) >= contrast(classic, palette.hole),
                    "{skin:?}"
                );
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
