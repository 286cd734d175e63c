//! The parts of Bevy that the page uses. Disabling one of `DefaultPlugins` would still leave its
//! code in the download. `SpritePlugin` only culls, picks and lays out `Text2d`, so it is left out.

use bevy::{
    a11y::AccessibilityPlugin,
    app::{PanicHandlerPlugin, PluginGroupBuilder, TaskPoolPlugin},
    camera::CameraPlugin,
    diagnostic::FrameCountPlugin,
    input::InputPlugin,
    input_focus::{InputDispatchPlugin, InputFocusPlugin},
    mesh::MeshPlugin,
    prelude::*,
    render::RenderPlugin,
    sprite_render::SpriteRenderPlugin,
    state::app::StatesPlugin,
    text::TextPlugin,
    time::TimePlugin,
    ui::UiPlugin,
    ui_render::UiRenderPlugin,
    ui_widgets::{ButtonPlugin, RadioGroupPlugin, ScrollAreaPlugin, ScrollbarPlugin},
    winit::WinitPlugin,
};

use super::flat_pipeline::FlatPipelinePlugin;

pub fn showing(window: Window) -> PluginGroupBuilder {
    PluginGroupBuilder::start::<DefaultPlugins>()
        .add(PanicHandlerPlugin)
        .add(TaskPoolPlugin::default())
        .add(FrameCountPlugin)
        .add(TimePlugin)
        .add(TransformPlugin)
        .add(InputPlugin)
        .add(InputFocusPlugin)
        .add(InputDispatchPlugin)
        .add(WindowPlugin { primary_window: Some(window), ..default() })
        .add(AccessibilityPlugin)
        .add(AssetPlugin::default())
        .add(WinitPlugin::default())
        .add(RenderPlugin::default())
        .add(ImagePlugin::default())
        .add(MeshPlugin)
        .add(CameraPlugin)
        .add(FlatPipelinePlugin)
        .add(SpriteRenderPlugin)
        .add(TextPlugin)
        .add(UiPlugin)
        .add(UiRenderPlugin)
        .add(StatesPlugin)
        .add(ButtonPlugin)
        .add(RadioGroupPlugin)
        .add(ScrollAreaPlugin)
        .add(ScrollbarPlugin)
        .add_group(DefaultPickingPlugins)
}
