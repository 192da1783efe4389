"""What several requests share."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from generator.core.options import CheckOptions, Duplex, Ink, PaperName, Play, PrintOptions, RulesLayout
from generator.studio.work import Work

Name = Annotated[str, Field(max_length=1000)]
Lang = Annotated[str, Field(max_length=40)]
Side = Annotated[int, Field(ge=1, le=63)]


class Ask(BaseModel):
    model_config = ConfigDict(extra="forbid", val_json_bytes="base64", defer_build=True)


class Printing(Ask):
    lang: Lang | None = None
    paper: PaperName = "a4"
    ink: Ink = "colour"
    play: Play = "versus"
    turns: int | None = Field(default=None, ge=1, le=1000)
    square: float | None = Field(default=None, ge=1, le=100)
    paper_dice: bool = False
    duplex: Duplex | None = None
    rules_layout: RulesLayout | None = None
    second_lang: Lang | None = None

    def options(self, work: Work, **more: Any) -> PrintOptions:
        own = work.folder.translations()
        asked = {name: getattr(self, name) for name in Printing.model_fields} | more
        return PrintOptions(**asked, translations=own if own.is_dir() else None, progress=work.progress)


def checking(work: Work, lang: str | None = None) -> CheckOptions:
    work.folder.translations()  # messages are worded from these too
    return CheckOptions(lang=lang, progress=work.progress)
