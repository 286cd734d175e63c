//! A review and its retries, through the session and in the words that a player gets.

use connect4::internals::{
    coach::{Label, Outlook},
    engine::{Cancel, Solver},
    rules::{Column, Player},
    session::*,
    words::{self, Status},
};

/// Player 1 allows a stack, and then misses the block.
const LOST: &str = "444325333543344755562657";

/// A session with an engine behind it.
struct Table(Session, Solver);

impl Table {
    /// `moves` as the lone person played them, after `given` discs that were set up.
    fn opening(moves: &str, given: usize) -> Self {
        let pasted = PlayedGame::of(moves.parse().unwrap(), Seats::default());
        Self::opening_on(PlayedGame { id: Some(GameId("a".into())), given, ..pasted })
    }

    fn opening_on(played: PlayedGame) -> Self {
        let mut table = Self(Session::default(), Solver::new());
        table.0.apply(SessionCommand::OpenReview(played));
        table
    }

    fn reviewing(moves: &str) -> Self {
        let mut table = Self::opening(moves, 0);
        table.settle();
        table
    }

    /// Answers every question, and lets the computer move, until nothing is left to do.
    fn settle(&mut self) -> &mut Self {
        loop {
            if let Some(question) = self.0.questions().into_iter().next() {
                let answer = question.answer(&mut self.1, &Cancel::default()).unwrap();
                self.0.apply(SessionCommand::EngineAnswered(question, answer));
            } else if self.0.computer_move().is_some() {
                self.0.apply(SessionCommand::LetComputerMove);
            } else {
                return self;
            }
        }
    }

    fn apply(&mut self, command: impl Into<SessionCommand>) -> &mut Self {
        let command = command.into();
        assert!(self.0.allows(&command), "{command:?}");
        self.0.apply(command);
        self.settle()
    }

    fn step(&mut self, step: Step) -> &mut Self {
        self.apply(ReviewCommand::Step(step))
    }

    fn play(&mut self, column: usize) -> &mut Self {
        self.apply(SessionCommand::Drop(Ok(Column::from_number(column).unwrap())))
    }

    fn board(&self) -> String {
        self.0.game().to_string()
    }

    fn status(&self) -> Status {
        Status::of(&self.0, self.0.game())
    }

    fn moments(&self) -> Vec<(usize, Label)> {
        let moments = self.0.story().unwrap().moments;
        moments.iter().map(|moment| (moment.number, moment.label())).collect()
    }
}

#[test]
fn it_opens_on_the_first_moment_and_goes_to_the_others() {
    let mut table = Table::reviewing(LOST);
    assert_eq!(table.board(), LOST[..22]);
    assert_eq!(table.status().headline, "Green had three in row 2.");
    assert!(table.status().spoken.starts_with("Moment 1 of 3. Move 23: Missed block. Green had"));
    assert_eq!(table.apply(ReviewCommand::Moment(2)).board(), LOST[..10]);
    assert_eq!(table.status().headline, "Green could now win the waiting game.");
    assert!(!table.0.allows(&ReviewCommand::Moment(3).into()));
    assert!(table.step(Step::Next).status().spoken.starts_with("Move 12: Best."));
}

#[test]
fn a_missed_block_lights_the_three_and_shows_the_block() {
    let table = Table::reviewing(LOST);
    let [block] = table.0.foreseen()[..] else { panic!() };
    assert_eq!((block.player, block.cell.to_string()), (Player::One, "g2".into()));
    assert_eq!(table.0.marks().cells.len(), 4);
    let row = Column::ALL.map(|column| table.0.outlook(column));
    assert_eq!(row[5..], [Some(Outlook::LosesNow), Some(Outlook::Blocks)]);
}

#[test]
fn show_me_plays_the_line_to_the_four_and_leaves_the_moment_as_it_was() {
    let mut table = Table::reviewing(LOST);
    let before = table.apply(ReviewCommand::Moment(1)).status();
    table.apply(ReviewCommand::ShowMe);
    assert_eq!(table.board(), format!("{}2766", &LOST[..20]));
    assert!(table.0.game().outcome().is_some() && table.0.mood().is_none());
    assert_eq!((table.status().headline, table.status().detail), (before.headline, before.detail));

    table.0.apply(ReviewCommand::ShowMe);
    assert_eq!(table.board(), LOST[..20]);
    assert!(table.0.person_to_move().is_none() && !table.0.shows_column_scores());
    assert_eq!(table.settle().step(Step::Back).board(), LOST[..20]);
    assert_eq!(table.apply(ReviewCommand::ShowMe).step(Step::Next).board(), LOST[..21]);
}

#[test]
fn a_line_of_ones_own_is_judged_and_shown_too() {
    let mut table = Table::reviewing("4455326");
    table.step(Step::To(3)).play(1);
    assert!(table.status().spoken.starts_with("Your line: Allowed open three."));
    assert_eq!(table.apply(ReviewCommand::ShowMe).board(), "4451326");
    assert_eq!(table.step(Step::Back).board(), "4451");
    assert_eq!(table.step(Step::Back).board(), "445");
}

#[test]
fn a_winner_opens_on_their_best_find() {
    let table = Table::reviewing("4455326");
    assert_eq!(table.moments(), [(5, Label::Best)]);
    assert_eq!(table.status().headline, "You made an open three.");
    assert!(!table.0.allows(&ReviewCommand::Retry.into()));
}

#[test]
fn a_game_from_elsewhere_is_the_losers_story_and_nobody_is_you() {
    let pasted = PlayedGame::of("4455326".parse().unwrap(), Seats::default());
    for played in [pasted.clone(), PlayedGame { given: 7, ..pasted }] {
        let mut table = Table::opening_on(played);
        assert_eq!(table.settle().status().headline, "Blue could now make an open three.");
    }
}

#[test]
fn discs_that_were_set_up_are_not_reviewed() {
    let mut table = Table::opening(LOST, 22);
    assert_eq!(
        table.0.questions().iter().filter(|it| matches!(it, Question::Verdict(_))).count(),
        2
    );
    assert_eq!(table.settle().moments(), [(23, Label::MissedBlock)]);
    assert_eq!(table.0.story().unwrap().accuracy(Player::One), Some(0));
    assert!(!table.0.allows(&ReviewCommand::Step(Step::Back).into()));
    assert_eq!(table.step(Step::LAST).step(Step::FIRST).board(), LOST[..22]);
}

#[test]
fn a_game_that_is_over_has_its_moments_counted_before_any_review() {
    let mut table = Table(Session::default(), Solver::new());
    table.apply(PlayCommand::SetOpponent(Controller::Person));
    for column in [2, 7, 3, 1, 4, 3] {
        assert!(table.play(column).0.story().is_none());
    }
    assert_eq!(table.play(5).moments(), [(6, Label::MissedBlock), (4, Label::OffCentre)]);
    assert_eq!(words::review::moment_count(&table.0.story().unwrap()).unwrap(), "2 moments");
}

#[test]
fn a_hint_and_a_review_say_that_the_engine_is_loading() {
    let loading = "The coach is still loading…";
    let mut table = Table::opening(LOST, 0);
    table.0.apply(SessionCommand::SetEngine(EngineState::Loading));
    assert_eq!(table.status().headline, loading);
    table.0.apply(SessionCommand::Leave);
    table.0.apply(SessionCommand::Hint);
    assert_eq!(table.status().hint.unwrap(), loading);
    table.0.apply(SessionCommand::SetEngine(EngineState::Ready));
    assert_eq!(table.status().hint.unwrap(), "Looking for a hint…");
}

#[test]
fn a_retry_asks_for_the_block_and_answers_a_wrong_try_on_the_board() {
    let mut table = Table::reviewing(LOST);
    table.apply(ReviewCommand::ShowMe).apply(ReviewCommand::Retry);
    assert_eq!((table.board().as_str(), table.0.shows_column_scores()), (&LOST[..22], false));
    assert_eq!(
        table.status().spoken,
        "Find the block. You play Blue. Green is about to make four."
    );
    assert_eq!(table.play(1).board(), format!("{}17", &LOST[..22]));
    assert_eq!(table.apply(SessionCommand::Undo).play(7).status().headline, "Blocked!");
    assert_eq!(table.apply(SessionCommand::Leave).board(), LOST[..22]);
    assert!(table.0.person_to_move().is_some());
}

#[test]
fn a_retry_says_when_the_game_was_lost_already() {
    let mut table = Table::reviewing("447456737773433556");
    let task = table.apply(ReviewCommand::Retry).status();
    assert_eq!(task.detail, "You play Blue. The game was lost already, so this is for practice.");
    let done = "Blocked! The game was lost already, though: Green can still win in 2 moves.";
    assert_eq!(table.play(6).status().spoken, done);
}

#[test]
fn a_retry_of_the_computers_move_calls_that_side_you() {
    let mut table = Table::reviewing("4455326");
    assert!(table.step(Step::To(3)).status().detail.starts_with("Column 5 lets you play"));
    let task = table.apply(ReviewCommand::Retry).status();
    assert!(task.spoken.starts_with("Stop the open three. You play Green."), "{task:?}");
    let hint = table.apply(SessionCommand::Hint).status().hint;
    assert_eq!(hint.unwrap(), "Blue has an attack ready. What stops it?");
    // Column 6 is not the best move, but it has the idea.
    assert_eq!(table.play(6).status().headline, "You stopped it!");
}

#[test]
fn a_missed_win_is_played_to_the_end() {
    let mut table = Table::reviewing("442427315");
    let task = table.apply(ReviewCommand::Retry).status();
    assert_eq!(task.headline, "Win in 2 moves");
    assert_eq!(table.play(3).0.drill_state(), Some(DrillState::RightSoFar));
    let wins = |&column: &Column| table.0.outlook(column) == Some(Outlook::WinsNow);
    let four = Column::ALL.into_iter().find(wins).unwrap();
    assert_eq!(table.play(four.number()).status().headline, "You won it!");
}
