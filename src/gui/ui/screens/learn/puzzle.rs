//! A puzzle on the board.

use bevy::prelude::*;

use super::{
    Today, close_tool, hint_tool, menu::LEARN, progress_changed, try_again_button, undo_tool,
};
use crate::{
    coach::puzzles,
    gui::{
        art::Icon,
        input::keys::Shortcut,
        memory::Archive,
        navigation::{AddScreen, Screen},
        requests::Share,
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
    session::{
        Activity, DrillState, SessionCommand,
        progress::{Shelf, ShelvedPuzzle},
    },
    words::{self, say},
};

pub const PUZZLE: Screen = Screen("puzzle");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(PUZZLE, |rules| matches!(rules.activity(), Activity::Solving(..)))
        .add_systems(OnEnter(PUZZLE), spawn)
        .add_systems(
            Update,
            (show_header, show_stage)
                .run_if(game_changed.or_else(progress_changed))
                .in_set(UiStage::Show),
        );
}

#[derive(Component)]
struct Title;

#[derive(PartialEq)]
struct Difficulty(Option<u16>);

fn spawn(mut commands: Commands) {
    let corner = Node { align_items: AlignItems::End, ..column(0.0) };
    let header = title_bar(
        (Title, title(String::new())),
        (corner, Role::Text, Slot::<Difficulty>::default()),
    );
    let body =
        children![messages(), spacer(), hint_card(), (column(6.0), Slot::<Stage>::default())];
    commands.spawn(screen(PUZZLE, header, body, children![undo_tool(), hint_tool(), close_tool()]));
}

fn show_header(
    rules: Res<Rules>,
    mut title: Single<&mut Caption, With<Title>>,
    mut corner: Showing<Difficulty>,
) {
    let Activity::Solving(ShelvedPuzzle { puzzle, shelf }, _) = rules.activity() else { return };
    title.set_if_neq(Caption(words::learn::shelf_title(*shelf)));
    let difficulty = puzzles::listed(&puzzle.game.to_string()).map(|listing| listing.difficulty);
    corner.show(Difficulty(difficulty), |corner, &Difficulty(difficulty)| {
        if let Some(rating) = difficulty {
            corner.spawn(word(Type::Tiny, Paint::Soft, say!("learn-difficulty")));
            corner.spawn(word(
                Type::Tiny,
                Paint::Ink,
                say!("learn-difficulty-value", rating = rating),
            ));
        }
    });
}

#[derive(PartialEq)]
enum Stage {
    Open,
    Wrong,
    Solved { news: Option<String>, next: Option<ShelvedPuzzle>, to_share: Option<String> },
}

fn solved(current: &ShelvedPuzzle, archive: &Archive, Today(today): Today) -> Stage {
    let progress = &archive.puzzles;
    let next = progress.next_puzzle(current.shelf, today).filter(|next| next != current);
    let (news, to_share) = match current.shelf {
        Shelf::Daily(date) => (
            Some(say!("daily-streak", days = progress.streak(date))),
            words::learn::daily_result(progress, date),
        ),
        Shelf::Rated(_) => (Some(say!("learn-your-rating", rating = progress.rating())), None),
        Shelf::Own => (None, None),
    };
    Stage::Solved { news, next, to_share }
}

fn show_stage(
    rules: Res<Rules>,
    shown: Res<Shown>,
    archive: Res<Archive>,
    today: Res<Today>,
    mut slot: Showing<Stage>,
) {
    let Activity::Solving(current, drill) = rules.activity() else { return };
    let stage = match drill.state_as_shown(&shown) {
        DrillState::Wrong(_) => Stage::Wrong,
        DrillState::Done(_) => solved(current, &archive, *today),
        _ => Stage::Open,
    };
    slot.show(stage, |parent, stage| match stage {
        Stage::Open => {}
        Stage::Wrong => {
            parent.spawn((button_row(), children![try_again_button()]));
        }
        Stage::Solved { news, next, to_share } => {
            if let Some(news) = news {
                parent.spawn((centred(), children![chip(Paint::Success, news)]));
            }
            parent.spawn(button_row()).with_children(|row| spawn_ways_on(row, next, to_share));
        }
    });
}

fn spawn_ways_on(
    row: &mut ChildSpawnerCommands,
    next: &Option<ShelvedPuzzle>,
    to_share: &Option<String>,
) {
    if let Some(result) = to_share {
        row.spawn((
            button(Look::Accent, Icon::Share, say!("button-share")),
            sends(Share::Text(result.clone())),
        ));
    }
    let look = if to_share.is_some() { Look::Plain } else { Look::Accent };
    let onward = |symbol, words| (button(look, symbol, words), HotKey(Shortcut::Right));
    match next.clone() {
        Some(next) => row.spawn((
            onward(Icon::Next, say!("learn-next-puzzle")),
            does(SessionCommand::OpenPuzzle(next)),
        )),
        None => row.spawn((
            onward(Icon::Puzzle, say!("learn-more-puzzles")),
            does(SessionCommand::Leave),
            opens(LEARN),
        )),
    };
}
