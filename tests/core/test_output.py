import errno
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.core.errors import InputError, InputWarning
from generator.core.names import safe_name
from generator.core.output import OutputFile, write_file, write_output
from generator.core.provenance import MARK, Job, sealed
from tests.support import contents, names_in

OLD, NEW = MARK + b" old", MARK + b" new"


def write_files(folder, files, **more):
    job = Job("job", documents={""})
    return write_output(folder, (OutputFile(name, data, job) for name, data in files), **more)


@pytest.fixture
def earlier(tmp_path):
    write_files(tmp_path, [("a.pdf", OLD), ("b.pdf", OLD)])
    return tmp_path


def test_our_own_output_is_replaced(earlier):
    write_output(earlier, [OutputFile("c.pdf", OLD, Job("other"))])
    write_files(earlier, [("a.pdf", NEW), ("b.pdf", NEW)])
    assert contents(earlier) == {"a.pdf": NEW, "b.pdf": NEW, "c.pdf": OLD}


def test_a_users_file_is_replaced_only_when_asked(tmp_path):
    (tmp_path / "a.pdf").write_bytes(b"mine")
    with pytest.raises(InputError, match="--force"):
        write_files(tmp_path, [("b.pdf", NEW), ("a.pdf", NEW)])
    with pytest.raises(InputError, match="--force"):
        write_file(tmp_path / "a.pdf", NEW)
    with pytest.raises(InputError, match="its own inputs"):
        write_files(tmp_path, [("a.pdf", NEW)], force=True, inputs={(tmp_path / "a.pdf").resolve()})
    assert contents(tmp_path) == {"a.pdf": b"mine"}
    write_files(tmp_path, [("a.pdf", NEW)], force=True)
    assert contents(tmp_path) == {"a.pdf": NEW}


def test_an_edited_map_is_neither_replaced_nor_swept_away(tmp_path):
    write_files(tmp_path, [(f"maps/{name}.yaml", sealed(b"a: 1\n")) for name in "abc"])
    edited = tmp_path / "maps/b.yaml"
    edited.write_bytes(edited.read_bytes().replace(b"1", b"2", 1))
    with pytest.raises(InputError, match="edited"):
        write_files(tmp_path, [("maps/b.yaml", sealed(b"a: 3\n"))])
    with pytest.warns(InputWarning, match=r"b\.yaml.*you edited"):
        write_files(tmp_path, [("maps/a.yaml", sealed(b"a: 3\n"))])
    assert sorted(contents(tmp_path)) == ["maps/a.yaml", "maps/b.yaml"]


def test_ctrl_c_leaves_earlier_output_whole(earlier):
    def interrupted():
        yield "a.pdf", NEW
        raise KeyboardInterrupt

    for folder in (earlier, earlier / "new" / "folder"):
        with pytest.raises(KeyboardInterrupt):
            write_files(folder, interrupted())
    assert contents(earlier) == {"a.pdf": OLD, "b.pdf": OLD}
    assert names_in(earlier) == ["a.pdf", "b.pdf"]


def test_a_full_disk(earlier, monkeypatch):
    def no_room(path, data):
        path.write_text("half")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_bytes", no_room)
    with pytest.raises(InputError, match=r"(?s)a\.pdf.*Free some space"):
        write_files(earlier, [("a.pdf", NEW)])
    assert contents(earlier) == {"a.pdf": OLD, "b.pdf": OLD}


def test_a_read_only_folder(earlier, monkeypatch):
    def refuse(*_):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))

    monkeypatch.setattr(os, "mkdir", refuse)  # permission bits would not stop root
    with pytest.raises(InputError, match="read-only"):
        write_files(earlier, [("a.pdf", NEW)])


def test_a_pdf_held_open_undoes_the_whole_job(earlier, monkeypatch):
    replace = os.replace

    def as_on_windows(source, target):
        if Path(target).name == "b.pdf":
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    with pytest.raises(InputError, match=r"(?s)b\.pdf.*viewer"):
        write_files(earlier, [("a.pdf", NEW), ("c.pdf", NEW), ("b.pdf", NEW)])
    assert contents(earlier) == {"a.pdf": OLD, "b.pdf": OLD}


def test_two_files_of_one_name_are_an_error(tmp_path):
    with pytest.raises(InputError, match="two inputs"):
        write_files(tmp_path, [("Deck.pdf", NEW), ("deck.pdf", NEW)])
    assert contents(tmp_path) == {}


def test_neither_a_name_nor_a_link_leads_out_of_the_folder(tmp_path):
    out, elsewhere = tmp_path / "out", tmp_path / "elsewhere"
    written = write_files(out, [("../a.pdf", NEW), ("/b.pdf", NEW), ("..\\c.pdf", NEW)])
    assert all(path.resolve().is_relative_to(out) for path in written)
    elsewhere.mkdir()
    (out / "maps").symlink_to(elsewhere)
    with pytest.raises(InputError, match="link"):
        write_files(out, [("maps/a.yaml", NEW)])


@given(st.text() | st.sampled_from(["CON", "nul.txt", "com1 .pdf", "..", "a. ", "ż" * 300]))
def test_names_are_valid_on_windows(text):
    name = safe_name(text)
    assert name and name[-1] not in ". " and len(name.encode()) < 200
    assert not set(name) & set('<>:"/\\|?*\0\n')
    assert name.split(".")[0].strip().upper() not in {"CON", "NUL", "COM1"}
