//! In PopOut, an arrow under each disc that the person may pull out.

use bevy::{prelude::*, ui_widgets::Button};

use super::{
    UiStage,
    column_scores::sign,
    frame::{OverBoard, Pinned},
    game_changed,
    paint::Fill,
    readout::{Caption, Role},
    typography::Type,
    widgets::*,
};
use crate::{
    coach::Outlook,
    gui::{
        art::Icon,
        layout::{Layout, column_x},
        rules::Rules,
        theme::Paint,
        tween::Shown,
    },
    rules::{Action, Column},
    session::{Colour, SessionCommand},
    words::{self, coach, say},
};

pub fn plugin(app: &mut App) {
    let row = || {
        let node = Node { position_type: PositionType::Absolute, ..default() };
        (Name::new("Pop buttons"), node, Slot::<Pops>::default())
    };
    // After the columns' numbers, which they cover.
    app.add_observer(entry::<OverBoard, _>(60, row))
        .add_systems(Update, show_pops.run_if(game_changed).in_set(UiStage::Show));
}

#[derive(PartialEq)]
struct Pops {
    /// With what each pop leads to, while the column scores are up.
    columns: Vec<(Column, Option<Outlook>)>,
    colour: Colour,
    /// The buttons' lower and upper edges, in board units.
    edges: [f32; 2],
}

fn show_pops(rules: Res<Rules>, shown: Res<Shown>, layout: Res<Layout>, mut row: Showing<Pops>) {
    let game = rules.game();
    let is_up = rules.person_to_move().is_some() && **shown == *game;
    let columns = game.legal_actions().filter(|_| is_up).filter_map(|action| match action {
        Action::Pop(column) => {
            Some((column, rules.shows_column_scores().then(|| rules.outlook(action)).flatten()))
        }
        _ => None,
    });
    let edge = layout.board().min.y;
    let pops = Pops {
        columns: columns.collect(),
        colour: rules.seats().colour(game.to_move()),
        edges: [layout.foot_height() - 2.0, 2.0].map(|pixels| edge - pixels / layout.cell),
    };
    row.show(pops, |row, pops| {
        for &(column, outlook) in &pops.columns {
            row.spawn(pop_button(column, outlook, pops));
        }
    });
}

/// Like a column's own button, it is for keys and screen readers: pointers go past it to the board.
fn pop_button(column: Column, outlook: Option<Outlook>, pops: &Pops) -> impl Bundle {
    let (x, [low, high], ink) = (column_x(column), pops.edges, Paint::OnWin(pops.colour));
    let pull = say!("variant-pop-column", column = column.number());
    let node = Node {
        flex_direction: FlexDirection::Column,
        border_radius: BorderRadius::all(px(10)),
        ..centred()
    };
    (
        Pinned(Rect::new(x - 0.44, low, x + 0.44, high)),
        (node, Fill(Paint::Win(pops.colour))),
        (Button, focusable(Role::Column), does(SessionCommand::Move(Action::Pop(column)))),
        Caption(words::list([pull, outlook.map(coach::outlook).unwrap_or_default()])),
        children![
            (word(Type::Micro, ink, outlook.map_or(column.to_string(), sign))),
            (icon(Icon::Pull, ink, 20.0), Pickable::IGNORE),
        ],
    )
}
