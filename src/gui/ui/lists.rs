//! The lists that any feature can add a button to, with an [`entry`](super::widgets::entry).

use bevy::prelude::*;

/// The row of tiles under an empty board.
#[derive(Component)]
pub struct StartTiles;

/// The wide buttons that go with those tiles.
#[derive(Component)]
pub struct StartBanners;

/// One-line news beside a game that is under way.
#[derive(Component)]
pub struct PlayBanners;

/// The grid of tiles in More.
#[derive(Component)]
pub struct MoreTiles;

/// The rows under the levels, in the sheet that picks the opponent.
#[derive(Component)]
pub struct OtherOpponents;

#[derive(Component)]
pub struct SettingsSections;

/// What Help says about the coach.
#[derive(Component)]
pub struct HelpTopics;
