//! The Learn page: the daily puzzle, the other puzzles, and the list of lessons.

use bevy::prelude::*;

use super::{Today, daily, openings, progress::PROGRESS, progress_changed, themes::THEMES};
use crate::{
    coach::{
        lessons::{Chapter, Lesson},
        openings::Side,
        puzzles::PuzzleKind,
    },
    gui::{
        art::{Icon, LessonPicture},
        layout::{GAP, Layout, Shape},
        navigation::Sheet,
        persistence::Archive,
        rules::Rules,
        theme::Paint,
        ui::{
            UiStage,
            frame::wide_page,
            game_changed,
            lists::{MoreTiles, StartTiles},
            paint::{Fill, Look},
            readout::{Caption, Role},
            typography::Type,
            widgets::*,
        },
    },
    session::{
        SessionCommand,
        progress::{Progress, PuzzleSource},
    },
    words::{self, say},
};

pub const LEARN: Sheet = Sheet("learn");

pub(super) fn plugin(app: &mut App) {
    app.add_observer(entry::<StartTiles, _>(40, || tile(Look::Card)))
        .add_observer(entry::<MoreTiles, _>(40, || tile(Look::Plain)))
        .add_systems(OnEnter(LEARN), spawn)
        .add_systems(
            Update,
            show_menu.run_if(game_changed.or_else(progress_changed)).in_set(UiStage::Show),
        );
}

#[derive(PartialEq)]
struct Menu(Progress, Today, Shape);

fn tile(look: Look) -> impl Bundle {
    (icon_tile(look, Icon::Learn, say!("learn-title")), opens(LEARN))
}

fn spawn(mut commands: Commands) {
    let content = children![(column(GAP), Slot::<Menu>::default())];
    commands.spawn(wide_page(LEARN, say!("learn-title"), Node::default(), content));
}

fn show_menu(
    (archive, today, rules, layout): (Res<Archive>, Res<Today>, Res<Rules>, Res<Layout>),
    mut slot: Showing<Menu>,
) {
    slot.show(
        Menu(archive.puzzles.clone(), *today, layout.shape),
        |menu, Menu(progress, today, shape)| {
            let seats = rules.series().seats();
            spawn_chapter(menu, Chapter::Tactics, progress, *shape);
            menu.spawn(Halves).with_children(|halves| {
                halves.spawn(column(GAP)).with_children(|half| {
                    half.spawn(row(GAP)).with_children(|row| {
                        daily::Tile::new(progress, *today, seats).spawn(
                            row,
                            Look::Plain,
                            progress,
                            seats,
                        );
                    });
                    let summary = say!("progress-summary", puzzles = progress.puzzles_solved());
                    let picture = icon(Icon::Progress, Paint::Highlight, 28.0);
                    half.spawn((
                        list_row(Look::Plain, picture, say!("progress-title"), summary, chevron()),
                        opens(PROGRESS),
                    ));
                });
                halves
                    .spawn(column(GAP))
                    .with_children(|half| spawn_puzzles(half, progress, *today));
            });
            spawn_chapter(menu, Chapter::OddAndEven, progress, *shape);
            spawn_chapter(menu, Chapter::BeatPerfect, progress, *shape);
            menu.spawn(Halves).with_children(|halves| {
                Side::BOTH
                    .into_iter()
                    .for_each(|side| openings::spawn_entry(halves, side, progress, *today));
            });
        },
    );
}

fn spawn_chapter(
    menu: &mut ChildSpawnerCommands,
    chapter: Chapter,
    progress: &Progress,
    shape: Shape,
) {
    let lessons = Vec::from_iter(Lesson::ALL.into_iter().filter(|it| it.chapter() == chapter));
    let finished = lessons.iter().filter(|&&lesson| progress.has_finished(lesson)).count();
    let heading = say!("learn-chapter", chapter = <&str>::from(chapter));
    menu.spawn((
        Node { padding: UiRect::horizontal(px(4)), ..row(GAP) },
        children![
            (rest(), children![prose(Type::Heading, Paint::Ink, heading)]),
            (
                Role::Text,
                word(Type::Small, Paint::Soft, words::learn::place(finished, lessons.len()))
            ),
        ],
    ));
    let (columns, side) = match shape {
        Shape::Upright => (3, 60.0),
        Shape::Low => (5, 56.0),
        Shape::Wide => (10, 72.0),
    };
    menu.spawn(grid(columns)).with_children(|grid| {
        lessons.into_iter().for_each(|lesson| spawn_lesson(grid, lesson, progress, side));
    });
}

fn spawn_puzzles(menu: &mut ChildSpawnerCommands, progress: &Progress, Today(today): Today) {
    let lead_to = |mut button: EntityCommands, source| match progress.next_puzzle(source, today) {
        Some(next) => drop(button.insert((does(SessionCommand::OpenPuzzle(next)), closes_sheet()))),
        None => set_enabled(button, false),
    };
    menu.spawn(even_row(GAP)).with_children(|row| {
        row.spawn((
            figure(Icon::Target, progress.rating().into(), say!("learn-rating")),
            opens(PROGRESS),
        ));
        let own = figure(Icon::Eye, progress.own_to_solve(today).count(), say!("learn-own"));
        lead_to(row.spawn(own), PuzzleSource::Own);
    });
    menu.spawn(button_row()).with_children(|row| {
        for (symbol, source) in
            [(Icon::Target, PuzzleKind::Win), (Icon::Shield, PuzzleKind::Defend)]
                .map(|(symbol, kind)| (symbol, PuzzleSource::Rated(kind)))
        {
            lead_to(
                row.spawn(button(Look::Plain, symbol, words::learn::source_title(source))),
                source,
            );
        }
        row.spawn((button(Look::Plain, Icon::Puzzle, say!("puzzle-themes")), opens(THEMES)));
    });
}

fn figure(symbol: Icon, number: usize, name: String) -> impl Bundle {
    let node = Node {
        align_items: AlignItems::Center,
        padding: UiRect::axes(px(2), px(10)),
        ..column(4.0)
    };
    let value = children![
        icon(symbol, Paint::Highlight, 18.0),
        word(Type::Title, Paint::Ink, number.to_string())
    ];
    (
        (Name::new(name.clone()), Caption(words::list([name.clone(), number.to_string()]))),
        pressable(Look::Plain, node),
        children![(row(3.0), value), squeezed(Type::Tiny, Paint::Soft, name)],
    )
}

fn spawn_lesson(grid: &mut ChildSpawnerCommands, lesson: Lesson, progress: &Progress, side: f32) {
    let (title, place) = (words::learn::lesson_title(lesson), progress.place_in(lesson));
    let begun = (place > 0).then(|| words::learn::place(place, lesson.exercises().len()));
    let (look, badge, state) = if progress.has_finished(lesson) {
        (Look::Plain, Some((Icon::Tick, Paint::Success)), Some(say!("learn-finished")))
    } else if progress.next_lesson() == Some(lesson) {
        let action = if place > 0 { say!("learn-continue") } else { say!("learn-start") };
        (Look::Lit(Paint::Highlight), Some((Icon::Play, Paint::Highlight)), Some(action))
    } else {
        (Look::Plain, None, None)
    };
    let node = Node {
        align_items: AlignItems::Center,
        padding: UiRect::axes(px(2), px(GAP)),
        ..column(4.0)
    };
    let mut tile = grid.spawn((
        (Name::new(title.clone()), pressable(look, node)),
        Caption(words::list([title.clone()].into_iter().chain(begun).chain(state))),
        (does(SessionCommand::OpenLesson(lesson, place)), closes_sheet()),
        children![
            (LessonPicture(lesson), square(side)),
            squeezed(Type::SmallLabel, Paint::Ink, title)
        ],
    ));
    if let Some((symbol, paint)) = badge {
        let corner = Node {
            position_type: PositionType::Absolute,
            top: px(2),
            right: px(2),
            border_radius: BorderRadius::MAX,
            ..square(28.0)
        };
        tile.with_child((corner, Fill(paint), children![icon(symbol, Paint::Sheet, 18.0)]));
    }
}
