//! Starts the game: from a command line on the desktop, from the page in a browser.

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    #[cfg(feature = "gui")]
    let open_window = connect4::internals::gui::platform::run;
    #[cfg(not(feature = "gui"))]
    let open_window = |_, _| Err(connect4::internals::words::no_window());
    connect4::internals::cli::main(open_window)
}

#[cfg(target_family = "wasm")]
fn main() {
    #[cfg(feature = "gui")]
    connect4::internals::gui::platform::run();
}
