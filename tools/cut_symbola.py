"""Cuts Symbola down to the emoji that no other bundled font has, and counts the emoji that print.

Needs Debian's fonts-symbola and unicode-data: python -m tools.cut_symbola [SYMBOLA.TTF EMOJI-TEST.TXT]
"""

import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import uharfbuzz as hb

from generator.core.bundled import FONTS
from generator.core.errors import InputError
from generator.text.families import FontLibrary
from generator.text.style import TextStyle
from generator.text.typesetter import Typesetter

SYMBOLA = "/usr/share/fonts/truetype/ancient-scripts/Symbola_hint.ttf"
EMOJI_LIST = "/usr/share/unicode/emoji/emoji-test.txt"
CUT = FONTS / "symbola/Symbola-Emoji.ttf"


def listed(path: str) -> Iterator[tuple[str, float]]:
    """Each emoji, with the version that brought it."""
    for line in Path(path).read_text(encoding="utf-8").splitlines():
        if "; fully-qualified" in line or "; component" in line:
            emoji, version = line.partition("# ")[2].split()[:2]
            yield emoji, float(version[1:])


def cut(symbola: str, characters: set[str]) -> bytes:
    library, plan = FontLibrary(), hb.SubsetInput()
    main = library.main("Noto Sans", False, False)
    for char in characters:
        font = library.fallback(char, main, False, False)
        if font is None or font.face.name == "Symbola":
            plan.unicode_set.add(ord(char))
    plan.unicode_set.add(ord(" "))
    plan.flags = hb.SubsetFlags.NO_HINTING
    return bytes(hb.subset(hb.Face(hb.Blob.from_file_path(symbola)), plan).blob.data)


def prints(emoji: str, setter: Typesetter) -> bool:
    try:
        return setter.width(emoji, TextStyle()) > 0
    except InputError:
        return False


def main(symbola: str = SYMBOLA, emoji_list: str = EMOJI_LIST) -> None:
    versions, setter = dict(listed(emoji_list)), Typesetter()
    CUT.write_bytes(cut(symbola, set("".join(versions))))
    printing = {emoji for emoji in versions if prints(emoji, setter)}
    singles = {emoji for emoji in versions if len(emoji.rstrip("\ufe0f")) == 1}
    print(f"{len(printing)} of {len(versions)} print; single: {len(printing & singles)} of {len(singles)}")
    missing = Counter(version for emoji, version in versions.items() if emoji not in printing)
    print("Missing, by version:", dict(sorted(missing.items())))


if __name__ == "__main__":
    main(*sys.argv[1:])
