//! The solver in a Web Worker. Bevy's task pools share the page's one thread, so a search on them
//! would freeze it.

use bevy::prelude::*;

use super::page;
use crate::session::{Answer, EngineState, Question};

#[derive(Resource, Default)]
pub struct Engine;

impl Engine {
    pub fn state(&self) -> EngineState {
        if page::has_engine() { EngineState::Ready } else { EngineState::Loading }
    }

    /// Drops whatever was asked before.
    pub fn work_on(&mut self, questions: &[Question]) {
        page::think(
            questions.iter().filter_map(|question| serde_json::to_string(question).ok()).collect(),
        );
    }

    pub fn take_answers(&mut self) -> Vec<(Question, Answer)> {
        page::take_answers().iter().filter_map(|answer| serde_json::from_str(answer).ok()).collect()
    }
}
