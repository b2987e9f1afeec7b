"""The rewriting that the packs get must not change what a module does."""

import ast
import builtins
import gettext
import marshal
import operator
import pickle
import re
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType, SimpleNamespace

import pytest

from minesweeper.site import runtime
from minesweeper.site.sources import find_sources
from minesweeper.site.trimming import trimmed_script, trimmed_styles

RECORDS = """
from __future__ import annotations
from dataclasses import KW_ONLY, InitVar, asdict, dataclass, field, replace
from typing import ClassVar, Generic, NamedTuple, TypeVar, get_args
T = TypeVar("T")

class Point(NamedTuple):
    x: int
    y: int = 2
    def total(self) -> int: return self.x + self.y

@dataclass(frozen=True, slots=True)
class Board:
    width: int
    note: str = field(default="", compare=False)
    is_checked: InitVar[bool] = True
    _: KW_ONLY
    at: Point = Point(0)
    MOST: ClassVar[int] = 9
    def __post_init__(self, is_checked: bool) -> None:
        if is_checked and self.width > self.MOST: raise ValueError

@dataclass
class Bag(Generic[T]):
    things: list[T] = field(default_factory=list)
    is_open: bool = field(default=False, init=False)
    def list(self): pass

@dataclass(eq=False)
class NamedBag(Bag[T]):
    name: str = "bag"
"""


@pytest.fixture
def in_node(monkeypatch):
    monkeypatch.syspath_prepend(Path(runtime.__file__).with_name("in_node"))
    return import_module


@pytest.fixture
def run(monkeypatch):
    def run(name, tree):
        monkeypatch.setitem(sys.modules, name, module := ModuleType(name))
        exec(compile(tree, name, "exec"), vars(module))
        return module

    return run


def outcome(expression, module):
    try:
        return repr(eval(expression, vars(module) | {"pickle": pickle}))
    except Exception as error:
        return type(error)


@pytest.mark.parametrize(
    "expression",
    [
        "Point(1), Point(y=3, x=1).total(), Point(1)._replace(y=5)._asdict(), Point._make([1, 2])",
        "Point(1, 2, 3)",
        "Point(1).__dict__",
        "Board(3), Board(30, 'big', False, at=Point(1)), Board.__match_args__",
        "Board(30)",
        "Board(3, '', True, Point(1))",
        "Board(3).__dict__",
        "{Board(3, 'a'), Board(3, 'b')}, Board(3) == Board(4), Board(3) == (3,)",
        "replace(Board(3, 'a', at=Point(1)), width=4), asdict(NamedBag([Bag()]))",
        "replace(Board(3), width=30)",
        "pickle.loads(pickle.dumps([Board(3, at=Point(4)), Bag([1])]))",
        "Bag().things is Bag().things, Bag([1]) == Bag([1]), NamedBag(name='a'), NamedBag.name",
        "hash(Bag())",
        "get_args(Bag[int]().__orig_class__)",
    ],
)
def test_a_lowered_class_behaves_as_the_real_one(in_node, run, expression):
    real = run("records", ast.parse(RECORDS))
    expected = outcome(expression, real)
    tree = ast.parse(re.sub("from (typing|dataclasses)", r"from lean_\1", RECORDS))
    in_node("lowering").lower(tree, real)
    assert outcome(expression, run("records", tree)) == expected


def test_a_head_has_what_is_named_and_its_tail_makes_it_whole(in_node, run, monkeypatch):
    sources = {
        "shop": """
SOLD = []
def helper(): return 1
def by_text(): return 2
def for_javascript(): return 3
def unused(): return Till().count()
@SOLD.append
def registered(): pass
class Till:
    def ring(self): return helper()
    def count(self): return 4
""",
        "buyer": """
import shop
from shop import Till, unused
def buy(): return Till().ring() + getattr(shop, "by_text")()
PAID = buy()
""",
    }
    for name, source in sources.items():
        run(name, source)
    trees = {name: ast.parse(source) for name, source in sources.items()}
    tails = in_node("shaking").shake(trees, set(), lambda name: name == "for_javascript")
    shop, buyer = (run(name, tree) for name, tree in trees.items())
    assert (buyer.PAID, shop.for_javascript(), len(shop.SOLD)) == (3, 3, 1)
    assert not any([hasattr(shop, "unused"), hasattr(buyer, "unused"), hasattr(shop.Till, "count")])

    def extend(head):
        return lambda tail: setattr(head, "count", tail.count) or head

    monkeypatch.setitem(sys.modules, "sitecustomize", SimpleNamespace(extend=extend))
    for module in (shop, buyer):
        exec(compile(tails[module.__name__], "tail", "exec"), vars(module))
    assert buyer.unused() == 4


def test_marshalled_code_is_the_same_code_on_the_same_lines(in_node):
    def lines(code):
        own = [line for start, end, line in code.co_lines() for _ in range(start, end)]
        return [own, *(lines(each) for each in code.co_consts if hasattr(each, "co_lines"))]

    source = "def f(a, *, b='é'):\n" + "\n" * 99 + "    return lambda: (a in {1, 2}, b, 2.5)\n"
    code = compile(source + f"x = f({'f, ' * 20}) if not f else f(1)()", "f.py", "exec")
    loaded, names = marshal.loads(in_node("marshalling").dumps(code)), {}
    exec(loaded, names)
    assert names["x"] == (True, "é", 2.5)
    assert lines(loaded) == lines(code)


def test_each_rule_for_plurals_is_read_as_gettext_reads_it(in_node):
    names = {"operator": operator, "__builtins__": builtins}
    exec(in_node("stand_ins").REPLACED["gettext"], names)
    texts = [path.read_text("utf-8") for path in find_sources().glob("web/languages/*.po")]
    rules = [re.search("plural=([^;]+)", text)[1] for text in texts]
    assert len(rules) > 5
    counts = [*range(250), 10**6]
    for rule in [*rules, "!(n - 1 - 1) ? n / 2 * 3 : n <= 5"]:
        assert [*map(names["c2py"](rule), counts)] == [*map(gettext.c2py(rule), counts)]


def test_trimming_takes_only_comments_and_spaces_that_mean_nothing():
    script = b'/**\n * A.\n */\nf(/** B */ a); // C.\n  // D.\n  g("https://x /* y */");\n'
    assert trimmed_script(script) == b'f(/** B */ a);\ng("https://x /* y */");\n'
    styles = b"/* A. */a :hover,\nb {\n  --on: ;\n  margin: 0\n    1px;\n  top: 0;\n}\n"
    assert trimmed_styles(styles) == b"a :hover,b{--on: ;margin: 0\n1px;top:0;}"
