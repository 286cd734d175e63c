//! Every exercise is proved by the solver, and every scene shows what its words say.

use std::collections::HashSet;

use connect4::internals::{
    coach::{
        self, Prospect,
        lessons::{Chapter, Exercise, ExerciseTask, Lesson},
        puzzles::PuzzleTheme,
    },
    engine::{Cancel, Solver},
    rules::{Cell, Column, Game, Grid, Outcome, Player},
    session::{CourseCommand, DrillState, LONGEST_SHOWN_LOSS, SessionCommand},
    words,
};

use crate::{board::*, learner::Learner};

const YOU: Player = Player::One;

/// Every four cells in a line.
fn fours() -> impl Iterator<Item = Vec<Cell>> {
    let steps = [(1, 0), (0, 1), (1, 1), (1, -1)];
    let from = |start: Cell, (right, up): (isize, isize)| {
        (0..4).map(|step| start.offset(right * step, up * step)).collect::<Option<Vec<Cell>>>()
    };
    Cell::all().flat_map(move |start| steps.map(|step| from(start, step))).flatten()
}

fn ways_through(grid: &Grid, cell: Cell) -> usize {
    let is_open = |four: &Vec<Cell>| four.iter().all(|&cell| grid[cell] != Some(YOU.other()));
    fours().filter(|four| four.contains(&cell) && is_open(four)).count()
}

/// The empty cells that would give `player` four.
fn gaps(grid: &Grid, player: Player) -> HashSet<Cell> {
    let held = |four: &Vec<Cell>| four.iter().filter(|&&cell| grid[cell] == Some(player)).count();
    fours().filter(|four| held(four) == 3).flatten().filter(|&cell| grid[cell].is_none()).collect()
}

/// Whether the last disc is part of a 7 of the learner's, facing either way.
fn ends_a_seven(game: &Game) -> bool {
    let shape = [(0, 0), (1, 0), (2, 0), (1, -1), (0, -2)];
    Cell::all().flat_map(|start| [(start, 1), (start, -1)]).any(|(start, facing)| {
        let cells = shape.map(|(right, up)| start.offset(right * facing, up));
        cells.contains(&game.last_move().map(|last| last.cell))
            && cells.iter().all(|cell| cell.is_some_and(|cell| game.grid()[cell] == Some(YOU)))
    })
}

fn columns_where(game: &Game, test: impl Fn(Column) -> bool) -> Vec<Column> {
    game.legal_columns().filter(|&column| test(column)).collect()
}

fn each_exercise(mut check: impl FnMut(Lesson, &Exercise)) {
    Lesson::ALL.into_iter().for_each(|lesson| lesson.exercises().for_each(|it| check(lesson, &it)));
}

#[test]
fn the_solver_accepts_exactly_the_accepted_columns() {
    let solver = &mut Solver::new();
    each_exercise(|_, Exercise { game, task, accepted }| {
        let scores = scores(solver, game);
        let best = scores.iter().map(|scored| scored.1).max().unwrap();
        let least = match *task {
            ExerciseTask::Win(moves) => {
                assert_eq!(prospect(game, best), Prospect::Win(moves.into()), "{game}");
                best
            }
            ExerciseTask::Block | ExerciseTask::StaySafe | ExerciseTask::StopOpenThree => 0,
            ExerciseTask::MostFours => best.signum().max(0),
            ExerciseTask::KeepWin | ExerciseTask::Open => 1,
            ExerciseTask::HoldDraw => {
                assert_eq!(best, 0, "{game}");
                0
            }
        };
        let right = scores.iter().filter(|scored| scored.1 >= least).map(|scored| scored.0);
        assert_eq!(right.collect::<Vec<_>>(), *accepted, "{game}");
        assert!(game.to_move() == YOU && (1..scores.len()).contains(&accepted.len()), "{game}");
    });
}

#[test]
fn the_advice_of_a_one_move_task_leads_to_the_accepted_columns() {
    each_exercise(|_, exercise @ Exercise { game, task, accepted }| {
        let after = |column| game.after(column).unwrap();
        let ways = |column| ways_through(game.grid(), game.landing_cell(column).unwrap());
        let advised = match task {
            ExerciseTask::Win(_)
            | ExerciseTask::KeepWin
            | ExerciseTask::HoldDraw
            | ExerciseTask::Open => return,
            ExerciseTask::Block => winning_columns(game.grid(), YOU.other()),
            ExerciseTask::StaySafe => columns_where(game, |column| !loses_at_once(game, column)),
            ExerciseTask::StopOpenThree => columns_where(game, |column| {
                let game = after(column);
                game.legal_columns().all(|reply| !has_no_safe_move(&game.after(reply).unwrap()))
            }),
            ExerciseTask::MostFours => {
                for column in game.legal_columns() {
                    assert_eq!(
                        exercise.fours_through(game.landing_cell(column).unwrap()),
                        ways(column)
                    );
                }
                columns_where(game, |column| {
                    Some(ways(column)) == game.legal_columns().map(ways).max()
                })
            }
        };
        assert_eq!(advised, *accepted, "{game}");
    });
}

#[test]
fn each_win_is_won_by_the_idea_of_its_lesson() {
    let solver = &mut Solver::new();
    each_exercise(|lesson, Exercise { game, task, accepted }| {
        let ExerciseTask::Win(_) = task else { return };
        let hint = coach::Coach::new(solver, &Cancel::default()).hint(game).unwrap();
        let pattern = &hint.reason.idea().unwrap().pattern;
        let is_its_idea = match lesson {
            Lesson::MakeFour => PuzzleTheme::of(pattern) == Some(PuzzleTheme::Four),
            Lesson::OpenThree | Lesson::Opening => {
                PuzzleTheme::of(pattern) == Some(PuzzleTheme::OpenThree)
            }
            Lesson::Fork => PuzzleTheme::of(pattern) == Some(PuzzleTheme::Fork),
            Lesson::Stack => PuzzleTheme::of(pattern) == Some(PuzzleTheme::Stack),
            Lesson::Chain => PuzzleTheme::of(pattern) == Some(PuzzleTheme::Chain),
            Lesson::Seven => ends_a_seven(&game.after(accepted[0]).unwrap()),
            Lesson::Squeeze => matches!(pattern, coach::Pattern::Squeeze { .. }),
            _ => false,
        };
        assert!(is_its_idea, "{game} in {lesson:?} is won by {pattern:?}");
    });
}

#[test]
fn the_course_on_odd_and_even_is_won_by_its_own_advice() {
    let is_own = |game: &Game, player, gap: &Cell| coach::row_owner(game, gap.row) == Some(player);
    each_exercise(|lesson, Exercise { game, accepted, .. }| {
        let [had, theirs] = [YOU, YOU.other()].map(|player| gaps(game.grid(), player));
        let made = gaps(game.after(accepted[0]).unwrap().grid(), YOU);
        let pairs = || made.iter().flat_map(|mine| theirs.iter().map(move |theirs| (mine, theirs)));
        let is_odd = |gap: &Cell| gap.row.number() % 2 == 1;
        let is_so = match lesson {
            Lesson::FollowUp => following_up_wins(game, &mut HashSet::new()),
            Lesson::OddAndEven => had.is_empty() && made.iter().any(|gap| is_own(game, YOU, gap)),
            Lesson::OddAgainstEven => {
                game.first() == YOU
                    && pairs().any(|(a, b)| is_odd(a) && !is_odd(b) && a.column != b.column)
            }
            Lesson::SameColumn => {
                had.is_empty() && pairs().any(|(a, b)| a.column == b.column && a.row < b.row)
            }
            Lesson::SpoilTheCount => {
                had.is_empty()
                    && pairs().any(|(a, b)| is_odd(a) && is_odd(b) && a.column != b.column)
            }
            _ => true,
        };
        assert!(is_so, "{game} in {lesson:?}");
    });
    let empty_cells =
        Vec::from_iter(Lesson::Finish.exercises().map(|it| 42 - it.game.moves().len()));
    assert!(empty_cells.is_sorted() && (empty_cells[0], empty_cells[11]) == (6, 42));
}

/// Whatever the other player does.
fn following_up_wins(game: &Game, won: &mut HashSet<Grid>) -> bool {
    let Ok(after) = game.after(game.last_move().unwrap().cell.column) else { return false };
    match after.outcome() {
        Some(outcome) => outcome == Outcome::Win(YOU),
        None => {
            !won.insert(*after.grid())
                || after.legal_columns().all(|it| following_up_wins(&after.after(it).unwrap(), won))
        }
    }
}

#[test]
fn what_the_lessons_say_of_the_centre_and_of_the_count_is_true() {
    let mut solver = Solver::new();
    let mut result = |game: &Game| solver.sign(game, &Cancel::default()).unwrap();
    let thrown_away = (1..=7).filter(|reply| result(&game(&format!("4{reply}4"))) != -1);
    assert_eq!(Vec::from_iter(thrown_away), [2, 3, 5, 6]);
    for (lesson, expected) in [(Lesson::SameColumn, -1), (Lesson::SpoilTheCount, 0)] {
        let [before, after] = [0, 1].map(|scene| lesson.scenes().nth(scene).unwrap().end());
        let others =
            before.legal_columns().map(|it| before.after(it).unwrap()).filter(|it| *it != after);
        assert!(
            result(&after) == expected && others.into_iter().all(|it| result(&it) == 1),
            "{lesson:?}"
        );
    }
}

#[test]
fn a_hint_in_a_lesson_speaks_of_its_idea_and_then_points() {
    let mut learner = Learner::new();
    learner.apply(SessionCommand::OpenLesson(Lesson::FollowUp, 4));
    while learner.session.drill().is_none() {
        learner.apply(CourseCommand::Next);
    }
    let idea = "You went second. Answer each disc in the same column.";
    assert_eq!(learner.apply(SessionCommand::Hint).status().hint.unwrap(), idea);
    assert_eq!(
        learner.apply(SessionCommand::Hint).status().hint.unwrap(),
        format!("Try column 5! {idea}")
    );
}

#[test]
fn each_lesson_has_five_exercises_that_grow_longer_or_busier() {
    for lesson in Lesson::ALL {
        let length = |task| if let ExerciseTask::Win(moves) = task { Some(moves) } else { None };
        let sizes: Vec<_> =
            lesson.exercises().map(|it| (length(it.task), it.game.moves().len())).collect();
        // One that is played to the end is harder with fewer discs down.
        let is_played_out = lesson.chapter() == Chapter::OddAndEven || lesson == Lesson::Finish;
        assert!(
            sizes.len() >= 5 && (sizes[0] < sizes[sizes.len() - 1]) != is_played_out,
            "{lesson:?}"
        );
        assert!(sizes.iter().filter_map(|size| size.0).is_sorted(), "{lesson:?}");
    }
}

#[test]
fn the_scenes_show_what_their_words_say() {
    let end = |lesson: Lesson, number: usize| lesson.scenes().nth(number - 1).unwrap().end();
    let lit = |lesson: Lesson, number: usize| lesson.scenes().nth(number - 1).unwrap().lit;
    let winners = |lesson: Lesson| -> String {
        let mark = |outcome| match outcome {
            Some(Outcome::Win(YOU)) => 'W',
            Some(_) => 'L',
            None => '-',
        };
        lesson.scenes().map(|scene| mark(scene.end().outcome())).collect()
    };
    assert_eq!(
        Lesson::ALL.map(winners),
        [
            "WWW", "---", "-L-", "--W", "--W", "--W", "---", "---W", "--W", "--W", "--W", "-W-W",
            "--W", "--W", "---", "-----", "-"
        ]
    );
    use Lesson::*;
    for (lesson, number) in [(OpenThree, 2), (Fork, 2), (Stack, 2), (Chain, 3)] {
        assert!(has_no_safe_move(&end(lesson, number)), "{lesson:?}");
    }
    let lit_gaps = [
        (OpenThree, 2),
        (Fork, 2),
        (Stack, 2),
        (Chain, 3),
        (Seven, 2),
        (OddAndEven, 1),
        (OddAndEven, 3),
    ];
    for (lesson, number) in lit_gaps {
        let gaps = gaps(end(lesson, number).grid(), YOU);
        assert!(lit(lesson, number).iter().all(|cell| gaps.contains(cell)), "{lesson:?}");
    }
    for number in [1, 3] {
        assert_eq!(
            end(OddAndEven, number + 1).last_move().unwrap().cell,
            lit(OddAndEven, number)[0]
        );
    }
    let ways = |game: Game| ways_through(game.grid(), game.last_move().unwrap().cell);
    assert_eq!([1, 2, 3].map(|number| ways(end(Centre, number))), [3, 7, 11]);
    assert!(ends_a_seven(&end(Seven, 1)) && has_no_safe_move(&end(Squeeze, 2)));
    assert_eq!(
        [1, 2, 3].map(|n| winning_columns(end(Block, n).grid(), YOU.other()).len()),
        [1, 0, 0]
    );
}

#[test]
fn every_lesson_plays_through_and_every_wrong_try_is_answered_on_the_board() {
    let mut learner = Learner::new();
    let mut captions = HashSet::new();
    for lesson in Lesson::ALL {
        assert_eq!(learner.progress.next_lesson(), Some(lesson));
        assert!(captions.insert(words::learn::lesson_title(lesson)));
        learner.apply(SessionCommand::OpenLesson(lesson, 0));
        for scene in lesson.scenes() {
            assert_eq!(
                (learner.session.game(), learner.session.marks().cells),
                (&scene.end(), scene.lit)
            );
            assert!(captions.insert(learner.status().detail), "{lesson:?} lacks a caption");
            learner.apply(CourseCommand::Next);
        }
        for (done, Exercise { game, accepted, .. }) in lesson.exercises().enumerate() {
            for wrong in columns_where(&game, |column| !accepted.contains(&column)) {
                learner.drop(wrong);
                let Some(DrillState::Wrong(verdict)) = learner.session.drill_state() else {
                    panic!("{wrong} is accepted in {game}");
                };
                let is_short =
                    verdict.prospect.loss_in().is_some_and(|it| it <= LONGEST_SHOWN_LOSS);
                assert!(learner.session.game().moves().len() >= game.moves().len() + 2);
                assert_eq!(
                    is_won_by(learner.session.game(), YOU.other()),
                    is_short,
                    "{wrong} in {game}"
                );
                assert!(!learner.session.allows(&CourseCommand::Next.into()));
                learner.apply(SessionCommand::Undo);
            }
            assert_eq!(
                (learner.session.game(), learner.progress.exercises_done(lesson)),
                (&game, done)
            );
            learner.drop(accepted[0]).solve();
            if !learner.session.course().unwrap().is_finished() {
                learner.apply(CourseCommand::Next);
            }
        }
        assert_eq!(learner.status().headline, "Lesson done!");
    }
    assert_eq!(
        (learner.progress.lessons_finished(), learner.progress.next_lesson()),
        (Lesson::ALL.len(), None)
    );
}

#[test]
fn a_lesson_goes_on_where_it_was_left() {
    let mut learner = Learner::new();
    let watch = |learner: &mut Learner| {
        while learner.session.drill().is_none() {
            learner.apply(CourseCommand::Next);
        }
        learner.session.game().to_string()
    };
    watch(learner.apply(SessionCommand::OpenLesson(Lesson::Block, 0)));
    learner.solve().apply(SessionCommand::Leave);
    let place = learner.progress.place_in(Lesson::Block);
    assert_eq!(watch(learner.apply(SessionCommand::OpenLesson(Lesson::Block, place))), "36415");
    assert_eq!(watch(learner.apply(CourseCommand::WatchAgain)), "36415");
}
