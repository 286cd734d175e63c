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
use wgpu::{
    Adapter, Backends, DeviceDescriptor, Instance, InstanceDescriptor, PowerPreference,
    RequestAdapterOptions,
};
use winit::event_loop::OwnedDisplayHandle;

/// Part of the name of the adapter to use, as in other programs built on wgpu.
const CHOSEN_ADAPTER: &str = "WGPU_ADAPTER_NAME";

#[derive(Resource)]
pub struct Graphics {
    instance: Instance,
    adapter: Adapter,
}

impl Graphics {
    /// Vulkan, Metal or Direct3D where there is one, and otherwise OpenGL. `WGPU_BACKEND` overrides.
    pub fn choose(display: OwnedDisplayHandle) -> Option<Self> {
        let instance =
            Instance::new(InstanceDescriptor::new_with_display_handle_from_env(Box::new(display)));
        let named = env::var(CHOSEN_ADAPTER).ok().and_then(|name| {
            let mut adapters = block_on(instance.enumerate_adapters(Backends::all())).into_iter();
            adapters.find(|adapter| {
                adapter.get_info().name.to_lowercase().contains(&name.to_lowercase())
            })
        });
        let adapter = named.or_else(|| block_on(instance.request_adapter(&wishes(None))).ok())?;
        Some(Self { instance, adapter })
    }

    pub fn open(&self) -> Option<RenderCreation> {
        let needs = DeviceDescriptor { required_limits: self.adapter.limits(), ..default() };
        let (device, queue) = block_on(self.adapter.request_device(&needs)).ok()?;
        Some(RenderCreation::manual(
            device.into(),
            RenderQueue(Arc::new(WgpuWrapper::new(queue))),
            RenderAdapterInfo(WgpuWrapper::new(self.adapter.get_info())),
            RenderAdapter(Arc::new(WgpuWrapper::new(self.adapter.clone()))),
            RenderInstance(Arc::new(WgpuWrapper::new(self.instance.clone()))),
        ))
    }

    /// Bevy needs its adapter before there is a window to try it on. Of two graphics cards on Linux
    /// only one may reach the screen, and if that is not ours the game starts again with its name.
    pub fn start_again_if_unable_to_show(&self, window: &winit::window::Window) {
        #[cfg(target_os = "linux")]
        if env::var_os(CHOSEN_ADAPTER).is_none()
            && let Ok(surface) = self.instance.create_surface(window)
            && !self.adapter.is_surface_supported(&surface)
            && let Ok(able) = block_on(self.instance.request_adapter(&wishes(Some(&surface))))
            && let Ok(program) = env::current_exe()
        {
            use std::{os::unix::process::CommandExt, process::Command};
            let mut again = Command::new(program);
            let error =
                again.args(env::args_os().skip(1)).env(CHOSEN_ADAPTER, able.get_info().name).exec();
            error!("cannot start again on the other graphics card: {error}");
        }
        #[cfg(not(target_os = "linux"))]
        let _ = window;
    }
}

/// A board game has no need to wake a laptop's second graphics card.
fn wishes<'a, 'w>(
    compatible_surface: Option<&'a wgpu::Surface<'w>>,
) -> RequestAdapterOptions<'a, 'w> {
    RequestAdapterOptions {
        power_preference: PowerPreference::LowPower,
        compatible_surface,
        ..default()
    }
}
