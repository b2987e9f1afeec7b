"""The source's messages, as Babel extracts them for a translator."""

import ast
import re
from pathlib import Path
from string import Formatter

import pytest
from babel.messages.extract import extract_from_dir

import minesweeper
from minesweeper.records.errors import Cause
from minesweeper.rules.errors import BoardCause
from minesweeper.site.languages.messages import KEYWORDS, WITH_WORDS

PACKAGE = Path(minesweeper.__file__).parent
TREES = {path: ast.parse(path.read_text("utf-8")) for path in PACKAGE.rglob("*.py")}
WORDING = {
    path: tree
    for path, tree in TREES.items()
    if path.parent.name == "wording" or path.name.endswith(("words.py", "trends.py"))
}
MESSAGES = [
    (Path(name).name, line, (text,) if isinstance(text, str) else text)
    for name, line, text, *_ in extract_from_dir(PACKAGE, WITH_WORDS, keywords=KEYWORDS)
]
CALLS = [
    (path, node)
    for path, tree in TREES.items()
    if path.parent.name != "cli"  # Its own text is never translated.
    for node in ast.walk(tree)
    if isinstance(node, ast.Call) and getattr(node.func, "id", "") in KEYWORDS
    if path.name != "catalogue.py" or isinstance(node.args[0], ast.Constant)
]
IN_TABLES = {
    value
    for tree in WORDING.values()
    for node in ast.walk(tree)
    if isinstance(node, ast.Dict)
    for value in node.values
}
COUNTED = ("ngettext", "if_any", "plural")


def parts(message):
    return {field[1:] for field in Formatter().parse(message) if field[1] is not None}


def texts(call):
    arguments = {**dict.fromkeys(COUNTED, call.args[:2]), "pgettext": call.args[1:2]}
    return tuple(map(ast.literal_eval, arguments.get(call.func.id, call.args[:1])))


def test_babel_finds_every_message_as_each_is_a_literal_in_wording():
    assert {path for path, _ in CALLS} <= WORDING.keys()
    called = sorted((path.name, texts(call)) for path, call in CALLS)
    assert called == sorted((name, forms) for name, _, forms in MESSAGES)


def test_every_part_is_named_and_is_formatted_before_it_arrives():
    for name, line, forms in MESSAGES:
        for part, form, conversion in parts(" ".join(forms)):
            assert (part.isidentifier(), form, conversion) == (True, "", None), f"{name}:{line}"


def test_singular_and_plural_have_the_same_parts():
    for name, line, forms in MESSAGES:
        assert parts(forms[0]) == parts(forms[-1]), f"{name}:{line}"


def calls_with_parts(path, call):
    """Return the calls that give a message its parts: for one with a name, where it is used."""
    if call.func.id not in ("plural", "phrase"):
        return [call]
    tree = TREES[path]
    named = [node for node in tree.body if isinstance(node, ast.Assign)]
    names = {node.targets[0].id for node in named if call in ast.walk(node.value)}
    calls = [node for node in ast.walk(tree) if isinstance(node, ast.Call)]
    last = set(calls).difference(node.func for node in calls)  # As in `message(grid)(count)`.
    return [
        node
        for node in calls
        if node in last and any(getattr(part, "id", "") in names for part in ast.walk(node.func))
    ] or [call]


def test_every_part_is_given():
    for path, call, use in [(*each, use) for each in CALLS for use in calls_with_parts(*each)]:
        given = {keyword.arg for keyword in use.keywords}
        wanted = {part for part, *_ in parts(texts(call)[0])}
        counted = {"count"} if call.func.id in COUNTED else set()
        # test_errors.py checks the parts that come with an error.
        is_of_an_error = path.name in ("errors.py", "bots.py") and call in IN_TABLES
        if call.func.id == "phrase_about":
            assert len(wanted) == 1, f"{path.name}:{call.lineno}"
        elif None not in given and not is_of_an_error:
            assert wanted | counted == given | counted, f"{path.name}:{call.lineno}"


def test_no_message_is_the_end_or_the_start_of_another():
    fragments = [forms for _, _, forms in MESSAGES if any(text != text.strip() for text in forms)]
    assert sorted(fragments) == [(", ",), ("; ",)]


def module_of(path):
    return ".".join(path.relative_to(PACKAGE.parent).with_suffix("").parts)


def uses(path, tree):
    """The full names of what a module reads."""
    imported = {
        alias.asname or alias.name: f"{node.module}.{alias.name}"
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom)
        for alias in node.names
    }
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.value, ast.Name):
            yield f"{imported.get(node.value.id)}.{node.attr}"
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load):
            yield imported.get(node.id, f"{module_of(path)}.{node.id}")


def name_of(node):
    match node:
        case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
            return target.id
    return node.name


def test_nothing_in_wording_is_unused():
    calls = {call for _, call in CALLS}
    defined = {
        f"{module_of(path)}.{name_of(node)}"
        for path, tree in WORDING.items()
        for node in tree.body
        if calls.intersection(ast.walk(node))
    }
    assert defined - {use for path, tree in TREES.items() for use in uses(path, tree)} == set()


@pytest.mark.parametrize("causes", [Cause, BoardCause])
def test_every_cause_that_has_a_message_is_raised(causes):
    source = "".join(path.read_text("utf-8") for path in TREES.keys() - WORDING.keys())
    assert set(causes.__members__) <= set(re.findall(rf"\b{causes.__name__}\.(\w+)", source))
