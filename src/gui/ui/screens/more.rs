//! More: the way to everything that is not a move. Each feature adds its own tile.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use crate::{
    gui::{
        art::Icon,
        navigation::Sheet,
        requests::{Export, Import, Share},
        rules::Rules,
        ui::{frame::sheet, lists::MoreTiles, paint::Look, widgets::*},
    },
    session::Review,
    words::{self, say},
};

pub const MORE: Sheet = Sheet("more");

pub(super) fn plugin(app: &mut App) {
    let share = || (icon_tile(Look::Plain, Icon::Share, say!("button-share")), shares_game());
    app.add_observer(entry::<MoreTiles, _>(30, share)).add_systems(OnEnter(MORE), spawn);
}

/// Makes a button share the game that is being played or reviewed.
pub fn shares_game() -> impl Bundle {
    observe(|_: On<Activate>, rules: Res<Rules>, mut shares: MessageWriter<Share>| {
        let in_play = || rules.series().current().position().to_query();
        shares.write(Share::Query(rules.review().map_or_else(in_play, Review::to_query)));
    })
}

fn spawn(mut commands: Commands) {
    let transfer = children![
        (button(Look::Plain, Icon::Export, say!("more-export")), sends(Export)),
        (button(Look::Plain, Icon::Import, say!("more-import")), sends(Import)),
    ];
    let content = children![
        (MoreTiles, TileGrid(5)),
        section(say!("more-transfer"), (button_row(), transfer))
    ];
    commands.spawn(sheet(MORE, words::title(), content));
}
