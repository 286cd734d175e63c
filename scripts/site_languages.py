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
from dataclasses import dataclass
from functools import cache
from pathlib import Path

WORDS = Path(__file__).parent.parent / "assets/words"
OWN_FAMILY = "Noto Sans"
LATIN = {*range(0x20, 0x180), *range(0x2010, 0x2028), 0x20AC}
# A font with more characters than this is cut into blocks, of which a name needs one or two.
MOST_IN_ONE_PIECE = 3000
BLOCK = 256
# What names are written with in Chinese and Japanese: kana, the common ideographs, full-width forms.
NAME_BLOCKS = [0x3000, *range(0x4E00, 0xA000, BLOCK), 0xFF00]


def run(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


@dataclass(frozen=True)
class Face:
    file: str
    index: int

    @cache
    def characters(self):
        spans = run("fc-query", f"--index={self.index}", "--format=%{charset}", self.file).split()
        ends = ([int(end, 16) for end in span.split("-")] for span in spans)
        return {code for span in ends for code in range(span[0], span[-1] + 1)}

    def cut(self, characters, kept):
        """The gzipped font of only those characters, made once and then kept."""
        listed = ",".join(f"{code:x}" for code in sorted(characters))
        key = f"{self} {Path(self.file).stat().st_size} {listed}"
        piece = kept / hashlib.sha256(key.encode()).hexdigest()
        if not piece.exists():
            draft = piece.with_suffix(".part")
            run("hb-subset", self.file, f"--face-index={self.index}", f"--unicodes={listed}", "--no-hinting", "-o", draft)
            draft.write_bytes(gzip.compress(draft.read_bytes(), mtime=0))
            draft.rename(piece)
        return piece


@cache
def faces(family):
    """The regular and the bold. The game's own are the very files that the window has."""
    if family == OWN_FAMILY:
        crates = json.loads(run("cargo", "metadata", "--locked", "--format-version=1", "--filter-platform=wasm32-unknown-unknown"))
        crate = next(Path(it["manifest_path"]).parent for it in crates["packages"] if it["name"] == "notosans")
        return [Face(str(crate / f"fonts/NotoSans-{style}.ttf"), 0) for style in ("Regular", "Bold")]
    found = [sorted(run("fc-list", "--format=%{index} %{file}\n", f"{family}:style={style}:width=100").splitlines()) for style in ("Regular", "Bold")]
    if not all(found):
        sys.exit(f"error: the font {family} is missing. Debian has it in fonts-noto-core or fonts-noto-cjk.")
    return [Face(file, int(index)) for index, file in (lines[0].split(" ", 1) for lines in found)]


def codes(text):
    return {ord(character) for character in re.sub(r"(?m)^#.*|\n", "", text)}


def spans(characters):
    """Runs of code points, each as its first and its last."""
    firsts = sorted(code for code in characters if code - 1 not in characters)
    lasts = sorted(code for code in characters if code + 1 not in characters)
    return list(zip(firsts, lasts))


def pieces(tag, text, own):
    """Yields (name, use, family, characters) for one language."""
    header = dict(re.findall(r"(?m)^language-(name|fonts) *= *(.+)", text))
    family = header["fonts"].split(",")[0].strip()
    drawn = faces(family)[0].characters() - own
    # Enough for the list of languages, which should not cost a whole font each.
    yield f"{tag}-name", "label", family, codes(header["name"]) & drawn
    if len(drawn) <= MOST_IN_ONE_PIECE:
        # In one piece, because letters from two would not join.
        yield family.lower().replace(" ", "-"), "words" if codes(text) & drawn else "names", family, drawn
    else:
        yield tag, "words", family, codes(text) & drawn
        for first in NAME_BLOCKS:
            yield f"{tag}-{first:x}", "names", family, drawn.intersection(range(first, first + BLOCK))


def main(folder, kept):
    fetched = folder / "languages"
    for needed in (fetched, kept):
        needed.mkdir(parents=True, exist_ok=True)

    def write_font(stem, family, characters):
        for weight, face in enumerate(faces(family)):
            shutil.copyfile(face.cut(characters, kept), f"{stem}-{weight}.gz")

    texts = {file.parent.name: file.read_text("utf-8") for file in sorted(WORDS.glob("*/connect4.ftl"))}
    own = LATIN | codes(texts["en"])
    write_font(folder / "font", OWN_FAMILY, own)

    index = {}
    for tag, text in texts.items():
        (fetched / f"{tag}.gz").write_bytes(gzip.compress(text.encode(), mtime=0))
        for name, use, family, characters in pieces(tag, text, own):
            if characters and name not in index:
                # Combining marks are shaped with their letter, so the game's own font has to be whole.
                write_font(fetched / name, family, characters | own if family == OWN_FAMILY and use != "label" else characters)
                index[name] = {"name": name, "language": "" if use == "label" else tag, "neededBy": [], "spans": spans(characters)}
            if characters and use == "words":
                index[name]["neededBy"].append(tag)
    (fetched / "fonts.gz").write_bytes(gzip.compress(json.dumps(list(index.values())).encode(), mtime=0))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
