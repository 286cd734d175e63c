//! The daily puzzle's tile, with its streak and its result to share.

use bevy::prelude::*;
use jiff::civil::Date;

use super::Today;
use crate::{
    gui::{
        art::Icon,
        layout::{GAP, Layout, Space},
        persistence::Archive,
        requests::Share,
        rules::Rules,
        theme::Paint,
        ui::{
            UiStage, lists::StartBanners, paint::Look, readout::Caption, typography::Type,
            widgets::*,
        },
    },
    rules::Player,
    session::{
        Colour, LearnLink, Seats, SessionCommand,
        progress::{Day, Progress, PuzzleSource},
    },
    words::{self, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(entry::<StartBanners, _>(40, || (row(GAP), Slot::<Option<Tile>>::default())))
        .add_systems(Update, show_tile.in_set(UiStage::Show));
}

#[derive(PartialEq)]
pub(super) struct Tile {
    date: Date,
    day: Day,
    streak: usize,
    colours: [Colour; 2],
}

impl Tile {
    pub(super) fn new(progress: &Progress, Today(date): Today, seats: &Seats) -> Self {
        let colours = Player::BOTH.map(|player| seats.colour(player));
        Self { date, day: progress.day(date), streak: progress.streak(date), colours }
    }

    /// Fills a row.
    pub(super) fn spawn(
        &self,
        parent: &mut ChildSpawnerCommands,
        look: Look,
        progress: &Progress,
        seats: &Seats,
    ) {
        let Self { date, day, streak, .. } = *self;
        let Some(chosen) = progress.next_puzzle(PuzzleSource::Daily(date), date) else { return };
        let (title, state) =
            (words::learn::source_title(chosen.source), words::learn::daily_state(day));
        let spoken =
            words::list([title.clone(), state.clone(), say!("daily-streak", days = streak)]);
        let ink = if streak > 0 { Paint::Highlight } else { Paint::Soft };
        let flame = (
            row(2.0),
            children![icon(Icon::Flame, ink, 20.0), word(Type::Heading, ink, streak.to_string())],
        );
        let picture = thumbnail(&chosen.puzzle.game, seats, 56.0);
        parent.spawn(rest()).with_child((
            list_row(look, picture, title, state, flame),
            Caption(spoken),
            (does(SessionCommand::OpenPuzzle(chosen)), closes_sheet()),
        ));
        if let Some(result) = words::learn::daily_result(progress, date) {
            parent.spawn((
                icon_button(look, Icon::Share, say!("daily-share-button")),
                sends(share_result(result, date)),
            ));
        }
    }
}

/// The link leads to that day's puzzle.
pub(super) fn share_result(result: String, date: Date) -> Share {
    Share::Result(result, LearnLink::Daily(date).to_query())
}

/// A small phone has no room for it under the board, and has it in Learn alone.
fn show_tile(
    archive: Res<Archive>,
    today: Res<Today>,
    rules: Res<Rules>,
    layout: Res<Layout>,
    mut slot: Showing<Option<Tile>>,
) {
    let (progress, seats) = (&archive.puzzles, rules.series().seats());
    let tile = (layout.space() == Space::Ample).then(|| Tile::new(progress, *today, seats));
    slot.show(tile, |parent, tile| {
        if let Some(tile) = tile {
            tile.spawn(parent, Look::Card, progress, seats);
        }
    });
}
