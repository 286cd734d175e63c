//! Many games at once over real sockets, on the loopback address: against a bare WebSocket relay,
//! then `connect4 serve` on SQLite and on PostgreSQL. It reads `/proc`, so it needs Linux.
//!
//! Every game has a clock. `GAMES` (8000) and `RUN_SECONDS` (20) set the size. The servers run with their default limits.

mod load;
#[path = "../../tests/online/support/postgres.rs"]
#[expect(dead_code, reason = "only the tests crash it")]
mod postgres;
mod relay;
mod round;
mod target;

use std::{env, fs, path::Path, time::Duration};

use futures_util::future::join_all;
use load::Table;
use postgres::Postgres;
use target::{Kind, Target, Usage};
use tokio::{runtime, time::Instant};

fn main() {
    if let [_, flag, address] = &Vec::from_iter(env::args())[..]
        && flag == "--relay"
    {
        return relay::run(address);
    }
    let setting = |name, usual: u32| env::var(name).map_or(usual, |n| n.parse().expect("a number"));
    let (games, seconds) = (setting("GAMES", 8000), setting("RUN_SECONDS", 20));
    assert!(seconds <= 160, "a game's 42 moves last only 168 s");
    let runtime = runtime::Builder::new_current_thread().enable_all().build().unwrap();
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("online-bench");

    println!(
        "| server | games | moves a second | median, ms | 99th percentile, ms | worst, ms \
         | latest end on time, ms | a round of 200 starts, ms \
         | CPU, % of a core | memory, MB | all back after a kill, s | peak memory, MB |"
    );
    println!("| --- |{}", " ---: |".repeat(11));
    let postgres = Postgres::start();
    for games in [games, games.div_ceil(10)] {
        let _ = fs::remove_dir_all(&folder);
        let file = folder.join("games.sqlite").display().to_string();
        let row = |name, target, database| {
            runtime.block_on(measure(name, target, database, games, seconds))
        };
        row("bare relay", Target::relay(), None);
        row("SQLite", Target::server(&file), None);
        row("PostgreSQL", Target::server(&postgres.new_database()), Some(&postgres));
    }
    println!("\nAfter a + is PostgreSQL's own share.");
}

async fn measure(
    name: &str,
    mut target: Target,
    postgres: Option<&Postgres>,
    games: u32,
    seconds: u32,
) {
    let (address, kind) = (target.address, target.kind);
    let mut tables = Vec::new();
    for batch in Vec::from_iter(0..games).chunks(200) {
        tables.extend(
            join_all(batch.iter().map(|&game| Table::set_up(address, kind, game, "10+5"))).await,
        );
    }
    // These run out of time while the others are being played.
    let short_games = (0..if kind == Kind::Relay { 0 } else { 100 })
        .map(|game| Table::set_up(address, kind, games + game, "0.05+0"));
    let short_games = join_all(short_games).await;

    let usage =
        |target: &Target| (target.usage(), postgres.map(|it| Usage::of_postgres(&it.folder)));
    let (before, start) = (usage(&target), Instant::now() + Duration::from_millis(200));
    let end = start + Duration::from_secs(seconds.into());
    let first_moves = (0..).map(|game| start + load::PACE * game / games);
    let playing = tables
        .into_iter()
        .zip(first_moves)
        .map(|(table, first)| tokio::spawn(table.play(first, end)));
    let running_out = short_games.into_iter().zip(0..).map(|(table, index)| {
        tokio::spawn(
            table.run_out(start + Duration::from_millis(37) * index, Duration::from_secs(3)),
        )
    });
    let running_out = Vec::from_iter(running_out);
    let played = join_all(Vec::from_iter(playing)).await.into_iter().map(Result::unwrap);
    let (tables, delays): (Vec<_>, Vec<_>) = played.unzip();
    let (elapsed, after) = (start.elapsed().as_secs_f64(), usage(&target));
    let mut delays = delays.concat();
    delays.sort();

    let latest_end = join_all(running_out).await.into_iter().map(Result::unwrap).max();
    let latest_end = latest_end.map_or(String::new(), |late| late.as_millis().to_string());
    let round_starts = round::time_to_start(address, kind).await.as_millis();

    // Everyone comes back in the same instant, with none of a real client's back-off.
    target.kill();
    let saved = Vec::from_iter(tables.into_iter().map(Table::hang_up));
    target.start();
    let restarted = Instant::now();
    let returning = saved.into_iter().map(|game| tokio::spawn(game.come_back(address, kind)));
    let returned = join_all(Vec::from_iter(returning)).await;
    let all_back = restarted.elapsed().as_secs_f64();
    assert!(returned.iter().all(Result::is_ok));
    let peak = after.0.peak_megabytes.max(target.usage().peak_megabytes);
    target.kill();

    let at = |share: f64| delays[((delays.len() - 1) as f64 * share) as usize].as_secs_f64() * 1e3;
    let cpu =
        |before: Usage, after: Usage| (after.cpu_seconds - before.cpu_seconds) / elapsed * 100.0;
    let plus = |share: Option<f64>| share.map_or(String::new(), |share| format!(" + {share:.0}"));
    println!(
        "| {name} | {games} | {:.0} | {:.1} | {:.1} | {:.0} | {latest_end} | {round_starts} | {:.0}{} | {:.0}{} | {all_back:.1} | {peak:.0} |",
        delays.len() as f64 / elapsed,
        at(0.5),
        at(0.99),
        at(1.0),
        cpu(before.0, after.0),
        plus(before.1.zip(after.1).map(|(before, after)| cpu(before, after))),
        after.0.megabytes,
        plus(after.1.map(|usage| usage.megabytes)),
    );
}
