//! Seeded nonsense in two windows, at full speed. `MONKEY_EVENTS=1000000` makes it a soak test.

use std::{collections::HashMap, env, fs, path::Path};

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
    ui::InteractionDisabled,
};
use connect4::internals::{
    gui::{
        links::OpenLink,
        notices::NoticeBoard,
        preferences::Preferences,
        rules::Apply,
        ui::{Readout, Role},
    },
    session::{GameId, Notice, PlayCommand, PlayedGame, SessionCommand},
    store::{Files, Job, News, Snapshot, Store},
};
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng, seq::IndexedRandom};

use crate::{
    headless::{Headless, options},
    scratch,
};

const CHECKS: usize = 20;
/// These reach outside the game, or rename the others.
const OFF_LIMITS: [&str; 6] = ["Export", "Import", "Share", "Paste", "Invite", "Language"];

fn fence_in(game: &mut Headless) {
    for element in game.get::<Readout>().to_vec() {
        if OFF_LIMITS.iter().any(|label| element.label.starts_with(label)) {
            game.app.world_mut().entity_mut(element.entity).insert(InteractionDisabled);
        }
    }
}

fn poke(game: &mut Headless, rng: &mut ChaCha12Rng) {
    fence_in(game);
    let window = game.all::<Window>()[0].size();
    let anywhere = window * Vec2::new(rng.random_range(-0.1..1.1), rng.random_range(-0.1..1.1));
    let on_board = game.over_column(rng.random_range(1..=7), rng.random_range(-1.0..7.0));
    let buttons =
        game.get::<Readout>().iter().filter(|it| matches!(it.role, Role::Button | Role::Choice));
    let buttons = Vec::from_iter(buttons.map(|button| button.visible.center()));
    let button = buttons.choose(rng).copied().unwrap_or(anywhere);
    let keys = [
        Key::Enter,
        Key::Space,
        Key::ArrowLeft,
        Key::ArrowRight,
        Key::Escape,
        Key::Backspace,
        Key::Home,
        Key::Tab,
    ];

    match rng.random_range(0..40) {
        0..6 => game.pause().click_at(button),
        6..15 => game.click_at(on_board),
        15 | 16 => game.click_at(anywhere),
        17 => game
            .hover(on_board)
            .mouse(ButtonState::Pressed)
            .frames(1)
            .hover(anywhere)
            .frames(1)
            .mouse(ButtonState::Released),
        18 => game
            .touch(TouchPhase::Started, on_board)
            .frames(1)
            .touch(TouchPhase::Moved, anywhere)
            .touch(TouchPhase::Ended, anywhere),
        19..32 => game.keys(&rng.random_range(0..=9).to_string()),
        32..35 => game.keys(["u", "r", "h", "y", "é"].choose(rng).unwrap()),
        35..39 => game.key(keys.choose(rng).unwrap().clone()),
        // Rarely, because a new scale draws every glyph again.
        _ if rng.random_ratio(3, 4) => game.hover(anywhere),
        _ => game.resize(rng.random_range(1..2000) as f32, rng.random_range(1..1400) as f32),
    };
}

/// The latest state of every game that has been begun, and not taken back to its start.
#[derive(Default)]
struct Ledger(HashMap<GameId, PlayedGame>);

impl Ledger {
    fn note(&mut self, game: &Headless) {
        let played = game.rules().series().current();
        match played.id.clone() {
            Some(id) if played.is_begun() => self.0.insert(id, played.clone()),
            id => id.and_then(|id| self.0.remove(&id)),
        };
    }

    #[track_caller]
    fn check(&mut self, game: &mut Headless) {
        let mut kept = game.history();
        // The computer may have moved while the history was being read.
        self.note(game);
        let board = game.rules().series().current();
        kept.retain(|listed| !(board.game.outcome().is_some() && listed.id == board.id));
        kept.extend(Some(board.clone()).filter(PlayedGame::is_begun));
        for (id, seen) in &self.0 {
            let states = Vec::from_iter(kept.iter().filter(|kept| kept.id.as_ref() == Some(id)));
            assert!(
                matches!(states[..], [state] if state.follows(seen)),
                "{seen:?} is kept as {states:?}"
            );
        }
    }
}

fn export(data: &Path, file: &Path) {
    let mut store = Store::new(Files::in_directory(data));
    store.work(Job::Export);
    let [News::Exported(text)] = &store.take_news()[..] else { panic!("the export failed") };
    fs::write(file, text).unwrap();
}

fn dismiss_notices(game: &mut Headless) {
    *game.app.world_mut().resource_mut::<NoticeBoard>() = default();
}

/// Resident memory in megabytes, where the system tells.
fn megabytes() -> Option<usize> {
    let pages: usize =
        fs::read_to_string("/proc/self/statm").ok()?.split(' ').nth(1)?.parse().ok()?;
    Some(pages / 256)
}

#[test]
fn screen_rules_and_save_agree_and_no_game_is_lost_after_any_input() {
    let events: usize = env::var("MONKEY_EVENTS").map_or(1200, |count| count.parse().unwrap());
    let folder = scratch::directory("monkey");
    let (data, file) = (folder.join("data"), folder.join("export.json"));
    let mut game = Headless::launch(options("human", "-"), Files::in_directory(&data));
    let resting_entities = game.settle().app.world().entities().count_spawned();
    game.history();
    export(&data, &file);
    let mut other = Headless::launch(default(), Files::in_directory(&data));
    let mut rng = ChaCha12Rng::seed_from_u64(6);
    let mut ledger = Ledger::default();

    for check in 1..=CHECKS {
        for _ in 0..events / CHECKS {
            match rng.random_range(0..120) {
                0 => {
                    let link = format!("?pos={}", rng.random_range(1..9999));
                    game.send(OpenLink(link));
                }
                1 => export(&data, &file),
                2 => {
                    dismiss_notices(&mut game);
                    game.drop_file(&file)
                        .until(|game| matches!(game.notice(), Some(Notice::Imported { .. })));
                }
                3 => {
                    let unfinished = Vec::from_iter(
                        game.history().into_iter().filter(PlayedGame::is_unfinished),
                    );
                    if let Some(played) = unfinished.choose(&mut rng) {
                        game.send(Apply::of(PlayCommand::Resume(played.clone().into())));
                    }
                }
                4 => {
                    game.settle().history();
                    std::mem::swap(&mut game, &mut other);
                    game.look_again();
                }
                // Often several events share a frame, as they do on a slow machine.
                _ => (0..rng.random_range(1..4)).for_each(|_| poke(&mut game, &mut rng)),
            }
            ledger.note(game.frames(1));
            ledger.check(&mut game);
        }
        dismiss_notices(&mut game);
        game.key(Key::Escape).frames(1).resize(1280.0, 800.0);
        game.send(Apply(SessionCommand::Leave)).send(Apply(SessionCommand::Leave));
        game.settle().assert_discs_match_grid();

        game.history();
        let series = game.rules().series().clone();
        let expected = Snapshot { series, settings: game.get::<Preferences>().settings };
        assert_eq!(Store::new(Files::in_directory(&data)).load(), expected);
        // At most a disc and two marks for each cell, and the card at the end of a game.
        let entities = game.app.world().entities().count_spawned();
        assert!(
            entities <= resting_entities + 3 * 42 + 100,
            "{entities} entities, from {resting_entities}"
        );
        let (events, games) = (check * events / CHECKS, ledger.0.len());
        println!("{events} events, {games} games: {entities} entities, {:?} MB", megabytes());
    }
    assert!(ledger.0.len() > 5, "only {} games were begun", ledger.0.len());
}
