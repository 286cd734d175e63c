//! The series, to and from its stored form.

use super::{
    check::{Checked, Field, at_most, each},
    games::{
        read_colours, read_game, read_name, read_opponent, read_player, read_seats, write_colours,
        write_game, write_name, write_seats,
    },
    v2,
};
use crate::{
    engine::Strength,
    rules::{Column, Game, Player},
    session::{
        Aids, Controller, GameId, GameInPlay, PlayedGame, Rivalry, Run, Series, Starter, Tally,
    },
};

pub fn read(plain: v2::Series) -> Checked<Series> {
    let game = read_game(plain.game).field("game")?;
    let given = at_most(plain.given, game.moves().len()).field("given")?;
    let undone = read_undone(&game, &plain.undone).field("undone")?;
    let is_named = plain.id.is_some() || game.moves().len() == given;
    let played = PlayedGame {
        resigned: None,
        id: is_named.then_some(plain.id).field("id")?.map(GameId),
        revision: plain.revision,
        seats: read_seats(plain.seats).field("seats")?,
        made_up: at_most(plain.made_up, given).field("made_up")?,
        assisted: plain.assisted,
        game,
        given,
    };
    let opponent = played.is_local().then_some(played.seats.opponent).field("seats.opponent")?;
    let opener = read_player(plain.starter).field("starter")?;
    let strength = |points| Strength::try_from(u16::try_from(points).ok()?).ok();
    at_most(plain.coached.len() as u64, Series::MAX_COACHED).field("coached")?;
    let mut series = Series {
        board: GameInPlay { played, undone },
        own_name: read_name(&plain.name).field("name")?,
        colours: read_colours(plain.colours)?,
        starter: if plain.in_turn { Starter::InTurn } else { Starter::Always(opener) },
        aids: Aids { truths: plain.shows_truths, threats: plain.shows_threats },
        strength: plain.strength.map_or(Some(Strength::default()), strength).field("strength")?,
        coached: each("coached", plain.coached, read_game)?,
        ..Series::default()
    };
    for (word, rivalry) in plain.opponents {
        let opponent = read_opponent(&word).filter(|&read| read != Controller::Remote);
        let rivalry = read_rivalry(rivalry).field("opponents")?;
        series.change_rivalry(opponent.field("opponents")?, |stored| *stored = rivalry);
    }
    // These two are where format 1 had them, so they are the ones that a program may have changed.
    series.change_rivalry(opponent, |rivalry| {
        (rivalry.tally, rivalry.run) =
            (read_tally(plain.earlier_tally), read_run(plain.earlier_run));
    });
    Ok(series)
}

pub fn write(series: &Series) -> v2::Series {
    let GameInPlay { played, undone } = &series.board;
    let earlier = series.earlier_rivalry(played.seats.opponent);
    let opponents = series.rivalries.iter();
    v2::Series {
        seats: write_seats(&played.seats),
        game: write_game(&played.game),
        assisted: played.assisted,
        starter: series.next_opener().number() as u64,
        shows_truths: series.aids.truths,
        given: played.given as u64,
        undone: undone.iter().map(|column| column.number() as u64).collect(),
        earlier_tally: write_tally(earlier.tally),
        earlier_run: write_run(earlier.run),
        id: played.id.clone().map(|id| id.0),
        revision: played.revision,
        made_up: played.made_up as u64,
        in_turn: series.starter == Starter::InTurn,
        shows_threats: series.aids.threats,
        name: write_name(&series.own_name),
        colours: write_colours(series.colours),
        opponents: opponents.map(|(who, rival)| (who.to_string(), write_rivalry(rival))).collect(),
        strength: Some(u16::from(series.strength).into()),
        coached: series.coached.iter().map(write_game).collect(),
    }
}

/// The columns, if Redo could play them all.
fn read_undone(game: &Game, numbers: &[u64]) -> Option<Vec<Column>> {
    let mut redone = game.clone();
    let column = |&number| Column::from_number(usize::try_from(number).ok()?);
    numbers.iter().rev().try_for_each(|number| redone.play(column(number)?).ok().map(drop))?;
    numbers.iter().map(column).collect()
}

fn read_rivalry(plain: v2::Rivalry) -> Checked<Rivalry> {
    Ok(Rivalry {
        name: read_name(&plain.name).field("name")?,
        tally: read_tally(plain.tally),
        run: read_run(plain.run),
        beaten: plain.beaten,
    })
}

fn write_rivalry(rivalry: &Rivalry) -> v2::Rivalry {
    v2::Rivalry {
        name: write_name(&rivalry.name),
        tally: write_tally(rivalry.tally),
        run: write_run(rivalry.run),
        beaten: rivalry.beaten,
    }
}

fn read_tally(plain: v2::Tally) -> Tally {
    Tally::new(plain.wins, plain.draws)
}

fn write_tally(tally: Tally) -> v2::Tally {
    v2::Tally { wins: Player::BOTH.map(|player| tally.wins(player)), draws: tally.draws() }
}

fn read_run(plain: v2::Run) -> Run {
    match plain {
        v2::Run::None => Run::None,
        v2::Run::Wins(games) => Run::Wins(games),
        v2::Run::Losses(games) => Run::Losses(games),
    }
}

fn write_run(run: Run) -> v2::Run {
    match run {
        Run::None => v2::Run::None,
        Run::Wins(games) => v2::Run::Wins(games),
        Run::Losses(games) => v2::Run::Losses(games),
    }
}
