//! The `connect4` command.

fn main() -> std::process::ExitCode {
    connect4::cli::main(|_| Err("this build has no window; try `connect4 play`".into()))
}
