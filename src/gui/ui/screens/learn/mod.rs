//! Learning: the page that leads to it all, lessons, puzzles, the daily puzzle and progress.

mod daily;
mod lesson;
mod match_me;
mod menu;
mod progress;
mod puzzle;

use bevy::prelude::*;
use jiff::{Timestamp, civil::Date};

use crate::{
    gui::{
        GameSystems,
        art::Icon,
        memory::Archive,
        navigation::{GoBack, Navigate, Screen, Sheet},
        platform::local_time,
        requests::ReadPuzzles,
        ui::{paint::Look, widgets::*},
    },
    session::{DrillCommand, SessionCommand},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Today(local_date()))
        .add_plugins((
            daily::plugin,
            lesson::plugin,
            match_me::plugin,
            menu::plugin,
            progress::plugin,
            puzzle::plugin,
        ))
        .add_systems(Startup, read_progress)
        .add_systems(First, follow_the_calendar)
        .add_systems(Update, return_to_menu.after(GameSystems::Opponent).before(Navigate));
}

/// The local date. A sleeping window wakes every minute, so it sees midnight.
#[derive(Resource, Clone, Copy, Debug, PartialEq, Eq, Deref)]
pub struct Today(pub Date);

fn local_date() -> Date {
    local_time(Timestamp::now()).date()
}

fn follow_the_calendar(mut today: ResMut<Today>, mut seen: Local<Option<Date>>) {
    let date = local_date();
    if seen.replace(date).is_some_and(|seen| seen != date) {
        today.0 = date;
    }
}

fn read_progress(mut requests: MessageWriter<ReadPuzzles>) {
    requests.write(ReadPuzzles);
}

/// A run condition, for what `game_changed` does not cover.
fn progress_changed(archive: Res<Archive>, today: Res<Today>) -> bool {
    archive.is_changed() || today.is_changed()
}

/// Back leads to the Learn page from whatever is reached from there.
fn return_to_menu(
    mut requests: MessageReader<GoBack>,
    screen: Res<State<Screen>>,
    sheet: Res<State<Sheet>>,
    mut next: ResMut<NextState<Sheet>>,
) {
    let is_practising = [lesson::LESSON, puzzle::PUZZLE].contains(screen.get());
    let is_below = *sheet == progress::PROGRESS || (*sheet == Sheet::NONE && is_practising);
    if requests.read().count() == 1 && is_below {
        next.set(menu::LEARN);
    }
}

fn undo_tool() -> impl Bundle {
    (tool(Icon::Undo, say!("button-undo")), does(DrillCommand::TakeBack))
}

fn hint_tool() -> impl Bundle {
    (tool(Icon::Hint, say!("button-hint")), does(SessionCommand::Hint))
}

fn close_tool() -> impl Bundle {
    (tool(Icon::Close, say!("button-close")), does(SessionCommand::Leave))
}

fn try_again_button() -> impl Bundle {
    (button(Look::Accent, Icon::Reset, say!("button-try-again")), does(DrillCommand::TakeBack))
}
