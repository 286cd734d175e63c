//! A lesson on the board.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    Today, close_tool, hint_tool, read_aloud::read_aloud_tool, share_tool, try_again_button,
    undo_tool,
};
use crate::{
    coach::lessons::Lesson,
    engine::Level,
    gui::{
        art::{Icon, StarIcon},
        input::keys::Shortcut,
        language::Spoken,
        layout::TOUCH_TARGET,
        navigation::{AddScreen, Screen},
        persistence::Archive,
        platform::can_read_aloud,
        rules::{Apply, Reported, Rules},
        theme::Paint,
        tween::{Fanfare, Shown},
        ui::{
            UiStage,
            frame::{screen, title, title_bar},
            game_changed,
            messages::{hint_card, messages},
            paint::{Fill, Look},
            portrait::portrait,
            readout::{Caption, Role},
            widgets::*,
        },
    },
    rules::Variant,
    session::{
        Controller, Course, CourseCommand, DrillState, Page, PlayCommand, Report, SessionCommand,
        progress::{ChosenPuzzle, Event, PuzzleSource},
    },
    words::{self, say},
};

pub const LESSON: Screen = Screen("lesson");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(LESSON, |rules| rules.course().is_some())
        .add_systems(OnEnter(LESSON), spawn)
        .add_systems(
            Update,
            ((show_header, show_next_step).run_if(game_changed), celebrate).in_set(UiStage::Show),
        );
}

#[derive(Component)]
struct LessonTitle;

/// How many exercises are done, whether one is on the board, and how many there are.
#[derive(PartialEq)]
struct Pips {
    done: usize,
    is_trying: bool,
    count: usize,
}

#[derive(Component)]
struct Place;

fn spawn(mut commands: Commands, spoken: Res<Spoken>) {
    let place = (Place, Role::Text, Caption::default(), row(3.0), Slot::<Pips>::default());
    let header = title_bar((LessonTitle, title(String::new())), place);
    let step = (button_row(), Slot::<LessonStep>::default());
    let body = children![portrait(), messages(), spacer(), hint_card(), step];
    let watch = (tool(Icon::Play, say!("lesson-watch")), does(CourseCommand::WatchAgain));
    let voice = can_read_aloud(spoken.language).then(read_aloud_tool);
    let tools = (
        Spawn(undo_tool()),
        Spawn(hint_tool()),
        Spawn(watch),
        SpawnIter(voice.into_iter()),
        Spawn(share_tool()),
        Spawn(close_tool()),
    );
    commands.spawn(screen(LESSON, header, body, Children::spawn(tools)));
}

fn show_header(
    rules: Res<Rules>,
    mut title: Single<&mut Caption, With<LessonTitle>>,
    mut place: Single<&mut Caption, (With<Place>, Without<LessonTitle>)>,
    mut pips: Showing<Pips>,
) {
    let Some(course) = rules.course() else { return };
    title.set_if_neq(Caption(words::learn::lesson_title(course.lesson())));
    place.set_if_neq(Caption(words::learn::course_place(course)));
    let is_done = matches!(rules.drill_state(), Some(DrillState::Done(_)));
    let wanted = Pips {
        done: course.place() + usize::from(is_done),
        is_trying: course.drill().is_some() && !is_done,
        count: course.lesson().exercises().len(),
    };
    pips.show(wanted, |row, &Pips { done, is_trying, count }| {
        for index in 0..count {
            let (paint, height) = match index {
                _ if index < done => (Paint::Success, 12),
                _ if index == done && is_trying => (Paint::Highlight, 12),
                _ => (Paint::Faint, 6),
            };
            let pip = Node {
                width: px(if count > 6 { 5 } else { 12 }),
                height: px(height),
                border_radius: BorderRadius::MAX,
                ..default()
            };
            row.spawn((pip, Fill(paint)));
        }
    });
}

fn celebrate(mut reports: MessageReader<Reported>, mut fanfares: MessageWriter<Fanfare>) {
    for Reported(report) in reports.read() {
        if let Report::Progressed(Event::Exercised(lesson, done)) = *report
            && done == lesson.exercises().len()
        {
            fanfares.write(Fanfare);
        }
    }
}

#[derive(PartialEq)]
enum LessonStep {
    None,
    Next,
    Exercises,
    TryAgain,
    /// The lesson is done: its puzzles, and the lesson after it.
    Onward(Option<Box<ChosenPuzzle>>, Lesson, usize),
    PlayPerfect,
}

fn next_step(course: &Course, shown: &Shown, archive: &Archive, today: Today) -> LessonStep {
    let drill = match course.page() {
        Page::Watching { index, .. } if index + 1 < course.lesson().scenes().len() => {
            return LessonStep::Next;
        }
        Page::Watching { .. } => return LessonStep::Exercises,
        Page::Trying(_, drill) => drill,
    };
    match drill.state_as_shown(shown) {
        DrillState::Wrong(_) => LessonStep::TryAgain,
        DrillState::Done(_) if !course.is_finished() => LessonStep::Next,
        DrillState::Done(_) => match course.lesson().following() {
            Some(lesson) => {
                let puzzle = archive
                    .puzzles
                    .next_puzzle(PuzzleSource::Theme(course.lesson().theme()), *today);
                LessonStep::Onward(puzzle.map(Box::new), lesson, archive.puzzles.place_in(lesson))
            }
            None => LessonStep::PlayPerfect,
        },
        _ => LessonStep::None,
    }
}

fn show_next_step(
    rules: Res<Rules>,
    shown: Res<Shown>,
    archive: Res<Archive>,
    today: Res<Today>,
    mut row: Showing<LessonStep>,
) {
    let step = rules
        .course()
        .map_or(LessonStep::None, |course| next_step(course, &shown, &archive, *today));
    row.show(step, |row, step| {
        let onward = |symbol, words| (button(Look::Accent, symbol, words), HotKey(Shortcut::Right));
        // Confetti passes, and under reduced motion never comes.
        if matches!(step, LessonStep::Onward(..) | LessonStep::PlayPerfect) {
            row.spawn((StarIcon { is_earned: true }, square(TOUCH_TARGET)));
        }
        match *step {
            LessonStep::None => return,
            LessonStep::Next => {
                row.spawn((onward(Icon::Next, say!("lesson-next")), does(CourseCommand::Next)))
            }
            LessonStep::Exercises => {
                row.spawn((onward(Icon::Next, say!("lesson-try")), does(CourseCommand::Next)))
            }
            LessonStep::TryAgain => row.spawn(try_again_button()),
            LessonStep::Onward(ref puzzle, lesson, place) => {
                if let Some(puzzle) = puzzle.clone() {
                    row.spawn((
                        button(Look::Plain, Icon::Puzzle, say!("puzzles-title")),
                        does(SessionCommand::OpenPuzzle(*puzzle)),
                    ));
                }
                let open = does(SessionCommand::OpenLesson(lesson, place));
                row.spawn((onward(Icon::Next, say!("lesson-following")), open))
            }
            LessonStep::PlayPerfect => {
                row.spawn((onward(Icon::Robot, say!("lesson-play-perfect")), observe(play_perfect)))
            }
        };
    });
}

/// The game that was on the board goes to the history, as after any Reset.
fn play_perfect(_: On<Activate>, mut to_rules: MessageWriter<Apply>) {
    to_rules.write(Apply(SessionCommand::Leave));
    to_rules.write_batch(
        [
            PlayCommand::Reset,
            PlayCommand::SetVariant(Variant::CLASSIC),
            PlayCommand::SetOpponent(Controller::Computer(Level::Perfect)),
        ]
        .map(Apply::of),
    );
}
