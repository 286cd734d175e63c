//! The console that Windows opens for a program that is started by a double click.

use windows_sys::Win32::System::Console::{FreeConsole, GetConsoleProcessList};

/// The program is built for the console, so that a shell waits for its terminal commands and sees
/// their output. The window needs none, and closes one that nobody else is using.
#[expect(unsafe_code, reason = "the console has only a C interface")]
pub fn close_if_ours_alone() {
    let mut processes = [0; 2];
    // SAFETY: the length given is the buffer's own, and no handle to the console is held.
    unsafe {
        if GetConsoleProcessList(processes.as_mut_ptr(), processes.len() as u32) == 1 {
            FreeConsole();
        }
    }
}
