//! The animal that keeps the player company: the opponent in a game, and the chick in a lesson.
//! Its face, its voice and the landscape all follow from this.

use bevy::prelude::*;

use super::{GameSystems, art::Expression, preferences::Preferences, rules::Rules, tween::Shown};
use crate::{
    rules::Game,
    session::{Character, DrillState, Reaction},
    store::Animals,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Companion>().add_systems(Update, follow_game.in_set(GameSystems::Opponent));
}

/// There is none between two people, or with the quiet setting.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Deref)]
pub struct Companion(pub Option<Animal>);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Animal {
    pub character: Character,
    pub expression: Expression,
    /// In a lesson it has none, and says the lesson's words.
    pub reaction: Option<Reaction>,
}

impl Animal {
    fn opponent(rules: &Rules, shown: &Game) -> Option<Self> {
        let character = rules.seats().opponent().character().filter(|_| rules.is_playing())?;
        let reaction = Reaction::to(shown, rules.seats().owner().other());
        let expression = match reaction {
            Reaction::Hello | Reaction::Waiting => Expression::Calm,
            Reaction::Thinking => Expression::Thinking,
            Reaction::Blocks | Reaction::Forks => Expression::Gloating,
            Reaction::IsBlocked | Reaction::LostToFork | Reaction::LostBySlip => {
                Expression::Shocked
            }
            Reaction::MissedWin => Expression::Sad,
            Reaction::Won | Reaction::Lost | Reaction::Drew => Expression::Happy,
        };
        Some(Self { character, expression, reaction: Some(reaction) })
    }

    fn teacher(rules: &Rules, shown: &Game) -> Option<Self> {
        let expression = match rules.course()?.drill().map(|drill| drill.state_as_shown(shown)) {
            Some(DrillState::Done(_) | DrillState::RightSoFar) => Expression::Happy,
            Some(DrillState::Wrong(_)) => Expression::Shocked,
            _ => Expression::Calm,
        };
        Some(Self { character: Character::Chick, expression, reaction: None })
    }
}

fn follow_game(
    rules: Res<Rules>,
    shown: Res<Shown>,
    preferences: Res<Preferences>,
    mut companion: ResMut<Companion>,
) {
    if rules.is_changed() || shown.is_changed() || preferences.is_changed() {
        let animal = Animal::opponent(&rules, &shown).or_else(|| Animal::teacher(&rules, &shown));
        companion.set_if_neq(Companion(
            animal.filter(|_| preferences.settings.animals == Animals::Lively),
        ));
    }
}
