#!/usr/bin/env python3
"""Times our solver beside others in one run, and prints Markdown tables.

Every solver runs on one thread with no book, and its table is emptied before each position, outside
the timing. They take turns in small batches, so a change in the machine's load touches both.
Needs `pip install bitbully==0.0.79`. Exits non-zero if any score differs.
"""

import argparse
import importlib
import random
import time
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

import benchmark_boards
from benchmark_runs import Totals, batches, bench, print_head, print_row

RANDOM_DISCS = range(8, 15)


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


def compare(name: str, positions: list[str], binary: Path, peer: BitBully) -> None:
    ours, theirs, count = Totals(), Totals(), len(positions)
    for batch in batches(positions):
        bench(binary, [f"{moves} {peer.score(moves, theirs)}" for moves in batch], ours)
    print_row(
        name,
        count,
        f"{theirs.ms / count:.2f}",
        f"{ours.ms / count:.2f}",
        f"{theirs.ms / ours.ms:.1f}",
        f"{theirs.nodes / count:,.0f}",
        f"{ours.nodes / count:,.0f}",
    )


def slowness(solved: Path, peer: BitBully) -> float:
    """How many times as long this machine takes as the one that Steininger's times are from."""
    totals, count = Totals(), benchmark_boards.YARDSTICK_POSITIONS
    for moves in sample(f"{solved / benchmark_boards.YARDSTICK_SET}:{count}")[1]:
        peer.score(moves, totals)
    return totals.ms / count / benchmark_boards.YARDSTICK_MS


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
    parser.add_argument(
        "--solved",
        type=Path,
        metavar="FOLDER",
        help="Pons's sets, with Steininger's in 9x5 and 10x6: times them beside Steininger's solver, "
        "and on two threads",
    )
    parser.add_argument(
        "--before",
        type=Path,
        metavar="BINARY",
        help="an earlier release, to time beside this one on the --solved sets",
    )
    parser.add_argument(
        "--empty-grids",
        type=int,
        default=0,
        metavar="CELLS",
        help="solves every board of up to this many cells, and PopOut",
    )
    arguments = parser.parse_args()
    if arguments.before and not arguments.solved:
        parser.error("--before needs --solved")
    if not arguments.binary.is_file():
        parser.error(
            f"{arguments.binary} is missing: cargo build --release --no-default-features"
        )
    try:
        peer = BitBully()
    except ModuleNotFoundError:
        parser.error("BitBully is missing: pip install bitbully==0.0.79")

    binary = arguments.binary.resolve()
    sets: list[tuple[str, list[str]]] = arguments.sets
    if arguments.random > 0:
        positions = islice(peer.random_positions(arguments.seed), arguments.random)
        sets = [*sets, ("random, 8 to 14 discs", list(positions))]
    if sets:
        print_head(
            "set | positions | BitBully, ms | ours, ms | ratio | BitBully, nodes | ours, nodes"
        )
    for name, moves in sets:
        compare(name, moves, binary, peer)
    if solved := arguments.solved:
        try:
            scale = slowness(solved, peer)
            benchmark_boards.beside_steininger(binary, solved, scale)
            if arguments.before:
                benchmark_boards.beside_earlier(binary, arguments.before, solved)
            benchmark_boards.on_two_threads(binary, solved)
        except (OSError, argparse.ArgumentTypeError) as error:
            parser.error(str(error))
    if arguments.empty_grids:
        benchmark_boards.empty_grids(binary, arguments.empty_grids)


if __name__ == "__main__":
    main()
