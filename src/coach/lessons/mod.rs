//! The lessons. Each shows its idea moving, and then sets exercises that get harder.
//!
//! The learner is player 1 throughout. `tests/learn` proves every exercise with the solver.

mod demonstrations;
mod exercises;
mod lesson;

pub use demonstrations::LessonScene;
pub use exercises::{Exercise, ExerciseTask};
pub use lesson::{Chapter, Lesson};

use crate::rules::{Column, Game, Player};

fn columns(digits: &str) -> Vec<Column> {
    digits
        .chars()
        .map(|digit| digit.to_string().parse().expect("a test reads every lesson"))
        .collect()
}

fn game(digits: &str, first: Player) -> Game {
    let mut game = Game::new(first);
    for column in columns(digits) {
        game.play(column).expect("a test plays every lesson");
    }
    game
}
