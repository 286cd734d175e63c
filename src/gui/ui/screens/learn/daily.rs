//! The daily puzzle's tile, with its streak and its result to share.

use bevy::prelude::*;
use jiff::civil::Date;

use super::Today;
use crate::{
    coach::puzzles,
    gui::{
        art::Icon,
        layout::{GAP, Layout, Room},
        memory::Archive,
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
        Colour, SessionCommand,
        progress::{Day, Shelf, ShelvedPuzzle},
    },
    words::{self, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(entry::<StartBanners, _>(40, || (row(GAP), Slot::<Option<Tile>>::default())))
        .add_systems(Update, show_tile.in_set(UiStage::Show));
}

#[derive(PartialEq)]
struct Tile {
    date: Date,
    day: Day,
    streak: usize,
    colours: [Colour; 2],
}

/// A small phone has no room for it, and reaches the puzzle through Learn.
fn show_tile(
    archive: Res<Archive>,
    today: Res<Today>,
    rules: Res<Rules>,
    layout: Res<Layout>,
    mut slot: Showing<Option<Tile>>,
) {
    let (progress, seats, date) = (&archive.puzzles, rules.series().seats(), **today);
    let colours = Player::BOTH.map(|player| seats.colour(player));
    let tile = Tile { date, day: progress.day(date), streak: progress.streak(date), colours };
    slot.show((layout.room() == Room::Ample).then_some(tile), |parent, tile| {
        let Some(Tile { day, streak, .. }) = *tile else { return };
        let shelved =
            ShelvedPuzzle { puzzle: puzzles::daily(date).puzzle(), shelf: Shelf::Daily(date) };
        let (title, state) =
            (words::learn::shelf_title(shelved.shelf), words::learn::daily_state(day));
        let spoken =
            words::list([title.clone(), state.clone(), say!("daily-streak", days = streak)]);
        let ink = if streak > 0 { Paint::Highlight } else { Paint::Soft };
        let flame = (
            row(2.0),
            children![icon(Icon::Flame, ink, 20.0), word(Type::Heading, ink, streak.to_string())],
        );
        let picture = thumbnail(&shelved.puzzle.game, seats, 56.0);
        let open = does(SessionCommand::OpenPuzzle(shelved));
        parent.spawn(rest()).with_child((
            list_row(Look::Card, picture, title, state, flame),
            Caption(spoken),
            open,
        ));
        if let Some(result) = words::learn::daily_result(progress, date) {
            parent.spawn((
                icon_button(Look::Card, Icon::Share, say!("daily-share-button")),
                sends(Share::Text(result)),
            ));
        }
    });
}
