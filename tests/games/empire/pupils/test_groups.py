import pytest

from generator.core.errors import InputError
from generator.games.empire.jobs.classroom import group_hint
from generator.games.empire.pupils.class_list import read_class_list
from generator.games.empire.pupils.pupil import Pupil


def read(tmp_path, text, group=None):
    (tmp_path / "list.csv").write_text(text, encoding="utf-8")
    return read_class_list(tmp_path / "list.csv", group=group)


def test_one_class_is_taken_from_a_school(tmp_path):
    school = "Name,Class\nOla,1a\nJan,1b\nEwa,1b\nOla,1b\n"
    pupils, account = read(tmp_path, school, "1B")
    assert [pupil.name for pupil in pupils] == ["Jan", "Ewa", "Ola"]
    assert "Only the group 1b is printed. Other pupils in the list: 1." in account
    with pytest.raises(InputError, match="one of these: 1a, 1b"):
        read(tmp_path, school, "2c")
    with pytest.raises(InputError, match="has no groups"):
        read(tmp_path, "Ola\nJan\n", "1a")


@pytest.mark.parametrize(("count", "groups", "told"), [(41, 2, True), (40, 2, False), (41, 1, False)])
def test_a_school_is_told_of_the_option(count, groups, told):
    pupils = [Pupil(str(n), group=str(n % groups)) for n in range(count)]
    assert any("--group" in hint for hint in group_hint(pupils)) == told


def test_quotation_marks_round_a_whole_cell_are_dropped(tmp_path):
    pupils, _ = read(tmp_path, 'ID,Name\n1,"""Huber,  Eva"""\n2,„Jan Kos”\n3,"Ed ""Ted"" Fox"\n')
    assert [pupil.name for pupil in pupils] == ["Eva Huber", "Jan Kos", 'Ed "Ted" Fox']
