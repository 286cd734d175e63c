//! Wakes the window for a screen reader. Bevy queues its requests without waking the event loop,
//! and offers no hook, so a thread looks at the queue instead.

use std::{sync::Arc, thread, time::Duration};

use bevy::{
    a11y::AccessibilityRequested, prelude::*, window::WindowCreated,
    winit::accessibility::WinitActionRequestHandlers,
};

use crate::gui::idle::Waker;

const PAUSE: Duration = Duration::from_millis(100);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, watch_new_windows.run_if(resource_exists::<WinitActionRequestHandlers>));
}

fn watch_new_windows(
    mut created: MessageReader<WindowCreated>,
    handlers: Res<WinitActionRequestHandlers>,
    requested: Res<AccessibilityRequested>,
    waker: Res<Waker>,
) {
    for handler in created.read().filter_map(|created| handlers.get(&created.window)) {
        let (handler, requested, waker) =
            (Arc::downgrade(handler), requested.clone(), waker.clone());
        thread::spawn(move || {
            let mut was_listening = false;
            while let Some(handler) = handler.upgrade() {
                let is_listening = requested.get();
                if is_listening != was_listening
                    || handler.lock().is_ok_and(|queue| !queue.is_empty())
                {
                    waker.wake();
                }
                was_listening = is_listening;
                thread::sleep(PAUSE);
            }
        });
    }
}
