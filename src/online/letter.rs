//! Play with no server: each move is sent as a link, and opening it carries on the same game.
//!
//! A link holds the whole room, so it works on any device, and a lost one is made up for by the
//! next. Nobody referees: like chess by post, it is for friends.

use std::{fmt::Display, str::FromStr};

use serde::{Deserialize, Serialize};

use super::{
    Address, Code, Command, Profile, Refusal, Request, Room, Round, Seat, link::unwrapped, played,
};
use crate::{
    rules::{Game, Player},
    session::PlayedGame,
    words::say,
};

const MAX_BYTES: usize = 8192;

/// One player's side of a game by post. It is plain data, to be saved, and holds no secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Letter {
    id: Code,
    seat: Player,
    room: Room,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LetterError {
    #[error("{}", say!("online-letter-none"))]
    NoLetter,
    #[error("{}", say!("online-letter-damaged"))]
    Damaged,
    #[error("{}", say!("online-letter-own"))]
    Own,
    #[error("{}", say!("online-letter-old"))]
    Old,
    #[error("{}", say!("online-letter-differs"))]
    Differs,
}

impl Letter {
    /// A new game, with this player in seat 1.
    pub fn begin(profile: &Profile, first: Player) -> Self {
        let mut room = Room::new(profile, first);
        room.guest = Some(Seat::new(&Profile::default(), Player::Two, Some(room.host.colour)));
        Self { id: Code::from_bits(rand::random()), seat: Player::One, room }
    }

    /// The same in every link of this game and its rematches.
    pub fn id(&self) -> Code {
        self.id
    }

    pub fn seat(&self) -> Player {
        self.seat
    }

    pub fn room(&self) -> &Room {
        &self.room
    }

    pub fn is_my_turn(&self) -> bool {
        self.room.to_move() == Some(self.seat)
    }

    /// As [`Ticket::played`](super::Ticket::played).
    pub fn played(&self, round: &Round) -> PlayedGame {
        played::as_seen_from(Some(self.seat), self.id, &self.room, round)
    }

    /// `Join` gives this player's name. A rematch begins at once, because asking would cost two
    /// more links, and for the same reason there are no take-backs or reactions.
    pub fn command(&mut self, command: Command) -> Result<(), Refusal> {
        let me = self.seat;
        match command.into_request(&self.room) {
            Request::Join(profile) => self.room.seat_mut(me)?.name = profile.name,
            Request::Rematch { wanted: false, .. } => {}
            again @ Request::Rematch { .. } => {
                self.room = self.room.after(Some(me), &again)?.after(Some(me.other()), &again)?;
            }
            request @ (Request::Move { .. } | Request::Resign { .. }) => {
                self.room = self.room.after(Some(me), &request)?;
            }
            _ => return Err(Refusal::Unavailable),
        }
        Ok(())
    }

    /// The link to send to the friend. All of it is after the `#`, which no host sees. With no
    /// site there is only that part, to be pasted into the game.
    pub fn link(&self, site: Option<&Address>) -> String {
        let (Room { round, draws, .. }, seats) = (&self.room, self.room.seats());
        let mut fields = form_urlencoded::Serializer::new(String::new());
        let mut add = |key: &str, value: &dyn Display, usual: &str| {
            if value.to_string() != usual {
                fields.append_pair(key, &value.to_string());
            }
        };
        add("post", &self.id, "");
        add("game", &round.number, "1");
        add("first", &round.game.first().number(), "1");
        add("pos", &round.game, "");
        add("resigned", &round.resigned.map_or(0, Player::number), "0");
        add("draws", draws, "0");
        for player in Player::BOTH {
            let (number, seat) = (player.number(), self.room.seat(player));
            add(&format!("name{number}"), &seats.chosen_name(player).unwrap_or_default(), "");
            add(&format!("colour{number}"), &seats.colour(player), "");
            add(&format!("wins{number}"), &seat.map_or(0, |seat| seat.wins), "0");
        }
        // It comes last, so a link that was cut short is never taken for an earlier position.
        add("to", &self.seat.other().number(), "");
        format!("{}#{}", site.map(Address::to_string).unwrap_or_default(), fields.finish())
    }

    /// Carries this game on with a link that has the same [`id`](Self::id). After an error it is as
    /// it was; after [`LetterError::Differs`] the player may prefer the link's game to this one.
    pub fn receive(&mut self, mut letter: Self) -> Result<(), LetterError> {
        let (ours, theirs) = (&self.room.round, &letter.room.round);
        let leads_to = |earlier: &Round, later: &Round| {
            let goes_on = later.game.moves().starts_with(earlier.game.moves());
            let is_same_game = earlier.number == later.number && goes_on;
            earlier == later
                || earlier.number < later.number
                || (is_same_game && earlier.outcome().is_none())
        };
        match (leads_to(ours, theirs), leads_to(theirs, ours)) {
            _ if letter.id != self.id => Err(LetterError::Differs),
            _ if letter.seat != self.seat => Err(LetterError::Own),
            (true, _) => {
                // The friend's link may be from before they heard this player's name.
                if let (Ok(new), Some(own)) =
                    (letter.room.seat_mut(self.seat), self.room.seat(self.seat))
                {
                    new.name = own.name.clone();
                }
                *self = letter;
                Ok(())
            }
            (false, true) => Err(LetterError::Old),
            (false, false) => Err(LetterError::Differs),
        }
    }
}

/// Reads a link as the side of the player whom it was sent to.
impl FromStr for Letter {
    type Err = LetterError;

    fn from_str(text: &str) -> Result<Self, LetterError> {
        let fields = unwrapped(text).split_once('#').map(|(_, fields)| fields);
        let fields = fields.filter(|fields| fields.starts_with("post="));
        let fields = fields.ok_or(LetterError::NoLetter)?;
        (fields.len() <= MAX_BYTES).then(|| read(fields)).flatten().ok_or(LetterError::Damaged)
    }
}

fn read(fields: &str) -> Option<Letter> {
    let get = |key: &str, usual: &str| {
        let found = form_urlencoded::parse(fields.as_bytes()).find(|(name, _)| name == key);
        found.map_or_else(|| usual.to_owned(), |(_, value)| value.into_owned())
    };
    // Small enough that counting on from it cannot overflow.
    let count = |key: &str, usual| get(key, usual).parse::<u16>().ok().map(u32::from);
    let player = |key, usual| Player::from_number(get(key, usual).parse().ok()?);
    let [host, guest] = [1, 2].map(|number| {
        Some(Seat {
            name: get(&format!("name{number}"), "").parse().ok()?,
            colour: get(&format!("colour{number}"), "").parse().ok()?,
            wins: count(&format!("wins{number}"), "0")?,
            wish: None,
            reacted: None,
        })
    });
    let (host, guest) = host.zip(guest).filter(|(host, guest)| host.colour != guest.colour)?;
    let game = get("pos", "").parse::<Game>().ok()?.opened_by(player("first", "1")?);
    let round =
        Round { number: count("game", "1")?, game, undone: 0, resigned: player("resigned", "") };
    let room =
        Room { host, guest: Some(guest), round, previous: None, draws: count("draws", "0")? };
    Some(Letter { id: get("post", "").parse().ok()?, seat: player("to", "")?, room })
}
