//! The game itself: the players' cards, the messages, and under them what suits the moment.

mod cards;
mod ending;
mod start;

use bevy::prelude::*;

use super::{more::MORE, moves::nearby_moves};
use crate::{
    gui::{
        art::Icon,
        layout::{GAP, Layout, Space},
        navigation::{Navigate, Screen},
        rules::Rules,
        tween::Shown,
        ui::{
            clocks::clocks,
            frame::screen,
            lists::PlayBanners,
            messages::{hint_card, messages},
            portrait::portrait,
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
    let body = children![
        clocks(),
        portrait(),
        messages(),
        spacer(),
        (Foot, column(GAP), children![(PlayBanners, column(0.0)), hint_card(), nearby_moves()])
    ];
    let tools = children![
        (tool(Icon::Undo, say!("button-undo")), does(PlayCommand::Undo)),
        (tool(Icon::Redo, say!("button-redo")), does(PlayCommand::Redo)),
        (tool(Icon::Hint, say!("button-hint")), does(SessionCommand::Hint)),
        (tool(Icon::Reset, say!("button-reset")), does(PlayCommand::Reset)),
        (tool(Icon::More, say!("more-title")), opens(MORE)),
    ];
    commands.spawn(screen(Screen::PLAY, cards::both(), body, tools));
}

fn follow_game(
    rules: Res<Rules>,
    shown: Res<Shown>,
    layout: Res<Layout>,
    mut next: ResMut<NextState<Phase>>,
) {
    let mut movers = (0..rules.game().actions().len()).map(|index| rules.game().mover(index));
    let is_fresh = movers.all(|player| rules.seats().controller(player).is_computer());
    // On a small phone, the clocks take the room of the other ways to play.
    let has_room = rules.local_clock().is_none() || layout.space() == Space::Ample;
    next.as_mut().set_if_neq(if rules.outcome_at(&shown).is_some() && rules.outcome().is_some() {
        Phase::Ended
    } else if is_fresh && has_room && rules.hint_stage() == HintStage::Unasked {
        Phase::Start
    } else {
        Phase::Playing
    });
}
