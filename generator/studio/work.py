"""A job runs on a thread of its own, and streams lines of JSON for as long as its request stays open.

Closing the request cancels it, so there is no list of jobs to pile up.
"""

import asyncio
import json
import logging
import threading
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import suppress
from dataclasses import asdict
from typing import Any

from generator.api.folder import Folder, Refusal
from generator.core.errors import InputError, Problem, collected_warnings
from generator.studio.shelf import Shelf

Event = dict[str, Any]
_SECONDS_BETWEEN_REPORTS = 0.1
_SECONDS_TO_STOP = 2


class Cancelled(Exception):
    pass


class Work:
    """What a job is given."""

    def __init__(self, studio: "Studio", post: Callable[[bytes | None], None]) -> None:
        self.folder, self.shelf, self.opening = studio.folder, studio.shelf, studio.opening
        self.cancelled = threading.Event()
        self._post = post
        self._reported = time.monotonic()

    def progress(self, done: float, total: float) -> None:
        if self.cancelled.is_set():
            raise Cancelled
        if total and time.monotonic() - self._reported > _SECONDS_BETWEEN_REPORTS:
            self._reported = time.monotonic()
            self._send({"progress": done / total})

    def run(self, job: Callable[["Work"], Iterable[Event]]) -> None:
        try:
            with collected_warnings() as warnings:
                for event in job(self):
                    self._send(event)
                    self.progress(0, 0)
            self._send({"done": True, "warnings": self.worded(warnings)})
        except Cancelled:
            pass
        except InputError as error:
            reason = error.reason if isinstance(error, Refusal) else "input"
            self._send({"failed": reason, "problems": self.worded(error.problems)})
        except OSError as error:
            self._send(
                {"failed": "input", "problems": self.worded([Problem(f"the system refused: {error}")])}
            )
        except Exception as error:
            logging.getLogger(__name__).exception("A job of the studio failed. This is a bug in Boardpress.")
            self._send({"failed": "bug", "problems": self.worded([Problem(repr(error))])})
        finally:
            self._post(None)

    def worded(self, problems: Iterable[Problem]) -> list[Event]:
        return [
            {
                "cause": problem.cause,
                "advice": problem.advice,
                "file": problem.where and self.folder.name_of(problem.where.file),
                "line": problem.where and problem.where.line,
            }
            for problem in problems
        ]

    def _send(self, event: Event) -> None:
        self._post(json.dumps(event, separators=(",", ":"), default=asdict).encode() + b"\n")


class Studio:
    """All that outlives a request. `opening` is the file that was named at the start."""

    def __init__(self, folder: Folder, opening: str | None = None) -> None:
        self.folder, self.opening = folder, opening
        self.shelf = Shelf()
        self.running: dict[Work, threading.Thread] = {}

    async def stream(self, job: Callable[[Work], Iterable[Event]]) -> AsyncIterator[bytes]:
        loop, lines = asyncio.get_running_loop(), asyncio.Queue[bytes | None]()

        def post(line: bytes | None) -> None:
            if line is None:
                del self.running[work]
            with suppress(RuntimeError):  # the server has stopped
                loop.call_soon_threadsafe(lines.put_nowait, line)

        work = Work(self, post)
        self.running[work] = thread = threading.Thread(target=work.run, args=[job], daemon=True)
        thread.start()
        try:
            while line := await lines.get():
                yield line
        finally:
            work.cancelled.set()

    def cancel_all(self) -> None:
        for work in list(self.running):
            work.cancelled.set()

    def wait(self) -> None:
        """Let a save that is under way end."""
        deadline = time.monotonic() + _SECONDS_TO_STOP
        for thread in list(self.running.values()):
            thread.join(max(0, deadline - time.monotonic()))
