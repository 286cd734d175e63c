//! The progress page: the streak and its calendar, the stars, the commonest mistake, and two charts.

use bevy::prelude::*;

use super::{Today, calendar::calendar, progress_changed};
use crate::{
    coach::lessons::Lesson,
    engine::Level,
    gui::{
        art::{Expression, Face, Icon, Polyline},
        layout::GAP,
        navigation::Sheet,
        persistence::Archive,
        rules::Rules,
        theme::Paint,
        ui::{
            UiStage,
            direction::LeftToRight,
            frame::wide_page,
            game_changed,
            paint::{Fill, Ink, Look},
            readout::{Caption, Role},
            typography::Type,
            widgets::*,
        },
    },
    session::{SessionCommand, progress::Weakness, scores::Stars},
    words::{self, animals, say},
};

pub const PROGRESS: Sheet = Sheet("progress");
const GAMES_SHOWN: usize = 30;
/// A phone has no room for more.
const MOST_POINTS: usize = 120;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(PROGRESS), spawn).add_systems(
        Update,
        (show_summary, show_stars, show_figures)
            .run_if(game_changed.or_else(progress_changed))
            .in_set(UiStage::Show),
    );
}

#[derive(PartialEq)]
struct Figures {
    accuracies: Vec<u16>,
    ratings: Vec<u16>,
    weakness: Option<Weakness>,
}

fn spawn(mut commands: Commands) {
    let first = children![(even_row(GAP), Slot::<Summary>::default()), calendar()];
    let stars = section(say!("progress-stars"), (grid(3), Slot::<AllStars>::default()));
    let second = children![stars, (column(GAP), Slot::<Figures>::default())];
    let content = children![(Halves, children![(column(GAP), first), (column(GAP), second)])];
    commands.spawn(wide_page(PROGRESS, say!("progress-title"), Node::default(), content));
}

/// Each is a picture, a number, the words under it, and what a screen reader calls it.
#[derive(PartialEq)]
struct Summary([(Icon, usize, String, String); 3]);

fn show_summary(archive: Res<Archive>, today: Res<Today>, mut slot: Showing<Summary>) {
    let progress = &archive.puzzles;
    let (streak, rating) = (progress.streak(**today), progress.rating());
    let lessons = progress.lessons_finished();
    let change = words::learn::signed(progress.rating_change_this_week(**today));
    let summary = Summary([
        (
            Icon::Flame,
            streak,
            say!("progress-best", days = progress.best_streak()),
            say!("daily-streak", days = streak),
        ),
        (
            Icon::Target,
            rating.into(),
            say!("progress-this-week", change = change),
            say!("learn-your-rating", rating = rating),
        ),
        (
            Icon::Learn,
            lessons,
            say!("learn-lessons"),
            words::learn::place(lessons, Lesson::ALL.len()),
        ),
    ]);
    slot.show(summary, |row, Summary(figures)| {
        for (symbol, number, note, spoken) in figures.clone() {
            let node =
                Node { align_items: AlignItems::Center, ..rounded(padded(4.0, column(2.0))) };
            row.spawn((
                (
                    node,
                    Fill(Paint::Surface),
                    Role::Text,
                    Caption(words::list([spoken, note.clone()])),
                ),
                children![
                    icon(symbol, Paint::Highlight, 24.0),
                    word(Type::Title, Paint::Ink, number.to_string()),
                    squeezed(Type::Tiny, Paint::Soft, note),
                ],
            ));
        }
    });
}

#[derive(PartialEq)]
struct AllStars([(Level, Stars); Level::ALL.len()]);

fn show_stars(rules: Res<Rules>, mut slot: Showing<AllStars>) {
    slot.show(
        AllStars(Level::ALL.map(|level| (level, rules.series().stars(level)))),
        |grid, all| {
            for (level, stars) in all.0 {
                let node =
                    Node { align_items: AlignItems::Center, ..rounded(padded(GAP, column(4.0))) };
                let mood = if stars.count() > 0 { Expression::Happy } else { Expression::Calm };
                grid.spawn((
                    (node, Fill(Paint::Surface), Role::Text),
                    Caption(words::list([animals::name(level.into()), animals::stars(stars)])),
                    children![(Face(level.into()), mood, square(60.0)), star_row(stars, 20.0)],
                ));
            }
        },
    );
}

fn show_figures(archive: Res<Archive>, mut slot: Showing<Figures>) {
    let progress = &archive.puzzles;
    let all = progress.accuracies();
    let accuracies =
        all[all.len().saturating_sub(GAMES_SHOWN)..].iter().map(|&it| u16::from(it)).collect();
    let figures =
        Figures { accuracies, ratings: progress.ratings(), weakness: progress.weakness() };
    slot.show(figures, |page, Figures { accuracies, ratings, weakness }| {
        if let Some(weakness) = weakness {
            page.spawn(mistake(weakness));
        }
        let games = accuracies.len();
        let mean = (usize::from(accuracies.iter().sum::<u16>()) + games / 2).checked_div(games);
        let mean =
            mean.map(|percent| say!("progress-percent", percent = percent)).unwrap_or_default();
        let note = say!("progress-accuracy-note", games = games);
        spawn_chart(page, [say!("progress-accuracy"), mean, note], accuracies, Paint::Success);
        let rating = ratings.last().map(u16::to_string).unwrap_or_default();
        let note = say!("progress-rating-note", puzzles = ratings.len().saturating_sub(1));
        spawn_chart(page, [say!("learn-rating"), rating, note], ratings, Paint::Highlight);
    });
}

fn mistake(&Weakness { label, lesson, games, out_of }: &Weakness) -> impl Bundle + use<> {
    let practise = button(Look::Accent, Icon::Learn, say!("progress-practise"));
    let lines = children![
        prose(Type::Small, Paint::Soft, say!("progress-mistake")),
        prose(Type::Title, Paint::Ink, words::coach::label(label)),
        prose(
            Type::Small,
            Paint::Soft,
            say!("progress-mistake-count", games = games, out_of = out_of)
        ),
    ];
    let open = (practise, does(SessionCommand::OpenLesson(lesson, 0)), closes_sheet());
    (
        callout(Paint::Highlight),
        children![(padded(4.0, column(2.0)), lines), (button_row(), children![open])],
    )
}

fn spawn_chart(
    page: &mut ChildSpawnerCommands,
    [name, value, note]: [String; 3],
    values: &[u16],
    ink: Paint,
) {
    page.spawn(card()).with_children(|card| {
        card.spawn((
            (row(GAP), Role::Text),
            children![
                (rest(), children![text(Type::Label, Paint::Ink, name)]),
                word(Type::Title, ink, value)
            ],
        ));
        if let &[first, .., last] = values {
            card.spawn((
                plot(values, ink),
                Role::Text,
                Caption(say!("progress-graph", first = first, last = last)),
            ));
        }
        card.spawn(prose(Type::Small, Paint::Soft, note));
    });
}

/// A line through two or more `values`, beside the highest and the lowest.
fn plot(values: &[u16], ink: Paint) -> impl Bundle + use<> {
    let (low, high) =
        values.iter().fold((u16::MAX, 0), |(low, high), &it| (low.min(it), high.max(it)));
    let point = |(index, &value): (usize, &u16)| {
        let height = if high > low { f32::from(value - low) / f32::from(high - low) } else { 0.5 };
        Vec2::new(0.01 + 0.98 * index as f32 / (values.len() - 1) as f32, 0.92 - 0.84 * height)
    };
    let points = values
        .iter()
        .enumerate()
        .rev()
        .step_by(values.len().div_ceil(MOST_POINTS))
        .map(point)
        .collect();
    let scale = Node {
        justify_content: JustifyContent::SpaceBetween,
        align_items: AlignItems::End,
        ..column(0.0)
    };
    (
        LeftToRight,
        Node { height: px(96), align_items: AlignItems::Stretch, ..row(GAP) },
        children![
            (
                scale,
                each([high, low].map(|value| word(Type::Tiny, Paint::Soft, value.to_string())))
            ),
            (rest(), children![(Polyline { points, width: 2.5 }, Ink(ink), whole())]),
        ],
    )
}

fn whole() -> Node {
    Node {
        position_type: PositionType::Absolute,
        width: percent(100),
        height: percent(100),
        ..default()
    }
}
