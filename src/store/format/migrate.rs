//! From format 1 to format 2.

use super::{v1, v2};

/// How the id begins of a game that format 1 had on the board, where games had none.
pub const UNNAMED: &str = "format-1-";

impl From<v1::Document> for v2::Document {
    fn from(old: v1::Document) -> Self {
        Self {
            connect4_format: 2,
            settings: old.settings.map(Into::into),
            series: old.series.map(Into::into),
            puzzles: old.puzzles.map(Into::into),
            games: old.games.into_iter().map(Into::into).collect(),
            editor: None,
        }
    }
}

impl From<v1::Settings> for v2::Settings {
    fn from(v1::Settings { theme, text_size, motion, volume, muted }: v1::Settings) -> Self {
        Self { theme, text_size, motion, volume, muted, language: None }
    }
}

/// As if nothing had been undone. No notation takes less than a character for a move.
fn revision(game: &v1::Game) -> u64 {
    game.moves.trim_matches('-').len() as u64
}

impl From<v1::Series> for v2::Series {
    fn from(old: v1::Series) -> Self {
        let revision = revision(&old.game);
        let rivalry = v2::Rivalry {
            name: old.seats.names[1].clone(),
            tally: old.earlier_tally,
            run: old.earlier_run,
            beaten: old.earlier_tally.wins[0] > 0,
        };
        Self {
            // From the moves, so that one file gives one id however often it is read.
            id: (revision > 0).then(|| format!("{UNNAMED}{}-{}", old.game.first, old.game.moves)),
            revision,
            made_up: 0,
            in_turn: false,
            shows_threats: false,
            name: old.seats.names[0].clone(),
            colours: old.seats.colours.clone(),
            opponents: [(old.seats.opponent.clone(), rivalry)].into(),
            strength: None,
            coached: Vec::new(),

            seats: old.seats,
            game: old.game,
            assisted: old.assisted,
            starter: old.starter,
            shows_truths: old.shows_truths,
            given: old.given,
            undone: old.undone,
            earlier_tally: old.earlier_tally,
            earlier_run: old.earlier_run,
        }
    }
}

impl From<v1::Record> for v2::Record {
    fn from(v1::Record { id, date, seats, game, assisted }: v1::Record) -> Self {
        Self {
            revision: revision(&game),
            given: 0,
            made_up: 0,
            resigned: None,
            guest: false,
            id,
            date,
            seats,
            game,
            assisted,
        }
    }
}
