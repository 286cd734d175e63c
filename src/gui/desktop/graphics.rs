//! Finds something to draw with. Bevy's own search panics when it finds nothing, and leaves OpenGL
//! without the display that it needs to show a window.

use std::sync::Arc;

use bevy::{
    render::{
        renderer::{RenderAdapter, RenderAdapterInfo, RenderInstance, RenderQueue, WgpuWrapper},
        settings::RenderCreation,
    },
    tasks::block_on,
};
use wgpu::{
    DeviceDescriptor, Instance, InstanceDescriptor, PowerPreference, RequestAdapterOptions,
};
use winit::event_loop::OwnedDisplayHandle;

/// Vulkan, Metal or Direct3D where there is one, and otherwise OpenGL. `WGPU_BACKEND` overrides.
pub fn choose(display: OwnedDisplayHandle) -> Option<RenderCreation> {
    let instance =
        Instance::new(InstanceDescriptor::new_with_display_handle_from_env(Box::new(display)));
    // A board game has no need to wake a laptop's second graphics card.
    let wishes =
        RequestAdapterOptions { power_preference: PowerPreference::LowPower, ..Default::default() };
    let adapter = block_on(instance.request_adapter(&wishes)).ok()?;
    let needs = DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() };
    let (device, queue) = block_on(adapter.request_device(&needs)).ok()?;
    Some(RenderCreation::manual(
        device.into(),
        RenderQueue(Arc::new(WgpuWrapper::new(queue))),
        RenderAdapterInfo(WgpuWrapper::new(adapter.get_info())),
        RenderAdapter(Arc::new(WgpuWrapper::new(adapter))),
        RenderInstance(Arc::new(WgpuWrapper::new(instance))),
    ))
}
