//! The game with one more sheet: a tile in More opens it, and it follows the score.
//! docs/screens.md explains it. Run it with `cargo run --example score`.

use bevy::prelude::*;
use connect4::{
    gui::GamePlugin,
    internals::{
        gui::{art::Icon, navigation::Sheet, rules::Rules, ui::*},
        session::PlayCommand,
    },
    rules::Player,
};

const SCORE: Sheet = Sheet("score");

fn main() -> AppExit {
    App::new().add_plugins((DefaultPlugins, GamePlugin, plugin)).run()
}

fn plugin(app: &mut App) {
    let tile = || (icon_tile(Look::Plain, Icon::Trophy, "Score".into()), opens(SCORE));
    app.add_observer(entry::<MoreTiles, _>(65, tile))
        .add_systems(OnEnter(SCORE), spawn)
        .add_systems(Update, show_wins.run_if(game_changed).in_set(UiStage::Show));
}

#[derive(Component)]
struct Wins;

fn spawn(mut commands: Commands) {
    let clear = button(Look::Plain, Icon::Eraser, "Clear the score".into());
    let content = children![
        (Wins, prose(Type::Body, Paint::Ink, "")),
        (button_row(), children![(clear, does(PlayCommand::ClearScore))]),
    ];
    commands.spawn(sheet(SCORE, "Score".into(), content));
}

fn show_wins(rules: Res<Rules>, mut text: Single<&mut Text, With<Wins>>) {
    let wins = rules.series().score(Player::One).wins;
    text.set_if_neq(Text(format!("Wins so far: {wins}")));
}
