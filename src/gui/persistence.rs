//! Connects the game to the store: loads at the start, saves after every change, and catches up
//! with other windows.

use crate::{gui::requests::SaveFile, words};
use bevy::{prelude::*, window::WindowFocused};

use super::{
    GameSystems,
    idle::Waker,
    input::InputSource,
    notices::NoticeBoard,
    online::LoadedChoices,
    platform::{StoreWorker, local_time},
    preferences::Preferences,
    requests::{CatchUp, Export, ReadHistory, ReadPuzzles},
    rules::{Apply, Reported, Rules},
};
use crate::{
    engine::Level,
    session::{
        Controller, Offer, Options, Play, PlayCommand, Report, Seeds, Session, SessionCommand,
        editor::Sketch, progress::Progress,
    },
    store::{History, Job, MemoryStorage, News, OnlineJob, Snapshot, Store},
};

pub(super) fn plugin(app: &mut App) {
    let world = app.world_mut();
    let Launch { mut options, mut store } = world.remove_resource().unwrap_or_default();
    if store.is_new() {
        options.opponent.get_or_insert(Controller::Computer(Level::Beginner));
    }
    let (saved, sketch) = (store.load(), store.load_sketch());

    let mut play =
        Play::new(saved.series.clone(), Seeds { moves: rand::random(), ids: rand::random() });
    options.apply_to(&mut play);
    play.take_reports().iter().filter_map(job_for).for_each(|job| store.work(job));

    world.insert_resource(Rules::new(Session::new(play).with_sketch(sketch)));
    world.get_resource_or_init::<Preferences>().settings = saved.settings;
    world.insert_resource(StoreWorker::new(store, world.resource::<Waker>().clone()));
    app.insert_resource(LastSaved(saved))
        .insert_resource(LastSketch(sketch))
        .init_resource::<Archive>()
        .add_systems(Update, take_news.in_set(InputSource::Store))
        // Last of all, so that nothing asked for in this frame waits for another.
        .add_systems(
            Update,
            (store_reports, save_changes, save_sketch, serve_requests)
                .chain()
                .after(GameSystems::Ui),
        );
}

/// What the game starts from. Insert it before the plugin, which takes it.
#[derive(Resource)]
pub struct Launch {
    pub options: Options,
    pub store: Store,
}

impl Default for Launch {
    fn default() -> Self {
        Self { options: default(), store: Store::new(MemoryStorage::default()) }
    }
}

/// The parts of the store that are read only when a screen asks for them.
#[derive(Resource, Default)]
pub struct Archive {
    pub history: Option<History>,
    pub puzzles: Progress,
}

#[derive(Resource)]
struct LastSaved(Snapshot);

#[derive(Resource, PartialEq)]
struct LastSketch(Sketch);

fn job_for(report: &Report) -> Option<Job> {
    match report.clone() {
        Report::Played(played) => Some(Job::Record(played)),
        Report::SaveOnline(id, game) => Some(Job::Online(OnlineJob::Save(id, game))),
        _ => None,
    }
}

fn store_reports(
    mut reports: MessageReader<Reported>,
    mut archive: ResMut<Archive>,
    mut store: ResMut<StoreWorker>,
) {
    for Reported(report) in reports.read() {
        if let Report::Progressed(event) = report {
            archive.puzzles.note(event.clone(), local_time(jiff::Timestamp::now()));
            store.send(Job::MergePuzzles(archive.puzzles.clone()));
        }
        job_for(report).into_iter().for_each(|job| store.send(job));
    }
}

/// A save also finds what other windows have done, so a fresh look at this one asks for a save too.
fn save_changes(
    rules: Res<Rules>,
    preferences: Res<Preferences>,
    mut focus: MessageReader<WindowFocused>,
    mut looks: MessageReader<CatchUp>,
    mut last: ResMut<LastSaved>,
    mut store: ResMut<StoreWorker>,
) {
    let is_looked_at =
        focus.read().filter(|change| change.focused).count() + looks.read().count() > 0;
    if is_looked_at || last.0.series != *rules.series() || last.0.settings != preferences.settings {
        last.0 = Snapshot { series: rules.series().clone(), settings: preferences.settings };
        store.send(Job::Save(last.0.clone().into()));
    }
    if is_looked_at {
        store.send(Job::MergePuzzles(default()));
    }
}

fn save_sketch(rules: Res<Rules>, mut last: ResMut<LastSketch>, mut store: ResMut<StoreWorker>) {
    if last.set_if_neq(LastSketch(rules.sketch())) {
        store.send(Job::KeepSketch(last.0));
    }
}

fn serve_requests(
    mut history: MessageReader<ReadHistory>,
    mut puzzles: MessageReader<ReadPuzzles>,
    mut exports: MessageReader<Export>,
    mut store: ResMut<StoreWorker>,
) {
    let jobs = [
        history.read().last().map(|_| Job::ReadHistory),
        puzzles.read().last().map(|_| Job::MergePuzzles(default())),
        exports.read().last().map(|_| Job::Export),
    ];
    jobs.into_iter().flatten().for_each(|job| store.send(job));
}

fn take_news(
    mut store: ResMut<StoreWorker>,
    mut archive: ResMut<Archive>,
    mut notices: ResMut<NoticeBoard>,
    mut preferences: ResMut<Preferences>,
    mut to_rules: MessageWriter<Apply>,
    mut files: MessageWriter<SaveFile>,
    mut choices: MessageWriter<LoadedChoices>,
) {
    for news in store.take_news() {
        match news {
            News::ChangedElsewhere { saved, stored } => {
                preferences.settings.catch_up(saved.settings, stored.settings);
                let (base, theirs) = (saved.series.into(), stored.series.into());
                to_rules.write(Apply::of(PlayCommand::CatchUp { base, theirs }));
            }
            News::Offered(game) => {
                to_rules.write(Apply(SessionCommand::OpenOffer(Offer::Imported(*game))));
            }
            News::History(history) => archive.history = Some(history),
            News::Puzzles(puzzles) => archive.puzzles.merge(puzzles),
            News::Exported(text) => {
                files.write(SaveFile {
                    name: words::export_name(local_time(jiff::Timestamp::now())),
                    text,
                });
            }
            News::Online(command) => drop(to_rules.write(Apply::of(command))),
            News::OnlineChoices(stored) => drop(choices.write(LoadedChoices(stored))),
            News::Notice(notice) => notices.push(notice),
        }
    }
}
