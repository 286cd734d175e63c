//! The solver on a thread of its own.

use std::{
    sync::mpsc::{Receiver, Sender, channel},
    thread,
};

use bevy::{platform::cell::SyncCell, prelude::*};

use crate::{
    engine::{Cancel, Solver},
    gui::idle::Waker,
    session::{Answer, EngineState, Question},
};

#[derive(Resource)]
pub struct Engine {
    questions: Sender<(Question, Cancel)>,
    answers: SyncCell<Receiver<(Question, Answer)>>,
    /// Shared by every question now outstanding.
    cancel: Cancel,
}

impl Engine {
    pub fn state(&self) -> EngineState {
        EngineState::Ready
    }

    /// Drops whatever was asked before. What the solver had proved stays in its table, so a
    /// question that is asked again loses little.
    pub fn work_on(&mut self, questions: &[Question]) {
        std::mem::take(&mut self.cancel).cancel();
        for question in questions {
            // The thread ends only when this resource is dropped.
            let _ = self.questions.send((question.clone(), self.cancel.clone()));
        }
    }

    pub fn take_answers(&mut self) -> Vec<(Question, Answer)> {
        self.answers.get().try_iter().collect()
    }
}

impl FromWorld for Engine {
    fn from_world(world: &mut World) -> Self {
        let waker = world.resource::<Waker>().clone();
        let (questions, inbox) = channel::<(Question, Cancel)>();
        let (outbox, answers) = channel();
        thread::spawn(move || {
            let mut solver = Solver::new();
            for (question, cancel) in inbox.iter().filter(|(_, cancel)| cancel.check().is_ok()) {
                if let Some(answer) = question.answer(&mut solver, &cancel)
                    && outbox.send((question, answer)).is_ok()
                {
                    waker.wake();
                }
            }
        });
        Self { questions, answers: SyncCell::new(answers), cancel: Cancel::default() }
    }
}

impl Drop for Engine {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
