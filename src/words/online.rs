//! Words about playing a friend far away. Each names a player by their place in `seats`.

use super::{name, say};
use crate::{rules::Player, session::Seats};

pub fn presence(seats: &Seats, player: Player, is_here: bool) -> String {
    let name = name(seats, player);
    if is_here { say!("online-here", name = name) } else { say!("online-away", name = name) }
}

pub fn reacted(seats: &Seats, player: Player, reaction: String) -> String {
    say!("online-reacted", name = name(seats, player), reaction = reaction)
}

pub fn resigned(seats: &Seats, player: Player) -> String {
    say!("online-resigned", name = name(seats, player))
}

pub fn take_back_sent(seats: &Seats, friend: Player) -> String {
    say!("online-take-back-sent", name = name(seats, friend))
}

pub fn take_back_declined(seats: &Seats, friend: Player) -> String {
    say!("online-take-back-declined", name = name(seats, friend))
}

pub fn rematch_sent(seats: &Seats, friend: Player) -> String {
    say!("online-rematch-sent", name = name(seats, friend))
}

pub fn rematch_declined(seats: &Seats, friend: Player) -> String {
    say!("online-rematch-declined", name = name(seats, friend))
}

pub fn last_game(result: String) -> String {
    say!("far-last-game", result = result)
}

/// The window's or the tab's title, with the number of games that wait for the player.
pub fn title(games: usize) -> String {
    match games {
        0 => super::title(),
        _ => say!("far-window-title", games = games, title = super::title()),
    }
}
