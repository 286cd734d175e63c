#!/usr/bin/env python3
"""Times the best move of the crate connect-four-ai, with its book, as a separate program.

The positions are those that our perfect level faced, as written by the `waits` example. As there,
each game starts with an empty table, which is then kept from move to move.
"""

import argparse
import math
import statistics
import subprocess
import sys
from pathlib import Path

MANIFEST = """\
[package]
name = "peer"
version = "0.0.0"
edition = "2024"

[dependencies]
connect-four-ai = "=1.0.0"

[profile.release]
lto = "thin"
codegen-units = 1

[workspace]
"""

PROGRAM = """\
use connect_four_ai::{AIPlayer, Difficulty, Position};

fn main() {
    let mut player = AIPlayer::new(Difficulty::Impossible);
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let position = if line == "-" { Position::new() } else { Position::from_moves(&line).unwrap() };
        if position.get_moves() < 2 {
            player.reset();
        }
        let start = std::time::Instant::now();
        std::hint::black_box(player.get_move(&position));
        println!("{}", start.elapsed().as_secs_f64() * 1e3);
    }
}
"""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("positions", type=argparse.FileType())
    parser.add_argument("--build-dir", type=Path, default=Path("target/peer"))
    arguments = parser.parse_args()

    folder: Path = arguments.build_dir
    (folder / "src").mkdir(parents=True, exist_ok=True)
    (folder / "Cargo.toml").write_text(MANIFEST)
    (folder / "src/main.rs").write_text(PROGRAM)
    command = ["cargo", "run", "--quiet", "--release", "--target-dir", "target"]
    done = subprocess.run(
        command,
        cwd=folder,
        stdin=arguments.positions,
        stdout=subprocess.PIPE,
        check=False,
    )
    times = sorted(float(line) for line in done.stdout.split())
    if done.returncode != 0 or not times:
        sys.exit(
            "connect-four-ai did not answer: is this a file from the waits example?"
        )
    p99 = times[math.ceil(0.99 * len(times)) - 1]
    print(
        f"connect-four-ai's reply: {len(times)} times, mean {statistics.mean(times):.2f}ms, "
        f"p99 {p99:.2f}ms, slowest {times[-1]:.2f}ms"
    )


if __name__ == "__main__":
    main()
