//! The Web Worker: the engine, the book and the coach, with no Bevy.

#[cfg(target_family = "wasm")]
mod exports {
    use connect4::{
        engine::{Cancel, Solver},
        session::Question,
    };
    use wasm_bindgen::prelude::*;

    #[wasm_bindgen]
    #[derive(Default)]
    pub struct Thinker(Solver);

    #[wasm_bindgen]
    impl Thinker {
        #[wasm_bindgen(constructor)]
        pub fn new() -> Self {
            Self::default()
        }

        /// Takes a question as JSON, and returns `[question, answer]` as JSON. The page cancels a
        /// search by ending the worker.
        pub fn answer(&mut self, question: &str) -> Result<Option<String>, JsError> {
            let question: Question = serde_json::from_str(question)?;
            let answer = question.answer(&mut self.0, &Cancel::default());
            Ok(answer.map(|answer| serde_json::to_string(&(question, answer))).transpose()?)
        }
    }
}

fn main() {}
