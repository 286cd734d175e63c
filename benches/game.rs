//! What the game costs: a frame, a long history, starting up and sitting idle. It needs Xvfb.
//!
//! `cargo bench --profile dev --bench game` measures the build that `cargo run` plays.

#[path = "../tests/support/desktop.rs"]
#[expect(dead_code, reason = "the rest is for the tests")]
mod desktop;
#[path = "../tests/support/headless.rs"]
#[expect(dead_code, reason = "the rest is for the tests")]
mod headless;
#[path = "../tests/support/scratch.rs"]
mod scratch;

use std::{
    fs,
    path::Path,
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::{app::MainScheduleOrder, ecs::schedule::ScheduleLabel, prelude::*};
use connect4::internals::{
    session::{GameId, PlayedGame},
    store::{Document, Files, Record},
};
use desktop::{Desktop, Process, Seen};
use headless::{Headless, headless_plugins, options};

const GAME: &str = "54445465533232261117";

fn main() {
    frames();
    history();
    window();
}

fn timed(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1000.0
}

fn percentile(mut values: Vec<f64>, percent: usize) -> f64 {
    values.sort_by(f64::total_cmp);
    values[(values.len() - 1) * percent / 100]
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct TimedUpdate;

#[derive(Resource, Default)]
struct UpdateTimes(Vec<f64>);

/// Frames in which discs move, beside those of Bevy with no game in it.
fn frames() {
    let mut bare = App::new();
    bare.add_plugins(headless_plugins()).finish();
    let bare_frames: Vec<f64> = (0..1000).map(|_| timed(|| bare.update())).collect();

    let mut game = Headless::new("human", "-");
    let mut order = game.app.world_mut().resource_mut::<MainScheduleOrder>();
    order.insert_after(Update, TimedUpdate);
    order.labels.retain(|label| *label != Update.intern());
    game.app.init_resource::<UpdateTimes>().add_systems(TimedUpdate, |world: &mut World| {
        let milliseconds = timed(|| world.run_schedule(Update));
        world.resource_mut::<UpdateTimes>().0.push(milliseconds);
    });
    let mut whole_frames = Vec::new();
    for key in format!("{GAME}y").repeat(5).chars() {
        game.keys(&key.to_string());
        loop {
            whole_frames.push(timed(|| game.app.update()));
            if game.is_still() {
                break;
            }
        }
    }
    let ours = game.get::<UpdateTimes>().0.clone();
    for (name, times) in [
        ("the game's Update systems", ours),
        ("a whole frame, less drawing", whole_frames),
        ("the same in an empty app", bare_frames),
    ] {
        println!(
            "{name}: median {:.3} ms, 99th percentile {:.3} ms",
            percentile(times.clone(), 50),
            percentile(times, 99)
        );
    }
}

/// Start-up and a move, with 10,000 games in the history beside 10.
fn history() {
    let directories = [10, 10_000].map(|games| {
        let directory = scratch::directory(&format!("history-{games}"));
        fs::create_dir(directory.join("history")).unwrap();
        for number in 0..games {
            let id = Some(GameId(format!("{number:016x}")));
            let record = Record::now(PlayedGame { id, game: GAME.parse().unwrap(), ..default() });
            let path = directory.join(format!("history/{number:016x}.json"));
            fs::write(path, Document { games: vec![record], ..default() }.to_compact_text())
                .unwrap();
        }
        directory
    });
    // In turns, so that both meet the same machine.
    let rounds: Vec<_> =
        (0..15).map(|_| directories.each_ref().map(|directory| start_and_win(directory))).collect();
    for (step, name) in
        ["start-up", "a winning move, until it is on the disk"].into_iter().enumerate()
    {
        let [few, many] = [0, 1]
            .map(|size| percentile(rounds.iter().map(|round| round[size][step]).collect(), 50));
        println!(
            "{name}: {few:.1} ms with 10 games, {many:.1} ms with 10,000: {:.2} times",
            many / few
        );
    }
}

fn start_and_win(directory: &Path) -> [f64; 2] {
    let mut game = None;
    let start_up = timed(|| {
        game = Some(Headless::launch(options("human", "121212"), Files::in_directory(directory)))
    });
    let mut game = game.unwrap();
    let is_saved = |moves| {
        fs::read_to_string(directory.join("save.json")).is_ok_and(|save| save.contains(moves))
    };
    while !is_saved("\"121212\"") {}
    let winning_move = timed(|| {
        game.keys("1").frames(1);
        while !is_saved("\"1212121\"") {}
    });
    [start_up, winning_move]
}

/// The real window.
fn window() {
    let desktop = Desktop::new(scratch::directory("window"));
    let open = || desktop.open(&mut desktop.command(&["--position", "121212"]));
    let starts = (0..5).map(|_| timed(|| drop(open()))).collect();
    println!("from start to first frame: {:.0} ms", percentile(starts, 50));

    let game = open();
    println!("waiting for a move: {:.1}% of a core", idle_percent(&game));
    desktop.click(desktop.point(1, 4.0));
    desktop.wait_for("the winning line", |screen| screen.at(desktop.point(1, 1.5)) == Seen::White);
    println!("on the win screen: {:.1}% of a core", idle_percent(&game));
}

fn idle_percent(game: &Process) -> f64 {
    // User and system time, in hundredths of a second.
    let ticks = || -> f64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", game.0.id())).unwrap();
        stat.split(' ').skip(13).take(2).map(|field| field.parse::<f64>().unwrap()).sum()
    };
    sleep(Duration::from_secs(5));
    let before = ticks();
    sleep(Duration::from_secs(10));
    (ticks() - before) / 10.0
}
