//! Prints a tournament's rounds and standings as they come.

use std::{io, mem};

use crate::{
    cli::{table, terminal::tell},
    session::online::{Phase, Tournament},
    words::{say, tournament as words},
};

#[derive(Default)]
pub struct Bulletin {
    rounds_paired: usize,
    /// The round after which the standings were last printed, and whether they were the final ones.
    standings: (usize, bool),
}

impl Bulletin {
    pub fn catch_up(&mut self, tournament: &Tournament) -> io::Result<()> {
        let round = tournament.rounds.len();
        if tournament.phase == Phase::Round && mem::replace(&mut self.rounds_paired, round) < round
        {
            tell(format_args!("\n{}", words::heading(tournament)))?;
            for (board, game) in (1..).zip(tournament.games()) {
                let [one, two] = game.players.map(|player| words::name(tournament, player));
                tell(format_args!(
                    "{board:3}  {}",
                    say!("statistics-pair", first = one, second = two)
                ))?;
            }
        }
        let is_over = tournament.phase == Phase::Over;
        let is_between =
            matches!(tournament.phase, Phase::Break { .. }) && tournament.has_rounds_left();
        if (is_over || is_between)
            && mem::replace(&mut self.standings, (round, is_over)) != (round, is_over)
        {
            tell(format_args!(
                "\n{}",
                if is_over { say!("tournament-over") } else { say!("tournament-standings") }
            ))?;
            let rows = tournament.standings().into_iter().map(|standing| {
                [
                    standing.place.to_string(),
                    words::name(tournament, standing.player),
                    standing.points.to_string(),
                ]
            });
            table::write(&mut io::stdout(), [3, 0, 0], &Vec::from_iter(rows))?;
        }
        Ok(())
    }
}
