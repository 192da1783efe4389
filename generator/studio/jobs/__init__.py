"""What the page may ask for. A job is a function of its `Work` and a checked request, which yields events."""

from collections.abc import Callable, Iterable
from typing import Any, get_type_hints

from pydantic import BaseModel

from generator.studio.jobs import files, maps, printing, translations
from generator.studio.work import Event, Work

Job = Callable[[Work, Any], Iterable[Event]]

_ALL: tuple[Job, ...] = (*files.JOBS, *maps.JOBS, *printing.JOBS, *translations.JOBS)
JOBS: dict[str, tuple[Job, type[BaseModel]]] = {
    job.__name__.replace("_", "-"): (job, get_type_hints(job)["ask"]) for job in _ALL
}
