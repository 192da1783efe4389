"""Files as users stored them with a release. Add samples to tests/released; never edit one."""

import shutil

import pytest

from generator.kinds.registry import kind_names
from generator.spec.yaml_reader import read_yaml
from tests.support import ROOT, page_texts

FORMAT_1 = ROOT / "tests" / "released" / "format-1"
SAMPLES = sorted((ROOT / "tests" / "released").glob("*/kinds/*.yaml"))

# Words from deep in each sample, to show that it was read whole.
PRINTS = {
    "board": "Treasury",
    "box": "settle the islands",
    "catalogue": "Times Table Kingdom",
    "deck": "Iron Oath",
    "empire-examples": "Multiplication Empire",
    "empire-map": "Two Orchards",
    "glossary": "pęczek",
    "icons": "ring",
    "rules": "The frost",
    "seabed-board": "My Seabed",
    "seabed-kit": "Coral Reserve",
    "template": "Parry",
    "theme": "moss",
    "tiles": "Quarry",
    "tokens": "Attack",
}


def test_every_kind_has_a_sample():
    assert {read_yaml(path).data["kind"] for path in SAMPLES} >= set(kind_names())


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.stem)
def test_a_stored_definition_prints(path, boardpress):
    outcome = boardpress("build", path)
    assert (outcome.status, outcome.err) == (0, "")
    assert PRINTS[path.stem] in " ".join(page_texts(f"output/{path.stem}.pdf"))


def test_a_class_sets_map_still_matches_its_code(boardpress):
    path = FORMAT_1 / "from-a-class-set.yaml"
    assert boardpress("build", path).err == ""
    assert read_yaml(path).data["code"] in page_texts("output/from-a-class-set.pdf")[0]


@pytest.mark.parametrize("stored", ["translations", "uk.csv", "uk.po", "uk.xlsx"])
def test_a_stored_translation_prints(stored, boardpress):
    folder = FORMAT_1 / "translated"
    shutil.copy(folder / "herbs.csv", ".")
    if stored == "translations":
        shutil.copytree(folder / stored, stored)
    else:
        assert boardpress("translate", "import", shutil.copy(folder / stored, ".")).status == 0
    assert boardpress("build", "herbs.csv", "--lang", "uk").status == 0
    assert "Базилік" in page_texts("output/herbs.pdf")[0]
