//! A puzzle on the board.

use bevy::prelude::*;
use jiff::civil::Date;

use super::{
    Today, close_tool, daily::share_result, explore_tool, hint_tool, menu::LEARN, progress_changed,
    share_tool, try_again_button, undo_tool,
};
use crate::{
    coach::puzzles,
    gui::{
        art::Icon,
        input::keys::Shortcut,
        navigation::{AddScreen, Screen},
        persistence::Archive,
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
        Drill, DrillCommand, DrillState, SessionCommand,
        progress::{ChosenPuzzle, PuzzleSource},
    },
    words::{self, say},
};

pub const PUZZLE: Screen = Screen("puzzle");

pub(super) fn plugin(app: &mut App) {
    app.add_screen(PUZZLE, |rules| rules.drill().and_then(Drill::puzzle).is_some())
        .add_systems(OnEnter(PUZZLE), spawn)
        .add_systems(
            Update,
            (show_header, show_stage)
                .run_if(game_changed.or_else(progress_changed))
                .in_set(UiStage::Show),
        );
}

#[derive(Component)]
struct PuzzleTitle;

#[derive(PartialEq)]
struct Difficulty(Option<u16>);

fn spawn(mut commands: Commands) {
    let corner = Node { align_items: AlignItems::End, ..column(0.0) };
    let header = title_bar(
        (PuzzleTitle, title(String::new())),
        (corner, Role::Text, Slot::<Difficulty>::default()),
    );
    let body =
        children![messages(), spacer(), hint_card(), (column(6.0), Slot::<PuzzleStage>::default())];
    commands.spawn(screen(
        PUZZLE,
        header,
        body,
        children![undo_tool(), hint_tool(), explore_tool(), share_tool(), close_tool()],
    ));
}

fn show_header(
    rules: Res<Rules>,
    today: Res<Today>,
    mut title: Single<&mut Caption, With<PuzzleTitle>>,
    mut corner: Showing<Difficulty>,
) {
    let Some(ChosenPuzzle { puzzle, source }) = rules.drill().and_then(Drill::puzzle) else {
        return;
    };
    title.set_if_neq(Caption(match *source {
        PuzzleSource::Daily(date) if date != **today => words::date(date),
        source => words::learn::source_title(source),
    }));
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
enum PuzzleStage {
    Open,
    Wrong { news: Option<String> },
    Solved { news: Option<String>, next: Option<Box<ChosenPuzzle>>, to_share: Option<Share> },
}

fn rating_news(current: &ChosenPuzzle, archive: &Archive, today: Date) -> Option<String> {
    let change = archive.puzzles.rating_change_from(&current.puzzle, today)?;
    Some(say!(
        "learn-rating-change",
        rating = archive.puzzles.rating(),
        change = words::learn::signed(change)
    ))
}

fn solved(current: &ChosenPuzzle, archive: &Archive, Today(today): Today) -> PuzzleStage {
    let progress = &archive.puzzles;
    let next = progress.next_puzzle(current.source, today).filter(|next| next != current);
    let (news, to_share) = match current.source {
        PuzzleSource::Daily(date) => (
            Some(say!("daily-streak", days = progress.streak(today))),
            words::learn::daily_result(progress, date).map(|result| share_result(result, date)),
        ),
        _ => (rating_news(current, archive, today), None),
    };
    PuzzleStage::Solved { news, next: next.map(Box::new), to_share }
}

fn show_stage(
    rules: Res<Rules>,
    shown: Res<Shown>,
    archive: Res<Archive>,
    today: Res<Today>,
    mut slot: Showing<PuzzleStage>,
) {
    let Some(drill) = rules.drill() else { return };
    let Some(current) = drill.puzzle() else { return };
    let stage = match drill.state_as_shown(&shown) {
        DrillState::Wrong(_) => {
            PuzzleStage::Wrong { news: rating_news(current, &archive, **today) }
        }
        DrillState::Done(_) => solved(current, &archive, *today),
        _ => PuzzleStage::Open,
    };
    slot.show(stage, |parent, stage| match stage {
        PuzzleStage::Open => {}
        PuzzleStage::Wrong { news } => {
            if let Some(news) = news {
                parent.spawn((centred(), children![chip(Paint::Danger, news)]));
            }
            parent.spawn((button_row(), children![try_again_button()]));
        }
        PuzzleStage::Solved { news, next, to_share } => {
            if let Some(news) = news {
                parent.spawn((centred(), children![chip(Paint::Highlight, news)]));
            }
            parent.spawn(button_row()).with_children(|row| spawn_ways_on(row, next, to_share));
        }
    });
}

fn spawn_ways_on(
    row: &mut ChildSpawnerCommands,
    next: &Option<Box<ChosenPuzzle>>,
    to_share: &Option<Share>,
) {
    row.spawn((
        icon_button(Look::Plain, Icon::Reset, say!("puzzle-replay")),
        does(DrillCommand::Replay),
    ));
    if let Some(result) = to_share {
        row.spawn((button(Look::Accent, Icon::Share, say!("button-share")), sends(result.clone())));
    }
    let (symbol, words) = match next {
        Some(_) => (Icon::Next, say!("learn-next-puzzle")),
        None => (Icon::Puzzle, say!("learn-more-puzzles")),
    };
    // A small phone has room for the words of only one button.
    let mut onward = match to_share {
        Some(_) => row.spawn(icon_button(Look::Plain, symbol, words)),
        None => row.spawn(button(Look::Accent, symbol, words)),
    };
    onward.insert(HotKey(Shortcut::Right));
    match next.clone() {
        Some(next) => onward.insert(does(SessionCommand::OpenPuzzle(*next))),
        None => onward.insert((does(SessionCommand::Leave), opens(LEARN))),
    };
}
