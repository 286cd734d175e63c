//! The words of a game, which the window, the page and the terminal share to the letter.

use super::{animals, list, say};
use crate::{
    engine::{Level, Solver},
    rules::{Action, Column, ColumnError, Game, Outcome, Player, Variant},
    session::{
        BadMove, Colour, Controller, Seats,
        scores::{Suggestion, SuggestionCause},
    },
};

pub fn title() -> String {
    say!("title")
}

pub fn no_window() -> String {
    say!("no-window")
}

/// The question for the player to move. It names any move that is not a drop.
pub fn ask_for_a_move(game: &Game) -> String {
    match game.legal_actions().last() {
        Some(Action::Pop(_)) => say!("drop-or-pop"),
        Some(Action::Swap) => say!("drop-or-swap"),
        Some(Action::Draw) => say!("pop-or-draw"),
        Some(Action::Drop(_)) | None => say!("which-column"),
    }
}

/// The same for a terminal, with what to type for a move that has no number.
pub fn ask_in_terminal(game: &Game) -> String {
    let unusual = game.legal_actions().filter(|action| !action.is_drop());
    match list(unusual) {
        moves if moves.is_empty() => ask_for_a_move(game),
        moves => format!("{} ({moves})", ask_for_a_move(game)),
    }
}

pub fn terminal_help(variant: Variant) -> String {
    let mut lines = vec![say!("terminal-help", last = variant.width())];
    if variant.has_popout() {
        lines.push(format!("p3       {}", say!("variant-pop-column", column = 3)));
        lines.push(format!("=        {}", say!("variant-take-draw")));
    }
    if variant.has_swap() {
        lines.push(format!("s        {}", say!("variant-take-first")));
    }
    lines.join("\n")
}

pub fn another_game() -> String {
    say!("another-game")
}

/// The chosen name, or "Player 1". Friends online who give one name are told apart by colour.
pub fn name(seats: &Seats, player: Player) -> String {
    let [own, other] = [player, player.other()]
        .map(|it| seats.chosen_name(it).map_or_else(|| default_name(it), str::to_owned));
    if seats.opponent() == Controller::Remote && own.to_lowercase() == other.to_lowercase() {
        return say!("name-and-colour", name = own, colour = colour(seats.colour(player)));
    }
    own
}

pub fn default_name(player: Player) -> String {
    say!("default-name", number = player.number())
}

pub fn colour(colour: Colour) -> String {
    say!("colour", colour = colour.name())
}

pub fn opponent(opponent: Controller) -> String {
    say!("opponent", opponent = opponent.to_string())
}

/// The same, except that the top level is called perfect only on a board where it is.
pub fn opponent_on(controller: Controller, variant: Variant) -> String {
    if is_champion(controller, variant) { say!("opponent-champion") } else { opponent(controller) }
}

pub fn is_champion(controller: Controller, variant: Variant) -> bool {
    controller == Controller::Computer(Level::Perfect) && !Solver::is_quick(variant)
}

pub fn refusal(refusal: BadMove, variant: Variant) -> String {
    match refusal {
        BadMove::BadColumn(error) => bad_column(error, variant),
        BadMove::ColumnFull(column) => column_full(column),
        BadMove::NotYourDisc => say!("not-your-disc"),
        BadMove::NoSwapNow => say!("no-swap-now"),
        BadMove::NoDrawNow => say!("no-draw-now"),
    }
}

pub fn bad_column(error: ColumnError, variant: Variant) -> String {
    match error {
        ColumnError::NotANumber => say!("not-a-number"),
        ColumnError::OutOfRange => say!("not-a-column", last = variant.width()),
    }
}

pub fn column_full(column: Column) -> String {
    say!("column-full", column = column.number())
}

/// What the latest move of `game` did.
pub fn last_move(seats: &Seats, game: &Game) -> Option<String> {
    last_move_by(name(seats, game.to_move().other()), seats, game)
}

/// The terminal calls an unnamed person who faces the computer just "Player".
pub fn last_move_in_terminal(seats: &Seats, game: &Game) -> Option<String> {
    let player = game.to_move().other();
    let is_alone = seats.opponent().is_computer() && player == seats.owner();
    if is_alone && seats.chosen_name(player).is_none() {
        last_move_by(say!("lone-player"), seats, game)
    } else {
        last_move(seats, game)
    }
}

fn last_move_by(name: String, seats: &Seats, game: &Game) -> Option<String> {
    Some(match game.actions().last()? {
        Action::Drop(column) => {
            let disc = game.last_disc()?;
            let (colour, row) = (seats.colour(disc.player).name(), disc.cell.row.number());
            say!("placed", name = name, colour = colour, row = row, column = column.number())
        }
        Action::Pop(column) => say!("popped", name = name, column = column.number()),
        Action::Swap => say!("swapped", name = name),
        Action::Draw => say!("took-the-draw", name = name),
    })
}

pub fn result(seats: &Seats, outcome: Outcome) -> String {
    match outcome {
        Outcome::Win(winner) => say!("wins", name = name(seats, winner)),
        Outcome::Draw => say!("draw"),
    }
}

pub fn to_move(seats: &Seats, player: Player) -> String {
    say!("to-move", name = name(seats, player))
}

pub fn suggestion(Suggestion { level, cause }: Suggestion, variant: Variant) -> String {
    let (animal, level) =
        (animals::name(level.into()), opponent_on(Controller::Computer(level), variant));
    match cause {
        SuggestionCause::Win => say!("animal-next", name = animal),
        SuggestionCause::FirstLoss => say!("suggest-after-first-loss", level = level),
        SuggestionCause::Wins(games) => say!("suggest-after-wins", games = games, level = level),
        SuggestionCause::Losses(_) => say!("suggest-after-losses", level = level),
    }
}
