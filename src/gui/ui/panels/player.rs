//! A player's panel: name and colour, who plays seat 2, and who starts.

use bevy::prelude::*;

use super::{content_width, field, section};
use crate::{
    engine::Level,
    gui::{
        layout::GAP,
        overlay::Field,
        ui::{
            View,
            binding::{follow, when},
            buttons::Look,
            readout::{Caption, Role},
            style::Type,
            widgets::*,
        },
    },
    rules::Player,
    session::{Colour, Command, Controller},
    words::{self, capitalised, labels},
};

pub fn content(player: Player) -> impl Bundle {
    let levels = Level::ALL.map(Controller::Computer);
    let seats = [&[Controller::Person], &levels[..3], &levels[3..]]
        .map(|seats| (row(), each(Vec::from(seats).into_iter().map(opponent))));
    let who_starts = |view: &View| {
        if view.rules.series().can_undo() { labels::STARTS_NEXT_GAME } else { labels::WHO_STARTS }
            .to_owned()
    };
    (
        column(GAP + 2.0),
        children![
            field(Field::Name(player), labels::NAME, words::default_name(player)),
            section(
                fixed(labels::COLOUR),
                (
                    Node { column_gap: px(3), ..row() },
                    each(Colour::ALL.map(|colour| swatch(player, colour)))
                )
            ),
            (
                section(fixed(labels::PLAYED_BY), (column(GAP - 2.0), each(seats))),
                when(move |_| player == Player::Two)
            ),
            section(who_starts, (row(), each(Player::BOTH.map(starter)))),
            (
                row(),
                when(|view| view.rules.allows(&Command::ClearTally)),
                children![button(labels::CLEAR_TALLY, Command::ClearTally)]
            ),
        ],
    )
}

fn swatch(player: Player, colour: Colour) -> impl Bundle {
    let is_chosen = move |view: &View| view.rules.series().seats().colour(player) == colour;
    (
        button_node(),
        follow(move |view| if is_chosen(view) { Look::Accent } else { Look::Plain }),
        follow(move |view| Role::Choice { chosen: is_chosen(view) }),
        Caption(capitalised(colour)),
        does(move |_| Some(Command::Recolour(player, colour).into())),
        children![(square(32.0), disc_icon(move |_| colour))],
    )
}

fn opponent(seat: Controller) -> impl Bundle {
    choice(
        fixed(labels::seat(seat)),
        move |view: &View| view.rules.series().seats().opponent == seat,
        move |_| Command::SetOpponent(seat).into(),
    )
}

fn starter(player: Player) -> impl Bundle {
    let name = move |view: &View| {
        Type::Label.fit(
            &words::name(view.rules.series().seats(), player),
            content_width(view) / 2.0 - 2.0 * GAP,
            &view.layout,
        )
    };
    choice(
        name,
        move |view: &View| view.rules.series().starter() == player,
        move |_| Command::SetStarter(player).into(),
    )
}
