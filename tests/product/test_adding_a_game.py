"""A game is one package, one content folder and one line in the registry."""

import json
import os
import re
import subprocess
import sys
import urllib.request

import pytest

from generator import pieces, rulebook
from generator.cli.main import GENERAL_COMMANDS
from generator.kinds.registry import GAMES, games, print_options
from tests.support import ROOT, names_in, page_texts, with_toy_game, write

FAIR = "kind: toy-pile\nstones: 8\n"
UNFAIR = "kind: toy-pile\n# Seven is lucky.\nstones: 7\n"


@pytest.fixture(scope="module")
def product(tmp_path_factory):
    """A copy of the product, with the toy game added."""
    root = with_toy_game(tmp_path_factory.mktemp("product"), GAMES)
    return {"env": os.environ | {"PYTHONPATH": str(root)}, "text": True}


@pytest.fixture
def run(product, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("fair.yaml", FAIR)
    write("unfair.yaml", UNFAIR)
    return lambda line: subprocess.run(
        [sys.executable, "-m", "generator", *line.split()], capture_output=True, **product
    )


def test_its_command_and_option_are_in_the_help(run):
    assert re.search(r"take +Say how many stones to take", run("--help").stdout)
    assert all(words in run("build --help").stdout for words in ("`toy`", "--stone LENGTH"))
    assert run("take 7").stdout == "Take 1.\n"
    refused = run("take 0")
    assert refused.returncode == 2 and "from 1 to 40" in refused.stderr


def test_its_kind_is_started_and_printed_with_its_own_option(run):
    assert run("new toy-pile mine.yaml").returncode == 0
    assert run("build mine.yaml toy --stone 2cm").stderr == ""
    assert names_in("output") == ["mine.pdf", "toy-classic.pdf"]
    assert page_texts("output/mine.pdf") == ["12 stones of 20 mm"]
    assert "--stone does not apply" in run("build empire/orchard-lane --stone 2cm").stderr


def test_its_check_is_in_validate(run):
    assert run("validate fair.yaml").returncode == 0
    failed = run("validate unfair.yaml --json")
    (component,) = json.loads(failed.stdout)["components"]
    assert (failed.returncode, component["kind"]) == (1, "toy-pile")
    assert component["checks"][0]["message"] == "7 stones cannot be shared evenly."


def test_fix_generate_and_report_work_for_it(run):
    assert "boardpress fix" in run("validate unfair.yaml --report why.pdf").stdout
    assert page_texts("why.pdf") == ["7 stones cannot be shared evenly."]
    assert run("fix unfair.yaml -o mended.yaml").stdout.startswith("Added a stone.")
    assert run("generate mended.yaml --count 2").returncode == 0
    assert page_texts("output/mended.pdf") == ["10 stones of 10 mm", "12 stones of 10 mm"]
    assert "2 of 2 pass" in run("validate output/maps").stdout
    assert "another job wrote it: `generate mended`" in run("build mended.yaml").stderr
    too_many = run("generate mended.yaml --count 30 -o none")
    assert (too_many.returncode, too_many.stderr) == (1, "mended.yaml: there are not 30 larger piles\n")
    assert not os.path.exists("none")


def test_the_studio_offers_previews_and_judges_it(run, product):
    command = [sys.executable, "-m", "generator", "studio", "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **product) as studio:
        try:
            url = studio.stdout.readline().split()[-1]

            def job(job_name, **request):
                direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
                with direct.open(f"{url}jobs/{job_name}", json.dumps(request).encode(), 60) as answer:
                    return {key: value for line in answer for key, value in json.loads(line).items()}

            start = job("start")
            assert "toy-pile" in start["choices"]["kinds"] and start["languages"]["toy"] == ["en"]
            assert "stones: 12" in job("beginning", name="toy-pile")["text"]
            preview = job("preview", name="unfair.yaml", drafts={}, stone=20)
            assert preview["printout"]["documents"][0]["pages"] == 1
            assert preview["verdicts"][0]["checks"][0]["verdict"] == "fail"
        finally:
            studio.terminate()


def test_no_game_takes_a_name_that_is_taken():
    commands = [
        *GENERAL_COMMANDS,
        "translate",
        *(name for game in games().values() for name in game.commands),
    ]
    kinds = [*pieces.KINDS, *rulebook.KINDS, *(name for game in games().values() for name in game.kinds)]
    for names in (commands, kinds, [option.name for option in print_options()]):
        assert sorted(names) == sorted(set(names))


def test_no_game_is_named_outside_its_package():
    kinds = [kind for game in games().values() for kind in game.kinds]
    names = re.compile("|".join([*GAMES, *kinds, "seabed", "multiplication"]), re.IGNORECASE)
    source = ROOT / "generator"
    files = [path for path in source.rglob("*.*") if path.suffix in (".py", ".js", ".css", ".html", ".svg")]
    general = [path for path in files if not path.is_relative_to(source / "games")]
    naming = {
        path.relative_to(source).as_posix(): found
        for path in general
        if (found := names.findall(path.name + path.read_text(encoding="utf-8")))
    }
    assert naming == {"kinds/registry.py": list(GAMES)}
