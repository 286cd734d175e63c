//! Real servers, and the ways to talk to them.

pub mod device;
pub mod postgres;
pub mod proxy;
pub mod raw;
pub mod server;

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::{AtomicU32, Ordering},
    thread,
    time::{Duration, Instant},
};

/// Only a failing test waits this long.
pub const PATIENCE: Duration = Duration::from_secs(60);

/// Player 1 wins with the last of these.
pub const WIN: &str = "1212121";

/// A new, empty directory.
pub fn directory() -> PathBuf {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    // Some runners give each test a process of its own, so a count alone would not do.
    let test = std::thread::current().name().unwrap_or_default().replace("::", "-");
    let name = format!("{test}-{}", COUNT.fetch_add(1, Ordering::Relaxed));
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join("online").join(name);
    let _ = fs::remove_dir_all(&path);
    fs::create_dir_all(&path).unwrap();
    path
}

#[track_caller]
pub fn eventually(mut holds: impl FnMut() -> bool) {
    let started = Instant::now();
    while !holds() {
        assert!(started.elapsed() < PATIENCE, "it never came true");
        thread::sleep(Duration::from_millis(5));
    }
}
