#!/usr/bin/env python3
"""Writes the page's fonts and translations: site_languages.py FOLDER CACHE. See docs/web.md.

The fonts are cut into pieces, so that a page fetches only those that it has to draw with.
"""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, cached_property
from pathlib import Path
from typing import Any

WORDS = Path(__file__).parent.parent / "assets/words"
OWN_FAMILY = "Noto Sans"
LATIN = {*range(0x20, 0x180), *range(0x2010, 0x2028), 0x20AC}
# A font with more characters than this is cut into blocks, of which a name needs one or two.
MOST_IN_ONE_PIECE = 3000
BLOCK = 256
# What names are written with in Chinese and Japanese: kana, the common ideographs, full-width forms.
NAME_BLOCKS = [0x3000, *range(0x4E00, 0xA000, BLOCK), 0xFF00]
STYLES = ("Regular", "Bold")

Codes = set[int]


class Use(Enum):
    """What a piece of a font is fetched for."""

    LABEL = auto()
    WORDS = auto()
    NAMES = auto()


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@dataclass(frozen=True)
class Face:
    file: str
    index: int

    @cached_property
    def characters(self) -> Codes:
        query = f"--index={self.index}", "--format=%{charset}", self.file
        spans = run("fc-query", *query).split()
        ends = ([int(end, 16) for end in span.split("-")] for span in spans)
        return {code for span in ends for code in range(span[0], span[-1] + 1)}

    def cut(self, characters: Codes, kept: Path) -> Path:
        """The gzipped font of only those characters, made once and then kept."""
        listed = ",".join(f"{code:x}" for code in sorted(characters))
        key = f"{self} {Path(self.file).stat().st_size} {listed}"
        piece = kept / hashlib.sha256(key.encode()).hexdigest()
        if not piece.exists():
            draft = piece.with_suffix(".part")
            wanted = f"--face-index={self.index}", f"--unicodes={listed}"
            run("hb-subset", self.file, *wanted, "--no-hinting", "-o", draft)
            draft.write_bytes(packed(draft.read_bytes()))
            draft.rename(piece)
        return piece


def packed(contents: bytes) -> bytes:
    return gzip.compress(contents, mtime=0)


def own_face(style: str) -> Face:
    """The very file that the window has."""
    platform = "--filter-platform=wasm32-unknown-unknown"
    metadata = run("cargo", "metadata", "--locked", "--format-version=1", platform)
    crates = json.loads(metadata)["packages"]
    manifest = next(it["manifest_path"] for it in crates if it["name"] == "notosans")
    return Face(str(Path(manifest).parent / f"fonts/NotoSans-{style}.ttf"), 0)


def system_face(family: str, style: str) -> Face:
    pattern = f"{family}:style={style}:width=100"
    found = run("fc-list", "--format=%{index} %{file}\n", pattern).splitlines()
    if not found:
        sys.exit(
            f"error: the font {family} is missing."
            " Debian has it in fonts-noto-core or fonts-noto-cjk."
        )
    index, file = min(found).split(" ", 1)
    return Face(file, int(index))


@cache
def faces(family: str) -> list[Face]:
    if family == OWN_FAMILY:
        return [own_face(style) for style in STYLES]
    return [system_face(family, style) for style in STYLES]


def codes(text: str) -> Codes:
    return {ord(character) for character in re.sub(r"(?m)^#.*|\n", "", text)}


def spans(characters: Codes) -> list[tuple[int, int]]:
    """Runs of code points, each as its first and its last."""
    firsts = sorted(code for code in characters if code - 1 not in characters)
    lasts = sorted(code for code in characters if code + 1 not in characters)
    return list(zip(firsts, lasts))


def pieces(tag: str, text: str, own: Codes) -> Iterator[tuple[str, Use, str, Codes]]:
    """Yields (name, use, family, characters) for one language."""
    header = dict(re.findall(r"(?m)^language-(name|fonts) *= *(.+)", text))
    family = header["fonts"].split(",")[0].strip()
    drawn = faces(family)[0].characters - own
    # Enough for the list of languages, which should not cost a whole font each.
    yield f"{tag}-name", Use.LABEL, family, codes(header["name"]) & drawn
    if len(drawn) <= MOST_IN_ONE_PIECE:
        # In one piece, because letters from two would not join.
        use = Use.WORDS if codes(text) & drawn else Use.NAMES
        yield family.lower().replace(" ", "-"), use, family, drawn
    else:
        yield tag, Use.WORDS, family, codes(text) & drawn
        for first in NAME_BLOCKS:
            block = drawn.intersection(range(first, first + BLOCK))
            yield f"{tag}-{first:x}", Use.NAMES, family, block


def main(folder: Path, kept: Path) -> None:
    fetched = folder / "languages"
    for needed in (fetched, kept):
        needed.mkdir(parents=True, exist_ok=True)

    def write_font(stem: Path, family: str, characters: Codes) -> None:
        for weight, face in enumerate(faces(family)):
            shutil.copyfile(face.cut(characters, kept), f"{stem}-{weight}.gz")

    files = sorted(WORDS.glob("*/connect4.ftl"))
    texts = {file.parent.name: file.read_text("utf-8") for file in files}
    own = LATIN | codes(texts["en"])
    write_font(folder / "font", OWN_FAMILY, own)

    index: dict[str, dict[str, Any]] = {}
    for tag, text in texts.items():
        (fetched / f"{tag}.gz").write_bytes(packed(text.encode()))
        for name, use, family, characters in pieces(tag, text, own):
            if characters and name not in index:
                # A combining mark is shaped with its letter, so they share a piece.
                has_marks = family == OWN_FAMILY and use != Use.LABEL
                held = characters | own if has_marks else characters
                write_font(fetched / name, family, held)
                index[name] = {
                    "name": name,
                    "language": "" if use == Use.LABEL else tag,
                    "neededBy": [],
                    "spans": spans(characters),
                }
            if characters and use == Use.WORDS:
                index[name]["neededBy"].append(tag)
    listing = json.dumps(list(index.values()))
    (fetched / "fonts.gz").write_bytes(packed(listing.encode()))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
