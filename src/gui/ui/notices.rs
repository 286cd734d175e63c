//! News from outside the game, one piece at a time, at the top of the screen's body or of the sheet.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    UiStage,
    frame::Body,
    paint::Look,
    readout::{Plane, Role},
    typography::Type,
    widgets::*,
};
use crate::{
    gui::{
        art::Icon,
        layout::GAP,
        navigation::CurrentPlace,
        notices::{Install, NoticeBoard},
        requests::Export,
        theme::Paint,
    },
    session::{Notice, Tone},
    words::{self, say},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (make_room, show_notice).chain().in_set(UiStage::Show));
}

/// Inside what scrolls, so that a long notice cannot push the buttons off a small screen.
fn make_room(mut commands: Commands, bodies: Query<Entity, Added<Body>>) {
    for body in &bodies {
        let area = commands.spawn((column(0.0), Slot::<Option<Notice>>::default())).id();
        commands.entity(body).insert_child(0, area);
    }
}

fn show_notice(
    mut commands: Commands,
    notices: Res<NoticeBoard>,
    place: CurrentPlace,
    mut areas: Query<(Entity, &mut Slot<Option<Notice>>)>,
    parents: Query<&ChildOf>,
    planes: Query<&Plane>,
) {
    let front = if place.is_covered() { Plane::Sheet } else { Plane::Screen };
    for (area, mut slot) in &mut areas {
        let is_in_front = planes.get(parents.root_ancestor(area)) == Ok(&front);
        let notice = notices.current().filter(|_| is_in_front).cloned();
        slot.show(commands.entity(area), notice, |area, notice| {
            if let Some(notice) = notice {
                spawn(area, notice);
            }
        });
    }
}

fn spawn(area: &mut ChildSpawnerCommands, notice: &Notice) {
    let (ink, symbol) = match notice.tone() {
        Tone::Success => (Paint::Success, Icon::Tick),
        Tone::Problem => (Paint::Danger, Icon::Warning),
    };
    let dismiss = observe(|_: On<Activate>, mut notices: ResMut<NoticeBoard>| notices.dismiss());
    let words = Node { margin: UiRect::vertical(px(6)), ..rest() };
    let message = children![
        icon(symbol, ink, 22.0),
        (words, Role::Alert, children![text(Type::Small, Paint::Ink, words::notice(notice))]),
        (icon_button(Look::Flat, Icon::Close, say!("button-dismiss")), dismiss),
    ];
    let mut card =
        area.spawn((Name::new("Notice"), callout(ink), Revealed, children![(row(GAP), message)]));
    card.entry::<Node>().and_modify(|mut node| {
        node.padding = UiRect::new(px(10), px(2), px(2), px(2));
        node.row_gap = px(0);
    });
    if let Notice::StorageNotKept { can_install } = *notice {
        let buttons = Node { margin: UiRect::new(px(0), px(GAP), px(0), px(GAP)), ..button_row() };
        card.with_children(|card| {
            let mut row = card.spawn(buttons);
            row.with_child((button(Look::Plain, Icon::Export, say!("more-export")), sends(Export)));
            if can_install {
                row.with_child((word_button(Look::Plain, say!("button-install")), sends(Install)));
            }
        });
    }
    if let Some(link) = notice.text_to_copy() {
        let field = text_field(TextField::read_only(link), say!("field-link"), String::new());
        card.with_child((
            Node { margin: UiRect::new(px(0), px(GAP), px(0), px(GAP)), ..column(0.0) },
            children![field],
        ));
    }
}
