//! The players' cards, and the grid for someone who cannot see it.

use crate::{
    rules::{Cell, Column, Grid, Player, Variant},
    session::{Controller, Seats},
    words::{self, is_champion, name, opponent_on, say},
};

/// The second line of a player's card.
pub fn seat(seats: &Seats, player: Player, variant: Variant) -> String {
    match seats.controller(player) {
        Controller::Person if seats.opponent() == Controller::Person => {
            words::colour(seats.colour(player))
        }
        Controller::Person => say!("card-you"),
        controller => opponent_on(controller, variant),
    }
}

pub fn card(seats: &Seats, player: Player, wins: u32, variant: Variant) -> String {
    let is_champion = is_champion(seats.controller(player), variant);
    let (colour, seat) = (
        seats.colour(player).name(),
        if is_champion { "champion".to_owned() } else { seats.controller(player).to_string() },
    );
    say!("card", name = name(seats, player), colour = colour, seat = seat, wins = wins)
}

fn holds(seats: &Seats, grid: &Grid, cell: Cell) -> &'static str {
    grid[cell].map_or("empty", |player| seats.colour(player).name())
}

pub fn column(seats: &Seats, grid: &Grid, column: Column) -> String {
    let cells = grid.variant().rows().map(|row| Cell { column, row });
    let discs = cells.filter(|&cell| grid[cell].is_some());
    let discs = discs.map(|cell| say!("board-holds", holds = holds(seats, grid, cell)));
    let discs = words::list(discs);
    if discs.is_empty() {
        say!("board-empty-column", column = column.number())
    } else {
        say!("board-column", column = column.number(), discs = discs)
    }
}

pub fn cell(seats: &Seats, grid: &Grid, cell: Cell) -> String {
    let (row, column) = (cell.row.number(), cell.column.number());
    let holds = say!("board-holds", holds = holds(seats, grid, cell));
    say!("board-cell", row = row, column = column, holds = holds)
}
