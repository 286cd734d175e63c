//! The list of a review's moments, where the window has room for it.

use bevy::prelude::*;

use super::{dot, ink_for};
use crate::{
    coach::Label,
    gui::{
        layout::{Layout, Shape},
        rules::Rules,
        theme::Paint,
        ui::{
            UiStage, game_changed,
            paint::{Fill, Look},
            typography::Type,
            widgets::*,
        },
    },
    session::ReviewCommand,
    words::review,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (show_moments, mark_current).chain().run_if(game_changed).in_set(UiStage::Show),
    );
}

pub fn list() -> impl Bundle {
    (Name::new("Moments"), column(6.0), Slot::<Vec<Moment>>::default())
}

pub fn is_listed(layout: &Layout) -> bool {
    layout.shape == Shape::Wide
}

#[derive(PartialEq)]
struct Moment {
    label: Label,
    name: String,
    number: usize,
}

#[derive(Component)]
struct MomentRow(usize);

fn show_moments(rules: Res<Rules>, layout: Res<Layout>, mut list: Showing<Vec<Moment>>) {
    let story = rules.story().filter(|_| is_listed(&layout));
    let moments = story.iter().flat_map(|story| {
        story.moments.iter().map(|it| Moment {
            label: it.label(),
            name: review::moment_label(story, it),
            number: it.number,
        })
    });
    list.show(moments.collect(), |list, moments| {
        for (index, &Moment { label, ref name, number }) in moments.iter().enumerate() {
            let node = Node { padding: UiRect::horizontal(px(12)), ..row(10.0) };
            list.spawn((
                (MomentRow(index), pressable(Look::Card, node), does(ReviewCommand::Moment(index))),
                children![
                    (dot(12.0), Fill(ink_for(label))),
                    (rest(), children![text(Type::Label, Paint::Ink, name)]),
                    word(Type::Small, Paint::Soft, review::move_number(number)),
                ],
            ));
        }
    });
}

fn mark_current(rules: Res<Rules>, mut rows: Query<(&MomentRow, &mut Look)>) {
    let current =
        rules.review().zip(rules.story()).and_then(|(review, story)| review.moment(&story));
    for (&MomentRow(index), mut look) in &mut rows {
        look.set_if_neq(if Some(index) == current { Look::Plain } else { Look::Card });
    }
}
