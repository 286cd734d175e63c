//! Past games, a page at a time. Each opens in the review.

use bevy::prelude::*;

use super::content_width;
use crate::{
    gui::{
        layout::GAP,
        overlay::Panel,
        ui::{
            View,
            binding::when,
            buttons::Look,
            style::{Ink, Type},
            widgets::*,
        },
    },
    session::Command,
    store::Record,
    words::labels,
};

const PAGE_LENGTH: usize = 6;

pub fn content() -> impl Bundle {
    let nothing = |view: &View| {
        if view.archive.history.is_some() { labels::NO_HISTORY } else { labels::LOADING }.to_owned()
    };
    let turn = |label, steps: isize| {
        live_button(Look::Plain, fixed(label), move |view| {
            let page = page(view).checked_add_signed(steps).filter(|&page| page < pages(view))?;
            Some(Panel::History { page }.into())
        })
    };
    let number = prose(Type::Small, Ink::Soft, |view| labels::page_number(page(view), pages(view)));
    (
        column(GAP),
        children![
            (prose(Type::Body, Ink::Soft, nothing), when(|view| pages(view) == 0)),
            (
                row(),
                when(|view| pages(view) > 1),
                children![
                    turn(labels::NEWER, -1),
                    (Node { flex_grow: 0.6, ..centred() }, children![number]),
                    turn(labels::OLDER, 1)
                ],
            ),
            (column(GAP - 2.0), each((0..PAGE_LENGTH).map(entry))),
        ],
    )
}

fn records<'a>(view: &'a View) -> &'a [Record] {
    view.archive.history.as_ref().map_or(&[], |history| history.records())
}

fn page(view: &View) -> usize {
    if let Some(Panel::History { page }) = view.overlay.panel { page } else { 0 }
}

fn pages(view: &View) -> usize {
    records(view).len().div_ceil(PAGE_LENGTH)
}

fn record<'a>(view: &'a View, place: usize) -> Option<&'a Record> {
    records(view).get(page(view) * PAGE_LENGTH + place)
}

fn entry(place: usize) -> impl Bundle {
    let result = move |view: &View| {
        let result = record(view, place)
            .map(|record| labels::game_result(&record.played))
            .unwrap_or_default();
        Type::Label.fit(&result, content_width(view) - 30.0, &view.layout)
    };
    let details = move |view: &View| {
        let local = |record: &Record| view.preferences.time_zone.to_datetime(record.date);
        record(view, place)
            .map(|record| labels::game_details(&record.played, local(record)))
            .unwrap_or_default()
    };
    let open = move |view: &View| Some(Command::Review(record(view, place)?.played.clone()).into());
    (row(), when(move |view| record(view, place).is_some()), children![tile(result, details, open)])
}
