//! The order of the systems is never left to chance.

use bevy::{
    ecs::schedule::{LogLevel, ScheduleBuildSettings},
    prelude::*,
};
use connect4::internals::gui::{GamePlugin, rules::Rules};

use crate::headless::headless_plugins;

#[test]
fn no_two_of_the_games_systems_race_for_the_same_data() {
    // A fresh schedule leaves out Bevy's own systems, for menus and tile maps that we never use.
    let mut update = Schedule::new(Update);
    update.set_build_settings(ScheduleBuildSettings {
        ambiguity_detection: LogLevel::Error,
        ..default()
    });
    let mut app = App::new();
    app.add_plugins(headless_plugins()).add_schedule(update).add_plugins(GamePlugin);
    app.finish();
    app.update();
    assert!(app.get_schedule(Update).unwrap().systems_len() > 30);
    assert_eq!(app.world().resource::<Rules>().outcome(), None);
}
