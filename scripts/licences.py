#!/usr/bin/env python3
"""Prints the licences of everything that is built into the game for one target."""

import argparse
import json
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
LICENCE_FILE = re.compile(r"licen[cs]e|copying|copyright|notice", re.IGNORECASE)
RULE = "=" * 78
FONT = (
    "The font is Noto Sans 1.04, Copyright 2012 Google Inc. Its own name table puts it under the\n"
    "Apache License 2.0. The notosans crate, which carries it, gives the SIL Open Font License 1.1.\n"
    "Both are below. The page also fetches pieces of Noto Sans Arabic and Noto Color Emoji\n"
    "(Copyright Google LLC) and Noto Sans CJK (Copyright Adobe), under the SIL Open Font\n"
    "License 1.1."
)


def licence_texts(folder: Path) -> list[str]:
    """The crate's licence files, and those of what it bundles one folder down."""
    files = [*sorted(folder.glob("*")), *sorted(folder.glob("*/*"))]
    return [
        file.read_text(encoding="utf-8", errors="replace").strip()
        for file in files
        if file.is_file()
        and LICENCE_FILE.match(file.name)
        and file.suffix not in {".rs", ".py"}
    ]


def report(target: str, features: str) -> str:
    def cargo(*arguments: str) -> str:
        command = ["cargo", *arguments, f"--features={features}", "--locked"]
        return subprocess.check_output(command, cwd=ROOT, encoding="utf-8")

    # Unlike `cargo metadata`, `cargo tree` leaves out the features that are off.
    tree = cargo(
        "tree", f"--target={target}", "--edges=normal,no-proc-macro", "--prefix=none"
    )
    built = {" ".join(line.split()[:2]) for line in tree.splitlines()}
    metadata = json.loads(
        cargo("metadata", "--format-version=1", f"--filter-platform={target}")
    )
    crates: list[str] = []
    holders: dict[str, list[str]] = defaultdict(list)
    for package in metadata["packages"]:
        name = f"{package['name']} v{package['version']}"
        if name in built:
            crates.append(
                f"{name}: {package['license'] or 'see below'} ({package['repository'] or 'crates.io'})"
            )
            for text in dict.fromkeys(
                licence_texts(Path(package["manifest_path"]).parent)
            ):
                holders[text].append(name)
    texts = [
        f"{RULE}\n{', '.join(names)}\n{RULE}\n{text}" for text, names in holders.items()
    ]
    opening = "Connect 4 is under the MIT or the Apache 2.0 licence, as you choose. It is made of:"
    return "\n\n".join([opening, "\n".join(crates), FONT, *texts]) + "\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--target", required=True, help="such as wasm32-unknown-unknown"
    )
    parser.add_argument("--features", default="", help="as they were given to cargo")
    arguments = parser.parse_args()
    sys.stdout.buffer.write(report(arguments.target, arguments.features).encode())


if __name__ == "__main__":
    main()
