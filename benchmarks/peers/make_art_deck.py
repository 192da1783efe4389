"""Write a benchmark deck whose cards each have a picture: make_art_deck.py FOLDER photo|svg CARDS [SEED]."""

import sys
from pathlib import Path

import numpy as np
from PIL import Image


def photo(rng: np.random.Generator, path: Path) -> None:
    """Twelve megapixels, with the grain of a phone's picture."""
    patches = Image.fromarray(rng.integers(0, 255, (60, 80, 3), dtype="u1"))
    smooth = np.asarray(patches.resize((4000, 3000), Image.Resampling.BICUBIC))
    grain = rng.integers(-9, 9, (3000, 4000, 1), dtype="i2")
    Image.fromarray((smooth + grain).clip(0, 255).astype("u1")).save(path, quality=90)


def drawing(rng: np.random.Generator, path: Path) -> None:
    """Sixty curved shapes on a gradient."""
    shapes = "".join(
        '<path fill="#{:06x}" d="M{} {}C{} {} {} {} {} {}Z"/>'.format(
            rng.integers(1 << 24), *rng.integers(0, 300, 8)
        )
        for _ in range(60)
    )
    path.write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 300 240"><linearGradient id="g">'
        '<stop stop-color="#cde"/><stop offset="1" stop-color="#fed"/></linearGradient>'
        f'<rect width="300" height="240" fill="url(#g)"/>{shapes}</svg>'
    )


SORTS = {"photo": (photo, "jpg"), "svg": (drawing, "svg")}

folder, sort, cards = Path(sys.argv[1]), sys.argv[2], int(sys.argv[3])
rng = np.random.default_rng(int(sys.argv[4]) if len(sys.argv) > 4 else 1)
draw, suffix = SORTS[sort]
folder.mkdir(parents=True, exist_ok=True)
rows = ["title,cost,text,image"]
for number in range(cards):
    draw(rng, folder / f"{number}.{suffix}")
    rows.append(f"Card {number},{number % 9},Draw {number} cards.,{number}.{suffix}")
(folder / "cards.csv").write_text("\n".join(rows) + "\n")
