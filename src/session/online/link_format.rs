//! A game by links as text. All of it stands after the `#`, which no web server sees.

use std::fmt::Display;

use super::{LinkGame, Room, RoomSeat, Round, invitation::LINK_GAME_KEY};
use crate::rules::{Game, Player, Variant};

/// It comes last, so a link that was cut short is never taken for an earlier position.
const LAST_KEY: &str = "&to=";

impl LinkGame {
    /// What to put after the `#` of a link for the friend.
    pub fn fragment(&self) -> String {
        let (Room { round, previous, draws, .. }, seats) = (&self.room, self.room.seats(None));
        let mut fields = form_urlencoded::Serializer::new(String::new());
        let mut add = |key: &str, value: &dyn Display, usual: &str| {
            if value.to_string() != usual {
                fields.append_pair(key, &value.to_string());
            }
        };
        // With the board in front of them, a program that knows only 7×6 cannot read the moves.
        let board = Some(round.game.variant()).filter(|variant| !variant.is_classic());
        let board = board.map(|variant| format!("{variant}_")).unwrap_or_default();
        add("game", &round.number, "1");
        add("first", &round.game.first().number(), "1");
        add("pos", &format_args!("{board}{}", round.game), "");
        add("resigned", &round.resigned.map_or(0, Player::number), "0");
        if let Some(previous) = previous {
            add("last", &previous.game, "");
            add("lastresigned", &previous.resigned.map_or(0, Player::number), "0");
        }
        add("draws", draws, "0");
        for player in Player::BOTH {
            let (number, seat) = (player.number(), self.room.seat(player));
            add(&format!("name{number}"), &seats.chosen_name(player).unwrap_or_default(), "");
            add(&format!("colour{number}"), &seats.colour(player), "");
            add(&format!("wins{number}"), &seat.map_or(0, |seat| seat.wins), "0");
        }
        let (id, to) = (self.id, self.seat.other().number());
        format!("{LINK_GAME_KEY}{id}&{}{LAST_KEY}{to}", fields.finish())
    }

    /// Reads a link as the side of the player whom it was sent to. Anything may follow it.
    pub(super) fn from_fragment(text: &str) -> Option<Self> {
        let (fields, rest) = text.strip_prefix(LINK_GAME_KEY)?.split_once(LAST_KEY)?;
        let (id, fields) = fields.split_once('&')?;
        let get = |key: &str| {
            let found = form_urlencoded::parse(fields.as_bytes()).find(|(name, _)| name == key);
            found.map(|(_, value)| value.into_owned())
        };
        // Small enough that counting on from it cannot overflow.
        let count = |key: &str, usual| get(key).map_or(Some(usual), |n| n.parse::<u16>().ok());
        let player = |number: &str| Player::from_number(number.parse().ok()?);
        let [host, guest] = [1, 2].map(|number| {
            Some(RoomSeat {
                name: get(&format!("name{number}")).unwrap_or_default().parse().ok()?,
                colour: get(&format!("colour{number}"))?.parse().ok()?,
                wins: count(&format!("wins{number}"), 0)?.into(),
                proposal: None,
                reacted: None,
            })
        });
        let (host, guest) = host.zip(guest).filter(|(host, guest)| host.colour != guest.colour)?;

        let position = get("pos")?;
        let (variant, moves) = match position.split_once('_') {
            Some((board, moves)) => (board.parse().ok()?, moves),
            None => (Variant::CLASSIC, position.as_str()),
        };
        let read_round = |number: u32, first, moves: &str, resigned: &str| {
            let game = Game::replay(variant, first, moves).filter(|_| number > 0)?;
            let resigned = get(resigned).as_deref().and_then(player);
            Some(Round { number, game, undone: 0, resigned, ruled: None })
        };
        let (number, first) =
            (count("game", 1)?.into(), player(get("first").as_deref().unwrap_or("1"))?);
        let round = read_round(number, first, moves, "resigned")?;
        let previous = match get("last") {
            Some(moves) => Some(read_round(number - 1, first.other(), &moves, "lastresigned")?),
            None => None,
        };
        let (guest, draws) = (Some(guest), count("draws", 0)?.into());
        Some(Self {
            id: id.parse().ok()?,
            seat: player(rest.get(..1)?)?,
            agreed: if round.result().is_some() { number } else { number - 1 },
            room: Room {
                host,
                guest,
                round,
                previous,
                draws,
                withdrawn: false,
                clock: None,
                tournament: None,
            },
            unsent: false,
            corrections: 0,
        })
    }
}
