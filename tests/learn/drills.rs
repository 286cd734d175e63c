//! Puzzles on the board, and what they do to a person's progress.

use connect4::internals::{
    coach::{
        Label,
        lessons::Lesson,
        puzzles::{self, PuzzleKind},
    },
    session::{
        Controller, DrillState, PlayCommand, SessionCommand,
        progress::{ChosenPuzzle, PuzzleSource},
    },
    words,
};
use jiff::ToSpan;

use crate::learner::{FIRST_DAY, Learner};

const WINS: PuzzleSource = PuzzleSource::Rated(PuzzleKind::Win);
const DEFENCES: PuzzleSource = PuzzleSource::Rated(PuzzleKind::Defend);

fn with_puzzle(line: &str) -> Learner {
    let mut learner = Learner::new();
    let chosen = ChosenPuzzle { puzzle: line.parse().unwrap(), source: PuzzleSource::Own };
    learner.apply(SessionCommand::OpenPuzzle(chosen));
    learner
}

#[test]
fn a_wrong_try_is_played_out_and_says_what_happened() {
    let answers = [
        ("17171 block 1", "4", "1717141", "Green makes four in column 1."),
        (
            "35363345 defence 1",
            "4",
            "3536334544",
            "That was right under a threat, so Green wins on top.",
        ),
        ("445 defence 2", "1", "4451326", "Green answers in column 3 and wins in 2 moves."),
        (
            "414247 four 1",
            "3",
            "41424734",
            "Green answers in column 4. You can still win, but not as fast.",
        ),
    ];
    for (puzzle, wrong, board, words) in answers {
        let mut learner = with_puzzle(puzzle);
        learner.play(wrong);
        assert_eq!(
            (learner.session.game().to_string(), learner.status().detail),
            (board.into(), words.into())
        );
        learner.apply(SessionCommand::Undo);
        assert_eq!(learner.session.drill_state(), Some(DrillState::FirstTry));
    }
}

#[test]
fn taking_back_goes_one_try_at_a_time() {
    let mut learner = with_puzzle("34444234 chain 3");
    learner.play("327");
    let mut back = || learner.apply(SessionCommand::Undo).session.game().moves().len();
    assert_eq!([back(), back(), back()], [12, 10, 8]);
    assert!(!learner.session.allows(&SessionCommand::Undo));
}

#[test]
fn the_rating_follows_clean_solutions_and_the_puzzles_follow_the_rating() {
    let mut learner = Learner::new();
    for source in [WINS, DEFENCES].repeat(4) {
        let before = learner.progress.rating();
        let difficulty = puzzles::listed(&learner.open(source)).unwrap().difficulty;
        assert!(difficulty.abs_diff(before) < 100, "{difficulty} for {before}");
        assert!(learner.solve().progress.rating() > before);
    }
    assert_eq!(learner.progress.puzzles_solved(), 8);
    let before = learner.progress.rating();
    learner.open(WINS);
    assert!(learner.apply(SessionCommand::Hint).solve().progress.rating() < before);
}

#[test]
fn a_failed_puzzle_comes_back_after_three_days_until_it_is_solved_cleanly() {
    let mut learner = Learner::new();
    let failed = learner.open(DEFENCES);
    let rating = learner.err().apply(SessionCommand::Undo).solve().progress.rating();
    assert!(rating < learner.progress.ratings()[0]);
    learner.now += 2.days();
    assert_ne!(learner.open(DEFENCES), failed);
    learner.now += 1.day();
    assert_eq!(learner.open(DEFENCES), failed);
    assert_eq!(learner.solve().progress.rating(), rating, "only the first attempt is rated");
    learner.now += 30.days();
    assert_ne!(learner.open(DEFENCES), failed);
}

#[test]
fn the_daily_puzzle_has_its_own_result_and_a_streak() {
    let mut learner = Learner::new();
    let puzzle = puzzles::daily(FIRST_DAY).puzzle();
    learner.apply(SessionCommand::OpenPuzzle(ChosenPuzzle { puzzle, source: WINS })).solve();
    assert_eq!(words::learn::daily_result(&learner.progress, FIRST_DAY), None);

    let days: Vec<_> = FIRST_DAY.series(1.day()).take(6).collect();
    for &day in &days[..3] {
        learner.open(PuzzleSource::Daily(day));
        learner.err().apply(SessionCommand::Undo).solve();
    }
    learner.open(PuzzleSource::Daily(days[2]));
    learner.err();
    let streaks: Vec<usize> = days.iter().map(|&day| learner.progress.streak(day)).collect();
    assert_eq!(streaks, [1, 2, 3, 3, 3, 0], "one missed day does not end it");
    assert_eq!(
        words::learn::daily_result(&learner.progress, days[2]).unwrap(),
        "Connect 4 daily puzzle, 1 Mar 2027\n🟥🟩\n3 days in a row"
    );
}

#[test]
fn an_unfinished_game_between_two_people_gives_both_their_puzzles() {
    let mut learner = Learner::new();
    learner.apply(PlayCommand::SetOpponent(Controller::Person));
    // Player 2 leaves column 1 open, and player 1 does not take it.
    learner.play("1717162").apply(PlayCommand::Reset);
    let own = |learner: &Learner| -> Vec<String> {
        learner.progress.own_to_solve(FIRST_DAY).map(|own| own.puzzle.to_string()).collect()
    };
    assert_eq!(own(&learner), ["17171 block 1", "171716 four 1"]);
    let weakness = learner.progress.weakness().unwrap();
    assert_eq!((weakness.label, weakness.lesson), (Label::MissedWin, Lesson::MakeFour));
    assert_eq!(learner.progress.accuracies().len(), 1);
    for _ in 0..2 {
        learner.open(PuzzleSource::Own);
        learner.solve();
    }
    assert_eq!(learner.progress.next_puzzle(PuzzleSource::Own, FIRST_DAY), None);
}

#[test]
fn a_pasted_game_gives_no_puzzles() {
    let mut learner = Learner::new();
    learner.apply(PlayCommand::SetOpponent(Controller::Person));
    learner.apply(SessionCommand::OpenPosition("17171627".parse().unwrap())).play("1");
    assert!(learner.session.game().outcome().is_some());
    assert_eq!(learner.progress, Default::default());
}
