"""Decks with a photo of twelve megapixels on each card, whole process, beside Typst."""

import compileall
import shutil

from benchmarks.harness import BOARDPRESS, PEERS, SCRATCH, art_decks, measure, target

_CARDS = 54


def _mebibytes(cards: int) -> float:
    """For a deck of copies of those photos. Each ends in other bytes, so that none is taken for another."""
    folder = SCRATCH / "copies"
    folder.mkdir()
    rows = ["title,cost,text,image"]
    for number in range(cards):
        photo = (SCRATCH / f"photo{_CARDS}" / f"{number % _CARDS}.jpg").read_bytes()
        (folder / f"{number}.jpg").write_bytes(photo + bytes(number))
        rows.append(f"Card {number},{number % 9},Draw {number} cards.,{number}.jpg")
    (folder / "cards.csv").write_text("\n".join(rows) + "\n")
    run = measure(*BOARDPRESS, "build", folder / "cards.csv", "-o", folder / "ours")
    size = (folder / "ours" / "cards.pdf").stat().st_size
    print(f"{cards} photos: {run.seconds:.2f} s, {run.mebibytes:.0f} MiB, a file of {size / 1000:,.0f} kB")
    shutil.rmtree(folder)
    return run.mebibytes


def main() -> bool:
    compileall.compile_dir(PEERS.parent.parent / "generator", quiet=1)  # as installing does
    ratios = art_decks("photo", _CARDS, rounds=3)
    verdicts = [
        target("54 photos, time against Typst", ratios.time, at_most=0.7),
        target("54 photos, memory against Typst", ratios.memory, at_most=0.1),
        target("54 photos, file size against Typst", ratios.size, at_most=0.15),
        target("memory for 300 photos against 30", _mebibytes(300) / _mebibytes(30), at_most=2),
    ]
    return all(verdicts)
