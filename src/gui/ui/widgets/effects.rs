//! What a button does. Put one of these beside it, or observe `Activate` yourself.

use bevy::{
    prelude::*,
    ui::InteractionDisabled,
    ui_widgets::{Activate, observe},
};

use crate::{
    gui::{
        input::keys::Shortcut,
        navigation::Sheet,
        rules::{Apply, Rules},
        ui::UiStage,
    },
    session::SessionCommand,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_command)
        .add_systems(Update, disable_what_would_do_nothing.in_set(UiStage::Settle));
}

/// Sends a command to the rules. The button is switched off while that would do nothing.
#[derive(Component, Clone, Debug, PartialEq)]
pub struct CommandButton(pub SessionCommand);

pub fn does(command: impl Into<SessionCommand>) -> CommandButton {
    CommandButton(command.into())
}

pub fn opens(sheet: Sheet) -> impl Bundle {
    observe(move |_: On<Activate>, mut next: ResMut<NextState<Sheet>>| {
        next.as_mut().set_if_neq(sheet);
    })
}

pub fn closes_sheet() -> impl Bundle {
    opens(Sheet::NONE)
}

pub fn sends<M: Message + Clone>(message: M) -> impl Bundle {
    observe(move |_: On<Activate>, mut messages: MessageWriter<M>| {
        messages.write(message.clone());
    })
}

/// A key that presses this button, while it is on screen.
#[derive(Component, Clone, Copy, Debug)]
pub struct HotKey(pub Shortcut);

pub fn set_enabled(mut button: EntityCommands, is_enabled: bool) {
    if is_enabled {
        button.remove::<InteractionDisabled>();
    } else {
        button.insert_if_new(InteractionDisabled);
    }
}

fn apply_command(
    press: On<Activate>,
    buttons: Query<&CommandButton>,
    mut to_rules: MessageWriter<Apply>,
) {
    if let Ok(CommandButton(command)) = buttons.get(press.entity) {
        to_rules.write(Apply(command.clone()));
    }
}

fn disable_what_would_do_nothing(
    mut commands: Commands,
    rules: Res<Rules>,
    buttons: Query<(Entity, Ref<CommandButton>)>,
) {
    for (entity, does) in buttons.iter().filter(|(_, does)| does.is_changed() || rules.is_changed())
    {
        set_enabled(commands.entity(entity), rules.allows(&does.0));
    }
}
