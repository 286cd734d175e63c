//! Words about an online game, which the window, the page and the terminal share.

use super::{name, result, say, tournament, variants};
use crate::rules::Variant;
use crate::session::{
    GameResult, Millis, Seats, TimeControl, WinBy,
    online::{ConnectionStatus, LinkFault, OnlineGame, OnlineNews, OnlineStage, Reaction, Refusal},
};

/// The other player's name, or what stands for it in the list.
pub fn friend(game: &OnlineGame) -> String {
    match game.entry() {
        Some(_) => say!("tournament-title"),
        None => name(&game.played().seats, game.friend()),
    }
}

pub fn reaction(reaction: Reaction) -> String {
    match reaction {
        Reaction::Hello => say!("online-reaction-hello"),
        Reaction::GoodMove => say!("online-reaction-good-move"),
        Reaction::Wow => say!("online-reaction-wow"),
        Reaction::Oops => say!("online-reaction-oops"),
        Reaction::Thinking => say!("online-reaction-thinking"),
        Reaction::GoodGame => say!("online-reaction-good-game"),
    }
}

pub fn news(seats: &Seats, news: OnlineNews) -> String {
    match news {
        OnlineNews::Reacted(player, it) => {
            say!("online-reacted", name = name(seats, player), reaction = reaction(it))
        }
        OnlineNews::TakenBack => say!("online-taken-back"),
        OnlineNews::TakeBackDeclinedBy(player) => {
            say!("online-take-back-declined", name = name(seats, player))
        }
        OnlineNews::Refused(refusal) => refusal.to_string(),
        OnlineNews::BadLink(LinkFault::Own) => say!("online-link-own"),
        OnlineNews::BadLink(LinkFault::Old) => say!("online-link-old"),
        OnlineNews::BadLink(LinkFault::Differs) => say!("online-link-differs"),
        OnlineNews::LastGame(outcome) => say!("online-last-game", result = result(seats, outcome)),
    }
}

/// What decided the game, where the board does not show it.
pub fn how_it_ended(seats: &Seats, result: GameResult) -> Option<String> {
    let GameResult::Win { winner, by } = result else { return None };
    let loser = name(seats, winner.other());
    match by {
        WinBy::Line => None,
        WinBy::Resignation => Some(say!("online-resigned", name = loser)),
        WinBy::Time => Some(say!("clock-out-of-time", name = loser)),
        WinBy::Organiser => Some(say!("tournament-settled")),
    }
}

/// The board and the clock of an invitation or a tournament.
pub fn setup(board: Variant, clock: Option<TimeControl>) -> String {
    let clock = match clock {
        None => say!("clock-none"),
        Some(TimeControl::Days(days)) => {
            say!("clock-days-each", time = say!("clock-days", days = days))
        }
        Some(minutes) => say!("clock-minutes", clock = minutes.to_string()),
    };
    say!("online-setup", board = variants::describe(board), clock = clock)
}

/// "2:59", "5 h 20 min" or "3 days". A second that has begun counts as a whole one.
pub fn time_left(time: Millis) -> String {
    let seconds = time.div_ceil(1000);
    match (seconds / 3600, seconds / 60 % 60, seconds % 60) {
        (0, minutes, seconds) => format!("{minutes}:{seconds:02}"),
        (hours @ ..=24, minutes, _) => say!("clock-hours", hours = hours, minutes = minutes),
        (hours, ..) => say!("clock-days", days = ((hours + 12) / 24)),
    }
}

/// What is wrong with the connection, if anything.
pub fn trouble(game: &OnlineGame) -> Option<String> {
    Some(match (game.status(), game.stage()) {
        (_, OnlineStage::Unreachable(refusal)) | (&ConnectionStatus::Busy(refusal), _) => {
            refusal.to_string()
        }
        (ConnectionStatus::BadCertificate, _) => say!("online-bad-certificate"),
        (ConnectionStatus::Offline(_), OnlineStage::Connecting) => say!("online-server-away"),
        (ConnectionStatus::Offline(_), _) if game.has_unsent() => say!("online-offline-unsent"),
        (ConnectionStatus::Offline(_), _) if game.is_under_way() && game.clock(0).is_some() => {
            say!("online-offline-clock")
        }
        (ConnectionStatus::Offline(_), _) if game.is_under_way() => say!("online-offline-playing"),
        (ConnectionStatus::Offline(_), _) => say!("online-offline"),
        _ => return None,
    })
}

/// How a game stands, in a few words, for the list.
pub fn summary(game: &OnlineGame) -> String {
    let played = game.played();
    match (game.stage(), played.outcome()) {
        (OnlineStage::Unreachable(Refusal::Withdrawn), _) if game.has_unsent() => {
            say!("online-row-withdrawing")
        }
        (OnlineStage::Unreachable(_), _) => say!("online-unreachable"),
        _ if let Some(view) = game.tournament() => tournament::heading(&view.tournament),
        (OnlineStage::Connecting, _) => say!("online-connecting"),
        _ if game.is_held_up() => say!("online-row-unsent"),
        (OnlineStage::Inviting, _) => say!("online-waiting"),
        (OnlineStage::Invited, _) => say!("online-invited"),
        (OnlineStage::Watching, _) => say!("online-watching"),
        _ if game.unseen_result().is_some() => say!("online-row-result"),
        _ if game.is_my_turn() => say!("online-row-turn"),
        _ if game.needs_me() => say!("online-row-asked"),
        (_, Some(outcome)) => result(&played.seats, outcome),
        (_, None) => say!("online-row-their-turn"),
    }
}

/// The window's or the tab's title, with the number of games that wait for the player.
pub fn title(games: usize) -> String {
    match games {
        0 => say!("title"),
        _ => say!("online-window-title", games = games, title = say!("title")),
    }
}
