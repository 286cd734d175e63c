//! `connect4 measure-coach`: what reviews open on, how accurate each level is, and how long a
//! review takes.

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    io::{self, Write},
    num::NonZeroU64,
    time::{Duration, Instant},
};

use indicatif::ProgressIterator;

use super::{Error, review::voice};
use crate::{
    coach::{self, Coach, DecidingGap, Idea, Label, Verdict},
    engine::{Cancel, Level, Solver},
    rules::Player,
    words::coach as words,
};

#[derive(clap::Args)]
pub struct Arguments {
    /// How many games to play and review
    #[arg(long, default_value = "500")]
    games: NonZeroU64,
    /// The three levels that play each other
    #[arg(long, num_args = 3, default_values = ["easy", "medium", "hard"])]
    levels: Vec<Level>,
    /// Also print every moment: the moves up to it, its label and its reason
    #[arg(long)]
    list: bool,
}

pub fn run(Arguments { games, levels, list }: &Arguments) -> Result<(), Error> {
    let levels = [levels[0], levels[1], levels[2]];
    let mut out = anstream::stdout().lock();
    let mut solver = Solver::new();
    let (mut firsts, mut times) = (Vec::new(), Vec::new());
    let (mut with_gap, mut with_cause) = (0, 0);
    let mut accuracies = BTreeMap::<Level, Vec<f64>>::new();
    for number in (0..games.get()).progress_count(games.get()) {
        let game = coach::sparring_game(&mut solver, levels, number);
        // The review must not gain from what was proved while playing.
        solver.clear();
        let start = Instant::now();
        let verdicts = Coach::new(&mut solver, &Cancel::default()).review(&game)?;
        let moments = coach::moments(&verdicts, None);
        times.push(start.elapsed());

        for (player, level) in Player::BOTH.into_iter().zip(coach::pairing(levels, number)) {
            let accuracy = coach::accuracy(&verdicts, player).map(f64::from);
            accuracies.entry(level).or_default().extend(accuracy);
        }
        if game.winning_lines().next().is_some() {
            firsts.push(moments.first().copied().cloned());
            let has_gap = DecidingGap::of(&game).is_some();
            let idea =
                coach::losing_move(&verdicts).and_then(|losing| losing.reason.as_ref()?.idea());
            with_gap += usize::from(has_gap);
            with_cause += usize::from(has_gap || idea.is_some_and(Idea::shows_a_win));
        }
        for moment in moments.iter().filter(|_| *list) {
            let reason = moment.reason.as_ref().map(|reason| words::reason(reason, voice()));
            let moves = game.prefix(moment.number);
            writeln!(out, "{moves}\t{}\t{}", moment.label(), reason.unwrap_or_default())?;
        }
    }
    write_shares(&mut out, &firsts)?;
    writeln!(
        out,
        "{with_gap} have a deciding gap, and {with_cause} that or a losing move whose reason shows the win"
    )?;
    for (level, all) in accuracies {
        let mean = all.iter().sum::<f64>() / all.len().max(1) as f64;
        writeln!(out, "mean accuracy of {level}: {mean:.0}")?;
    }
    Ok(write_times(&mut out, times)?)
}

/// `firsts` has the loser's first moment in each game that was lost.
fn write_shares(out: &mut impl Write, firsts: &[Option<Verdict>]) -> io::Result<()> {
    let mut counts = BTreeMap::<Option<Label>, usize>::new();
    for first in firsts {
        *counts.entry(first.as_ref().map(Verdict::label)).or_default() += 1;
    }
    let name =
        |label: Option<Label>| label.map_or("no moment".to_owned(), |label| label.to_string());
    let mut rows: Vec<_> = counts.into_iter().map(|(label, count)| (name(label), count)).collect();
    rows.sort_by_key(|&(_, count)| Reverse(count));
    let in_sight = firsts.iter().flatten().filter(|first| first.is_in_sight()).count();
    rows.push(("a win or a loss within six moves, of any kind".to_owned(), in_sight));

    writeln!(out, "first moments of {} lost games", firsts.len())?;
    for (kind, count) in rows {
        let share = 100.0 * count as f64 / firsts.len().max(1) as f64;
        writeln!(out, "{count:6} {share:5.1}%  {kind}")?;
    }
    Ok(())
}

fn write_times(out: &mut impl Write, mut times: Vec<Duration>) -> io::Result<()> {
    times.sort();
    let [median, p95, slowest] =
        [50, 95, 100].map(|percent| times[(times.len() * percent).div_ceil(100) - 1].as_millis());
    writeln!(out, "one review: median {median} ms, 95th percentile {p95} ms, slowest {slowest} ms")
}
