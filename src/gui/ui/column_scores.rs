//! The row above the board that says what each column leads to.

use bevy::prelude::*;

use super::{
    UiStage,
    frame::{OverBoard, Pinned},
    game_changed,
    paint::Fill,
    readout::{Caption, Role},
    typography::{TextMeasurer, Type},
    widgets::*,
};
use crate::{
    coach::{Outlook, Prospect},
    gui::{
        layout::{Layout, column_x},
        rules::Rules,
        theme::Paint,
    },
    rules::Column,
    words::{coach, say},
};

/// Of one column's label, in board units.
const WIDTH: f32 = 0.95;

pub fn plugin(app: &mut App) {
    let row = || {
        let node = Node { position_type: PositionType::Absolute, ..default() };
        (Name::new("Column scores"), node, Slot::<ColumnScores>::default())
    };
    app.add_observer(entry::<OverBoard, _>(10, row))
        .add_systems(Update, show_scores.run_if(game_changed).in_set(UiStage::Show));
}

#[derive(PartialEq)]
struct ColumnScores {
    columns: Vec<ColumnScore>,
    /// In board units.
    height: f32,
    lane: f32,
    /// If one column's words do not fit, as in some languages on a phone, all show their signs.
    has_room: bool,
}

#[derive(PartialEq)]
struct ColumnScore {
    column: Column,
    words: String,
    sign: String,
    /// The ground and the ink.
    paints: [Paint; 2],
}

fn show_scores(
    rules: Res<Rules>,
    layout: Res<Layout>,
    mut measurer: TextMeasurer,
    mut row: Showing<ColumnScores>,
) {
    let is_up = rules.shows_column_scores() && rules.person_to_move().is_some();
    let columns =
        rules.game().legal_columns().filter(|_| is_up).map(|column| score(&rules, column));
    let height = (44.0 / layout.cell).min(layout.lane().height() - 0.14);
    let (columns, space) = (Vec::from_iter(columns), Vec2::new(WIDTH, height) * layout.cell);
    let has_room = columns.iter().all(|score| measurer.holds(Type::Micro, &score.words, space));
    row.show(
        ColumnScores { columns, height, lane: layout.lane().min.y + 0.1, has_room },
        |row, scores| {
            for score in &scores.columns {
                row.spawn(label(score, scores));
            }
        },
    );
}

fn score(rules: &Rules, column: Column) -> ColumnScore {
    let outlook = rules.outlook(column);
    let colour = rules.seats().colour(rules.game().to_move());
    let paints = match outlook {
        Some(Outlook::WinsNow | Outlook::Blocks | Outlook::Later(Prospect::Win(_))) => {
            [Paint::Win(colour), Paint::OnWin(colour)]
        }
        Some(Outlook::Later(Prospect::Draw)) => [Paint::Button, Paint::Ink],
        _ => [Paint::Surface, Paint::Soft],
    };
    let [words, sign] = [coach::outlook, sign].map(|tell| outlook.map_or("…".to_owned(), tell));
    ColumnScore { column, words, sign, paints }
}

pub fn sign(outlook: Outlook) -> String {
    match outlook {
        Outlook::WinsNow => "+1".to_owned(),
        Outlook::Blocks => "!".to_owned(),
        Outlook::LosesNow => "–1".to_owned(),
        Outlook::Later(Prospect::Win(moves)) => format!("+{moves}"),
        Outlook::Later(Prospect::Unknown) => "?".to_owned(),
        Outlook::Later(Prospect::Draw) => "=".to_owned(),
        Outlook::Later(Prospect::Loss(moves)) => format!("–{moves}"),
    }
}

fn label(
    score: &ColumnScore,
    &ColumnScores { height, lane, has_room, .. }: &ColumnScores,
) -> impl Bundle {
    let &ColumnScore { column, ref words, ref sign, paints: [ground, ink] } = score;
    let (x, foot) = (column_x(column), lane);
    let corners = BorderRadius::all(px(9));
    (
        Pinned(Rect::new(x - WIDTH / 2.0, foot, x + WIDTH / 2.0, foot + height)),
        Node {
            border_radius: corners,
            justify_content: JustifyContent::Center,
            ..super::widgets::column(0.0)
        },
        Fill(ground),
        Role::Text,
        Caption(say!("board-column-score", column = column.number(), score = words.as_str())),
        children![squeezed(Type::Micro, ink, if has_room { words } else { sign }.clone())],
    )
}
