//! Learning: the page that leads to it all, lessons, openings, puzzles, the daily puzzle and progress.

mod calendar;
mod daily;
mod lesson;
mod match_me;
mod menu;
mod openings;
mod progress;
mod puzzle;
mod read_aloud;
mod themes;

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};
use jiff::{Timestamp, civil::Date};

use crate::{
    gui::{
        GameSystems,
        art::Icon,
        navigation::{GoBack, Navigate, Screen, Sheet},
        persistence::Archive,
        platform::local_time,
        requests::{ReadPuzzles, Share},
        rules::Rules,
        theme::Paint,
        ui::{paint::Look, widgets::*},
    },
    session::{DrillCommand, LearnLink, SessionCommand},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Today(local_date()))
        .add_plugins((
            calendar::plugin,
            daily::plugin,
            lesson::plugin,
            match_me::plugin,
            menu::plugin,
            openings::plugin,
            themes::plugin,
            progress::plugin,
            puzzle::plugin,
            read_aloud::plugin,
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
    let is_practising = [lesson::LESSON, openings::OPENINGS, puzzle::PUZZLE].contains(screen.get());
    let is_below = [progress::PROGRESS, themes::THEMES].contains(sheet.get())
        || (*sheet == Sheet::NONE && is_practising);
    if requests.read().count() == 1 && is_below {
        next.set(menu::LEARN);
    }
}

fn undo_tool() -> impl Bundle {
    (tool(Icon::Undo, say!("button-undo")), does(SessionCommand::Undo))
}

fn hint_tool() -> impl Bundle {
    (tool(Icon::Hint, say!("button-hint")), does(SessionCommand::Hint))
}

fn explore_tool() -> impl Bundle {
    (tool(Icon::Eye, say!("explore-title")), does(DrillCommand::Explore))
}

/// Sends a link to the lesson or the puzzle on the board.
fn share_tool() -> impl Bundle {
    let share = |_: On<Activate>, rules: Res<Rules>, mut shares: MessageWriter<Share>| {
        shares.write_batch(LearnLink::query_for(&rules).map(Share::Query));
    };
    (tool(Icon::Share, say!("button-share")), observe(share))
}

fn close_tool() -> impl Bundle {
    (tool(Icon::Close, say!("button-close")), does(SessionCommand::Leave))
}

/// It must not look like Next, to someone who cannot read either.
fn try_again_button() -> impl Bundle {
    (
        button(Look::Lit(Paint::Danger), Icon::Reset, say!("button-try-again")),
        does(SessionCommand::Undo),
    )
}
