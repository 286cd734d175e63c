//! Five weeks of daily puzzles. Any day that has come can be pressed, to play its puzzle.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};
use jiff::{ToSpan, civil::Date};

use super::Today;
use crate::{
    gui::{
        art::Icon,
        layout::{GAP, Layout, TOUCH_TARGET},
        persistence::Archive,
        theme::Paint,
        ui::{
            UiStage,
            paint::{Fill, Look},
            readout::Caption,
            typography::Type,
            widgets::*,
        },
    },
    session::{LearnLink, SessionCommand, progress::Day},
    words::{self, say},
};

const DAYS_SHOWN: i32 = 35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_weeks.in_set(UiStage::Show));
}

/// How many times the reader has turned back.
#[derive(Component, Default)]
struct PagesBack(i32);

#[derive(PartialEq)]
struct Weeks {
    days: Vec<(Date, Day)>,
    today: Date,
    /// How far the days reach beyond the page's edges, where seven fingers need that.
    overhang: f32,
}

pub fn calendar() -> impl Bundle {
    let turn = |symbol, words, pages: i32| {
        let press = move |_: On<Activate>, mut back: Single<&mut PagesBack>| {
            back.0 = (back.0 + pages).max(0);
        };
        (icon_button(Look::Flat, symbol, words), observe(press))
    };
    let heading = children![
        (rest(), children![prose(Type::Heading, Paint::Ink, say!("progress-days"))]),
        turn(Icon::Up, say!("history-older"), 1),
        turn(Icon::Down, say!("history-newer"), -1),
    ];
    (
        column(0.0),
        children![
            (Node { padding: UiRect::left(px(4)), ..row(GAP) }, heading),
            (PagesBack::default(), column(4.0), Slot::<Weeks>::default())
        ],
    )
}

fn show_weeks(
    (archive, today, layout): (Res<Archive>, Res<Today>, Res<Layout>),
    back: Single<&PagesBack>,
    mut slot: Showing<Weeks>,
) {
    let to_sunday = 7 - i32::from(today.weekday().to_monday_one_offset());
    let monday = today.saturating_add((to_sunday + 1 - DAYS_SHOWN * (back.0 + 1)).days());
    let dates = monday.series(1.day()).take(DAYS_SHOWN as usize);
    let weeks = Weeks {
        days: dates.map(|date| (date, archive.puzzles.day(date))).collect(),
        today: **today,
        overhang: (7.0 * TOUCH_TARGET + 28.0 - layout.page().width()).max(0.0) / 2.0,
    };
    slot.show(weeks, |parent, Weeks { days, today, overhang }| {
        let [first, last] = [days[0].0, days[days.len() - 1].0.min(*today)].map(words::date);
        let indented = Node { margin: UiRect::left(px(4)), ..default() };
        parent.spawn((indented, prose(Type::Small, Paint::Soft, format!("{first} – {last}"))));
        let margin = UiRect::horizontal(px(-overhang));
        parent.spawn(Node { margin, column_gap: px(0), row_gap: px(0), ..grid(7) }).with_children(
            |grid| days.iter().for_each(|&(date, day)| spawn_day(grid, date, day, *today)),
        );
    });
}

fn spawn_day(grid: &mut ChildSpawnerCommands, date: Date, day: Day, today: Date) {
    let number = |ink| word(Type::Label, ink, date.day().to_string());
    if date > today {
        grid.spawn((centred(), children![number(Paint::Faint)]));
        return;
    }
    let (ground, ink) =
        if day.solved { (Paint::Success, Paint::Sheet) } else { (Paint::Button, Paint::Ink) };
    let round = Node { border_radius: BorderRadius::MAX, ..square(36.0) };
    let state = day.solved.then(|| words::learn::daily_state(day));
    let look = if date == today { Look::Lit(Paint::Highlight) } else { Look::Flat };
    grid.spawn((
        pressable(look, centred()),
        Caption(words::list([words::date(date)].into_iter().chain(state))),
        (does(SessionCommand::from(LearnLink::Daily(date))), closes_sheet()),
        children![(round, Fill(ground), children![number(ink)])],
    ));
}
