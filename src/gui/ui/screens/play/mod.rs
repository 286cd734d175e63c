//! The game itself: the players' cards, the messages, and under them what suits the moment.

mod cards;
mod ending;
mod start;

use bevy::prelude::*;

use super::more::MORE;
use crate::{
    gui::{
        art::Icon,
        layout::GAP,
        navigation::{Navigate, Screen},
        rules::Rules,
        tween::Shown,
        ui::{
            frame::screen,
            messages::{hint_card, messages},
            widgets::*,
        },
    },
    session::{HintStage, PlayCommand, SessionCommand},
    words::say,
};

pub(super) fn plugin(app: &mut App) {
    app.add_sub_state::<Phase>()
        .add_plugins((cards::plugin, start::plugin, ending::plugin))
        .add_systems(OnEnter(Screen::PLAY), spawn)
        .add_systems(Update, follow_game.in_set(Navigate));
}

#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(Screen = Screen::PLAY)]
enum Phase {
    /// No person has moved yet.
    Start,
    #[default]
    Playing,
    /// The last disc has landed.
    Ended,
}

/// The foot of the body, by the thumb, which each phase fills in its own way.
#[derive(Component)]
struct Foot;

fn spawn(mut commands: Commands) {
    let body = children![messages(), spacer(), (Foot, column(GAP), children![hint_card()])];
    let tools = children![
        (tool(Icon::Undo, say!("button-undo")), does(PlayCommand::Undo)),
        (tool(Icon::Redo, say!("button-redo")), does(PlayCommand::Redo)),
        (tool(Icon::Hint, say!("button-hint")), does(SessionCommand::Hint)),
        (tool(Icon::Reset, say!("button-reset")), does(PlayCommand::Reset)),
        (tool(Icon::More, say!("more-title")), opens(MORE)),
    ];
    commands.spawn(screen(Screen::PLAY, cards::both(), body, tools));
}

fn follow_game(rules: Res<Rules>, shown: Res<Shown>, mut next: ResMut<NextState<Phase>>) {
    let is_fresh = rules
        .game()
        .moves()
        .iter()
        .all(|played| rules.seats().controller(played.player).is_computer());
    next.as_mut().set_if_neq(if shown.outcome().is_some() && rules.outcome().is_some() {
        Phase::Ended
    } else if is_fresh && rules.hint_stage() == HintStage::Unasked {
        Phase::Start
    } else {
        Phase::Playing
    });
}
