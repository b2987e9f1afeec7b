"""The rules of docs/contributors/architecture.md that import-linter and mypy cannot hold."""

import ast
import re
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path

import grimp
import pytest

import minesweeper
from minesweeper import features
from minesweeper.app.hook import HANDLERS
from minesweeper.app.mode import Mode
from minesweeper.site.sources import find_sources

PACKAGE = Path(minesweeper.__file__).parent
SOURCES = {
    path.relative_to(PACKAGE).as_posix(): path.read_text("utf-8") for path in PACKAGE.rglob("*.py")
}
PAGE = {name: text for name, text in SOURCES.items() if re.match("app|browser|features", name)}
# The parts of `App` that hold its state, and the two to which it hands its table.
WRITERS = ("app/core.py", "app/turns.py", "app/storage/saving.py", "app/storage/tabs.py")
WRITES = re.compile(r"(^|[._])(app|game|record|mode|settings)\.\w+$")
CHANGES = re.compile(r"(^|[._])(table\.\w+|game\.(play|note|pause|resume|begin))$")


def writes_in(source):
    """The assignments to the application's state, and the calls that change a game."""
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            if WRITES.search(ast.unparse(node)):
                yield ast.unparse(node)
        elif isinstance(node, ast.Call) and CHANGES.search(ast.unparse(node.func)):
            yield ast.unparse(node.func)


@pytest.fixture(scope="module")
def manifests():
    for feature in features.load().all:
        for module in feature.modules([*feature.later, *feature.last]):
            import_module(module)
    return features.load()


def test_no_module_is_in_an_import_circle():
    graph = grimp.build_graph("minesweeper", cache_dir=None)  # With those in functions, for types.
    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(SOURCES) - sum(
        "/in_node/" in name for name in SOURCES
    )


def test_only_the_manifests_put_an_import_off():
    inside = {
        name
        for name, text in PAGE.items()
        for function in ast.walk(ast.parse(text))
        if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef)
        and any(isinstance(node, ast.Import | ast.ImportFrom) for node in ast.walk(function))
    }
    assert inside == set()


def test_each_handler_is_where_a_manifest_says_and_no_other_exists(manifests):
    listed = {(each.module, hook) for hook, some in manifests.handlers.items() for each in some}
    marked = {(module, hook) for module, hooks in HANDLERS.items() for hook in hooks}
    assert {module for module, _ in marked - listed} == set(), "Their manifest lacks a handler."
    assert {module for module, _ in listed - marked} == set(), "They lack a `@handles`."


def test_each_feature_is_in_the_list_and_each_setting_in_a_manifest(manifests):
    assert {path.parent.name for path in PACKAGE.glob("features/*/__init__.py")} == {
        *features.NAMES
    }
    markup = "".join(path.read_text("utf-8") for path in (find_sources() / "web").rglob("*.html"))
    markup = re.sub(r"(?s)<form data-command.*?</form>", "", markup)  # These are no settings.
    fields = set(re.findall(r'type="(?:checkbox|radio|range)"[^>]* name="([^"]+)"', markup))
    assert {"sound"} <= fields <= manifests.settings.keys()


def test_nothing_asks_for_the_class_of_a_mode(manifests):
    def family(kind):
        return [kind.__name__, *(name for each in kind.__subclasses__() for name in family(each))]

    check = re.compile(rf"isinstance\([^)]*\b({'|'.join(family(Mode))})\b")
    assert check.search("isinstance(app.mode, Page)")
    assert [name for name, text in SOURCES.items() if check.search(text)] == []


def test_no_function_takes_just_anything():
    assert [name for name, text in SOURCES.items() if "Callable[..., " in text] == []


def test_only_the_application_writes_its_state():
    example = "self._app.notice = game.record.origin = None; app.game.pause(0)"
    assert len(list(writes_in(example))) == 3
    found = {(name, each) for name in PAGE.keys() - WRITERS for each in writes_in(PAGE[name])}
    assert found == set()
