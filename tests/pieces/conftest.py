from pathlib import Path
from textwrap import dedent

import pytest

from tests.support import write


@pytest.fixture
def build(boardpress):
    """Writes files, given by name with _ for the dot, and builds the first. The outcome has its `pdf`."""

    def call(*options, **files):
        names = [".".join(name.rsplit("_", 1)) for name in files]
        for name, content in zip(names, files.values(), strict=True):
            if isinstance(content, bytes):
                Path(name).write_bytes(content)
            else:
                write(name, dedent(content).lstrip("\n"))
        outcome = boardpress("build", names[0], *options)
        outcome.pdf = Path("output", Path(names[0]).stem + ".pdf").resolve()
        return outcome

    return call
