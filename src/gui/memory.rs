//! Connects the game to the store: loads at the start, saves after every change.

use bevy::prelude::*;

use super::{
    GameSystems,
    action::Action,
    idle::Waker,
    input::InputSource,
    overlay::{Overlay, Panel},
    platform::Scribe,
    preferences::Preferences,
    rules::{Play, Reported, Rules},
};
use crate::{
    session::{Command, Options, PuzzleBook, Report, Tabletop},
    store::{History, Job, Keeper, News, Record, Snapshot, Volatile},
    words::storage,
};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let Launch { options, mut keeper } = world.remove_resource().unwrap_or_default();
    let saved = keeper.load();

    let mut series = saved.series.clone();
    series.reseed(rand::random());
    if series.game().outcome().is_some() {
        series.restart();
    }
    options.apply_to(&mut series);
    if let Some(displaced) = saved.series.displaced_by(&series) {
        keeper.work(Job::Record(Record::new(displaced.clone())));
    }

    world.insert_resource(Rules::new(Tabletop::new(series)));
    world.get_resource_or_init::<Preferences>().settings = saved.settings;
    world.insert_resource(Scribe::new(keeper, world.resource::<Waker>().clone()));
    app.insert_resource(LastSaved(saved))
        .init_resource::<Archive>()
        .add_message::<Exported>()
        .add_systems(Update, take_news.in_set(InputSource::Store))
        .add_systems(
            Update,
            (store_reports, save_changes, serve_actions).chain().in_set(GameSystems::Opponent),
        );
}

/// What the game starts from. Insert it before the plugin, which takes it.
#[derive(Resource)]
pub struct Launch {
    pub options: Options,
    pub keeper: Keeper,
}

impl Default for Launch {
    fn default() -> Self {
        Self { options: default(), keeper: Keeper::new(Volatile::default()) }
    }
}

/// The parts of the store that are read only when a panel shows them.
#[derive(Resource, Default)]
pub struct Archive {
    pub history: Option<History>,
    pub puzzles: PuzzleBook,
}

/// The text of an export, for the platform to put in a file.
#[derive(Message)]
pub struct Exported(pub String);

#[derive(Resource)]
struct LastSaved(Snapshot);

fn store_reports(mut reports: MessageReader<Reported>, mut scribe: ResMut<Scribe>) {
    for Reported(report) in reports.read() {
        let mut progress = PuzzleBook::default();
        match report {
            Report::Refused(_) => continue,
            Report::Played(played) => {
                scribe.send(Job::Record(Record::new(played.clone())));
                continue;
            }
            Report::Solved(puzzle) => progress.mark_solved(puzzle),
            Report::Missed(puzzles) => progress.add_missed(puzzles.iter().cloned()),
        }
        scribe.send(Job::MergePuzzles(progress));
    }
}

fn save_changes(
    rules: Res<Rules>,
    preferences: Res<Preferences>,
    mut last: ResMut<LastSaved>,
    mut scribe: ResMut<Scribe>,
) {
    if last.0.series != *rules.series() || last.0.settings != preferences.settings {
        last.0 = Snapshot { series: rules.series().clone(), settings: preferences.settings };
        scribe.send(Job::Save(last.0.clone().into()));
    }
}

fn serve_actions(mut actions: MessageReader<Action>, mut scribe: ResMut<Scribe>) {
    for action in actions.read() {
        match action {
            // Read afresh each time, because another window may have added to them.
            Action::Open(Panel::History { page: 0 } | Panel::Statistics) => {
                scribe.send(Job::ReadHistory)
            }
            Action::Open(Panel::Puzzles) => scribe.send(Job::MergePuzzles(default())),
            Action::Export => scribe.send(Job::Export),
            _ => {}
        }
    }
}

fn take_news(
    mut scribe: ResMut<Scribe>,
    mut archive: ResMut<Archive>,
    mut overlay: ResMut<Overlay>,
    mut preferences: ResMut<Preferences>,
    mut plays: MessageWriter<Play>,
    mut exports: MessageWriter<Exported>,
) {
    for news in scribe.take_news() {
        match news {
            News::History(history) => archive.history = Some(history),
            News::Puzzles(puzzles) => archive.puzzles = puzzles,
            News::Exported(text) => drop(exports.write(Exported(text))),
            News::Imported { new_games, series, settings } => {
                plays.write_batch(series.map(|series| Play(Command::Replace(series))));
                preferences.settings = settings.unwrap_or(preferences.settings);
                overlay.notice = Some(storage::imported(new_games));
            }
            News::ImportRefused(cause) => overlay.notice = Some(storage::import_refused(cause)),
            News::Trouble(trouble) => overlay.notice = Some(trouble.to_string()),
        }
    }
}
