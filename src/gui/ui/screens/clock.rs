//! The sheet that gives two people at one screen a clock.

use bevy::{
    prelude::*,
    ui_widgets::{ValueChange, observe},
};

use crate::{
    gui::{
        art::Icon,
        navigation::Sheet,
        rules::{Apply, Rules},
        theme::Paint,
        ui::{
            UiStage, frame::sheet, lists::OtherOpponents, paint::Look, typography::Type, widgets::*,
        },
    },
    session::{Controller, PlayCommand, TimeControl},
    words::say,
};

const CLOCK: Sheet = Sheet("clock");

pub const MINUTE_CLOCKS: [TimeControl; 5] = [
    TimeControl::minutes(1, 1),
    TimeControl::minutes(2, 1),
    TimeControl::minutes(3, 2),
    TimeControl::minutes(5, 3),
    TimeControl::minutes(10, 5),
];

pub(super) fn plugin(app: &mut App) {
    let row = || {
        let picture = icon(Icon::Clock, Paint::Highlight, 28.0);
        (
            list_row(Look::Plain, picture, say!("clock-two-players"), String::new(), chevron()),
            opens(CLOCK),
        )
    };
    app.add_observer(entry::<OtherOpponents, _>(55, row))
        .add_systems(OnEnter(CLOCK), spawn)
        .add_systems(Update, mark_choice.run_if(in_state(CLOCK)).in_set(UiStage::Show));
}

/// Clocks to choose from, with a line that says how to read them. Observe `ValueChange` on it.
pub fn clock_choices(
    clocks: impl IntoIterator<Item = Option<TimeControl>>,
    observer: impl Bundle,
) -> impl Bundle {
    let words = |clock| match clock {
        None => say!("clock-none"),
        Some(TimeControl::Days(days)) => say!("clock-days", days = days),
        Some(minutes) => minutes.to_string().replace('+', " + "),
    };
    let choices =
        (segment_grid(clocks.into_iter().map(move |clock| (clock, words(clock)))), observer);
    let how =
        (padded(4.0, column(0.0)), children![prose(Type::Small, Paint::Soft, say!("clock-how"))]);
    (column(2.0), children![choices, how])
}

fn spawn(mut commands: Commands) {
    let choose = |choice: On<ValueChange<Option<TimeControl>>>,
                  mut to_rules: MessageWriter<Apply>| {
        let commands =
            [PlayCommand::SetOpponent(Controller::Person), PlayCommand::SetClock(choice.value)];
        to_rules.write_batch(commands.map(Apply::of));
    };
    let clocks = [None].into_iter().chain(MINUTE_CLOCKS.map(Some));
    let play = (
        button(Look::Accent, Icon::Play, say!("clock-play")),
        does(PlayCommand::SetOpponent(Controller::Person)),
        closes_sheet(),
    );
    let content =
        children![clock_choices(clocks, observe(choose)), (button_row(), children![play])];
    commands.spawn(sheet(CLOCK, say!("clock-title"), content));
}

fn mark_choice(rules: Res<Rules>, mut choices: Choices<Option<TimeControl>>) {
    choices.check(rules.series().time_control());
}
