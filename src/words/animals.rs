//! The animals' names, what they say, and their stars.

use super::say;
use crate::session::{
    Character, Reaction,
    scores::{StarGoal, Stars},
};

pub fn name(character: Character) -> String {
    say!("animal-name", animal = <&str>::from(character))
}

pub fn remark(character: Character, reaction: Reaction) -> String {
    let animal: &str = character.into();
    match reaction {
        Reaction::Hello => say!("animal-hello", animal = animal),
        Reaction::Waiting => say!("your-turn"),
        Reaction::Won => say!("animal-won", animal = animal),
        _ => say!("animal-says", animal = animal, event = <&str>::from(reaction)),
    }
}

pub fn stars(stars: Stars) -> String {
    say!("stars-count", stars = stars.count(), most = stars.0.len())
}

pub fn star_goal(goal: StarGoal) -> String {
    say!("stars-goal", goal = <&str>::from(goal))
}
