//! A wide button that is on or off.

use bevy::{prelude::*, ui::Checked, ui_widgets::Button};

use super::{
    buttons::{focusable, touchable},
    nodes::*,
    text::text,
};
use crate::gui::{
    theme::Paint,
    ui::{
        UiStage,
        paint::{Fill, Look},
        readout::Role,
        typography::Type,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, move_knobs.in_set(UiStage::Settle));
}

/// Whether it shows as on. Pressing it only triggers `Activate`.
#[derive(Component, PartialEq)]
pub struct Switch(pub bool);

#[derive(Component)]
struct Track;

pub fn switch(title: String, subtitle: String) -> impl Bundle {
    let round = |node| Node { border_radius: BorderRadius::MAX, ..node };
    let track = round(padded(3.0, Node { width: px(46), ..row(0.0) }));
    (
        (Name::new(title.clone()), Switch(false), Button, Look::Plain, focusable(Role::Choice)),
        touchable(Node { padding: UiRect::axes(px(10), px(6)), ..row(12.0) }),
        children![
            (
                rest(),
                children![
                    text(Type::Label, Paint::Ink, title),
                    text(Type::Small, Paint::Soft, subtitle)
                ]
            ),
            (
                Track,
                track,
                Fill(Paint::Faint),
                children![(round(square(20.0)), Fill(Paint::Sheet))]
            ),
        ],
    )
}

fn move_knobs(
    mut commands: Commands,
    switches: Query<(Entity, &Switch, &Children), Changed<Switch>>,
    mut tracks: Query<(&mut Node, &mut Fill), With<Track>>,
) {
    for (entity, &Switch(is_on), parts) in &switches {
        commands.entity(entity).remove::<Checked>().insert_if(Checked, || is_on);
        if let Ok((mut track, mut fill)) = tracks.get_mut(parts[1]) {
            (track.justify_content, fill.0) = match is_on {
                true => (JustifyContent::FlexEnd, Paint::Highlight),
                false => (JustifyContent::FlexStart, Paint::Faint),
            };
        }
    }
}
