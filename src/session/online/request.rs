//! What someone in a room can ask of it.

use super::TournamentRequest;
use serde::{Deserialize, Serialize};

use crate::{
    rules::{Action, Player},
    session::{Colour, PlayerName},
};

/// Each names the moment that it is meant for. So a repeat is harmless, and a late one cannot land
/// in the rematch.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    /// Take the free seat.
    Join(Profile),
    /// Take the invitation back, before anyone has joined.
    Withdraw,
    Rename {
        name: PlayerName,
    },
    Move {
        at: Turn,
        /// A column's number, or one of a variant's other moves as text.
        column: Action,
    },
    Resign {
        game: u32,
    },
    /// Ask to take back one's own last disc, and the reply to it if there is one.
    AskTakeBack {
        at: Turn,
    },
    AnswerTakeBack {
        at: Turn,
        accept: bool,
    },
    /// Say whether one wants another game after this one. It starts when both do.
    Rematch {
        game: u32,
        wanted: bool,
    },
    React {
        reaction: Reaction,
    },
    Tournament(TournamentRequest),
}

/// A moment in a room, which never comes twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    /// Which game, from 1.
    pub game: u32,
    /// Which disc is next, from 1.
    pub number: usize,
    /// The take-backs so far, without which an old copy of a move could play it again after one.
    #[serde(default)]
    pub undone: u32,
}

/// How someone would like to appear.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Profile {
    #[serde(default)]
    pub name: PlayerName,
    #[serde(default)]
    pub colour: Option<Colour>,
}

impl Profile {
    /// Cut so that it fits in a message. Only a name of stacked accents or long emoji does not.
    pub(super) fn fitted(self) -> Self {
        let name = self.name.chosen().unwrap_or_default();
        Self { name: PlayerName::from_typed(&name[..name.floor_char_boundary(840)]), ..self }
    }

    pub(super) fn colour_for(&self, player: Player, taken: Option<Colour>) -> Colour {
        let [usual, spare] = match player {
            Player::One => [Colour::Red, Colour::Blue],
            Player::Two => [Colour::Blue, Colour::Red],
        };
        [self.colour.unwrap_or(usual), usual]
            .into_iter()
            .find(|&c| Some(c) != taken)
            .unwrap_or(spare)
    }
}

/// All that players can say to each other. There is no free chat, because children play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reaction {
    Hello,
    GoodMove,
    Wow,
    Oops,
    Thinking,
    GoodGame,
}

impl Reaction {
    pub const ALL: [Self; 6] =
        [Self::Hello, Self::GoodMove, Self::Wow, Self::Oops, Self::Thinking, Self::GoodGame];
}
