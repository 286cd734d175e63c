//! A player's sheet: name and colour, and the score.

use bevy::{
    prelude::*,
    ui_widgets::{RadioGroup, ValueChange, observe},
};

use crate::{
    gui::{
        art::{DiscIcon, Icon},
        navigation::Sheet,
        rules::{Apply, Rules},
        ui::{UiStage, frame::sheet, game_changed, paint::Look, readout::Caption, widgets::*},
    },
    rules::Player,
    session::{Colour, PlayCommand, PlayerName},
    words::{self, say},
};

pub fn sheet_of(player: Player) -> Sheet {
    match player {
        Player::One => Sheet("player 1"),
        Player::Two => Sheet("player 2"),
    }
}

pub(super) fn plugin(app: &mut App) {
    for player in Player::BOTH {
        app.add_systems(OnEnter(sheet_of(player)), move |commands: Commands, rules: Res<Rules>| {
            spawn(commands, &rules, player);
        });
    }
    app.add_systems(Update, mark_colour.run_if(game_changed).in_set(UiStage::Show));
}

#[derive(Component)]
struct Swatches(Player);

fn spawn(mut commands: Commands, rules: &Rules, player: Player) {
    let name = rules.series().seats().chosen_name(player).unwrap_or_default();
    let field = TextField::new(name, PlayerName::MAX_LENGTH, PlayerName::acceptable_part);
    let rename = move |edit: On<ValueChange<String>>, mut to_rules: MessageWriter<Apply>| {
        to_rules.write(Apply::of(PlayCommand::Rename(player, PlayerName::from_typed(&edit.value))));
    };
    let recolour = move |choice: On<ValueChange<Colour>>, mut to_rules: MessageWriter<Apply>| {
        to_rules.write(Apply::of(PlayCommand::Recolour(player, choice.value)));
    };
    let name = (
        text_field(field, say!("player-name"), words::default_name(player)),
        observe(rename),
        closes_sheet(),
    );
    let swatches = (
        Swatches(player),
        RadioGroup,
        even_row(3.0),
        observe(recolour),
        each(Colour::ALL.map(swatch)),
    );
    let content = children![
        section(say!("player-name"), name),
        section(say!("player-colour"), swatches),
        (
            Node { margin: UiRect::top(px(6)), ..button_row() },
            children![
                (
                    button(Look::Plain, Icon::Eraser, say!("player-clear-score")),
                    does(PlayCommand::ClearScore)
                ),
                (button(Look::Accent, Icon::Tick, say!("button-done")), closes_sheet()),
            ],
        ),
    ];
    commands.spawn(sheet(sheet_of(player), words::default_name(player), content));
}

fn swatch(colour: Colour) -> impl Bundle {
    (
        choice(colour, Look::Plain, Node { min_height: px(52), ..centred() }),
        Caption(words::colour(colour)),
        children![(DiscIcon(colour), square(34.0))],
    )
}

fn mark_colour(rules: Res<Rules>, swatches: Single<&Swatches>, mut colours: Choices<Colour>) {
    colours.check(rules.series().seats().colour(swatches.0));
}
