//! The opening trainer: a line on the board, and under it how each of the other player's answers stands.

use bevy::prelude::*;

use super::{
    Today, close_tool, explore_tool, hint_tool, progress_changed, try_again_button, undo_tool,
};
use crate::{
    coach::openings::{OpeningLine, Side},
    gui::{
        art::{DiscIcon, Icon},
        input::keys::Shortcut,
        layout::{GAP, Layout, Space},
        navigation::{AddScreen, Screen},
        persistence::Archive,
        rules::Rules,
        theme::Paint,
        tween::Shown,
        ui::{
            UiStage,
            direction::LeftToRight,
            frame::{screen, title, title_bar},
            game_changed,
            messages::{hint_card, messages},
            paint::{Fill, Look},
            readout::{Caption, Role},
            typography::Type,
            widgets::*,
        },
    },
    rules::{Column, Player},
    session::{
        Colour, Drill, DrillState, HintStage, SessionCommand,
        progress::{ChosenLine, Progress},
    },
    words::{self, say},
};

pub const OPENINGS: Screen = Screen("openings");
const DOTS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_screen(OPENINGS, |rules| rules.drill().and_then(Drill::line).is_some())
        .add_systems(OnEnter(OPENINGS), spawn)
        .add_systems(
            Update,
            (show_known, show_answers, show_next_step)
                .run_if(game_changed.or_else(progress_changed))
                .in_set(UiStage::Show),
        );
}

/// The way in, for the Learn page.
pub(super) fn spawn_entry(
    parent: &mut ChildSpawnerCommands,
    side: Side,
    progress: &Progress,
    today: Today,
) {
    let Some(next) = progress.next_line(side, *today) else { return };
    let picture =
        icon(if side == Side::First { Icon::Flag } else { Icon::Shield }, Paint::Highlight, 28.0);
    let title = say!("opening-side", side = <&str>::from(side));
    parent.spawn((
        list_row(Look::Plain, picture, title, due(progress, side, today), chevron()),
        (does(SessionCommand::OpenLine(next)), closes_sheet()),
    ));
}

fn due(progress: &Progress, side: Side, Today(today): Today) -> String {
    let lines = progress.lines_due(side, today);
    let is_from_a_game = lines.first().is_some_and(|&line| progress.was_missed_in_game(line));
    let count = if lines.is_empty() {
        say!("opening-none-due")
    } else {
        say!("opening-due", lines = lines.len())
    };
    words::sentences([count].into_iter().chain(is_from_a_game.then(|| say!("opening-from-game"))))
}

#[derive(Component)]
struct Known;

fn spawn(mut commands: Commands) {
    let header = title_bar(
        title(say!("opening-title")),
        (Known, Role::Text, word(Type::Small, Paint::Soft, "")),
    );
    let body = children![
        messages(),
        spacer(),
        hint_card(),
        (column(0.0), Slot::<Option<Answers>>::default()),
        (button_row(), Slot::<NextStep>::default()),
    ];
    let tools = children![undo_tool(), hint_tool(), explore_tool(), close_tool()];
    commands.spawn(screen(OPENINGS, header, body, tools));
}

fn line_on_board(rules: &Rules) -> Option<ChosenLine> {
    rules.drill()?.line()
}

fn show_known(rules: Res<Rules>, archive: Res<Archive>, mut text: Single<&mut Text, With<Known>>) {
    if let Some(side) = line_on_board(&rules).map(|chosen| chosen.line.side()) {
        let (known, lines) = (archive.puzzles.lines_known(side), OpeningLine::of(side).count());
        text.set_if_neq(Text(say!("opening-known", known = known, lines = lines)));
    }
}

#[derive(PartialEq)]
struct Answers {
    rival: Colour,
    current: Option<Column>,
    /// For each column: its dots, and the line that it leads to.
    columns: Vec<(Column, usize, ChosenLine)>,
    due: String,
}

fn show_answers(
    (rules, archive, today, layout): (Res<Rules>, Res<Archive>, Res<Today>, Res<Layout>),
    mut slot: Showing<Option<Answers>>,
) {
    let has_room = layout.space() == Space::Ample && rules.hint_stage() == HintStage::Unasked;
    let answers = line_on_board(&rules).filter(|_| has_room).map(|chosen| {
        let (progress, side) = (&archive.puzzles, chosen.line.side());
        let column = |column| {
            Some((
                column,
                progress.dots_after(side, column),
                progress.next_line_after(side, column, **today)?,
            ))
        };
        let first_answer = rules.game().moves().iter().find(|disc| disc.player == Player::Two);
        Answers {
            rival: rules.seats().colour(Player::Two),
            current: first_answer.map(|disc| disc.cell.column),
            columns: Column::ALL.into_iter().filter_map(column).collect(),
            due: due(progress, side, *today),
        }
    });
    slot.show(answers, |parent, answers| {
        let Some(Answers { rival, current, columns, due }) = answers else { return };
        let tiles = columns.iter().map(|&(column, dots, line)| {
            answer_tile(column, *rival, dots, line, Some(column) == *current)
        });
        parent.spawn((
            column(GAP / 2.0),
            children![
                (even_row(0.0), LeftToRight, each(tiles)),
                (Role::Text, aligned(Justify::Center, Type::Small, Paint::Soft, due)),
            ],
        ));
    });
}

fn answer_tile(
    answer: Column,
    rival: Colour,
    dots: usize,
    line: ChosenLine,
    is_current: bool,
) -> impl Bundle {
    let look = if is_current { Look::Lit(Paint::Highlight) } else { Look::Card };
    let dot = move |index| {
        let paint = if index < dots { Paint::Success } else { Paint::Faint };
        (Node { border_radius: BorderRadius::MAX, ..square(6.0) }, Fill(paint))
    };
    let name = say!("opening-answer", column = answer.number(), dots = dots);
    (
        pressable(
            look,
            Node {
                align_items: AlignItems::Center,
                padding: UiRect::vertical(px(4)),
                ..column(2.0)
            },
        ),
        (Name::new(name.clone()), Caption(name), does(SessionCommand::OpenLine(line))),
        children![
            (DiscIcon(rival), square(22.0)),
            word(Type::SmallLabel, Paint::Ink, answer.to_string()),
            (row(3.0), each((0..DOTS).map(dot))),
        ],
    )
}

#[derive(PartialEq)]
enum NextStep {
    None,
    TryAgain,
    Line { next: ChosenLine, is_due: bool },
}

fn show_next_step(
    (rules, shown, archive, today): (Res<Rules>, Res<Shown>, Res<Archive>, Res<Today>),
    mut row: Showing<NextStep>,
) {
    let Some((drill, chosen)) = rules.drill().zip(line_on_board(&rules)) else { return };
    let (progress, side) = (&archive.puzzles, chosen.line.side());
    let step = match drill.state_as_shown(&shown) {
        DrillState::Wrong(_) => NextStep::TryAgain,
        DrillState::Done(_) if let Some(next) = progress.next_line(side, **today) => {
            NextStep::Line { next, is_due: !progress.lines_due(side, **today).is_empty() }
        }
        _ => NextStep::None,
    };
    row.show(step, |row, step| match *step {
        NextStep::None => {}
        NextStep::TryAgain => drop(row.spawn(try_again_button())),
        NextStep::Line { next, is_due } => {
            row.spawn((
                button(Look::Plain, Icon::Reset, say!("puzzle-replay")),
                does(SessionCommand::OpenLine(ChosenLine { familiar_discs: usize::MAX, ..chosen })),
            ));
            let (look, words) = if is_due {
                (Look::Accent, say!("opening-next"))
            } else {
                (Look::Plain, say!("opening-one-more"))
            };
            row.spawn((
                button(look, Icon::Next, words),
                HotKey(Shortcut::Right),
                does(SessionCommand::OpenLine(next)),
            ));
        }
    });
}
