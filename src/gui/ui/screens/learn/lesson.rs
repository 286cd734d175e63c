//! A lesson on the board.

use bevy::prelude::*;

use super::{close_tool, hint_tool, menu::LEARN, try_again_button, undo_tool};
use crate::{
    coach::lessons::Lesson,
    gui::{
        art::Icon,
        input::keys::Shortcut,
        memory::Archive,
        navigation::{AddScreen, Screen},
        rules::Rules,
        theme::Paint,
        tween::Shown,
        ui::{
            UiStage,
            frame::{screen, title, title_bar},
            game_changed,
            messages::{hint_card, messages},
            paint::Look,
            readout::{Caption, Role},
            typography::Type,
            widgets::*,
        },
    },
    session::{Course, CourseCommand, DrillState, Page, SessionCommand},
    words::{self, say},
};

pub const LESSON: Screen = Screen("lesson");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(LESSON, |rules| rules.course().is_some())
        .add_systems(OnEnter(LESSON), spawn)
        .add_systems(
            Update,
            (show_header, show_next_step).run_if(game_changed).in_set(UiStage::Show),
        );
}

#[derive(Component)]
struct Title;

#[derive(Component)]
struct Place;

fn spawn(mut commands: Commands) {
    let place = (Place, Role::Text, word(Type::Small, Paint::Soft, ""));
    let header = title_bar((Title, title(String::new())), place);
    let body =
        children![messages(), spacer(), hint_card(), (button_row(), Slot::<NextStep>::default())];
    let watch = (tool(Icon::Play, say!("lesson-watch")), does(CourseCommand::WatchAgain));
    commands.spawn(screen(
        LESSON,
        header,
        body,
        children![undo_tool(), hint_tool(), watch, close_tool()],
    ));
}

fn show_header(
    rules: Res<Rules>,
    mut title: Single<&mut Caption, With<Title>>,
    mut place: Single<&mut Text, With<Place>>,
) {
    if let Some(course) = rules.course() {
        title.set_if_neq(Caption(words::learn::lesson_title(course.lesson())));
        place.set_if_neq(Text(words::learn::course_place(course)));
    }
}

#[derive(PartialEq)]
enum NextStep {
    None,
    Next,
    Exercises,
    TryAgain,
    Lesson(Lesson, usize),
    Menu,
}

fn next_step(course: &Course, shown: &Shown, archive: &Archive) -> NextStep {
    let drill = match course.page() {
        Page::Watching { index, .. } if index + 1 < course.lesson().scenes().len() => {
            return NextStep::Next;
        }
        Page::Watching { .. } => return NextStep::Exercises,
        Page::Trying(_, drill) => drill,
    };
    match drill.state_as_shown(shown) {
        DrillState::Wrong(_) => NextStep::TryAgain,
        DrillState::Done(_) if !course.is_finished() => NextStep::Next,
        DrillState::Done(_) => match course.lesson().following() {
            Some(lesson) => NextStep::Lesson(lesson, archive.puzzles.place_in(lesson)),
            None => NextStep::Menu,
        },
        _ => NextStep::None,
    }
}

fn show_next_step(
    rules: Res<Rules>,
    shown: Res<Shown>,
    archive: Res<Archive>,
    mut row: Showing<NextStep>,
) {
    let step = rules.course().map_or(NextStep::None, |course| next_step(course, &shown, &archive));
    row.show(step, |row, step| {
        let onward = |symbol, words| (button(Look::Accent, symbol, words), HotKey(Shortcut::Right));
        match *step {
            NextStep::None => return,
            NextStep::Next => {
                row.spawn((onward(Icon::Next, say!("lesson-next")), does(CourseCommand::Next)))
            }
            NextStep::Exercises => {
                row.spawn((onward(Icon::Target, say!("lesson-try")), does(CourseCommand::Next)))
            }
            NextStep::TryAgain => row.spawn(try_again_button()),
            NextStep::Lesson(lesson, place) => {
                let open = does(SessionCommand::OpenLesson(lesson, place));
                row.spawn((onward(Icon::Learn, say!("lesson-following")), open))
            }
            NextStep::Menu => row.spawn((
                onward(Icon::Learn, say!("lesson-all")),
                does(SessionCommand::Leave),
                opens(LEARN),
            )),
        };
    });
}
