//! The Learn page: the daily puzzle, the other puzzles, and the list of lessons.

use bevy::prelude::*;

use super::{Today, daily, progress::PROGRESS, progress_changed};
use crate::{
    coach::{lessons::Lesson, puzzles::Kind},
    gui::{
        art::Icon,
        layout::GAP,
        memory::Archive,
        navigation::Sheet,
        rules::Rules,
        theme::Paint,
        ui::{
            UiStage,
            frame::page,
            game_changed,
            lists::{MoreTiles, StartTiles},
            paint::{Fill, Look},
            readout::{Caption, Role},
            typography::Type,
            widgets::*,
        },
    },
    session::{
        Seats, SessionCommand,
        progress::{Progress, Shelf},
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
struct Menu(Progress, Today);

fn tile(look: Look) -> impl Bundle {
    (icon_tile(look, Icon::Learn, say!("learn-title")), opens(LEARN))
}

fn spawn(mut commands: Commands) {
    commands.spawn(page(
        LEARN,
        say!("learn-title"),
        children![(column(GAP), Slot::<Menu>::default())],
    ));
}

fn show_menu(archive: Res<Archive>, today: Res<Today>, rules: Res<Rules>, mut slot: Showing<Menu>) {
    slot.show(Menu(archive.puzzles.clone(), *today), |menu, Menu(progress, today)| {
        let seats = rules.series().seats();
        menu.spawn(row(GAP)).with_children(|row| {
            daily::Tile::new(progress, *today, seats).spawn(row, Look::Plain, progress, seats);
        });
        spawn_puzzles(menu, progress, *today);
        let count = words::learn::place(progress.lessons_finished(), Lesson::ALL.len());
        menu.spawn((
            Node { padding: UiRect::new(px(4), px(4), px(GAP), px(0)), ..row(GAP) },
            children![
                (rest(), children![prose(Type::Heading, Paint::Ink, say!("learn-lessons"))]),
                (Role::Text, word(Type::Small, Paint::Soft, count)),
            ],
        ));
        for lesson in Lesson::ALL {
            spawn_lesson(menu, lesson, progress, seats);
        }
        let summary = say!("progress-summary", puzzles = progress.puzzles_solved());
        let picture = icon(Icon::Progress, Paint::Highlight, 28.0);
        menu.spawn((
            list_row(Look::Plain, picture, say!("progress-title"), summary, chevron()),
            opens(PROGRESS),
        ));
    });
}

fn spawn_puzzles(menu: &mut ChildSpawnerCommands, progress: &Progress, Today(today): Today) {
    let lead_to = |mut button: EntityCommands, shelf| match progress.next_puzzle(shelf, today) {
        Some(next) => drop(button.insert((does(SessionCommand::OpenPuzzle(next)), closes_sheet()))),
        None => set_enabled(button, false),
    };
    menu.spawn(even_row(GAP)).with_children(|row| {
        row.spawn((
            figure(Icon::Target, progress.rating().into(), say!("learn-rating")),
            opens(PROGRESS),
        ));
        let own = figure(Icon::Eye, progress.own_to_solve(today).count(), say!("learn-own"));
        lead_to(row.spawn(own), Shelf::Own);
    });
    menu.spawn(button_row()).with_children(|row| {
        for (symbol, shelf) in [(Icon::Target, Kind::Win), (Icon::Shield, Kind::Defend)]
            .map(|(symbol, kind)| (symbol, Shelf::Rated(kind)))
        {
            lead_to(
                row.spawn(button(Look::Plain, symbol, words::learn::shelf_title(shelf))),
                shelf,
            );
        }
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

fn spawn_lesson(
    menu: &mut ChildSpawnerCommands,
    lesson: Lesson,
    progress: &Progress,
    seats: &Seats,
) {
    let (title, place) = (words::learn::lesson_title(lesson), progress.place_in(lesson));
    let picture = thumbnail(&lesson.picture(), seats, 56.0);
    let begun = if place > 0 {
        words::learn::place(place, lesson.exercises().len())
    } else {
        String::new()
    };
    let mut row = if progress.has_finished(lesson) {
        let spoken = Caption(words::list([title.clone(), say!("learn-finished")]));
        let badge = Node { border_radius: BorderRadius::MAX, ..square(26.0) };
        let tick = (badge, Fill(Paint::Success), children![icon(Icon::Tick, Paint::Sheet, 16.0)]);
        menu.spawn((list_row(Look::Plain, picture, title, begun, tick), spoken))
    } else if progress.next_lesson() == Some(lesson) {
        let action = if place > 0 { say!("learn-continue") } else { say!("learn-start") };
        let pill = Node { padding: UiRect::axes(px(10), px(6)), ..rounded(row(0.0)) };
        let pill =
            (pill, Fill(Paint::Accent), children![word(Type::SmallLabel, Paint::OnAccent, action)]);
        menu.spawn(list_row(Look::Lit(Paint::Highlight), picture, title, begun, pill))
    } else {
        menu.spawn(list_row(Look::Plain, picture, title, begun, chevron()))
    };
    row.insert((does(SessionCommand::OpenLesson(lesson, place)), closes_sheet()));
}
