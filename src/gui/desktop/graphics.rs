//! Finds something to draw with. Bevy's own search panics when it finds nothing, and leaves OpenGL
//! without the display that it needs to show a window.

use std::{env, sync::Arc};

use bevy::{
    prelude::*,
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
};
use wgpu::{Backends, DeviceDescriptor, Instance, InstanceDescriptor, PowerPreference};
use winit::event_loop::OwnedDisplayHandle;

/// Vulkan, Metal or Direct3D where there is one, and otherwise OpenGL. As in other programs built
/// on wgpu, `WGPU_BACKEND` and `WGPU_ADAPTER_NAME` choose another.
pub fn open(display: OwnedDisplayHandle) -> Option<RenderCreation> {
    let instance =
        Instance::new(InstanceDescriptor::new_with_display_handle_from_env(Box::new(display)));
    let named = env::var("WGPU_ADAPTER_NAME").ok().and_then(|name| {
        let mut adapters = block_on(instance.enumerate_adapters(Backends::all())).into_iter();
        adapters.find(|it| it.get_info().name.to_lowercase().contains(&name.to_lowercase()))
    });
    // A board game has no need to wake a laptop's second graphics card.
    let frugal =
        wgpu::RequestAdapterOptions { power_preference: PowerPreference::LowPower, ..default() };
    let adapter = named.or_else(|| block_on(instance.request_adapter(&frugal)).ok())?;
    let needs = DeviceDescriptor { required_limits: adapter.limits(), ..default() };
    let (device, queue) = block_on(adapter.request_device(&needs)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
