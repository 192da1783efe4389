"""What a user can ask of a job, beyond what the files say. `None` leaves the choice to the file."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from generator.core.paper import PAPERS, Paper
from generator.core.progress import Progress, no_progress

PaperName = Literal["a4", "letter", "a3"]
Format = Literal["pdf", "svg", "png"]
Ink = Literal["colour", "saver", "grey"]
Duplex = Literal["long", "short", "fold", "none"]
Export = Literal["sheets", "cards", "tts"]
Play = Literal["versus", "solo", "coop"]
RulesLayout = Literal["page", "booklet", "side-by-side", "large"]


@dataclass(frozen=True, kw_only=True)
class PrintOptions:
    lang: str | None = None
    paper: PaperName = "a4"
    format: Format = "pdf"
    ink: Ink = "colour"
    dpi: int = 300
    fonts: tuple[Path, ...] = ()  # the user's own font files
    translations: Path | None = None  # the user's own catalogues; by default ./translations
    fallback: bool = False  # print the source language where a string is untranslated

    # Pieces to cut out. Lengths are in mm.
    export: Export = "sheets"
    duplex: Duplex | None = None
    bleed: float | None = None
    offset: tuple[float, float] = (0.0, 0.0)  # moves every back right and down
    asset_url: str = ""  # where Tabletop Simulator will find the exported pictures

    # Game sheets
    square: float | None = None  # by default, as large as fits
    play: Play = "versus"
    turns: int | None = None
    paper_dice: bool = False

    # Rule sheets
    rules_layout: RulesLayout | None = None
    second_lang: str | None = None

    progress: Progress = no_progress

    @property
    def sheet(self) -> Paper:
        return PAPERS[self.paper]


@dataclass(frozen=True, kw_only=True)
class CheckOptions:
    games: int | None = None  # the budget of simulated games for one component
    seed: int = 1
    threads: int | None = None  # by default, every core
    lang: str | None = None
    progress: Progress = no_progress
