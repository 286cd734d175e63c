//! The `connect4` command.

fn main() {}
