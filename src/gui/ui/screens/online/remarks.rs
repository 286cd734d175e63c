//! Round the messages: a warning about the connection, and the latest news.

use bevy::prelude::*;

use crate::{
    gui::{
        art::Icon,
        layout::GAP,
        rules::Rules,
        theme::Paint,
        ui::{UiStage, readout::Role, typography::Type, widgets::*},
    },
    session::online::{OnlineStage, Proposal},
    words::{online, say},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (show_warning, show_remarks).in_set(UiStage::Show));
}

#[derive(PartialEq)]
struct Warning(Option<String>);

#[derive(PartialEq)]
struct Remarks(Vec<String>);

pub fn warning() -> impl Bundle {
    (column(GAP), Slot::<Warning>::default())
}

pub fn remark() -> impl Bundle {
    (column(0.0), Slot::<Remarks>::default())
}

pub fn alert(words: &str) -> impl Bundle + use<> {
    let words = (rest(), Role::Alert, children![text(Type::Small, Paint::Ink, words.to_owned())]);
    (
        callout(Paint::Danger),
        children![(row(GAP), children![icon(Icon::Offline, Paint::Danger, 20.0), words])],
    )
}

fn show_warning(rules: Res<Rules>, mut slot: Showing<Warning>) {
    slot.show(Warning(rules.online().and_then(online::trouble)), |parent, Warning(words)| {
        if let Some(words) = words {
            parent.spawn((Name::new("Connection"), Revealed, alert(words)));
        }
    });
}

fn show_remarks(rules: Res<Rules>, mut slot: Showing<Remarks>) {
    let Some(game) = rules.online() else { return };
    let news = game.news().map(|news| online::news(rules.seats(), news));
    let watchers = game.presence().map_or(0, |presence| presence.watchers);
    let lasting = if game.proposals()[0] == Some(Proposal::TakeBack) {
        Some(say!("online-take-back-sent", name = online::friend(game)))
    } else if game.stage() == OnlineStage::Watching {
        news.is_none().then(|| say!("online-watching"))
    } else {
        let is_worth_telling = news.is_none() && game.is_under_way() && watchers > 0;
        is_worth_telling.then(|| say!("online-watchers", count = watchers))
    };
    slot.show(Remarks(lasting.into_iter().chain(news).collect()), |parent, Remarks(remarks)| {
        for words in remarks {
            let words = aligned(Justify::Center, Type::Label, Paint::Highlight, words.clone());
            parent.spawn((
                Name::new("Remark"),
                Role::Alert,
                column(0.0),
                Appears,
                children![words],
            ));
        }
    });
}
