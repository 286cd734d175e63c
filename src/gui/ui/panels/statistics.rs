//! Wins, draws and losses against each level, as bars on one scale.

use bevy::prelude::*;

use crate::{
    engine::Level,
    gui::{
        layout::GAP,
        theme::Palette,
        ui::{
            View,
            binding::{bind, when},
            readout::Role,
            style::{Ink, Type},
            widgets::*,
        },
    },
    store::LevelRecord,
    words::{capitalised, labels},
};

/// For wins, draws and losses.
fn colour(result: usize) -> impl Fn(&Palette) -> Color {
    move |palette| [palette.accent, palette.disabled_ink, palette.bad][result]
}

pub fn content() -> impl Bundle {
    let key = |(result, name): (usize, &'static str)| {
        let patch = Node { border_radius: BorderRadius::all(px(3)), ..square(12.0) };
        (
            Node { column_gap: px(5), ..centred() },
            children![(patch, fill(colour(result))), line(Type::Small, Ink::Soft, fixed(name))],
        )
    };
    (
        column(GAP + 4.0),
        children![
            (
                Node { column_gap: px(14), ..row() },
                each(labels::RESULTS.into_iter().enumerate().map(key))
            ),
            (column(GAP + 4.0), each(Level::ALL.map(level_row))),
        ],
    )
}

fn record(view: &View, level: Level) -> LevelRecord {
    view.archive.history.as_ref().map(|history| history.against(level)).unwrap_or_default()
}

fn level_row(level: Level) -> impl Bundle {
    let streaks = move |view: &View| {
        let record = record(view, level);
        labels::streaks(record.run, record.longest_winning_run, record.assisted)
    };
    let track = Node { height: px(12), border_radius: BorderRadius::all(px(3)), ..default() };
    (
        column(3.0),
        children![
            (
                Node {
                    justify_content: JustifyContent::SpaceBetween,
                    align_items: AlignItems::End,
                    row_gap: px(0),
                    ..row()
                },
                Role::Text,
                children![
                    line(Type::Label, Ink::Plain, fixed(capitalised(level))),
                    line(Type::Small, Ink::Plain, move |view| labels::results(
                        record(view, level).results()
                    )),
                ],
            ),
            (
                track,
                fill(|palette| palette.button),
                each((0..3).map(move |result| segment(level, result)))
            ),
            (
                prose(Type::Small, Ink::Soft, streaks),
                when(move |view| record(view, level).tally.games() > 0)
            ),
        ],
    )
}

fn segment(level: Level, result: usize) -> impl Bundle {
    (
        Node { border_radius: BorderRadius::all(px(3)), ..default() },
        fill(colour(result)),
        bind(move |view, node: &mut Node| {
            let most = Level::ALL
                .map(|level| record(view, level).tally.games())
                .into_iter()
                .fold(1, u64::max);
            node.width =
                percent(100.0 * record(view, level).results()[result] as f32 / most as f32);
        }),
    )
}
