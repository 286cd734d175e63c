"""The tables of `benchmark.py` that rest on published times and results."""

from dataclasses import dataclass, replace
from pathlib import Path

from benchmark_runs import Totals, batches, bench, print_head, print_row

# BitBully's mean on these positions, on the machine that Steininger's times are from.
YARDSTICK_SET, YARDSTICK_POSITIONS, YARDSTICK_MS = "begin-medium.txt", 50, 190


@dataclass(frozen=True)
class TestSet:
    """The first positions of a file, and the means of Christophe Steininger's solver on them."""

    name: str
    count: int
    his_ms: float
    his_nodes: int

    @property
    def board(self) -> str:
        return self.name.rpartition("/")[0]

    @property
    def flags(self) -> list[str]:
        if not self.board:
            return []
        his_memory = "1024" if self.board == "10x6" else "64"
        return ["--board", self.board, "--zero-based", "--memory", his_memory]

    def lines(self, solved: Path) -> list[str]:
        text = (solved / f"{self.name}.txt").read_text(encoding="utf-8-sig")
        return text.splitlines()[: self.count]


SETS = [
    TestSet("9x5/midgame-l2", 500, 18, 67_932),
    TestSet("9x5/opening-l1", 480, 393, 1_183_530),
    TestSet("9x5/opening-l2", 100, 1_445, 3_905_024),
    TestSet("9x5/opening-l3", 8, 24_974, 80_608_558),
    TestSet("10x6/midgame-l1", 68, 1_015, 1_388_901),
    TestSet("10x6/midgame-l2", 48, 4_076, 4_846_508),
    TestSet("middle-medium", 300, 3.4, 9_820),
    TestSet("begin-medium", 100, 103, 373_769),
    TestSet("begin-hard", 8, 1_762, 5_259_285),
]
# How many positions of each are timed on two threads.
HARD_SETS = {"9x5/opening-l3": 8, "begin-hard": 100}

# By John Tromp and Steininger: the winner's last disc, negative if that is the second player, and 0
# for a draw. Each height has the widths from 6 up, since widths 4 and 5 are always draws.
LAST_DISCS = {
    4: [-24, 0, -32, -36, -40],
    5: [0, 0, 39, 41, 47],
    6: [-36, 41, -48, -52, 59],
    7: [41, 0, 53, 55],
    8: [-48, 55, -62],
    9: [],
    10: [],
}
POPOUT_MOVES = 21


def beside_steininger(binary: Path, solved: Path, scale: float) -> None:
    print(
        f"\nBitBully takes {scale:.2f} times as long here as beside Steininger's solver."
    )
    print_head(
        "set | positions | his, scaled, ms | ours, ms | ratio | his nodes | our nodes"
    )
    for it in SETS:
        ours = Totals()
        bench(binary, it.lines(solved), ours, *it.flags)
        his_ms, our_ms = it.his_ms * scale, ours.ms / it.count
        print_row(
            it.name,
            it.count,
            f"{his_ms:,.1f}",
            f"{our_ms:,.2f}",
            f"{his_ms / our_ms:.1f}",
            f"{it.his_nodes:,}",
            f"{ours.nodes / it.count:,.0f}",
        )


def beside_earlier(binary: Path, earlier: Path, solved: Path) -> None:
    print_head("set | earlier, ms | now, ms | ratio")
    for it in (it for it in SETS if not it.board):
        before, now = Totals(), Totals()
        for batch in batches(it.lines(solved)):
            # Each goes first once, since the second finds the machine warmer.
            for program, totals in (
                (earlier, before),
                (binary, now),
                (binary, now),
                (earlier, before),
            ):
                bench(program, batch, totals)
        means = (f"{totals.ms / it.count / 2:.2f}" for totals in (before, now))
        print_row(it.name, *means, f"{before.ms / now.ms:.2f}")


def on_two_threads(binary: Path, solved: Path) -> None:
    print_head("set | one thread, ms | two, ms | ratio")
    for it in (it for it in SETS if it.name in HARD_SETS):
        it = replace(it, count=HARD_SETS[it.name])
        one, two = Totals(), Totals()
        for line in it.lines(solved):
            bench(binary, [line], one, *it.flags)
            bench(binary, [line], two, *it.flags, "--threads", "2")
        means = (f"{totals.ms / it.count:,.0f}" for totals in (one, two))
        print_row(it.name, *means, f"{one.ms / two.ms:.2f}")


def empty_grids(binary: Path, most_cells: int) -> None:
    print_head("board | winner | last disc | seconds | nodes")
    boards = sorted(
        (width * height, f"{width}x{height}", last)
        for height, row in LAST_DISCS.items()
        for width, last in enumerate([0, 0, *row], start=4)
        if width * height <= most_cells
    )
    for cells, board, last in boards:
        sign = (last > 0) - (last < 0)
        solve_empty(binary, board, sign * (1 + (cells - abs(last)) // 2), last)
    solve_empty(binary, "popout", POPOUT_MOVES, POPOUT_MOVES)


def solve_empty(binary: Path, board: str, score: int, last: int) -> None:
    totals = Totals()
    bench(
        binary,
        [f"- {score}"],
        totals,
        "--board",
        board,
        "--threads",
        "2",
        "--memory",
        "4096",
    )
    winner = "first" if last > 0 else "second" if last < 0 else "draw"
    print_row(
        board,
        winner,
        abs(last) or "",
        f"{totals.ms / 1000:.2f}",
        f"{totals.nodes:,.0f}",
    )
