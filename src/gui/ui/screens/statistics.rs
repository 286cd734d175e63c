//! Wins, draws and losses against each level, as bars on one scale.

use bevy::prelude::*;

use crate::{
    engine::Level,
    gui::{
        art::{Face, Icon},
        layout::GAP,
        memory::Archive,
        navigation::Sheet,
        requests::ReadHistory,
        theme::Paint,
        ui::{
            UiStage,
            frame::sheet,
            lists::MoreTiles,
            paint::{Fill, Look},
            readout::Role,
            typography::Type,
            widgets::*,
        },
    },
    session::Controller,
    store::LevelRecord,
    words::{self, say, screens},
};

const STATISTICS: Sheet = Sheet("statistics");
/// For wins, draws and losses.
const PAINTS: [Paint; 3] = [Paint::Accent, Paint::Faint, Paint::Bad];

pub(super) fn plugin(app: &mut App) {
    let tile =
        || (icon_tile(Look::Plain, Icon::Statistics, say!("statistics-title")), opens(STATISTICS));
    app.add_observer(entry::<MoreTiles, _>(60, tile))
        .add_systems(OnEnter(STATISTICS), spawn)
        .add_systems(Update, show_records.in_set(UiStage::Show));
}

type Records = [(Level, LevelRecord); Level::ALL.len()];

fn spawn(mut commands: Commands, mut requests: MessageWriter<ReadHistory>) {
    requests.write(ReadHistory);
    let key = |(paint, name)| {
        let patch = Node { border_radius: BorderRadius::MAX, ..square(10.0) };
        (row(5.0), children![(patch, Fill(paint)), word(Type::Small, Paint::Soft, name)])
    };
    let names = [say!("statistics-won"), say!("statistics-drawn"), say!("statistics-lost")];
    let content = children![
        (padded(4.0, row(14.0)), each(PAINTS.into_iter().zip(names).map(key))),
        (column(GAP), Slot::<Records>::default()),
    ];
    commands.spawn(sheet(STATISTICS, say!("statistics-title"), content));
}

fn show_records(archive: Res<Archive>, mut list: Showing<Records>) {
    let against =
        |level| archive.history.as_ref().map(|history| history.against(level)).unwrap_or_default();
    list.show(Level::ALL.map(|level| (level, against(level))), |list, records| {
        let most = records.iter().map(|(_, record)| record.tally.games()).fold(1, u64::max);
        for &(level, record) in records {
            let frame = (rounded(padded(GAP - 2.0, row(10.0))), Fill(Paint::Surface), Role::Text);
            list.spawn(frame).with_children(|row| {
                row.spawn((Face(level.into()), square(44.0)));
                row.spawn(Node { row_gap: px(2), ..rest() })
                    .with_children(|lines| spawn_record(lines, level, record, most));
            });
        }
    });
}

fn spawn_record(lines: &mut ChildSpawnerCommands, level: Level, record: LevelRecord, most: u64) {
    lines.spawn(text(Type::Label, Paint::Ink, words::opponent(Controller::Computer(level))));
    lines.spawn(text(Type::Small, Paint::Soft, screens::results(record.results())));
    if record.tally.games() > 0 {
        let segment = |(games, paint): (u32, Paint)| {
            let width = percent(100.0 * games as f32 / most as f32);
            (
                Node { width, height: px(8), border_radius: BorderRadius::MAX, ..default() },
                Fill(paint),
            )
        };
        let parts = record.results().into_iter().zip(PAINTS).filter(|&(games, _)| games > 0);
        lines.spawn((
            Node { margin: UiRect::vertical(px(2)), ..row(2.0) },
            each(parts.map(segment)),
        ));
        let streaks = screens::streaks(record.run, record.longest_winning_run, record.assisted);
        lines.spawn(text(Type::Tiny, Paint::Soft, streaks));
    }
}
