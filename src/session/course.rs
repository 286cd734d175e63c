//! One lesson on the board: its scenes, and then its exercises.

use super::{
    AnswerCache, Drill, DrillState, Goal, Question, Report, Seats, SessionCommand,
    activity::{Activity, Context, Effect},
    progress::{Event, Try},
    winning_cells,
};
use crate::{
    coach::{
        Marks,
        lessons::{Exercise, ExerciseTask, Lesson, LessonScene},
    },
    rules::{Action, Cell, Column, Game, MoveError, Player},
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
    Watching { index: usize, scene: Box<LessonScene>, board: Game },
    Trying(Exercise, Box<Drill>),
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

    fn drill_mut(&mut self) -> Option<&mut Drill> {
        if let Page::Trying(_, drill) = &mut self.page { Some(drill) } else { None }
    }

    /// Whether the last exercise is done.
    pub fn is_finished(&self) -> bool {
        self.is_exercise_done() && self.place + 1 == self.lesson.exercises().len()
    }

    /// Where an arrow shows the right move, in the lessons that need no reading: in the first
    /// exercise, and in any other after a wrong move.
    pub fn arrow(&self) -> Option<Cell> {
        let Page::Trying(exercise, drill) = &self.page else { return None };
        let is_open = !matches!(drill.state(), DrillState::Checking | DrillState::Done(_));
        if !(self.lesson.needs_no_reading() && is_open && (self.place == 0 || drill.has_erred())) {
            return None;
        }
        let asked = drill.asked();
        if asked != exercise.game {
            return winning_cells(&asked, drill.learner()).first().copied();
        }
        let middle = exercise.accepted[exercise.accepted.len() / 2];
        asked.landing_cell(middle).ok()
    }

    /// The scene at `index`, or after the last one the exercise at `place`.
    fn page_from(lesson: Lesson, index: usize, place: usize) -> Page {
        match lesson.scenes().nth(index) {
            Some(scene) => {
                Page::Watching { index, board: scene.start.clone(), scene: scene.into() }
            }
            None => Self::exercise(lesson, place),
        }
    }

    fn exercise(lesson: Lesson, place: usize) -> Page {
        let exercise = lesson.exercises().nth(place).expect("the place is kept within the lesson");
        let goal = match exercise.task {
            ExerciseTask::Win(_) => Goal::FastestWin,
            ExerciseTask::KeepWin | ExerciseTask::HoldDraw => Goal::KeepOutcome,
            _ => Goal::OneOf(exercise.accepted.iter().copied().map(Action::Drop).collect()),
        };
        let drill = Drill::new(exercise.game.clone(), goal);
        Page::Trying(exercise, drill.into())
    }

    fn is_exercise_done(&self) -> bool {
        self.drill().is_some_and(|drill| matches!(drill.state(), DrillState::Done(_)))
    }

    fn next_shown(&self) -> Option<Action> {
        let Page::Watching { scene, board, .. } = &self.page else { return None };
        scene
            .moves
            .get(board.actions().len() - scene.start.actions().len())
            .map(|&column| column.into())
    }
}

impl Activity for Course {
    fn game(&self) -> &Game {
        match &self.page {
            Page::Watching { board, .. } => board,
            Page::Trying(_, drill) => drill.board(),
        }
    }

    fn waits_for_a_person(&self) -> bool {
        self.drill().is_some_and(Drill::waits_for_a_person)
    }

    fn computer_move(&self, answers: &AnswerCache) -> Option<Action> {
        self.next_shown().or_else(|| self.drill()?.computer_move(answers))
    }

    fn questions(&self) -> Vec<Question> {
        self.drill().map(Drill::questions).unwrap_or_default()
    }

    fn make_move(&mut self, action: Action) -> Result<(), MoveError> {
        match &mut self.page {
            Page::Watching { board, .. } => board.play(action).map(drop),
            Page::Trying(_, drill) => drill.make_move(action),
        }
    }

    fn translate(&self, command: SessionCommand) -> SessionCommand {
        match self.drill() {
            Some(drill) => drill.translate(command),
            None => command,
        }
    }

    fn allows(&self, command: &SessionCommand, context: &Context) -> bool {
        match command {
            SessionCommand::Course(CourseCommand::WatchAgain) => true,
            SessionCommand::Course(CourseCommand::Next) => {
                self.drill().is_none() || (self.is_exercise_done() && !self.is_finished())
            }
            _ => self.drill().is_some_and(|drill| drill.allows(command, context)),
        }
    }

    fn apply(&mut self, command: SessionCommand, context: &Context) -> Option<Effect> {
        let SessionCommand::Course(command) = command else {
            return self.drill_mut()?.apply(command, context);
        };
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
        None
    }

    fn update(&mut self, context: &Context) -> Option<Report> {
        let step = self.drill_mut()?.next_try(context)?;
        let is_solved = matches!(step, Try::SolvedCleanly | Try::SolvedAtLast);
        is_solved.then_some(Report::Progressed(Event::Exercised(self.lesson, self.place + 1)))
    }

    /// The column that the lesson's own advice leads to, which need not be the quickest.
    fn expected_column(&self) -> Option<Column> {
        let Page::Trying(exercise, drill) = &self.page else { return None };
        if let Goal::OneOf(_) = drill.goal() {
            return Some(exercise.accepted[exercise.accepted.len() / 2]);
        }
        let since = drill.board().moves().get(exercise.game.moves().len().checked_sub(1)?..)?;
        let (answered, [last]) = since.as_chunks() else { return None };
        let has_followed =
            answered.iter().all(|[theirs, ours]| theirs.cell.column == ours.cell.column);
        let can_win = !winning_cells(drill.board(), drill.learner()).is_empty();
        (self.lesson == Lesson::FollowUp && has_followed && !can_win).then_some(last.cell.column)
    }

    fn addressee(&self, seats: &Seats) -> Option<Player> {
        self.drill().map(Drill::learner).or(seats.lone_person())
    }

    /// A scene lights its cells once its discs have fallen.
    fn marks(&self, answers: &AnswerCache) -> Marks {
        match &self.page {
            Page::Watching { .. } if self.next_shown().is_some() => Marks::default(),
            Page::Watching { scene, .. } => Marks { cells: scene.lit.clone(), line: Vec::new() },
            Page::Trying(..) if let Some(cell) = self.arrow() => {
                Marks { cells: vec![cell], line: Vec::new() }
            }
            Page::Trying(_, drill) => drill.marks(answers),
        }
    }

    fn can_be_won(&self) -> bool {
        self.drill().is_some()
    }

    fn drill(&self) -> Option<&Drill> {
        self.drill()
    }
}
