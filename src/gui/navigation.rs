//! Where the player is: a [`Screen`], and perhaps a [`Sheet`] over it.
//!
//! Both are names rather than enums, so that a feature declares its own in its own file.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    GameSystems,
    rules::{Apply, Rules},
};
use crate::session::SessionCommand;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_sub_state::<Sheet>()
        .init_resource::<Screens>()
        .add_message::<GoBack>()
        .configure_sets(Update, Navigate.after(GameSystems::Opponent).before(GameSystems::Ui))
        .add_systems(
            Update,
            (
                go_back.after(GameSystems::Input).before(GameSystems::Rules),
                follow_rules.in_set(Navigate),
                change_states_now.after(Navigate).before(GameSystems::Ui),
            ),
        );
}

/// What surrounds the board. It follows the rules: see [`AddScreen`].
#[derive(States, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Screen(pub &'static str);

impl Screen {
    pub const PLAY: Self = Self("play");
}

impl Default for Screen {
    fn default() -> Self {
        Self::PLAY
    }
}

/// What lies over the screen, and has the pointer and the keys to itself.
#[derive(SubStates, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[source(Screen = Screen(_))]
pub struct Sheet(pub &'static str);

impl Sheet {
    pub const NONE: Self = Self("none");
    pub const HELP: Self = Self("help");
}

impl Default for Sheet {
    fn default() -> Self {
        Self::NONE
    }
}

/// Systems that choose the next state from the rules. Their choice holds in this very frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Navigate;

/// Esc, a Back button, or the browser's: closes the sheet, or else leaves the screen.
#[derive(Message, Clone, Copy, Debug)]
pub struct GoBack;

#[derive(SystemParam)]
pub struct CurrentPlace<'w> {
    screen: Res<'w, State<Screen>>,
    sheet: Res<'w, State<Sheet>>,
}

impl CurrentPlace<'_> {
    pub fn is_covered(&self) -> bool {
        *self.sheet != Sheet::NONE
    }

    pub fn can_go_back(&self) -> bool {
        self.is_covered() || *self.screen != Screen::PLAY
    }
}

#[derive(Resource, Default)]
struct Screens(Vec<(Screen, fn(&Rules) -> bool)>);

pub trait AddScreen {
    /// Shows `screen` while `is_due`. Of two that are due, the one that was added later wins.
    fn add_screen(&mut self, screen: Screen, is_due: fn(&Rules) -> bool) -> &mut Self;
}

impl AddScreen for App {
    fn add_screen(&mut self, screen: Screen, is_due: fn(&Rules) -> bool) -> &mut Self {
        self.world_mut().resource_mut::<Screens>().0.push((screen, is_due));
        self
    }
}

fn follow_rules(
    rules: Res<Rules>,
    screens: Res<Screens>,
    current: Res<State<Screen>>,
    mut next: ResMut<NextState<Screen>>,
) {
    let due = screens.0.iter().rfind(|(_, is_due)| is_due(&rules));
    let screen = due.map_or(Screen::PLAY, |&(screen, _)| screen);
    if *current != screen {
        next.set(screen);
    }
}

/// Bevy changes states before `Update`, which would leave the screen a frame behind the rules.
fn change_states_now(world: &mut World) {
    world.run_schedule(StateTransition);
}

fn go_back(
    mut requests: MessageReader<GoBack>,
    place: CurrentPlace,
    mut sheet: ResMut<NextState<Sheet>>,
    mut to_rules: MessageWriter<Apply>,
) {
    for (earlier, _) in requests.read().enumerate() {
        if place.is_covered() && earlier == 0 {
            sheet.set(Sheet::NONE);
        } else {
            to_rules.write(Apply(SessionCommand::Leave));
        }
    }
}
