"""A command's modules are imported in slices, and nothing overtakes the command meanwhile."""

import sys

import pytest

from minesweeper.app import commands
from minesweeper.app.feature import Download, Features, Handler
from minesweeper.browser.platform.importing import importing
from minesweeper.coach.lessons import BOARDS
from minesweeper.features import learn
from minesweeper.jobs import finish
from minesweeper.rules import Open
from tests.app.pilot import Pilot

COUNT, FIRST = 30, Download.FIRST
TREES = {
    "a chain": lambda n: [n + 1],
    "a fan": lambda n: [] if n else range(1, COUNT),
    "branches that meet": lambda n: [2 * n + 1, 2 * n + 2, n + 7],
}


@pytest.fixture
def tree(tmp_path, monkeypatch):
    """Give the folder of a package, whose list `ran` is for its modules to sign."""
    (folder := tmp_path / "tree").mkdir()
    (folder / "__init__.py").write_text("ran = []")
    monkeypatch.syspath_prepend(tmp_path)
    yield folder
    for name in [name for name in sys.modules if name.partition(".")[0] == "tree"]:
        del sys.modules[name]


@pytest.mark.parametrize("needs", TREES.values(), ids=TREES)
def test_each_module_runs_once_and_few_run_in_a_step(tree, needs):
    for n in range(COUNT):
        imports = "".join(f"from tree import m{other}\n" for other in needs(n) if other < COUNT)
        (tree / f"m{n}.py").write_text(f"{imports}from tree import ran\nran.append({n})")
    finders, before = [*sys.meta_path], 0
    for _ in importing("tree.m0"):
        ran = sys.modules["tree"].ran
        assert len(ran) - before <= 6
        assert sys.meta_path == finders
        before = len(ran)
    assert sorted(ran) == list(range(COUNT))


def test_a_module_that_is_missing_is_an_error(tree):
    (tree / "m0.py").write_text("import tree.gone")
    finders = [*sys.meta_path]
    with pytest.raises(ModuleNotFoundError, match="gone"):
        finish(importing("tree.m0"))
    assert sys.meta_path == finders


@pytest.fixture
def pilot(monkeypatch):
    """Give a tab for which each later module is new, and takes 100 ms."""
    pilot, seen, load = Pilot.on("..*.*.", "......", "*....."), set(), Handler.load

    def is_loaded(features, hook):
        return all(
            each.module in seen for each in features.handlers.get(hook, ()) if each.needs > FIRST
        )

    monkeypatch.setattr(Features, "is_loaded", is_loaded)
    monkeypatch.setattr(
        Handler, "load", lambda each, hook: seen.add(each.module) or load(each, hook)
    )
    pilot.app.ports.solver.import_ms = 100
    return pilot


def test_a_command_runs_once_its_modules_are_there(pilot):
    pilot.run(commands.MENU)
    assert not pilot.view.sheet
    pilot.wait(100)
    assert pilot.view.sheet


def test_a_second_command_comes_after_the_first(pilot):
    pilot.run(commands.GO, "learn")
    pilot.run(commands.MENU)
    pilot.wait(100)
    assert (pilot.view.mode, bool(pilot.view.sheet)) == ("learn", True)


def test_a_key_that_follows_an_undo_is_played_after_it(pilot):
    pilot.app.play(Open(0))
    pilot.app.play(Open(2))
    pilot.run(commands.UNDO)
    pilot.press("ArrowRight", "Enter")
    pilot.wait(100)
    assert pilot.view.position.face(3).is_open
    assert not pilot.view.result


def test_a_move_is_not_played_on_a_board_that_was_still_coming(pilot):
    pilot.run(learn.LESSON, next(iter(BOARDS)))
    pilot.app.play(Open(0))
    untouched = Pilot()
    untouched.run(learn.LESSON, next(iter(BOARDS)))
    untouched.wait()
    assert (pilot.view.mode, pilot.note) == ("exercise", untouched.note)
    assert pilot.view.cursor == untouched.view.cursor != 0


def test_a_command_that_a_waiting_one_gives_is_not_overtaken_either(pilot):
    pilot.run(commands.READ_TEXT, learn.LESSON_LINK + next(iter(BOARDS)))
    pilot.run(commands.MENU)
    pilot.wait(200)
    assert (pilot.view.mode, bool(pilot.view.sheet)) == ("exercise", True)


def test_a_move_is_not_played_under_a_sheet_that_was_still_coming(pilot):
    pilot.run(commands.MENU)
    pilot.app.play(Open(2))
    assert (bool(pilot.view.sheet), pilot.view.result) == (True, None)
