//! The levels, standing along a path from the chick to the robot.

use bevy::prelude::*;

use super::plays_against;
use crate::{
    engine::Level,
    gui::{
        art::{Expression, Face, Trail},
        layout::{Layout, Shape},
        rules::Rules,
        theme::Paint,
        ui::{direction::LeftToRight, paint::Look, readout::Caption, typography::Type, widgets::*},
    },
    rules::Variant,
    session::{Controller, scores::Stars},
    words::{self, animals},
};

const STOPS: f32 = Level::ALL.len() as f32;

pub fn path() -> impl Bundle {
    (LeftToRight, column(0.0), Slot::<Path>::default())
}

#[derive(PartialEq)]
pub struct Path {
    stars: [Stars; Level::ALL.len()],
    variant: Variant,
    climbs: bool,
    size: Vec2,
    face: f32,
    /// The height of a name, a level and a row of stars.
    label: f32,
}

impl Path {
    fn new(rules: &Rules, layout: &Layout) -> Self {
        let (climbs, label) = (layout.shape == Shape::Upright, 36.0 * layout.text_scale + 22.0);
        // Less the page's edges and its title.
        let space = layout.page().size() - Vec2::new(28.0, 84.0);
        let (height, face) = if climbs {
            // What follows the path peeps out under it.
            let band = ((space.y - 36.0) / STOPS).clamp(label + 6.0, 116.0).floor();
            (band * STOPS, (band - 12.0).min(0.23 * space.x))
        } else {
            let height = if layout.shape == Shape::Wide { 0.6 * space.y } else { space.y - 12.0 };
            (height, (0.62 * (height - label)).min(space.x / STOPS - 16.0))
        };
        Self {
            stars: Level::ALL.map(|level| rules.series().stars(level)),
            variant: rules.series().game().variant(),
            climbs,
            size: Vec2::new(space.x, height),
            face: face.floor(),
            label,
        }
    }

    /// A level's button, and the middle of its face.
    fn stop(&self, level: Level) -> (Rect, Vec2) {
        let (place, is_odd) = (level as usize as f32, level as usize % 2 == 1);
        let reach = self.face / 2.0 + 6.0;
        if self.climbs {
            let band = self.size.y / STOPS;
            let x = if is_odd { 0.63 } else { 0.37 } * self.size.x;
            let (outer, inner) = if is_odd { (self.size.x, x - reach) } else { (0.0, x + reach) };
            let y = self.size.y - (place + 0.5) * band;
            (Rect::new(outer, y - band / 2.0, inner, y + band / 2.0), Vec2::new(x, y))
        } else {
            let (band, height) = (self.size.x / STOPS, 2.0 * reach + self.label);
            let top = (self.size.y - height) * if is_odd { 0.1 } else { 0.9 };
            let area = Rect::new(place * band, top, (place + 1.0) * band, top + height);
            (area, Vec2::new(area.center().x, top + reach))
        }
    }

    fn button(&self, level: Level) -> impl Bundle + use<> {
        let (opponent, stars) = (Controller::Computer(level), self.stars[level as usize]);
        let (area, _) = self.stop(level);
        let flex_direction = match self.climbs {
            true if area.min.x > 0.0 => FlexDirection::Row,
            true => FlexDirection::RowReverse,
            false => FlexDirection::Column,
        };
        let node = Node {
            position_type: PositionType::Absolute,
            left: px(area.min.x),
            top: px(area.min.y),
            width: px(area.width()),
            height: px(area.height()),
            flex_direction,
            padding: UiRect::axes(px(4), px(if self.climbs { 0 } else { 4 })),
            ..row(2.0)
        };
        let (name, strength) =
            (animals::name(level.into()), words::opponent_on(opponent, self.variant));
        let label = Node {
            align_self: AlignSelf::Stretch,
            align_items: AlignItems::Center,
            justify_content: JustifyContent::Center,
            ..rest()
        };
        let mood =
            if stars.count() == stars.0.len() { Expression::Happy } else { Expression::Calm };
        (
            (pick(opponent, Look::Flat, node), plays_against(opponent)),
            Caption(words::list([strength.clone(), name.clone(), animals::stars(stars)])),
            children![
                (Face(level.into()), mood, square(self.face)),
                (
                    label,
                    children![
                        line(JustifyContent::Center, Type::Label, Paint::Ink, name),
                        line(JustifyContent::Center, Type::Tiny, Paint::Soft, strength),
                        star_row(stars, if self.face < 72.0 { 18.0 } else { 22.0 }),
                    ]
                ),
            ],
        )
    }
}

pub fn show_path(rules: Res<Rules>, layout: Res<Layout>, mut slot: Showing<Path>) {
    slot.show(Path::new(&rules, &layout), |parent, path| {
        let trail = Trail { stops: Level::ALL.map(|it| path.stop(it).1), climbs: path.climbs };
        let ground = Node {
            width: px(path.size.x),
            height: px(path.size.y),
            border_radius: BorderRadius::all(px(CORNER)),
            ..default()
        };
        parent.spawn((column(0.0), children![(trail, ground)])).with_children(|ground| {
            for level in Level::ALL {
                ground.spawn(path.button(level));
            }
        });
    });
}
