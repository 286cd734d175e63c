//! The standings, which before the start are the list of those who have joined.

use bevy::prelude::*;

use super::{organiser, view};
use crate::{
    gui::{
        layout::GAP,
        rules::Rules,
        theme::Paint,
        ui::{
            UiStage,
            paint::{Fill, Look},
            readout::{Caption, Role},
            typography::Type,
            widgets::*,
        },
    },
    session::online::{Phase, PlayerId},
    words::{self, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        show_table
            .run_if(resource_changed::<Rules>.or_else(any_match_filter::<Added<Slot<Table>>>))
            .in_set(UiStage::Show),
    );
}

pub fn table() -> impl Bundle {
    (
        Name::new("Standings"),
        rounded(padded(6.0, column(0.0))),
        Fill(Paint::Surface),
        Slot::<Table>::default(),
    )
}

#[derive(PartialEq)]
struct Table {
    rows: Vec<Row>,
    /// The organiser presses a row to rename or remove that player.
    is_editable: bool,
}

#[derive(PartialEq)]
struct Row {
    player: PlayerId,
    name: String,
    /// The place and the points, once there has been a round.
    score: Option<(u32, String)>,
    is_me: bool,
}

fn show_table(rules: Res<Rules>, mut slot: Showing<Table>) {
    let Some(view) = view(&rules) else { return };
    let tournament = &view.tournament;
    let rows = tournament.standings().into_iter().map(|standing| Row {
        player: standing.player,
        name: words::tournament::name(tournament, standing.player),
        score: (!tournament.rounds.is_empty())
            .then(|| (standing.place as u32, standing.points.to_string())),
        is_me: view.you.player == Some(standing.player),
    });
    let is_editable = view.you.organiser && tournament.phase != Phase::Over;
    slot.show(Table { rows: rows.collect(), is_editable }, |parent, table| {
        let count =
            prose(Type::Small, Paint::Soft, say!("tournament-players", players = table.rows.len()));
        parent.spawn((padded(4.0, column(0.0)), children![count]));
        for entrant in &table.rows {
            spawn_row(parent.spawn_empty(), entrant, table.is_editable);
        }
    });
}

fn spawn_row(
    mut ground: EntityCommands,
    Row { player, name, score, is_me }: &Row,
    is_editable: bool,
) {
    let node = Node { padding: UiRect::axes(px(8), px(3)), ..row(GAP) };
    if is_editable {
        let look = if *is_me { Look::Lit(Paint::Highlight) } else { Look::Flat };
        ground.insert((pressable(look, node), organiser::edits(*player)));
    } else {
        ground.insert((rounded(node), Role::Text)).insert_if(Fill(Paint::HighlightWash), || *is_me);
    }
    let label = (rest(), children![line(JustifyContent::Start, Type::Label, Paint::Ink, name)]);
    let Some((place, points)) = score else {
        ground.insert(Caption(name.clone())).with_child(label);
        return;
    };
    let ink = if *place <= 3 { Paint::Highlight } else { Paint::Soft };
    let spoken = say!(
        "tournament-standing",
        place = (*place),
        name = name.as_str(),
        points = points.as_str()
    );
    let number =
        (Node { width: px(30), ..centred() }, children![word(Type::Label, ink, place.to_string())]);
    ground.insert((
        Caption(spoken),
        children![number, label, word(Type::Label, Paint::Ink, points.clone())],
    ));
}
