//! Wins, draws and losses against each opponent, as bars on one scale.

use bevy::prelude::*;

use crate::{
    gui::{
        art::{Face, Icon},
        layout::GAP,
        navigation::Sheet,
        persistence::Archive,
        requests::ReadHistory,
        rules::Rules,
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
    session::{
        Controller,
        scores::{Matchup, Totals},
    },
    words::{say, screens},
};

const STATISTICS: Sheet = Sheet("statistics");
/// For wins, draws and losses.
const PAINTS: [Paint; 3] = [Paint::Accent, Paint::Faint, Paint::Bad];

pub(super) fn plugin(app: &mut App) {
    let tile =
        || (icon_tile(Look::Plain, Icon::Statistics, say!("statistics-title")), opens(STATISTICS));
    app.add_observer(entry::<MoreTiles, _>(60, tile))
        .add_systems(OnEnter(STATISTICS), spawn)
        .add_systems(Update, show_rows.in_set(UiStage::Show));
}

type Rows = Vec<(Option<Matchup>, Totals)>;

fn spawn(mut commands: Commands, mut requests: MessageWriter<ReadHistory>) {
    requests.write(ReadHistory);
    let key = |(paint, name)| {
        let patch = Node { border_radius: BorderRadius::MAX, ..square(10.0) };
        (row(5.0), children![(patch, Fill(paint)), word(Type::Small, Paint::Soft, name)])
    };
    let names = screens::result_names();
    let content = children![
        (padded(4.0, row(14.0)), each(PAINTS.into_iter().zip(names).map(key))),
        (column(GAP), Slot::<Rows>::default()),
    ];
    commands.spawn(sheet(STATISTICS, say!("statistics-title"), content));
}

fn show_rows(
    archive: Res<Archive>,
    rules: Res<Rules>,
    opened: Res<State<Sheet>>,
    mut list: Showing<Rows>,
) {
    if !(archive.is_changed() || opened.is_changed()) {
        return;
    }
    let statistics = archive.history.as_ref().map(|history| history.statistics(rules.series()));
    list.show(statistics.unwrap_or_default().rows(), |list, rows| {
        let most = rows.iter().map(|(_, totals)| totals.tally.games()).fold(1, u64::max);
        for (matchup, totals) in rows {
            let frame = (rounded(padded(GAP - 2.0, row(10.0))), Fill(Paint::Surface), Role::Text);
            list.spawn(frame).with_children(|row| {
                spawn_picture(row, matchup.as_ref().map(|matchup| matchup.opponent));
                row.spawn(Node { row_gap: px(2), ..rest() }).with_children(|lines| {
                    lines.spawn(text(Type::Label, Paint::Ink, screens::matchup(matchup.as_ref())));
                    spawn_totals(lines, *totals, most);
                });
            });
        }
    });
}

fn spawn_picture(row: &mut ChildSpawnerCommands, opponent: Option<Controller>) {
    let symbol = if opponent.is_some() { Icon::People } else { Icon::Board };
    match opponent.and_then(|opponent| opponent.character()) {
        Some(character) => row.spawn((Face(character), square(44.0))),
        None => row.spawn(icon(symbol, Paint::Highlight, 44.0)),
    };
}

fn spawn_totals(lines: &mut ChildSpawnerCommands, totals: Totals, most: u64) {
    let tally = totals.tally;
    lines.spawn(text(Type::Small, Paint::Soft, screens::results(tally)));
    if tally.games() > 0 {
        let segment = |(games, paint): (u32, Paint)| {
            let width = percent(100.0 * games as f32 / most as f32);
            (
                Node { width, height: px(8), border_radius: BorderRadius::MAX, ..default() },
                Fill(paint),
            )
        };
        let parts = [tally.wins, tally.draws, tally.losses].into_iter().zip(PAINTS);
        lines.spawn((
            Node { margin: UiRect::vertical(px(2)), ..row(2.0) },
            each(parts.filter(|&(games, _)| games > 0).map(segment)),
        ));
        lines.spawn(text(Type::Tiny, Paint::Soft, screens::streaks(totals)));
    }
}
