//! The grid in colour. `anstream` strips the colour from a pipe, or under `NO_COLOR`.

use anstyle::{Ansi256Color, AnsiColor, Color};

use crate::{
    rules::Grid,
    session::{Colour, Seats},
    words,
};

pub fn text(grid: &Grid, seats: &Seats) -> String {
    grid.to_text(|player| {
        let colour = seats.colour(player);
        let style = anstyle::Style::new().fg_color(terminal_colour(colour)).bold();
        format!("{style}{}{style:#}", words::disc_initial(colour))
    })
}

fn terminal_colour(colour: Colour) -> Option<Color> {
    Some(match colour {
        Colour::Blue => AnsiColor::BrightBlue.into(),
        Colour::Green => AnsiColor::Green.into(),
        Colour::Red => AnsiColor::Red.into(),
        Colour::Purple => AnsiColor::Magenta.into(),
        Colour::Orange => Ansi256Color(208).into(),
        // Real white would vanish on a light background.
        Colour::White => return None,
    })
}
