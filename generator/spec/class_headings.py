"""The words of a class list that are no pupil's name: headings, titles and remarks."""

import re
import unicodedata
from typing import Literal

import yaml

from generator.core.bundled import CONTENT

Role = Literal["first", "last", "name", "number"]

_WORDS: dict[Role, list[str]] = yaml.load(
    (CONTENT / "reading/class-headings.yaml").read_bytes(), yaml.BaseLoader
)
_ALSO_PUPILS = frozenset(("zak", "child", "schuler", "last"))  # Żak, Žák and Zak too
_WHOSE = re.compile(r"^(?:student|pupil|child|learner)(?:s(?!urname))?(?=.)|(?<=.)(?:ucznia|zaka)$")
_TITLE = re.compile(
    r"\W*(class|grade|year|group|room|klasa|lista|třída|seznam|клас|список|klasse|clase|classe|liste?)\b.* ",
    re.IGNORECASE,
)
_REMARK = re.compile(r".*[:：]|(total|razem|celkem|разом|gesamt)\W*\d*$", re.IGNORECASE)


def _key(heading: str) -> str:
    """Letters alone, without accents: `Imie` and `IMIĘ:` are `Imię`."""
    letters = unicodedata.normalize("NFD", heading[:60].casefold().replace("ʼ", ""))
    return "".join(filter(str.isalnum, letters))


HEADINGS = tuple(word for words in _WORDS.values() for word in words)
_ROLES = {_key(word): role for role, words in _WORDS.items() for word in words}
# `Surname First name` over one column
_ROLES |= {
    _key(joined): "name"
    for first in ("first name", "name", "imię", "jméno", "vorname", "prénom", "ім'я")
    for last in ("surname", "last name", "nazwisko", "příjmení", "nachname", "name", "nom", "прізвище")
    for joined in (first + last, last + first)
}


def role_of(heading: str) -> Role | None:
    key = _key(heading)
    # Registers write `Student's last name`, `Imię ucznia` and `Jméno žáka`.
    return _ROLES.get(key) or _ROLES.get(_WHOSE.sub("", key))


def may_be_a_pupil(heading: str) -> bool:
    return _key(heading) in _ALSO_PUPILS


def is_remark(line: str) -> bool:
    """Such as `Boys:`, `Teacher: Mrs Smith` or `Total 24`."""
    return bool(_REMARK.match(line.strip()))


def is_title(line: str) -> bool:
    return bool(_TITLE.match(line.strip())) or line.rstrip().endswith(":")
