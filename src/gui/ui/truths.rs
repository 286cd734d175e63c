//! The row above the board that says what each column leads to.

use bevy::prelude::*;

use super::{
    UiStage,
    frame::{OverBoard, Pinned},
    game_changed,
    paint::Fill,
    readout::{Caption, Role},
    typography::{Ruler, Type},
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

/// Of one column's label, in board units.
const WIDTH: f32 = 0.95;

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
    /// If one column's words do not fit, as in some languages on a phone, all show their signs.
    has_room: bool,
}

#[derive(PartialEq)]
struct Truth {
    column: Column,
    words: String,
    sign: String,
    /// The ground and the ink.
    paints: [Paint; 2],
}

fn show_truths(rules: Res<Rules>, layout: Res<Layout>, mut ruler: Ruler, mut row: Showing<Truths>) {
    let is_up = rules.shows_truths() && rules.person_to_move().is_some();
    let columns =
        rules.game().legal_columns().filter(|_| is_up).map(|column| truth(&rules, column));
    let height = (44.0 / layout.cell).min(LANE.height() - 0.14);
    let (columns, room) = (Vec::from_iter(columns), Vec2::new(WIDTH, height) * layout.cell);
    let has_room = columns.iter().all(|truth| ruler.holds(Type::Micro, &truth.words, room));
    row.show(Truths { columns, height, has_room }, |row, truths| {
        for truth in &truths.columns {
            row.spawn(label(truth, truths));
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
    let [words, sign] = [coach::outlook, sign].map(|tell| outlook.map_or("…".to_owned(), tell));
    Truth { column, words, sign, paints }
}

fn sign(outlook: Outlook) -> String {
    match outlook {
        Outlook::WinsNow => "+1".to_owned(),
        Outlook::Blocks => "!".to_owned(),
        Outlook::LosesNow => "–1".to_owned(),
        Outlook::Later(Prospect::Win(moves)) => format!("+{moves}"),
        Outlook::Later(Prospect::Draw) => "=".to_owned(),
        Outlook::Later(Prospect::Loss(moves)) => format!("–{moves}"),
    }
}

fn label(truth: &Truth, &Truths { height, has_room, .. }: &Truths) -> impl Bundle {
    let &Truth { column, ref words, ref sign, paints: [ground, ink] } = truth;
    let (x, foot) = (column_x(column), LANE.min.y + 0.1);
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
        Caption(say!("board-truth", column = column.number(), truth = words.as_str())),
        children![squeezed(Type::Micro, ink, if has_room { words } else { sign }.clone())],
    )
}
