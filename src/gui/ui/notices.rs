//! News from outside the game, one piece at a time, at the top of the screen's body or of the sheet.

use bevy::{
    prelude::*,
    ui_widgets::{Activate, observe},
};

use super::{
    UiStage,
    frame::NoticeArea,
    paint::Look,
    readout::{Plane, Role},
    typography::Type,
    widgets::*,
};
use crate::{
    gui::{art::Icon, layout::GAP, navigation::Whereabouts, notices::NoticeBoard, theme::Paint},
    session::{Notice, Tone},
    words::{self, say},
};

pub fn plugin(app: &mut App) {
    app.register_required_components::<NoticeArea, Slot<Option<Notice>>>()
        .add_systems(Update, show_notice.in_set(UiStage::Show));
}

fn show_notice(
    mut commands: Commands,
    notices: Res<NoticeBoard>,
    whereabouts: Whereabouts,
    mut areas: Query<(Entity, &mut Slot<Option<Notice>>)>,
    parents: Query<&ChildOf>,
    planes: Query<&Plane>,
) {
    let front = if whereabouts.is_covered() { Plane::Sheet } else { Plane::Screen };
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
    let message = children![
        icon(symbol, ink, 22.0),
        (rest(), Role::Alert, children![text(Type::Small, Paint::Ink, words::notice(notice))]),
        (icon_button(Look::Flat, Icon::Close, say!("button-dismiss")), dismiss),
    ];
    let mut card = area.spawn((Name::new("Notice"), callout(ink), children![(row(GAP), message)]));
    card.entry::<Node>().and_modify(|mut node| {
        node.padding = UiRect::new(px(10), px(2), px(2), px(2));
        (node.margin.bottom, node.row_gap) = (px(GAP), px(0));
    });
    if let Some(link) = notice.text_to_copy() {
        let field = text_field(TextField::read_only(link), say!("field-link"), String::new());
        card.with_child((
            Node { margin: UiRect::new(px(0), px(GAP), px(0), px(GAP)), ..column(0.0) },
            children![field],
        ));
    }
}
