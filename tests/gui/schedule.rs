//! The order of the systems is never left to chance.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings},
    prelude::*,
};
use connect4::{gui::GamePlugin, store::Volatile};

use crate::headless::{Headless, headless_plugins};

#[test]
fn no_two_systems_race_for_the_same_data() {
    let mut game = Headless::launch_with(default(), Volatile::default(), |app| {
        let strict = ScheduleBuildSettings { ambiguity_detection: LogLevel::Error, ..default() };
        app.edit_schedule(Update, |schedule| {
            schedule.set_build_settings(strict.clone());
        });
    });
    assert_eq!(game.keys("4").frames(1).moves(), "4");
}

#[test]
fn the_plugin_needs_nothing_but_bevys_own() {
    let mut app = App::new();
    app.add_plugins((headless_plugins(), GamePlugin));
    app.finish();
    app.update();
    assert_eq!(app.world().resource::<connect4::gui::rules::Rules>().outcome(), None);
}
