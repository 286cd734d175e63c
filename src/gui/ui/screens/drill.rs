//! A puzzle, or another try at a move from a review.

use bevy::prelude::*;

use super::puzzles::{PUZZLES, shelf_title, today};
use crate::{
    gui::{
        art::{DiscIcon, Icon},
        memory::Archive,
        navigation::{AddScreen, GoBack, Screen},
        rules::Rules,
        tween::Shown,
        ui::{
            UiStage,
            frame::{screen, title, title_bar},
            game_changed,
            messages::{hint_card, messages},
            paint::Look,
            readout::Caption,
            widgets::*,
        },
    },
    session::{Activity, DrillCommand, DrillState, SessionCommand, progress::ShelvedPuzzle},
    words::say,
};

const DRILL: Screen = Screen("drill");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(DRILL, |rules| rules.drill().is_some())
        .add_systems(OnEnter(DRILL), spawn)
        .add_systems(
            Update,
            (show_header, show_next_step, aim_skip).run_if(game_changed).in_set(UiStage::Show),
        );
}

#[derive(Component)]
struct Title;

#[derive(Component)]
struct Learner;

#[derive(Component)]
struct Skip;

fn spawn(mut commands: Commands, rules: Res<Rules>) {
    let learner = (Learner, DiscIcon(rules.seats().colour(rules.game().to_move())), square(34.0));
    let header = title_bar((Title, title(String::new())), learner);
    let body =
        children![messages(), spacer(), hint_card(), (button_row(), Slot::<NextStep>::default())];
    let tools = children![
        (tool(Icon::Undo, say!("button-undo")), does(DrillCommand::TakeBack)),
        (tool(Icon::Hint, say!("button-hint")), does(SessionCommand::Hint)),
        (tool(Icon::Last, say!("puzzles-skip")), Skip),
        (tool(Icon::Close, say!("button-close")), sends(GoBack)),
    ];
    commands.spawn(screen(DRILL, header, body, tools));
}

fn show_header(
    rules: Res<Rules>,
    mut title: Single<&mut Caption, With<Title>>,
    mut learner: Single<&mut DiscIcon, With<Learner>>,
) {
    let (words, drill) = match rules.activity() {
        Activity::Solving(shelved, drill) => (shelf_title(shelved.shelf), drill),
        Activity::Retrying(review, drill) => {
            (say!("review-retry-title", number = (review.position() + 1)), drill)
        }
        _ => return,
    };
    title.set_if_neq(Caption(words));
    learner.set_if_neq(DiscIcon(rules.seats().colour(drill.learner())));
}

/// Another puzzle from the same shelf, if it has another.
fn next_puzzle(rules: &Rules, archive: &Archive) -> Option<ShelvedPuzzle> {
    let Activity::Solving(current, _) = rules.activity() else { return None };
    archive.puzzles.next_puzzle(current.shelf, today()).filter(|next| next != current)
}

fn aim_skip(
    mut commands: Commands,
    rules: Res<Rules>,
    archive: Res<Archive>,
    skip: Single<Entity, With<Skip>>,
) {
    let mut skip = commands.entity(*skip);
    match next_puzzle(&rules, &archive) {
        Some(next) => drop(skip.insert(does(SessionCommand::OpenPuzzle(next)))),
        None => set_enabled(skip.remove::<Does>().reborrow(), false),
    }
}

#[derive(PartialEq)]
enum NextStep {
    None,
    TryAgain,
    Puzzle(ShelvedPuzzle),
    Shelves,
    Review,
}

fn show_next_step(
    rules: Res<Rules>,
    shown: Res<Shown>,
    archive: Res<Archive>,
    mut row: Showing<NextStep>,
) {
    let step = match (rules.drill_state().filter(|_| **shown == *rules.game()), rules.activity()) {
        (Some(DrillState::Wrong(_)), _) => NextStep::TryAgain,
        (Some(DrillState::Done(_)), Activity::Retrying(..)) => NextStep::Review,
        (Some(DrillState::Done(_)), _) => {
            next_puzzle(&rules, &archive).map_or(NextStep::Shelves, NextStep::Puzzle)
        }
        _ => NextStep::None,
    };
    row.show(step, |row, step| {
        let accent = |symbol, words| button(Look::Accent, symbol, words);
        match step {
            NextStep::None => return,
            NextStep::TryAgain => row.spawn((
                accent(Icon::Reset, say!("button-try-again")),
                does(DrillCommand::TakeBack),
            )),
            NextStep::Puzzle(next) => row.spawn((
                accent(Icon::Play, say!("puzzles-next")),
                does(SessionCommand::OpenPuzzle(next.clone())),
            )),
            NextStep::Shelves => {
                row.spawn((accent(Icon::Puzzle, say!("puzzles-more")), opens(PUZZLES)))
            }
            NextStep::Review => {
                row.spawn((accent(Icon::Eye, say!("review-return")), sends(GoBack)))
            }
        };
    });
}
