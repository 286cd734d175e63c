//! Nothing is clipped and nothing overlaps, at any size, with real text laid out by Bevy.

use bevy::{prelude::*, text::TextLayoutInfo};
use connect4::{
    gui::{
        action::Action,
        layout::{Contents, Layout, Scene},
        overlay::Panel,
        ui::{Element, Readout, Role},
    },
    rules::Player,
    session::Options,
    store::{Settings, TextSize, Volatile},
};

use crate::headless::{Headless, options};

const SIZES: [(f32, f32); 8] = [
    (360.0, 640.0),
    (390.0, 844.0),
    (640.0, 360.0),
    (844.0, 390.0),
    (700.0, 700.0),
    (768.0, 1024.0),
    (1280.0, 800.0),
    (3840.0, 2160.0),
];

/// Each with whether the row of truths is up.
const SCENES: [(Scene, bool); 4] =
    [(Scene::Game, false), (Scene::Game, true), (Scene::Review, true), (Scene::Drill, false)];

fn overlap(a: Rect, b: Rect) -> bool {
    a.intersect(b).size().min_element() > 1.0
}

fn is_inside(inner: Rect, outer: Rect) -> bool {
    outer.inflate(1.0).union(inner) == outer.inflate(1.0)
}

#[test]
fn the_regions_fit_the_window_and_keep_apart_at_every_size() {
    let lengths = || (360..=3840).step_by(29).map(|length| length as f32);
    for window in lengths()
        .flat_map(|x| lengths().map(move |y| Vec2::new(x, y)))
        .filter(|size| size.max_element() >= 640.0)
    {
        for (text_size, (scene, truths)) in
            TextSize::ALL.into_iter().flat_map(|size| SCENES.map(|scene| (size, scene)))
        {
            let layout = Layout::new(window, Contents { text_size, truths, scene });
            let area = layout.play_area();
            let mut board =
                Rect::from_corners(layout.board_to_ui(area.min), layout.board_to_ui(area.max));
            board.min.x -= layout.number_margins().x;
            board.max.y += layout.number_margins().y;
            let regions = [board, layout.header, layout.body];
            let whole = Rect::from_corners(Vec2::ZERO, window / layout.scale);
            assert!(
                regions.iter().chain([&layout.sheet]).all(|&region| is_inside(region, whole)),
                "{layout:?}"
            );
            assert!(
                (0..3).all(|index| !overlap(regions[index], regions[(index + 1) % 3])),
                "{layout:?}"
            );
        }
    }
}

#[track_caller]
fn assert_tidy(game: &mut Headless, scene: &str) {
    for (text_size, (width, height)) in
        TextSize::ALL.into_iter().flat_map(|text| SIZES.map(|size| (text, size)))
    {
        game.send(Action::Prefer(Settings { text_size, ..default() }))
            .resize(width, height)
            .frames(3);
        let case = format!("{scene}, {width}×{height}, {text_size:?} text");
        let window = Rect::new(0.0, 0.0, width, height);
        let is_shown =
            |element: &&Element| !matches!(element.role, Role::Cell | Role::Column | Role::Alert);
        let elements: Vec<&Element> = game.get::<Readout>().iter().filter(is_shown).collect();

        for (index, element) in elements.iter().enumerate() {
            let sideways =
                window.union(Rect::new(0.0, element.rect.min.y, width, element.rect.max.y));
            assert!(
                is_inside(element.rect, if element.scrolls { sideways } else { window }),
                "{case}: {element:?}"
            );
            if matches!(element.role, Role::Button | Role::Choice { .. } | Role::Field) {
                assert!(
                    element.rect.size().min_element() >= 43.5,
                    "{case}: too small: {element:?}"
                );
            }
            if element.role == Role::Status && text_size == TextSize::Normal {
                assert!(!element.scrolls, "{case}: the messages do not fit: {element:?}");
            }
            let neighbour = elements[..index].iter().find(|other| {
                other.scrolls == element.scrolls && overlap(other.rect, element.rect)
            });
            assert_eq!(neighbour, None, "{case}: under {element:?}");
        }

        let world = game.app.world_mut();
        let mut texts =
            world.query::<(&Text, &TextLayout, &TextLayoutInfo, &ComputedNode, &ChildOf)>();
        for (text, wrapping, drawn, node, parent) in
            texts.iter(world).filter(|(.., node, _)| node.size.x > 0.0)
        {
            let room = world.get::<ComputedNode>(parent.parent()).unwrap().size;
            // The space at which a line breaks counts towards its width, though nothing is drawn there.
            let hanging_space = if wrapping.linebreak == LineBreak::NoWrap {
                0.0
            } else {
                8.0 / node.inverse_scale_factor
            };
            let size = drawn.size.max(node.size) - Vec2::X * hanging_space;
            assert!(size.cmple(room + 2.0).all(), "{case}: {text:?} is {size} in {room}");
        }
    }
    game.send(Action::Prefer(default())).resize(1280.0, 800.0).frames(3);
}

fn with_the_widest_names(opponent: &str, position: &str) -> Headless {
    let names = ["W", "Ж"].map(|letter| letter.repeat(24).parse().ok());
    Headless::launch(Options { names, ..options(opponent, position) }, Volatile::default())
}

#[test]
fn a_game_is_tidy_even_with_the_widest_names() {
    let mut game = with_the_widest_names("human", "777777121212");
    assert_tidy(game.settle(), "in play");
    assert_tidy(game.keys("7").settle(), "a full column");
    assert_tidy(game.keys("1").settle(), "the replay prompt");
}

#[test]
fn every_panel_is_tidy() {
    let mut game = with_the_widest_names("beginner", "121212");
    game.keys("1").settle();
    use Panel::*;
    for panel in [
        Player(self::Player::One),
        Player(self::Player::Two),
        Menu,
        Settings,
        Help,
        History { page: 0 },
        Statistics,
        Puzzles,
        Position,
    ] {
        game.send(Action::Open(panel)).frames(1).until(|game| !game.shows("Loading"));
        assert_tidy(&mut game, &format!("{panel:?}"));
    }
}

#[test]
fn the_coachs_screens_are_tidy() {
    let mut game = Headless::new("human", "-");
    assert_tidy(game.keys("4455hh").think(), "a hint");
    assert_tidy(game.keys("131216").frames(1).press("More").press("Review").think(), "a review");
    assert_tidy(game.press("Close").press("Puzzles").press("Odd").settle(), "a puzzle");
}
