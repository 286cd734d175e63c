//! A game with a friend far away, and the ways to begin one.

mod cards;
mod foot;
mod invitation;
mod join;
mod list;
mod lobby;
mod sheets;

use bevy::{
    prelude::*,
    ui_widgets::{ValueChange, observe},
};

use crate::{
    gui::{
        art::Icon,
        friends::{FarRequest, Friends},
        layout::GAP,
        navigation::{AddScreen, GoBack, Screen},
        rules::{Apply, Rules},
        ui::{UiStage, frame::screen, messages::messages, widgets::*},
    },
    online::{Command, shelf::View},
    rules::Player,
    session::{PlayCommand, PlayerName},
    words::{self, say},
};

const FAR: Screen = Screen("far");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(FAR, |rules| rules.far().is_some())
        .add_plugins((cards::plugin, foot::plugin, sheets::plugin))
        .add_plugins((invitation::plugin, join::plugin, list::plugin, lobby::plugin))
        .add_systems(OnEnter(FAR), spawn)
        .add_systems(Update, switch_buttons.in_set(UiStage::Show));
}

/// Switches a button off unless this holds of the game on the board.
#[derive(Component)]
struct Needs(fn(&View) -> bool);

fn spawn(mut commands: Commands) {
    let body = children![foot::warning(), messages(), foot::remark(), spacer(), foot::choices()];
    let tools = children![
        (tool(Icon::Back, say!("far-leave")), sends(GoBack)),
        (
            tool(Icon::Undo, say!("button-undo")),
            asks(Command::AskTakeBack),
            Needs(|it| it.can_take_back)
        ),
        (tool(Icon::Smile, say!("far-react")), opens(sheets::REACT), Needs(|it| it.can_react)),
        (tool(Icon::Flag, say!("far-resign")), opens(sheets::RESIGN), Needs(|it| it.can_resign)),
        (
            tool(Icon::Share, say!("button-share")),
            sends(FarRequest::SendLink),
            Needs(|it| it.link.is_some())
        ),
    ];
    commands.spawn(screen(FAR, cards::both(), body, tools));
}

fn asks(command: Command) -> impl Bundle {
    sends(FarRequest::Do(command))
}

fn switch_buttons(
    mut commands: Commands,
    friends: Res<Friends>,
    buttons: Query<(Entity, Ref<Needs>)>,
) {
    for (button, needs) in
        buttons.iter().filter(|(_, needs)| needs.is_added() || friends.is_changed())
    {
        set_enabled(commands.entity(button), friends.open.as_ref().is_some_and(needs.0));
    }
}

fn own_name(rules: &Rules) -> String {
    rules.series().seats().chosen_name(Player::One).unwrap_or_default().to_owned()
}

/// It is player 1's name in every game.
fn name_field(name: String) -> impl Bundle {
    let rename = |edit: On<ValueChange<String>>, mut to_rules: MessageWriter<Apply>| {
        to_rules.write(Apply::of(PlayCommand::Rename(
            Player::One,
            PlayerName::from_typed(&edit.value),
        )));
    };
    let field = TextField::new(name, PlayerName::MAX_LENGTH, PlayerName::acceptable_part);
    (text_field(field, say!("far-your-name"), say!("far-your-name")), observe(rename))
}

fn friends_name(view: &View) -> String {
    words::name(&view.far.played.seats, Player::Two)
}

fn stack() -> Node {
    column(GAP)
}
