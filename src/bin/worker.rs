//! The Web Worker: the engine, the book and the coach, with no Bevy.

#[cfg(target_family = "wasm")]
mod exports {
    use connect4::internals::{
        engine::{Cancel, Solver},
        session::Question,
    };
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    #[derive(Default)]
    pub struct WorkerEngine(Solver);

    #[wasm_bindgen]
    impl WorkerEngine {
        #[wasm_bindgen(constructor)]
        pub fn new() -> Self {
            Self::default()
        }

        /// Takes a question as JSON, and returns `[question, answer]` as JSON. There is none for a
        /// game that is over or against the rules. The page cancels a search by ending the worker.
        pub fn answer(&mut self, question: &str) -> Option<String> {
            let question: Question = serde_json::from_str(question).ok()?;
            let answer = question.answer(&mut self.0, &Cancel::default())?;
            serde_json::to_string(&(question, answer)).ok()
        }
    }
}

fn main() {}
