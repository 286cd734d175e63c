//! Past games, each with its final board, a page at a time. Each opens in the review.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use crate::{
    gui::{
        art::Icon,
        layout::GAP,
        navigation::Sheet,
        persistence::Archive,
        platform::local_time,
        requests::ReadHistory,
        theme::Paint,
        ui::{
            UiStage, frame::page, lists::MoreTiles, paint::Look, readout::Role, typography::Type,
            widgets::*,
        },
    },
    session::SessionCommand,
    store::Record,
    words::{say, screens},
};

pub const HISTORY: Sheet = Sheet("history");
const PAGE_LENGTH: usize = 20;

pub(super) fn plugin(app: &mut App) {
    let tile = || (icon_tile(Look::Plain, Icon::History, say!("history-title")), opens(HISTORY));
    app.add_observer(entry::<MoreTiles, _>(50, tile))
        .add_systems(OnEnter(HISTORY), spawn)
        .add_systems(Update, show_games.in_set(UiStage::Show));
}

#[derive(Component, Default)]
struct PageNumber(usize);

fn spawn(mut commands: Commands, mut requests: MessageWriter<ReadHistory>) {
    requests.write(ReadHistory);
    let list = (PageNumber::default(), column(GAP), Slot::<Option<Page>>::default());
    commands.spawn(page(HISTORY, say!("history-title"), children![list]));
}

#[derive(PartialEq)]
struct Page {
    records: Vec<Record>,
    number: usize,
    pages: usize,
}

fn show_games(
    archive: Res<Archive>,
    number: Single<Ref<PageNumber>>,
    mut list: Showing<Option<Page>>,
) {
    if !(archive.is_changed() || number.is_changed()) {
        return;
    }
    let page = archive.history.as_ref().map(|history| {
        let mut pages = history.records().chunks(PAGE_LENGTH);
        Page {
            pages: pages.len(),
            number: number.0,
            records: pages.nth(number.0).unwrap_or_default().to_vec(),
        }
    });
    list.show(page, |list, page| match page {
        None => {
            list.spawn(nothing(say!("history-loading")));
        }
        Some(Page { pages: 0, .. }) => {
            list.spawn(nothing(say!("history-empty")));
        }
        Some(page) => {
            for (place, record) in page.records.iter().enumerate() {
                list.spawn(game(record)).insert_if(Revealed, || place == 0);
            }
            if page.pages > 1 {
                list.spawn(row(GAP)).with_children(|row| spawn_pager(row, page));
            }
        }
    });
}

fn nothing(words: String) -> impl Bundle {
    (
        Node { align_items: AlignItems::Center, ..padded(32.0, column(12.0)) },
        children![
            icon(Icon::History, Paint::Faint, 56.0),
            (Role::Text, aligned(Justify::Center, Type::Body, Paint::Soft, words))
        ],
    )
}

fn game(Record { date, played }: &Record) -> impl Bundle + use<> {
    let board = thumbnail(&played.game, &played.seats, 64.0);
    let details = screens::game_details(played, local_time(*date));
    (
        list_row(Look::Plain, board, screens::game_result(played), details, chevron()),
        does(SessionCommand::OpenReview(played.clone())),
        closes_sheet(),
    )
}

fn spawn_pager(row: &mut ChildSpawnerCommands, &Page { number, pages, .. }: &Page) {
    let turn = |row: &mut ChildSpawnerCommands, symbol, words, to: Option<usize>| {
        let go =
            move |_: On<Activate>, mut page: Single<&mut PageNumber>| page.0 = to.unwrap_or(page.0);
        set_enabled(
            row.spawn((icon_button(Look::Plain, symbol, words), observe(go))),
            to.is_some(),
        );
    };
    turn(row, Icon::Back, say!("history-newer"), number.checked_sub(1));
    let place = say!("history-page", page = (number + 1), pages = pages);
    row.spawn((Role::Text, line(JustifyContent::Center, Type::Body, Paint::Soft, place)));
    turn(row, Icon::Next, say!("history-older"), Some(number + 1).filter(|&next| next < pages));
}
