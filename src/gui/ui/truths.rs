//! The row above the board that says what each column leads to.

use bevy::prelude::*;

use super::{
    UiStage,
    frame::{OverBoard, Pinned},
    game_changed,
    paint::Fill,
    readout::{Caption, Role},
    typography::Type,
    widgets::*,
};
use crate::{
    coach::{Outlook, Prospect},
    gui::{
        layout::{LANE, Layout, column_x},
        rules::Rules,
        theme::Paint,
    },
    rules::Column,
    words::{coach, say},
};

pub fn plugin(app: &mut App) {
    let row = || {
        let node = Node { position_type: PositionType::Absolute, ..default() };
        (Name::new("Truths"), node, Slot::<Truths>::default())
    };
    app.add_observer(entry::<OverBoard, _>(10, row))
        .add_systems(Update, show_truths.run_if(game_changed).in_set(UiStage::Show));
}

#[derive(PartialEq)]
struct Truths {
    columns: Vec<Truth>,
    /// In board units.
    height: f32,
}

#[derive(PartialEq)]
struct Truth {
    column: Column,
    words: String,
    /// The ground and the ink.
    paints: [Paint; 2],
}

fn show_truths(rules: Res<Rules>, layout: Res<Layout>, mut row: Showing<Truths>) {
    let is_up = rules.shows_truths() && rules.person_to_move().is_some();
    let columns =
        rules.game().legal_columns().filter(|_| is_up).map(|column| truth(&rules, column));
    let height = (44.0 / layout.cell).min(LANE.height() - 0.14);
    row.show(Truths { columns: columns.collect(), height }, |row, truths| {
        for truth in &truths.columns {
            row.spawn(label(truth, truths.height));
        }
    });
}

fn truth(rules: &Rules, column: Column) -> Truth {
    let outlook = rules.outlook(column);
    let paints = match outlook {
        Some(Outlook::WinsNow | Outlook::Blocks | Outlook::Later(Prospect::Win(_))) => {
            [Paint::Good, Paint::OnVerdict]
        }
        Some(Outlook::Later(Prospect::Draw)) => [Paint::Button, Paint::Ink],
        _ => [Paint::Surface, Paint::Soft],
    };
    Truth { column, words: outlook.map_or("…".to_owned(), coach::outlook), paints }
}

fn label(&Truth { column, ref words, paints: [ground, ink] }: &Truth, height: f32) -> impl Bundle {
    let (x, foot) = (column_x(column), LANE.min.y + 0.1);
    let corners = BorderRadius::all(px(9));
    (
        Pinned(Rect::new(x - 0.475, foot, x + 0.475, foot + height)),
        Node {
            border_radius: corners,
            justify_content: JustifyContent::Center,
            ..super::widgets::column(0.0)
        },
        Fill(ground),
        Role::Text,
        Caption(say!("board-truth", column = column.number(), truth = words.as_str())),
        children![aligned(Justify::Center, Type::Micro, ink, words.clone())],
    )
}
