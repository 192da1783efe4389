import pytest

from generator.i18n import locales
from tests.support import write

ENGLISH = """\
kind: catalogue
strings:
  hello: Hello, **{name}**!
  squares: {one: a square, other: '{n} squares'}
  gain: {text: 'Gain {n} {kelp}', note: On a card.}
"""
POLISH = """\
kind: catalogue
strings:
  hello: Cześć, **{name}**!
  squares: {one: kratka, few: '{n} kratki', many: '{n} kratek'}
  gain: 'Zyskaj {n} {kelp}'
"""


@pytest.fixture
def content(tmp_path, monkeypatch):
    """Bundled content of one small game, `toy`, which a test may change."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(locales, "CONTENT", tmp_path / "content")
    write("content/toy/locale/en/all.yaml", ENGLISH)
    write("content/toy/locale/pl/all.yaml", POLISH)
    write("content/print/locale/en/all.yaml", "kind: catalogue\nstrings: {ruler: Ruler}")
    return tmp_path / "content"
