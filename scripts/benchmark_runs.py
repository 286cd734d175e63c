"""Running `connect4 bench`, and printing the tables of `benchmark.py`."""

import json
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

BATCH = 10


@dataclass
class Totals:
    ms: float = 0.0
    nodes: float = 0.0


def batches(lines: list[str]) -> Iterator[list[str]]:
    return (lines[start : start + BATCH] for start in range(0, len(lines), BATCH))


def bench(binary: Path, lines: list[str], totals: Totals, *flags: str) -> None:
    """Adds what `binary` takes for these `MOVES SCORE` lines to `totals`."""
    text = "".join(f"{line}\n" for line in lines)
    done = subprocess.run(
        [binary.resolve(), "bench", "--json", *flags],
        input=text,
        stdout=subprocess.PIPE,
        text=True,
        check=False,
    )
    if done.returncode != 0:
        sys.exit(f"{binary} does not give one of these scores:\n{text}")
    summary = json.loads(done.stdout)
    totals.ms += summary["mean_ms"] * summary["positions"]
    totals.nodes += summary["mean_nodes"] * summary["positions"]


def print_head(columns: str) -> None:
    print(f"\n| {columns} |\n| --- |" + " ---: |" * columns.count("|"))


def print_row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)
