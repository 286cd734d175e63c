//! The real game with no window and no graphics, on a clock that the test winds. Input goes in
//! where winit would put it; results are read off the entities.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput, NativeKeyCode},
        mouse::MouseButtonInput,
        touch::TouchPhase,
    },
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings, sync_world::SyncWorldPlugin},
    time::TimeUpdateStrategy,
    ui_widgets::ScrollIntoView,
    window::{WindowEvent, WindowResized},
    winit::WinitPlugin,
};
use bevy_tweening::TweenAnim;
use connect4::internals::{
    gui::{
        GamePlugin,
        board::DiscLook,
        input::taps::DOUBLE_TAP_TIME,
        layout::{DEFAULT_WINDOW, Layout, cell_centre, column_x},
        navigation::Sheet,
        notices::NoticeBoard,
        persistence::Launch,
        preferences::Preferences,
        rules::Rules,
        tween::{BoardDisc, Mark},
        ui::{Element, Readout, Role},
    },
    rules::{Column, Grid},
    session::{Controller, DrillState, Notice, Options},
    store::{MemoryStorage, Settings, Storage, Store},
};

pub const FRAME: Duration = Duration::from_millis(16);

pub fn headless_plugins() -> PluginGroupBuilder {
    connect4::internals::words::keep_language_to_this_thread();
    let no_graphics = WgpuSettings { backends: None, ..default() };
    let window = Window { resolution: DEFAULT_WINDOW.as_uvec2().into(), ..default() };
    DefaultPlugins
        .set(RenderPlugin { render_creation: no_graphics.into(), ..default() })
        .set(WindowPlugin { primary_window: Some(window), ..default() })
        .add(SyncWorldPlugin)
        .disable::<WinitPlugin>()
        .disable::<LogPlugin>()
        .disable::<TerminalCtrlCHandlerPlugin>()
}

pub fn options(opponent: &str, position: &str) -> Options {
    Options {
        opponent: Some(opponent.parse::<Controller>().unwrap()),
        position: Some(position.parse().unwrap()),
        seed: Some(1),
        ..default()
    }
}

pub struct Headless {
    pub app: App,
    window: Entity,
}

impl Headless {
    pub fn new(opponent: &str, position: &str) -> Self {
        Self::launch(options(opponent, position), MemoryStorage::default())
    }

    pub fn launch(options: Options, storage: impl Storage) -> Self {
        let mut app = App::new();
        app.insert_resource(Launch { options, store: Store::new(storage) })
            .add_plugins((headless_plugins(), GamePlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();
        let window =
            app.world_mut().query_filtered::<Entity, With<Window>>().single(app.world()).unwrap();
        let mut game = Self { app, window };
        game.frames(2);
        game
    }

    pub fn frames(&mut self, count: usize) -> &mut Self {
        (0..count).for_each(|_| self.app.update());
        self
    }

    /// Runs frames until `condition` holds. The engine and the store work in real time meanwhile.
    #[track_caller]
    pub fn until(&mut self, mut condition: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !condition(self) {
            assert!(
                start.elapsed() < Duration::from_secs(60),
                "stuck at {} with {:?}",
                self.moves(),
                self.labels()
            );
            if self.is_still() {
                thread::sleep(Duration::from_millis(1));
            }
            self.frames(1);
        }
        self
    }

    /// Runs until a frame changes nothing on screen. New text is fitted a frame after it is laid out,
    /// and news from another thread can bring some at any time.
    #[track_caller]
    pub fn steady(&mut self) -> &mut Self {
        let mut seen = None;
        self.until(|game| {
            let changed = game.app.world().resource_ref::<Readout>().last_changed();
            seen.replace(changed) == Some(changed)
        })
    }

    pub fn is_still(&mut self) -> bool {
        self.count::<TweenAnim>() == 0
    }

    /// Runs until nothing moves and the computer has had its turn.
    #[track_caller]
    pub fn settle(&mut self) -> &mut Self {
        self.frames(2).until(|game| {
            let rules = game.rules();
            let is_computers_turn = match rules.drill_state() {
                Some(DrillState::Wrong(_)) => {
                    rules.computer_move().is_some() || !rules.questions().is_empty()
                }
                Some(state) => state == DrillState::Checking,
                None => rules.is_playing() && rules.series().computer_to_move(),
            };
            !is_computers_turn && game.is_still()
        })
    }

    /// Runs until the engine has answered everything.
    #[track_caller]
    pub fn think(&mut self) -> &mut Self {
        self.frames(1).until(|game| game.rules().questions().is_empty()).settle()
    }

    pub fn hover(&mut self, position: Vec2) -> &mut Self {
        self.send(WindowEvent::CursorMoved(CursorMoved {
            window: self.window,
            position,
            delta: None,
        }))
    }

    pub fn leave_window(&mut self) -> &mut Self {
        self.send(WindowEvent::CursorLeft(CursorLeft { window: self.window }))
    }

    pub fn mouse(&mut self, state: ButtonState) -> &mut Self {
        self.send(WindowEvent::MouseButtonInput(MouseButtonInput {
            button: MouseButton::Left,
            state,
            window: self.window,
        }))
    }

    /// A whole click, not yet seen by any frame.
    pub fn click_at(&mut self, position: Vec2) -> &mut Self {
        self.hover(position).mouse(ButtonState::Pressed).mouse(ButtonState::Released)
    }

    pub fn click_column(&mut self, number: usize) -> &mut Self {
        self.click_at(self.over_column(number, 2.0))
    }

    pub fn touch(&mut self, phase: TouchPhase, position: Vec2) -> &mut Self {
        let touch = TouchInput { phase, position, window: self.window, force: None, id: 1 };
        self.send(touch).send(WindowEvent::TouchInput(touch))
    }

    /// A finger down and up, with a frame after each.
    pub fn tap(&mut self, position: Vec2) -> &mut Self {
        self.touch(TouchPhase::Started, position)
            .frames(1)
            .touch(TouchPhase::Ended, position)
            .frames(1)
    }

    /// A finger that slides at an even pace, and stops before it lifts.
    pub fn swipe(&mut self, from: Vec2, by: Vec2) -> &mut Self {
        self.touch(TouchPhase::Started, from).frames(1);
        for step in 1..=8 {
            self.touch(TouchPhase::Moved, from + by * step as f32 / 8.0).frames(1);
        }
        self.frames(6).touch(TouchPhase::Ended, from + by).frames(1)
    }

    /// Clicks the button with this label, or whose label begins so, as a person would: once it is
    /// there and switched on, not hard on the heels of another click, scrolling to it first, and
    /// waiting for any sheet to slide.
    #[track_caller]
    pub fn press(&mut self, label: &str) -> &mut Self {
        self.until(|game| game.button(label).is_some_and(|button| button.is_enabled));
        let place = self.reach(label);
        self.pause().click_at(place).frames(1).slide()
    }

    /// Scrolls to a button, and says where its middle is.
    #[track_caller]
    pub fn reach(&mut self, label: &str) -> Vec2 {
        let Some(button) = self.button(label) else {
            panic!("no {label:?} in {:?}", self.labels())
        };
        if button.visible != button.rect {
            self.app.world_mut().trigger(ScrollIntoView { entity: button.entity });
            self.frames(1);
        }
        self.get::<Readout>().find(button.entity).unwrap().rect.center()
    }

    /// Lets enough time pass that the next press is no double tap. Nothing moves meanwhile.
    pub fn pause(&mut self) -> &mut Self {
        self.app.world_mut().resource_mut::<Time<Real>>().update_with_duration(DOUBLE_TAP_TIME);
        self
    }

    /// Runs until no sheet or card is on its way in or out.
    pub fn slide(&mut self) -> &mut Self {
        let mut sliding =
            self.app.world_mut().query_filtered::<(), (With<Node>, With<TweenAnim>)>();
        self.until(|game| sliding.iter(game.app.world()).next().is_none())
    }

    pub fn open(&mut self, sheet: Sheet) -> &mut Self {
        self.app.world_mut().resource_mut::<NextState<Sheet>>().set(sheet);
        self.frames(1).slide()
    }

    pub fn sheet(&self) -> Sheet {
        *self.get::<State<Sheet>>().get()
    }

    pub fn prefer(&mut self, change: impl FnOnce(&mut Settings)) -> &mut Self {
        change(&mut self.app.world_mut().resource_mut::<Preferences>().settings);
        self
    }

    pub fn key(&mut self, key: Key) -> &mut Self {
        let code = match key {
            Key::Tab => KeyCode::Tab,
            Key::Enter => KeyCode::Enter,
            Key::Space => KeyCode::Space,
            _ => KeyCode::Unidentified(NativeKeyCode::Unidentified),
        };
        self.key_at(code, key)
    }

    /// The key in this place on the keyboard, which types `key` in the player's layout.
    pub fn key_at(&mut self, key_code: KeyCode, key: Key) -> &mut Self {
        let text = match &key {
            Key::Character(text) => Some(text.clone()),
            Key::Space => Some(" ".into()),
            _ => None,
        };
        for state in [ButtonState::Pressed, ButtonState::Released] {
            self.send(KeyboardInput {
                key_code,
                logical_key: key.clone(),
                state,
                text: text.clone(),
                repeat: false,
                window: self.window,
            });
        }
        self
    }

    /// One key for each character, all within the next frame.
    pub fn keys(&mut self, text: &str) -> &mut Self {
        text.chars()
            .fold(self, |game, character| game.key(Key::Character(character.to_string().into())))
    }

    pub fn resize(&mut self, width: f32, height: f32) -> &mut Self {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.send(WindowResized { window: self.window, width, height })
    }

    pub fn send(&mut self, message: impl Message) -> &mut Self {
        self.app.world_mut().write_message(message);
        self
    }

    /// The point in the window that is in a column, `height` cells above the bottom row.
    pub fn over_column(&self, number: usize, height: f32) -> Vec2 {
        let layout = self.get::<Layout>();
        layout.board_to_ui(Vec2::new(column_x(Column::from_number(number).unwrap()), height))
            * layout.scale
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn rules(&self) -> &Rules {
        self.get()
    }

    pub fn moves(&self) -> String {
        self.rules().game().to_string()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.get::<NoticeBoard>().current()
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }

    pub fn all<C: Component + Clone>(&mut self) -> Vec<C> {
        self.app.world_mut().query::<&C>().iter(self.app.world()).cloned().collect()
    }

    pub fn marks(&mut self, is_wanted: impl Fn(&Mark) -> bool) -> Vec<Mark> {
        self.all::<Mark>().into_iter().filter(is_wanted).collect()
    }

    /// Where the one entity with a `C` is, in board units.
    pub fn position_of<C: Component>(&mut self) -> Vec3 {
        let world = self.app.world_mut();
        world.query_filtered::<&GlobalTransform, With<C>>().single(world).unwrap().translation()
    }

    pub fn is_visible<C: Component>(&mut self) -> bool {
        let world = self.app.world_mut();
        world.query_filtered::<&InheritedVisibility, With<C>>().single(world).unwrap().get()
    }

    pub fn button(&self, label: &str) -> Option<Element> {
        let buttons = || {
            self.get::<Readout>()
                .iter()
                .filter(|element| matches!(element.role, Role::Button | Role::Choice))
        };
        buttons()
            .find(|button| button.label == label)
            .or_else(|| buttons().find(|button| button.label.starts_with(label)))
            .cloned()
    }

    /// Everything on screen but the grid's cells.
    pub fn labels(&self) -> Vec<&str> {
        let elements = self
            .get::<Readout>()
            .iter()
            .filter(|element| !matches!(element.role, Role::Cell | Role::Column));
        elements.map(|element| element.label.as_str()).collect()
    }

    pub fn shows(&self, words: &str) -> bool {
        self.labels().iter().any(|label| label.replace('\u{a0}', " ").contains(words))
    }

    pub fn spoken(&self) -> &str {
        self.get::<Readout>()
            .iter()
            .find(|element| element.role == Role::Status)
            .map_or("", |element| &element.label)
    }

    /// What the element with this `Name` says, or nothing if there is none.
    pub fn text(&self, name: &str) -> String {
        let is_named = |element: &&Element| {
            self.app.world().get::<Name>(element.entity).is_some_and(|named| named.as_str() == name)
        };
        let element = self.get::<Readout>().iter().find(is_named);
        element.map_or(String::new(), |element| element.label.replace('\u{a0}', " "))
    }

    /// Checks that the discs, going by where they are drawn, make exactly the rules' grid.
    #[track_caller]
    pub fn assert_discs_match_grid(&mut self) {
        let mut drawn = Grid::empty(self.rules().game().variant());
        let world = self.app.world_mut();
        let mut query = world.query::<(
            &BoardDisc,
            &GlobalTransform,
            &InheritedVisibility,
            &DiscLook,
            Has<Sprite>,
        )>();
        let mut discs: Vec<_> = query.iter(world).collect();
        discs.sort_by(|a, b| a.1.translation().y.total_cmp(&b.1.translation().y));
        for (disc, transform, visibility, look, has_sprite) in discs {
            let DiscLook::Solid(player) = *look else { panic!("{disc:?} looks {look:?}") };
            let at = transform.translation();
            let cell = drawn
                .drop_disc(Column::from_index((at.x + 3.0).round() as usize).unwrap(), player)
                .unwrap();
            assert!(at.truncate().distance(cell_centre(cell)) < 0.001, "{disc:?} is at {at}");
            assert!(
                visibility.get() && has_sprite && transform.scale().abs_diff_eq(Vec3::ONE, 0.001),
                "{disc:?} cannot be seen"
            );
        }
        assert_eq!(drawn, *self.rules().grid());
    }
}
