//! `connect4 stats`: what the saved games add up to.

use std::{
    io::{self, Write},
    process::ExitCode,
};

use serde_json::{Map, Value, json};

use super::{Error, stderr, table};
use crate::{
    session::scores::Totals,
    store::{self, Files, Statistics, Store},
    words::{self, say, screens},
};

pub fn run(as_json: bool) -> Result<ExitCode, Error> {
    let (statistics, unread) = Store::new(Files::locate()).statistics();
    if as_json {
        writeln!(io::stdout(), "{}", to_json(&statistics))?;
    } else {
        let [won, drawn, lost] = screens::result_names();
        let rows = statistics.rows().into_iter().map(|(matchup, Totals { tally, .. })| {
            let name = screens::matchup(matchup.as_ref());
            [name, tally.wins.to_string(), tally.draws.to_string(), tally.losses.to_string()]
        });
        let header = [say!("opponent-tile"), won, drawn, lost];
        table::write(&mut io::stdout(), [0; 4], &Vec::from_iter([header].into_iter().chain(rows)))?;
    }
    unread.iter().for_each(|notice| stderr::error(words::notice(notice)));
    Ok(if unread.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn to_json(statistics: &Statistics) -> Value {
    let (mut opponents, mut people, mut other_boards) = (Map::new(), Vec::new(), Vec::new());
    for (matchup, totals) in statistics.rows() {
        let (Some(matchup), figures) = (matchup, figures(totals)) else { continue };
        if !matchup.variant.is_classic() {
            other_boards.push(store::write_figures(&matchup, &figures));
        } else if matchup.opponent.is_computer() {
            opponents.insert(matchup.opponent.to_string(), figures);
        } else {
            people.push(store::write_figures(&matchup, &figures));
        }
    }
    json!({
        "opponents": opponents,
        "people": people,
        "other_boards": other_boards,
        "other_games": figures(statistics.others),
    })
}

fn figures(Totals { tally, assisted, best_streak, .. }: Totals) -> Value {
    json!({
        "wins": tally.wins,
        "losses": tally.losses,
        "draws": tally.draws,
        "assisted": assisted,
        "best_streak": best_streak,
    })
}
