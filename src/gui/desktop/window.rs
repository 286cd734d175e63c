//! Opens the window, or says why it cannot.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    window::{WindowCreated, WindowResizeConstraints},
    winit::{DisplayHandleWrapper, WINIT_WINDOWS, WinitPlugin},
};

use super::{graphics::Graphics, icon::icon};
use crate::{
    gui::{GamePlugin, layout::DEFAULT_WINDOW, memory::Launch, preferences::Preferences},
    session::Options,
    store::{Files, Store},
    words::{self, Language, say},
};

/// Plays until the window closes. The error is a sentence for the player.
pub fn run(options: Options, asked_language: Option<Language>) -> Result<(), String> {
    let mut app = App::new();
    connect_to_display(&mut app).ok_or_else(|| say!("no-display"))?;
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    let graphics = Graphics::choose(display).ok_or_else(|| say!("no-graphics"))?;
    let render_creation = graphics.open().ok_or_else(|| say!("no-graphics"))?;
    #[cfg(windows)]
    super::console::close_if_ours_alone();

    let window = Window {
        title: words::title(),
        name: Some("connect4".to_owned()),
        resolution: DEFAULT_WINDOW.as_uvec2().into(),
        resize_constraints: WindowResizeConstraints {
            min_width: 320.0,
            min_height: 320.0,
            ..default()
        },
        ..default()
    };
    let system_language = Language::preferred(sys_locale::get_locales());
    app.insert_resource(Preferences { system_language, asked_language, ..default() });
    app.insert_resource(Launch { options, store: Store::new(Files::locate()) }).add_plugins((
        DefaultPlugins
            .build()
            .disable::<WinitPlugin>()
            .set(LogPlugin { level: Level::ERROR, filter: String::new(), ..default() })
            .set(WindowPlugin { primary_window: Some(window), ..default() })
            .set(RenderPlugin {
                render_creation,
                synchronous_pipeline_compilation: true,
                ..default()
            }),
        GamePlugin,
    ));
    app.insert_resource(graphics).add_systems(First, adopt_new_windows);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(say!("no-graphics")),
    }
}

fn adopt_new_windows(
    mut created: MessageReader<WindowCreated>,
    graphics: Res<Graphics>,
    _: NonSendMarker,
) {
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in created.read().filter_map(|created| windows.get_window(created.window)) {
            graphics.start_again_if_unable_to_show(window);
            window.set_window_icon(icon());
        }
    });
}

/// Bevy panics if there is no display, and winit allows a process only one attempt, so there is no
/// asking first.
fn connect_to_display(app: &mut App) -> Option<()> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let attempt = panic::catch_unwind(AssertUnwindSafe(|| {
        app.add_plugins(WinitPlugin::default());
    }));
    panic::set_hook(usual_hook);
    attempt.ok()
}
