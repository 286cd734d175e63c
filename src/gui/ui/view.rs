//! Everything that the UI may look at, and the questions that several widgets ask of it.

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    gui::{
        action::Action,
        layout::Layout,
        memory::Archive,
        overlay::{Overlay, Replay},
        preferences::Preferences,
        rules::Rules,
        tween::Shown,
    },
    rules::{Game, NotationError},
    session::{Activity, Command, PlayedGame},
    words::Status,
};

#[derive(SystemParam)]
pub struct View<'w> {
    pub rules: Res<'w, Rules>,
    pub shown: Res<'w, Shown>,
    pub layout: Res<'w, Layout>,
    pub overlay: Res<'w, Overlay>,
    pub preferences: Res<'w, Preferences>,
    pub archive: Res<'w, Archive>,
}

impl View<'_> {
    pub fn is_changed(&self) -> bool {
        self.rules.is_changed()
            || self.shown.is_changed()
            || self.layout.is_changed()
            || self.overlay.is_changed()
            || self.preferences.is_changed()
            || self.archive.is_changed()
    }

    pub fn status(&self) -> Status {
        Status::of(&self.rules, &self.shown)
    }

    /// `action`, unless the rules would ignore it now.
    pub fn offer(&self, action: impl Into<Action>) -> Option<Action> {
        Some(action.into()).filter(|action| match action {
            Action::Play(command) => self.rules.allows(command),
            _ => true,
        })
    }

    /// Whether the series' game is over, and its last disc has landed.
    pub fn has_ended(&self) -> bool {
        self.rules.is_playing() && self.shown.outcome().is_some()
    }

    pub fn asks_to_replay(&self) -> bool {
        self.has_ended() && self.overlay.replay == Replay::Offered
    }

    pub fn review_current(&self) -> Option<Action> {
        let current = self.rules.series().current();
        current.game.last_move().map(|_| Command::Review(current.clone()).into())
    }

    pub fn share(&self) -> Option<Action> {
        let game = self.rules.review().map_or(self.rules.game(), |review| &review.played().game);
        Some(Action::Share(game.to_query()))
    }

    /// Another puzzle from the same shelf, if it has another.
    pub fn next_puzzle(&self) -> Option<Action> {
        let Activity::Solving(current, _) = self.rules.activity() else { return None };
        let next = self.archive.puzzles.next(current.shelf, current.index + 1)?;
        (next != *current).then(|| Command::StartPuzzle(next).into())
    }

    /// The position typed into the open panel.
    pub fn draft_position(&self) -> Result<Game, NotationError> {
        self.overlay.draft.parse()
    }

    pub fn review_draft(&self) -> Option<Action> {
        let seats = self.rules.series().seats().clone();
        Some(
            Command::Review(PlayedGame {
                seats,
                game: self.draft_position().ok()?,
                assisted: true,
            })
            .into(),
        )
    }
}
