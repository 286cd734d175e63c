//! How many moments a game has, for the buttons that open its review.

use bevy::prelude::*;

use crate::{
    gui::{
        layout::Space,
        rules::Rules,
        theme::Paint,
        ui::{UiStage, game_changed, paint::Fill, readout::Caption, typography::Type, widgets::*},
    },
    words::review,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_count.run_if(game_changed.or_else(is_new)).in_set(UiStage::Show));
}

/// "2 moments" once the coach has been through the game, or only the number where room is short.
pub fn moment_count(space: Space) -> impl Bundle {
    (
        Node { display: Display::None, ..row(0.0) },
        CountSpace(space),
        Slot::<Option<Count>>::default(),
    )
}

#[derive(Component)]
struct CountSpace(Space);

#[derive(PartialEq)]
struct Count {
    number: usize,
    words: String,
    space: Space,
}

fn is_new(slots: Query<(), Added<Slot<Option<Count>>>>) -> bool {
    !slots.is_empty()
}

fn show_count(rules: Res<Rules>, space: Single<&CountSpace>, mut slot: Showing<Option<Count>>) {
    let count = rules.story().and_then(|story| {
        let words = review::moment_count(&story)?;
        Some(Count { number: story.moments.len(), words, space: space.0 })
    });
    slot.show(count, |parent, count| match count {
        Some(Count { words, space: Space::Ample, .. }) => {
            parent.spawn(word(Type::Small, Paint::Soft, words));
        }
        Some(Count { number, words, space: Space::Tight }) => {
            let figure = word(Type::Tiny, Paint::OnAccent, number.to_string());
            parent.spawn((
                super::dot(20.0),
                Fill(Paint::Accent),
                Caption(words.clone()),
                children![figure],
            ));
        }
        None => {}
    });
}
