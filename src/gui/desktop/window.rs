//! Opens the window, or says why it cannot.

use std::panic::{self, AssertUnwindSafe};

use bevy::{
    ecs::system::NonSendMarker,
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    text::FontCx,
    window::{WindowCreated, WindowResizeConstraints},
    winit::{DisplayHandleWrapper, WINIT_WINDOWS, WinitPlugin},
};

use super::{graphics, icon::icon};
use crate::{
    gui::{GamePlugin, layout::DEFAULT_WINDOW, persistence::Launch, preferences::Preferences},
    session::Options,
    store::{Files, Store},
    words::{Language, say},
};

/// Plays until the window closes. The error is a sentence for the player.
pub fn run(options: Options, asked_language: Option<Language>) -> Result<(), String> {
    let mut app = App::new();
    // Bevy panics if there is no display, and winit allows a process only one attempt.
    catch_panic(|| _ = app.add_plugins(WinitPlugin::default()))
        .ok_or_else(|| say!("no-display"))?;
    // So does fontique, if fontconfig knows of no font at all.
    app.insert_resource(catch_panic(FontCx::default).ok_or_else(|| say!("no-fonts"))?);
    let display = app.world().resource::<DisplayHandleWrapper>().0.clone();
    let render_creation = graphics::open(display).ok_or_else(|| say!("no-graphics"))?;
    #[cfg(windows)]
    super::console::close_if_ours_alone();

    let window = Window {
        title: say!("title"),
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
    app.add_systems(First, set_icons);
    match app.run() {
        AppExit::Success => Ok(()),
        AppExit::Error(_) => Err(say!("no-graphics")),
    }
}

fn set_icons(mut created: MessageReader<WindowCreated>, _: NonSendMarker) {
    WINIT_WINDOWS.with_borrow(|windows| {
        for window in created.read().filter_map(|created| windows.get_window(created.window)) {
            window.set_window_icon(icon());
        }
    });
}

/// Prints nothing of it, so that the player reads only our own sentence.
fn catch_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let attempt = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_hook);
    attempt.ok()
}
