//! One lesson on the board: its scenes, and then its exercises.

use super::{Drill, DrillState, Goal, Knowledge, Question, activity::OnBoard};
use crate::{
    coach::{
        Marks,
        lessons::{Exercise, Lesson, LessonScene, Task},
    },
    rules::{Column, Game, MoveError},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CourseCommand {
    /// Goes to the next scene, or on from an exercise that is done.
    Next,
    /// Shows the scenes again, and then comes back to this exercise.
    WatchAgain,
}

#[derive(Clone, Debug)]
pub struct Course {
    lesson: Lesson,
    /// The exercise that is on the board, or that follows the scenes.
    place: usize,
    page: Page,
}

#[derive(Clone, Debug)]
pub enum Page {
    Watching { index: usize, scene: LessonScene, board: Game },
    Trying(Exercise, Drill),
}

impl Course {
    /// The lesson's scenes, followed by its exercises from `place` on.
    pub fn new(lesson: Lesson, place: usize) -> Self {
        let place = place.min(lesson.exercises().len() - 1);
        Self { lesson, place, page: Self::page_from(lesson, 0, place) }
    }

    pub fn lesson(&self) -> Lesson {
        self.lesson
    }

    pub fn place(&self) -> usize {
        self.place
    }

    pub fn page(&self) -> &Page {
        &self.page
    }

    pub fn drill(&self) -> Option<&Drill> {
        if let Page::Trying(_, drill) = &self.page { Some(drill) } else { None }
    }

    pub(super) fn drill_mut(&mut self) -> Option<&mut Drill> {
        if let Page::Trying(_, drill) = &mut self.page { Some(drill) } else { None }
    }

    /// Whether the last exercise is done.
    pub fn is_finished(&self) -> bool {
        self.is_exercise_done() && self.place + 1 == self.lesson.exercises().len()
    }

    /// The cells that a scene lights, once its discs have fallen.
    pub fn marks(&self) -> Marks {
        match &self.page {
            Page::Watching { scene, .. } if self.next_shown().is_none() => {
                Marks { cells: scene.lit.clone(), ..Marks::default() }
            }
            _ => Marks::default(),
        }
    }

    pub fn allows(&self, command: CourseCommand) -> bool {
        match command {
            CourseCommand::Next => {
                self.drill().is_none() || (self.is_exercise_done() && !self.is_finished())
            }
            CourseCommand::WatchAgain => true,
        }
    }

    pub fn apply(&mut self, command: CourseCommand) {
        self.page = match (command, &self.page) {
            (CourseCommand::WatchAgain, _) => Self::page_from(self.lesson, 0, self.place),
            (CourseCommand::Next, Page::Watching { index, .. }) => {
                Self::page_from(self.lesson, index + 1, self.place)
            }
            (CourseCommand::Next, Page::Trying(..)) => {
                self.place += 1;
                Self::exercise(self.lesson, self.place)
            }
        };
    }

    /// The scene at `index`, or after the last one the exercise at `place`.
    fn page_from(lesson: Lesson, index: usize, place: usize) -> Page {
        match lesson.scenes().nth(index) {
            Some(scene) => Page::Watching { index, board: scene.start.clone(), scene },
            None => Self::exercise(lesson, place),
        }
    }

    fn exercise(lesson: Lesson, place: usize) -> Page {
        let exercise = lesson.exercises().nth(place).expect("the place is kept within the lesson");
        let goal = match exercise.task {
            Task::Win(_) => Goal::FastestWin,
            _ => Goal::OneOf(exercise.accepted.clone()),
        };
        let drill = Drill::new(exercise.game.clone(), goal);
        Page::Trying(exercise, drill)
    }

    fn is_exercise_done(&self) -> bool {
        self.drill().is_some_and(|drill| matches!(drill.state(), DrillState::Done(_)))
    }

    fn next_shown(&self) -> Option<Column> {
        let Page::Watching { scene, board, .. } = &self.page else { return None };
        scene.moves.get(board.moves().len() - scene.start.moves().len()).copied()
    }
}

impl OnBoard for Course {
    fn game(&self) -> &Game {
        match &self.page {
            Page::Watching { board, .. } => board,
            Page::Trying(_, drill) => drill.board(),
        }
    }

    fn waits_for_a_person(&self, knowledge: &Knowledge) -> bool {
        self.drill().is_some_and(|drill| drill.waits_for_a_person(knowledge))
    }

    fn computer_move(&self, knowledge: &Knowledge) -> Option<Column> {
        self.next_shown().or_else(|| self.drill()?.computer_move(knowledge))
    }

    fn questions(&self) -> Vec<Question> {
        self.drill().map(Drill::questions).unwrap_or_default()
    }

    fn drop_disc(&mut self, column: Column) -> Result<(), MoveError> {
        match &mut self.page {
            Page::Watching { board, .. } => board.play(column).map(drop),
            Page::Trying(_, drill) => drill.drop_disc(column),
        }
    }
}
