//! The check that nothing is clipped, covered or too small, with real text laid out by Bevy.

use bevy::{prelude::*, text::TextLayoutInfo, ui::CalculatedClip};
use connect4::internals::{
    gui::{
        layout::Layout,
        navigation::Sheet,
        ui::{Caption, Element, Fit, Readout, Role},
    },
    store::TextSize,
};

use crate::headless::Headless;

/// Phones, each both ways round, and then a square, a tablet and two desks.
const SIZES: [(f32, f32); 10] = [
    (320.0, 568.0),
    (568.0, 320.0),
    (360.0, 640.0),
    (640.0, 360.0),
    (390.0, 844.0),
    (844.0, 390.0),
    (700.0, 700.0),
    (768.0, 1024.0),
    (1280.0, 800.0),
    (2560.0, 1440.0),
];

pub fn overlap(a: Rect, b: Rect) -> bool {
    a.intersect(b).size().min_element() > 1.0
}

pub fn is_inside(inner: Rect, outer: Rect) -> bool {
    outer.inflate(1.0).union(inner) == outer.inflate(1.0)
}

/// Checks what is on screen at every size of window and of text.
#[track_caller]
pub fn assert_tidy(game: &mut Headless, scene: &str) {
    let mut faults = Vec::new();
    for (width, height) in SIZES {
        for text_size in TextSize::ALL {
            let found = faults_at(game, Vec2::new(width, height), text_size).into_iter();
            faults.extend(found.map(|fault| format!("{width}×{height}, {text_size:?}: {fault}")));
        }
    }
    assert!(faults.is_empty(), "{scene}:\n{}", faults.join("\n"));
    game.prefer(|settings| settings.text_size = default()).resize(1280.0, 800.0).frames(4);
}

pub fn faults_at(game: &mut Headless, window: Vec2, text_size: TextSize) -> Vec<String> {
    game.prefer(|settings| settings.text_size = text_size).resize(window.x, window.y);
    game.frames(3).steady();
    let mut faults = element_faults(game, Rect::from_corners(Vec2::ZERO, window));
    faults.extend(text_faults(game));
    faults
}

/// A sheet is a list, which people expect to scroll, and a notice may take some room until it is
/// dismissed. Otherwise no button may be out of sight.
pub fn hidden_controls(game: &Headless) -> Vec<String> {
    let is_plain = game.sheet() == Sheet::NONE && game.notice().is_none();
    let elements = game.get::<Readout>().iter().filter(|_| is_plain);
    let hidden = elements.filter(|it| it.role.is_control() && !is_inside(it.rect, it.visible));
    let by = |it: &Element| it.rect.height() - it.visible.height();
    hidden.map(|it| format!("{:?} is {} px out of sight", it.label, by(it))).collect()
}

fn element_faults(game: &Headless, window: Rect) -> Vec<String> {
    let is_drawn = |it: &&Element| !matches!(it.role, Role::Cell | Role::Column | Role::Status);
    let elements: Vec<&Element> = game.get::<Readout>().iter().filter(is_drawn).collect();
    let world = game.app.world();
    let is_within = |inner: Entity, outer: Entity| {
        std::iter::successors(Some(inner), |&it| world.get::<ChildOf>(it).map(ChildOf::parent))
            .any(|it| it == outer)
    };
    let mut faults = Vec::new();
    for (index, element) in elements.iter().enumerate() {
        let Element { label, rect, visible, .. } = element;
        // Whatever is out of sight must be above or below, where scrolling can reach it.
        let reach = world.get::<CalculatedClip>(element.entity).map_or(window, |clip| {
            let scrolls = clip.clip.height().is_finite() && clip.clip.height() >= 44.0;
            window.union(Rect::new(0.0, rect.min.y, 0.0, if scrolls { rect.max.y } else { 0.0 }))
        });
        if !is_inside(*rect, reach) || !(visible.is_empty() || is_inside(*visible, window)) {
            faults.push(format!("{label:?} is out of the window, at {rect:?}"));
        }
        if element.role.is_control() && rect.size().min_element() < 43.5 {
            faults.push(format!("{label:?} is only {}", rect.size()));
        }
        let covered = elements[..index].iter().find(|other| {
            overlap(other.visible, *visible) && !is_within(element.entity, other.entity)
        });
        faults.extend(covered.map(|other| format!("{label:?} covers {:?}", other.label)));
    }
    faults
}

fn text_faults(game: &mut Headless) -> Vec<String> {
    let scale = game.get::<Layout>().scale;
    let world = game.app.world_mut();
    let mut texts =
        world.query::<(&Text, &TextFont, &TextLayout, &TextLayoutInfo, &ComputedNode, &ChildOf)>();
    let mut faults = Vec::new();
    for (Text(text), font, wrapping, drawn, node, parent) in texts.iter(world) {
        let room = world.get::<ComputedNode>(parent.parent()).unwrap().size;
        if text.is_empty() || room == Vec2::ZERO {
            continue;
        }
        let FontSize::Px(size) = font.font_size else { panic!("{text:?} has no size in pixels") };
        if size * scale < 11.0 {
            faults.push(format!("{text:?} is {size} px"));
        }
        // The space at which a line breaks counts towards its width, though nothing is drawn there.
        let hanging_space =
            if wrapping.linebreak == LineBreak::NoWrap { 0.0 } else { 0.4 * size * scale };
        let extent = drawn.size.max(node.size) - Vec2::X * hanging_space;
        if !extent.cmple(room + 2.0).all() || node.size.x == 0.0 {
            faults.push(format!("{text:?} is {extent} in {room}"));
        }
        // Only a name that is far longer than any real one may be cut short.
        let whole = world.get::<Fit>(parent.parent()).and(world.get::<Caption>(parent.parent()));
        if whole.is_some_and(|whole| {
            whole.0 != *text && !whole.0.contains("WW") && !whole.0.contains("ЖЖ")
        }) {
            faults.push(format!("{text:?} is cut short"));
        }
    }
    faults
}
