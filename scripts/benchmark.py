#!/usr/bin/env python3
"""Times our solver and BitBully on the same positions, and prints a Markdown table.

Both run on one thread with no book, and their tables are emptied before each position, outside
the timing. They take turns in small batches, so a change in the machine's load touches both.
Needs `pip install bitbully==0.0.79`. Exits non-zero if any score differs.
"""

import argparse
import importlib
import json
import random
import subprocess
import sys
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

BATCH = 10
RANDOM_DISCS = range(8, 15)


@dataclass
class Totals:
    ms: float = 0.0
    nodes: float = 0.0


class BitBully:
    def __init__(self) -> None:
        self.module = importlib.import_module("bitbully")
        self.solver = self.module.BitBully(opening_book=None)

    def score(self, moves: str, totals: Totals) -> int:
        board = self.module.Board([int(digit) - 1 for digit in moves])
        self.solver.reset_transposition_table()
        self.solver.reset_node_counter()
        start = time.perf_counter()
        score = int(self.solver.mtdf(board))
        totals.ms += (time.perf_counter() - start) * 1000
        totals.nodes += self.solver.get_node_counter()
        return score

    def random_positions(self, seed: int) -> Iterator[str]:
        """Games of random moves in which nobody has had a win in one."""
        rng = random.Random(seed)
        while True:
            board = self.module.Board()
            columns = [rng.randrange(7) for _ in range(rng.choice(RANDOM_DISCS))]
            if all(
                board.play(column) and not board.can_win_next() for column in columns
            ):
                yield "".join(str(column + 1) for column in columns)


def bench_ours(binary: Path, lines: str, totals: Totals) -> None:
    done = subprocess.run(
        [binary, "bench", "--json"],
        input=lines,
        stdout=subprocess.PIPE,
        text=True,
        check=False,
    )
    if done.returncode != 0:
        sys.exit(f"the solvers disagree on one of:\n{lines}")
    summary = json.loads(done.stdout)
    totals.ms += summary["mean_ms"] * summary["positions"]
    totals.nodes += summary["mean_nodes"] * summary["positions"]


def compare(name: str, positions: list[str], binary: Path, peer: BitBully) -> None:
    ours, theirs, count = Totals(), Totals(), len(positions)
    for start in range(0, count, BATCH):
        batch = positions[start : start + BATCH]
        bench_ours(
            binary, "".join(f"{m} {peer.score(m, theirs)}\n" for m in batch), ours
        )
    print(
        f"| {name} | {count} | {theirs.ms / count:.2f} | {ours.ms / count:.2f} "
        f"| {theirs.ms / ours.ms:.1f} | {theirs.nodes / count:,.0f} | {ours.nodes / count:,.0f} |",
        flush=True,
    )


def sample(text: str) -> tuple[str, list[str]]:
    """Reads FILE or FILE:COUNT."""
    path, _, count = text.rpartition(":")
    if not (path and count.isdigit()):
        path, count = text, ""
    try:
        lines = Path(path).read_text(encoding="utf-8-sig").splitlines()
    except (OSError, UnicodeDecodeError) as error:
        raise argparse.ArgumentTypeError(f"{path}: {error}") from error
    positions = [line.split()[0] for line in lines if line.strip()][
        : int(count) if count else None
    ]
    if not positions or any(set(moves) - set("1234567") for moves in positions):
        raise argparse.ArgumentTypeError(
            f"{path}: each line must start with digits from 1 to 7"
        )
    return Path(path).stem, positions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", type=sample, metavar="FILE[:COUNT]")
    parser.add_argument(
        "--random", type=int, default=200, help="positions of 8 to 14 discs"
    )
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--binary", type=Path, default=Path("target/release/connect4"))
    arguments = parser.parse_args()
    if not arguments.binary.is_file():
        parser.error(
            f"{arguments.binary} is missing: cargo build --release --no-default-features"
        )
    try:
        peer = BitBully()
    except ModuleNotFoundError:
        parser.error("BitBully is missing: pip install bitbully==0.0.79")

    binary = arguments.binary.resolve()
    print(
        "| set | positions | BitBully, ms | ours, ms | ratio | BitBully, nodes | ours, nodes |"
    )
    print("| --- | ---: | ---: | ---: | ---: | ---: | ---: |")
    for name, positions in arguments.sets:
        compare(name, positions, binary, peer)
    if arguments.random > 0:
        positions = list(
            islice(peer.random_positions(arguments.seed), arguments.random)
        )
        compare("random, 8 to 14 discs", positions, binary, peer)


if __name__ == "__main__":
    main()
