"""The words of a class list that are no pupil's name: headings, titles and remarks."""

import re
import unicodedata
from typing import Literal

Role = Literal["first", "last", "name", "number"]

_WORDS: dict[Role, str] = {
    "first": "first name, first names, first, given name, given names, forename, imię, imiona, "
    "pierwsze imię, křestní jméno, křestní, ім'я, имя, vorname, prénom, voornaam, prenume, "
    "الاسم الأول, पहला नाम, 名",
    "last": "surname, last name, last, family name, nazwisko, příjmení, priezvisko, прізвище, фамилия, "
    "nachname, familienname, apellido, apellidos, nom de famille, cognome, sobrenome, apelido, achternaam, "
    "اللقب, اسم العائلة, उपनाम, 姓",
    "name": "name, names, full name, pupil, pupils, student, students, child, children, learner, learners, "
    "name and surname, surname and name, first and last name, "
    "imię i nazwisko, nazwisko i imię, nazwisko i imiona, uczeń, uczniowie, dane ucznia, "
    "jméno, jména, meno, jméno a příjmení, příjmení a jméno, celé jméno, žák, žáci, "
    "учень, учні, піб, прізвище та ім'я, ім'я та прізвище, фио, schüler, schülerin, schüler/in, "
    "nombre, nombres, nombre completo, nombre y apellidos, apellidos y nombre, alumno, alumna, alumnos, "
    "nom, nom et prénom, élève, élèves, nome, naam, nume, név, "
    "الاسم, اسم الطالب, नाम, छात्र का नाम, 姓名, 名字, 学生",
    "number": "no, nr, lp, number, numer, nr w dzienniku, č, číslo, pořadí, n°, id",
}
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


HEADINGS = tuple(word for words in _WORDS.values() for word in words.split(", "))
_ROLES = {_key(word): role for role, words in _WORDS.items() for word in words.split(", ")}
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
