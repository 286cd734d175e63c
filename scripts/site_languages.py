#!/usr/bin/env python3
"""Writes the page's fonts and translations: site_languages.py FOLDER CACHE. See docs/web.md.

The fonts are cut into pieces, so that a page fetches only those that it has to draw with.
With no arguments, it names the fonts that it needs and fontconfig does not have.
"""

import gzip
import hashlib
import json
import re
import shutil
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cache, cached_property
from itertools import groupby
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
EMOJI_FAMILY = "Noto Color Emoji"
# An emoji is a picture of 3 KB. The flags' letters must all fall in one block.
EMOJI_BLOCK = 32
# What changes the emoji before it, and so is in every block: joiners, sexes and skin tones.
EMOJI_MODIFIERS = {0x200D, 0xFE0F, 0x2640, 0x2642, *range(0x1F3FB, 0x1F400)}
# Without its outline, a character that no piece has would be a blank instead of a box.
OPTIONS = ("--no-hinting", "--notdef-outline")

Codes = set[int]


class Use(Enum):
    """What a piece of a font is fetched for."""

    LABEL = auto()
    WORDS = auto()
    NAMES = auto()


class Weight(Enum):
    """The value is OpenType's number for it."""

    REGULAR = 400
    BOLD = 700


def run(*command: str | Path) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@dataclass(frozen=True)
class Face:
    file: str
    index: int
    axes: str = ""
    """Where a variable font is pinned, such as `wght=700`."""

    @cached_property
    def characters(self) -> Codes:
        query = f"--index={self.index}", "--format=%{charset}", self.file
        spans = run("fc-query", *query).split()
        ends = ([int(end, 16) for end in span.split("-")] for span in spans)
        return {code for span in ends for code in range(span[0], span[-1] + 1)}

    def cut(self, characters: Codes, kept: Path) -> Path:
        """The gzipped font of only those characters, made once and then kept."""
        listed = ",".join(f"{code:x}" for code in sorted(characters))
        key = f"{self} {Path(self.file).stat().st_size} {OPTIONS} {listed}"
        piece = kept / hashlib.sha256(key.encode()).hexdigest()
        if not piece.exists():
            draft = piece.with_suffix(".part")
            wanted = [f"--face-index={self.index}", f"--unicodes={listed}"]
            wanted += [f"--instance={self.axes}"] if self.axes else []
            run("hb-subset", self.file, *wanted, *OPTIONS, "-o", draft)
            draft.write_bytes(packed(draft.read_bytes()))
            draft.rename(piece)
        return piece


def packed(contents: bytes) -> bytes:
    return gzip.compress(contents, mtime=0)


def own_face(weight: Weight) -> Face:
    """The very file that the window has."""
    platform = "--filter-platform=wasm32-unknown-unknown"
    metadata = run("cargo", "metadata", "--locked", "--format-version=1", platform)
    crates = json.loads(metadata)["packages"]
    manifest = next(it["manifest_path"] for it in crates if it["name"] == "notosans")
    name = f"fonts/NotoSans-{weight.name.title()}.ttf"
    return Face(str(Path(manifest).parent / name), 0)


def installed(pattern: str, value: str) -> dict[str, str]:
    """One of fontconfig's values, for each file that matches."""
    found = run("fc-list", f"--format=%{{file}}\t%{{{value}}}\n", pattern)
    return dict(sorted(line.split("\t") for line in found.splitlines()))


def installed_face(family: str, weight: Weight) -> Face | None:
    variable = installed(f"{family}:roman:variable=true", "width")
    fixed = installed(f"{family}:style={weight.name}:width=100", "index")
    for file, index in fixed.items():
        if file not in variable:
            return Face(file, int(index))
    for file, width in variable.items():
        has_widths = width.startswith("[")
        return Face(file, 0, f"wght={weight.value}" + " wdth=100" * has_widths)
    return None


@cache
def faces(family: str) -> list[Face]:
    """The regular and the bold, or nothing if either is missing. Emoji have no bold."""
    weights = [Weight.REGULAR] if family == EMOJI_FAMILY else list(Weight)
    if family == OWN_FAMILY:
        return [own_face(weight) for weight in weights]
    found = [face for weight in weights if (face := installed_face(family, weight))]
    return found if len(found) == len(weights) else []


def translations() -> dict[str, str]:
    files = sorted(WORDS.glob("*/connect4.ftl"))
    return {file.parent.name: file.read_text("utf-8") for file in files}


def header(text: str, name: str) -> str:
    return str(re.findall(rf"(?m)^language-{name} *= *(.+)", text)[0])


def family_of(text: str) -> str:
    return header(text, "fonts").split(",")[0].strip()


def missing_families() -> list[str]:
    families = {EMOJI_FAMILY, *map(family_of, translations().values())} - {OWN_FAMILY}
    return sorted(family for family in families if not faces(family))


def codes(text: str) -> Codes:
    return {ord(character) for character in re.sub(r"(?m)^#.*|\n", "", text)}


def spans(characters: Codes) -> list[tuple[int, int]]:
    """Runs of code points, each as its first and its last."""
    firsts = sorted(code for code in characters if code - 1 not in characters)
    lasts = sorted(code for code in characters if code + 1 not in characters)
    return list(zip(firsts, lasts))


@dataclass(frozen=True)
class Piece:
    name: str
    use: Use
    family: str
    characters: Codes
    companions: Codes = field(default_factory=set)
    """Characters that are shaped together with its own, and so must be in the same font."""


def language_pieces(tag: str, text: str, own: Codes) -> Iterator[Piece]:
    family = family_of(text)
    drawn = faces(family)[0].characters - own
    # Enough for the list of languages, which should not cost a whole font each.
    yield Piece(f"{tag}-name", Use.LABEL, family, codes(header(text, "name")) & drawn)
    if len(drawn) <= MOST_IN_ONE_PIECE:
        # In one piece, because letters from two would not join, nor a mark and its letter.
        use = Use.WORDS if codes(text) & drawn else Use.NAMES
        letters = own if family == OWN_FAMILY else set()
        yield Piece(family.lower().replace(" ", "-"), use, family, drawn, letters)
    else:
        yield Piece(tag, Use.WORDS, family, codes(text) & drawn)
        for first in NAME_BLOCKS:
            block = drawn.intersection(range(first, first + BLOCK))
            yield Piece(f"{tag}-{first:x}", Use.NAMES, family, block)


def emoji_pieces(own: Codes) -> Iterator[Piece]:
    emoji = sorted(faces(EMOJI_FAMILY)[0].characters - own - EMOJI_MODIFIERS)
    for number, block in groupby(emoji, lambda code: code // EMOJI_BLOCK):
        name = f"emoji-{number * EMOJI_BLOCK:x}"
        yield Piece(name, Use.NAMES, EMOJI_FAMILY, set(block), EMOJI_MODIFIERS)


def main(folder: Path, kept: Path) -> None:
    """What is named `font-*` is installed for offline play; the rest is kept once fetched."""
    for needed in (folder / "languages", kept):
        needed.mkdir(parents=True, exist_ok=True)

    def write_font(stem: str, family: str, characters: Codes) -> list[str]:
        files = {f"{stem}-{number}": it for number, it in enumerate(faces(family))}
        for file, face in files.items():
            shutil.copyfile(face.cut(characters, kept), folder / f"{file}.gz")
        return list(files)

    index: dict[str, dict[str, Any]] = {}

    def add(piece: Piece, tag: str) -> None:
        if not piece.characters:
            return
        if piece.name not in index:
            stem = ("font-" if piece.use == Use.LABEL else "languages/") + piece.name
            characters = piece.characters | piece.companions
            index[piece.name] = {
                "name": piece.name,
                "files": write_font(stem, piece.family, characters),
                "language": "" if piece.use == Use.LABEL else tag,
                "neededBy": [],
                "spans": spans(piece.characters),
            }
        if piece.use == Use.WORDS:
            index[piece.name]["neededBy"].append(tag)

    texts = translations()
    own = LATIN | codes(texts["en"])
    write_font("font", OWN_FAMILY, own)
    for tag, text in texts.items():
        (folder / f"languages/{tag}.gz").write_bytes(packed(text.encode()))
        for piece in language_pieces(tag, text, own):
            add(piece, tag)
    for piece in emoji_pieces(own):
        add(piece, "")
    listing = json.dumps(list(index.values()))
    (folder / "font-index.gz").write_bytes(packed(listing.encode()))


if __name__ == "__main__":
    if sys.argv[1:]:
        main(*map(Path, sys.argv[1:]))
    else:
        print(", ".join(missing_families()))
