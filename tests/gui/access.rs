//! The keyboard alone, and screen readers.

use accesskit::{Live, Role};
use bevy::{
    a11y::{AccessibilityNode, ActionRequest},
    input::keyboard::Key,
    input_focus::InputFocus,
    prelude::*,
};
use connect4::internals::{
    gui::{
        preferences::Preferences,
        ui::{Operate, Readout},
    },
    store::Theme,
};

use crate::headless::Headless;

pub fn focused(game: &Headless) -> String {
    let focus = game.get::<InputFocus>().get();
    game.get::<Readout>()
        .iter()
        .find(|element| Some(element.entity) == focus)
        .map_or(String::new(), |element| element.label.clone())
}

pub fn tab_to<'a>(game: &'a mut Headless, label: &str) -> &'a mut Headless {
    let reached = (0..30).any(|_| focused(game.key(Key::Tab).frames(1)) == label);
    assert!(reached, "Tab never reaches {label}");
    game
}

#[test]
fn tab_visits_each_enabled_button_with_a_visible_ring() {
    let mut game = Headless::new("human", "-");
    for expected in ["Player 1", "Player 2", "Today’s puzzle", "Computer", "Two players"] {
        assert!(focused(game.key(Key::Tab).frames(1)).starts_with(expected));
        assert_eq!(
            game.all::<Outline>().iter().filter(|ring| ring.color != Color::NONE).count(),
            1
        );
    }
    tab_to(&mut game, "Hint");
    for expected in ["More", "Player 1"] {
        assert!(
            focused(game.key(Key::Tab).frames(1)).starts_with(expected),
            "Reset is switched off"
        );
    }
}

#[test]
fn a_setting_is_changed_by_keyboard_alone() {
    let mut game = Headless::new("human", "-");
    for label in ["More", "Settings", "Light"] {
        tab_to(&mut game, label).key(Key::Enter).frames(2);
    }
    assert_eq!(game.get::<Preferences>().settings.theme, Theme::Light);
    assert_eq!(
        game.key(Key::Escape).frames(2).key(Key::Escape).frames(1).key(Key::Space).settle().moves(),
        "4"
    );
}

#[test]
fn tab_enters_a_sheet_that_a_click_opened() {
    let mut game = Headless::new("human", "-");
    game.press("More");
    for expected in ["Close", "Opponent"] {
        assert_eq!(focused(game.key(Key::Tab).frames(1)), expected);
    }
}

#[test]
fn after_a_click_on_a_button_enter_still_drops_a_disc() {
    let mut game = Headless::new("human", "-");
    tab_to(&mut game, "Two players").press("Two players").frames(1);
    assert_eq!(game.key(Key::Enter).settle().moves(), "4");
}

#[test]
fn a_screen_reader_hears_the_messages_and_the_grid_and_can_play() {
    let mut game = Headless::new("human", "-");
    assert_eq!(game.get::<InputFocus>().get(), None, "Bevy sends no tree while the window has it");
    let world = game.app.world_mut();
    let mut nodes = world.query::<(Entity, &AccessibilityNode)>();
    let (column, node) =
        nodes.iter(world).find(|(_, node)| node.label() == Some("Column 3, empty")).unwrap();
    assert_eq!(node.role(), Role::Button);

    game.send(ActionRequest(accesskit::ActionRequest {
        action: accesskit::Action::Click,
        target_tree: accesskit::TreeId::ROOT,
        target_node: accesskit::NodeId(column.to_bits()),
        data: None,
    }));
    let nodes = game.settle().all::<AccessibilityNode>();
    let live = nodes.iter().find(|node| node.live() == Some(Live::Polite)).unwrap();
    assert!(
        live.value().unwrap().starts_with("Player 1 has placed a red disc in row 1, column 3.")
    );
    assert!(nodes.iter().any(|node| node.value() == Some("Row 1, column 3: red")));
    assert!(nodes.iter().any(|node| node.label() == Some("Redo") && node.is_disabled()));
}

#[test]
fn a_sheet_hides_the_game_from_a_screen_reader_and_takes_no_press_meant_for_it() {
    let mut game = Headless::new("human", "44");
    let reset = game.button("Reset").unwrap().entity;
    game.press("More").send(Operate::Press(reset)).frames(2);
    let role = game.app.world().get::<AccessibilityNode>(reset).unwrap().role();
    assert_eq!(role, Role::GenericContainer);
    assert_eq!(game.moves(), "44");
    assert_eq!(game.press("Close").send(Operate::Press(reset)).frames(1).moves(), "-");
}
