//! The shelves of puzzles, and how far the player has got with each.

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date};

use crate::{
    coach::puzzles::Kind,
    gui::{
        art::Icon,
        layout::GAP,
        memory::Archive,
        navigation::Sheet,
        platform::local_time,
        requests::ReadPuzzles,
        rules::Rules,
        ui::{
            UiStage,
            frame::page,
            lists::{MoreTiles, StartTiles},
            paint::Look,
            widgets::*,
        },
    },
    session::{
        SessionCommand,
        progress::{Shelf, ShelvedPuzzle},
    },
    words::say,
};

pub const PUZZLES: Sheet = Sheet("puzzles");

pub(super) fn plugin(app: &mut App) {
    app.add_observer(entry::<StartTiles, _>(40, || tile(Look::Card)))
        .add_observer(entry::<MoreTiles, _>(40, || tile(Look::Plain)))
        .add_systems(OnEnter(PUZZLES), spawn)
        .add_systems(Update, show_shelves.in_set(UiStage::Show));
}

pub fn shelf_title(shelf: Shelf) -> String {
    match shelf {
        Shelf::Daily(_) => say!("puzzles-daily"),
        Shelf::Own => say!("puzzles-missed"),
        Shelf::Rated(Kind::Win) => say!("puzzles-wins"),
        Shelf::Rated(Kind::Defend) => say!("puzzles-defences"),
    }
}

fn tile(look: Look) -> impl Bundle {
    (icon_tile(look, Icon::Puzzle, say!("puzzles-title")), opens(PUZZLES))
}

fn spawn(mut commands: Commands, mut requests: MessageWriter<ReadPuzzles>) {
    requests.write(ReadPuzzles);
    commands.spawn(page(
        PUZZLES,
        say!("puzzles-title"),
        children![(column(GAP), Slot::<Vec<ShelvedPuzzle>>::default())],
    ));
}

pub fn today() -> Date {
    local_time(Timestamp::now()).date()
}

fn show_shelves(archive: Res<Archive>, rules: Res<Rules>, mut list: Showing<Vec<ShelvedPuzzle>>) {
    let shelves =
        [Shelf::Daily(today()), Shelf::Own, Shelf::Rated(Kind::Win), Shelf::Rated(Kind::Defend)];
    let puzzles =
        shelves.into_iter().filter_map(|shelf| archive.puzzles.next_puzzle(shelf, today()));
    list.show(puzzles.collect(), |list, puzzles| {
        for next in puzzles {
            let board = thumbnail(&next.puzzle.game, rules.series().seats(), 60.0);
            list.spawn((
                list_row(Look::Plain, board, shelf_title(next.shelf), String::new(), chevron()),
                does(SessionCommand::OpenPuzzle(next.clone())),
                closes_sheet(),
            ));
        }
    });
}
