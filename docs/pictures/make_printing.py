"""Remakes the picture in docs/printing.md."""

from pathlib import Path

from docs.pictures.paper import pages_of, spread

DECK = """kind: deck
name: Herbs
back: yes
cards:
  - {title: Yarrow, cost: 2, text: Draw a card., count: 2}
  - {title: Sorrel, cost: 1, text: Gain 2 points., count: 2}
  - {title: Comfrey, cost: 3, text: Take another turn., count: 3}
"""
TILES = """kind: tiles
name: Land
shape: hexagon
tiles: [{scenery: forest, count: 8}, {scenery: desert, count: 7}, {scenery: sea, count: 8}]
"""
BOARD = """kind: board
name: Long road
size: {width: 500mm, height: 380mm}
track: 60
grid: {columns: 12, rows: 8}
"""


def make() -> None:
    pages = [*pages_of(DECK), pages_of(DECK, duplex="fold")[0], pages_of(TILES)[0], pages_of(BOARD)[-1]]
    spread(pages, Path(__file__).with_name("printing.png"), width=1300)


if __name__ == "__main__":
    make()
