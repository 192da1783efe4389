import pytest
import yaml

from generator.core.bundled import CONTENT
from generator.core.errors import InputError
from generator.games.empire.pupils.words import key
from generator.i18n.languages import locale
from generator.i18n.locales import bundled_languages
from tests.games.empire.pupils.reading import read
from tests.support import INPUTS

# A header, and what it says of the first of two pupils
IN_EACH_LANGUAGE = {
    "en": ("Name;Level;Times tables;Language;Partner;Print", "Hard;2, 5 and 10;Polish;Jan;LARGE"),
    "pl": ("Uczeń;Poziom;Tabliczka mnożenia;Język;Partner;Druk", "trudny;2, 5, 10;język polski;Jan;duży"),
    "cs": ("Žák;Úroveň;Násobilka;Jazyk;Spoluhráč;Písmo", "tezka;2,5,10;polština;Jan;velké"),
    "uk": ("Учень;Рівень;Таблиці;Мова;Партнер;Шрифт", "складний;2 5 10;польська;Jan;великий"),
    "de": ("Name;Stufe;Einmaleins;Sprache;Partner/in;Großdruck", "schwer;2,5,10;Polnisch;Jan;ja"),
    "es": ("Nombre;Nivel;Tablas;Idioma;Compañero;Letra grande", "difícil;2,5,10;polaco;Jan;sí"),
    "fr": ("Élève;Niveau;Tables;Langue;Binôme;Gros caractères", "difficile;2,5,10;polonais;Jan;x"),
    "ar": ("الاسم;المستوى;جداول الضرب;اللغة;الشريك;الطباعة", "صعب;٢، ٥، ١٠;البولندية;Jan;كبيرة"),
    "hi": ("नाम;स्तर;पहाड़े;भाषा;साथी;छपाई", "कठिन;२, ५, १०;पोलिश;Jan;बड़ी"),
    "zh": ("姓名;难度;乘法表;语言;搭档;大字", "困难;2、5、10;波兰语;Jan;是"),
}


@pytest.mark.parametrize("lang", bundled_languages("empire"))
def test_headings_and_values_in_each_shipped_language(lang):
    header, cells = IN_EACH_LANGUAGE[lang]
    found = read(f"{header}\nOla;{cells}\nJan;;;;;")
    ola, jan = (pupil[:6] for pupil in found.pupils)
    assert ola == ("Ola", "hard", (2, 5, 10), "pl", True, ("Jan",))
    assert jan == ("Jan", None, None, None, None, ())
    assert found.warnings == []


@pytest.mark.parametrize("lang", bundled_languages("empire"))
def test_a_language_by_its_code_or_any_of_its_names(lang):
    names = [lang.upper(), *(locale(reader).languages[lang] for reader in bundled_languages("empire"))]
    assert set(read("Name;Language\n" + "".join(f"Ola;{name}\n" for name in names)).each("lang")) == {lang}


@pytest.mark.parametrize("file", ["headings", "values"])
def test_no_word_has_two_meanings(file):
    words = yaml.load((CONTENT / f"reading/class-{file}.yaml").read_bytes(), yaml.BaseLoader)
    for meanings in [words] if file == "headings" else [words[name] for name in words if name != "other"]:
        keys = [word for synonyms in meanings.values() for word in set(map(key, synonyms))]
        assert [word for word in keys if keys.count(word) > 1] == []


def test_the_account_says_what_each_column_gave():
    found = read(INPUTS / "class-lists/level-language.csv")
    assert found.each("lang") == ["en", "en", "uk", "uk", "ar", "en", "en"]
    assert found.account.splitlines() == [
        "Read 7 pupils, from Amelia Jones to Maximilian Featherstonehaugh.",
        "Names are from `Name`.",
        "`Level` gives easy (2), standard (3) and hard (2).",
        "`Language` gives English (4), Ukrainian (2) and Arabic (1).",
    ]


@pytest.mark.parametrize(
    ("text", "field", "values"),
    [
        ("Name,Language\nOla,en-GB\nJan,Mandarin\nEwa,UA\nTom,-", "lang", ["en", "zh", "uk", None]),
        ("Name,Language,Home language\nOla,de,Polish\nJan,,Polish", "lang", ["de", "pl"]),
        ("Name,Large print\nOla,✓\nJan,no\nEwa,", "large", [True, False, None]),
        ("Name,Level (easy/hard)\nOla,Beginner\nJan,medium", "level", ["easy", "standard"]),
        ("Name,Tables,Language\nOla,2,5,10,pl\nJan,6,7\nEwa,7,de", "tables", [(2, 5, 10), (6, 7), (7,)]),
        ("Name,Tables,Age\nOla,2,5,10,8\nJan,7,9", "tables", [(2, 5, 10), (7,)]),
        ("Ola\nJan,hard,uk\nEwa,easy,pl", "level", [None, "hard", "easy"]),
        ("Easy\nOla\nJan\nHard\nEwa", "level", ["easy", "easy", "hard"]),
        ("Easy,Hard\nOla,Ewa\nJan,", "level", ["easy", "easy", "hard"]),
        ("Pupil,Partner,Level\nOla,Jan,easy\nEwa,Tom,", "level", ["easy", "easy", None, None]),
    ],
)
def test_values_as_people_type_them(text, field, values):
    found = read(text)
    assert (found.each(field), found.warnings) == (values, [])


@pytest.mark.parametrize(
    ("heading", "good", "bad", "advice"),
    [
        ("Level", "easy", "purple", "easy, standard or hard"),
        ("Level", "", "hrad", "easy, standard or hard"),
        ("Tables", "2 5", "some", "2, 5, 10"),
        ("Language", "en", "xyzzy", "en, ar, cs"),
        ("Language", "", "Englsh", "en, ar, cs"),
        ("Print", "large", "braille", "Write large"),
        ("Large print", "x", "perhaps", "Write yes"),
    ],
)
def test_a_value_that_is_not_understood_is_an_error_with_its_line(heading, good, bad, advice):
    with pytest.raises(InputError, match=f"class list:3: .*{bad}.*\n.*{advice}"):
        read(f"Name,{heading}\nOla,{good}\nJan,{bad}")


@pytest.mark.parametrize(
    ("heading", "cells", "said"),
    [
        ("Grade level", "3 3 3", "`Grade level` is passed over"),
        ("Level", "3 4 3", "`Level` is passed over"),
        ("Level", "Proficient Advanced Emerging", "`Level` is passed over"),
        ("Tables", "85% 90% 40%", "`Tables` is passed over"),
        ("Language", "B+ A C", "`Language` is passed over"),
        ("Print", "yes yes yes", "`Print` is passed over"),
        ("Partner", "yes no yes", "partners is passed over"),
        ("Language", "Somali so Tamil", "no sheets in Somali, so Ola and Jan get the usual language"),
        ("Home language", "Other Refused Other", "Ola and Ewa get the usual language"),
        ("Levle", "easy easy easy", "meant as `Level`"),
        ("Langauge", "pl pl pl", "meant as `Language`"),
        ("Parnter", "Jan Ola -", "meant as `Partner`"),
    ],
)
def test_a_column_that_is_not_ours_stops_nothing_and_is_named(heading, cells, said):
    rows = zip(["Name", "Ola", "Jan", "Ewa"], [heading, *cells.split()], strict=True)
    found = read("\n".join(map(",".join, rows)))
    assert [pupil[:6] for pupil in found.pupils] == [
        (name, None, None, None, None, ()) for name in ("Ola", "Jan", "Ewa")
    ]
    assert said in found.said


def test_a_language_that_the_user_has_translated_counts(tmp_path):
    (tmp_path / "empire").mkdir()
    (tmp_path / "empire/ro.yaml").touch()
    found = read("Name,Language\nOla,Romanian\nJan,română\nEwa,ro", translations=tmp_path)
    assert found.each("lang") == ["ro"] * 3
