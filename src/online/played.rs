//! A room's game as the session and the history have it.

use super::{Code, Room, Round};
use crate::{
    rules::Player,
    session::{ColourPair, Controller, GameId, PlayedGame},
};

/// There, player 1 is the person at this device. So for the guest the two sides change places.
pub fn as_seen_from(seat: Option<Player>, code: Code, room: &Room, round: &Round) -> PlayedGame {
    let (mut seats, mut game) = (room.seats(), round.game.clone());
    let mut resigned = round.resigned;
    seats.opponent = Controller::Remote;
    if seat == Some(Player::Two) {
        resigned = resigned.map(Player::other);
        seats.own_number = Player::Two;
        seats.names.reverse();
        seats.colours = ColourPair::new([Player::Two, Player::One].map(|p| seats.colour(p)));
        game = game.opened_by(game.first().other());
    }
    // An export shows the id, so it has a hash of the code: FNV-1a, which will never change.
    let hash = code
        .as_str()
        .bytes()
        .fold(0x811c_9dc5_u32, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193));
    let side = seat.map_or(0, Player::number);
    let id = GameId(format!("online-{hash:08x}-{}-{side}", round.number));
    // A take-back removes at most two discs, each of which was also played.
    let revision = game.moves().len() as u64 + 4 * u64::from(round.undone);
    PlayedGame { id: Some(id), revision, resigned, ..PlayedGame::of(game, seats) }
}
