"""Cuts modules in two: the head that can run before `later.pack`, and the tail that comes with it.

A definition is in the head if code in some head names it. Attributes and strings are matched by
their spelling alone, so the cut errs towards the head. What does more than bind one name stays.
"""

import ast
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from importlib.util import resolve_name
from itertools import groupby
from types import ModuleType
from typing import Any, TypeAlias

from lowering import BLOCKS

Name: TypeAlias = tuple[str, str]
"""A global, as its module and its spelling. With no module it is any global or method so spelt."""

_FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
# To call one of these, or to decorate with it, does nothing but make a value.
_INERT = {
    *("property", "classmethod", "staticmethod", "overload", "contextmanager"),
    *("cache", "lru_cache", "dataclass", "namedtuple", "TypeVar", "frozenset", "compile"),
    *("phrase", "phrase_about", "plural"),
}
_EXTEND = "__import__('sitecustomize').extend"


def shake(
    trees: dict[str, ast.Module], whole: set[str], is_named_outside: Callable[[str], bool]
) -> dict[str, ast.Module]:
    """Leave only its head in each of the `trees` but the `whole` ones, and return the tails.

    `is_named_outside` says if code that is not Python may ask a module or its class for a name.
    """
    cut = trees.keys() - whole
    waiting: dict[Name, list[tuple[str, Any]]] = defaultdict(list)
    unnamed: set[ast.AST] = set()
    named: set[Name] = set()
    kept: list[tuple[str, Any]] = []

    def offer(module: str, node: ast.AST, name: str | None) -> None:
        if not name or (module, name) in named or ("", name) in named or is_named_outside(name):
            kept.append((module, node))
        else:
            unnamed.add(node)
            waiting[module, name].append((module, node))
            waiting["", name].append((module, node))

    movable_methods: dict[ast.AST, dict[ast.AST, str]] = {}
    for module, tree in trees.items():
        tree.body = [each for node in tree.body for each in _one_by_one(node, module, cut)]
        bound = Counter(_bound_by(tree.body))
        bound.update(_declared_global(tree))
        for node in tree.body:
            offer(module, node, _movable(node, bound, cut) if module in cut else None)
            if module in cut and isinstance(node, ast.ClassDef) and bound[node.name] == 1:
                movable_methods[node] = _movable_methods(node)
    while kept:
        module, node = kept.pop()
        parts, methods = [node], movable_methods.get(node)
        if methods:
            parts = [*node.decorator_list, *node.bases, *node.keywords]
            for member in node.body:
                offer(module, member, methods.get(member))
        for name in {name for part in parts for name in _names_in(part, module)} - named:
            named.add(name)
            for each in waiting.pop(name, ()):
                if each[1] in unnamed:
                    unnamed.remove(each[1])
                    kept.append(each)
    tails = {module: _take_tail(trees[module], unnamed) for module in sorted(cut)}
    return {module: tail for module, tail in tails.items() if tail.body}


def _one_by_one(node: ast.stmt, module: str, cut: set[str]) -> Iterator[ast.stmt]:
    """Yield a statement, or for an import from a module that is `cut`, one for each name."""
    if not isinstance(node, ast.ImportFrom) or (source := _source(node, module)) not in cut:
        yield node
        return
    aliases, real = node.names, sys.modules[source]
    if aliases[0].name == "*":
        public = getattr(real, "__all__", [name for name in vars(real) if name[0] != "_"])
        aliases = [ast.copy_location(ast.alias(name), node) for name in public]
    for alias in aliases:
        yield ast.copy_location(ast.ImportFrom(source, [alias], 0), node)


def _source(node: ast.ImportFrom, module: str) -> str:
    package = sys.modules[module].__package__ if node.level else None
    source = resolve_name("." * node.level + (node.module or ""), package)
    return "_collections_abc" if source == "collections.abc" else source


def _bound_by(nodes: Iterable[ast.AST]) -> Iterator[str]:
    """Yield each name that these statements bind or delete in their own scope, each time."""
    for node in nodes:
        if isinstance(node, (*_FUNCTIONS, ast.ClassDef)):
            yield node.name
        elif isinstance(node, ast.ImportFrom) and node.names[0].name == "*":
            yield from vars(sys.modules.get(node.module or "", object))
        elif isinstance(node, ast.alias):
            yield node.asname or node.name
        elif isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            yield node.id
        else:
            yield from _bound_by(ast.iter_child_nodes(node))


def _declared_global(node: ast.AST) -> Iterator[str]:
    if isinstance(node, ast.Global):
        yield from node.names
    for block in vars(node).keys() & BLOCKS:
        for statement in getattr(node, block):
            yield from _declared_global(statement)


def _movable(node: ast.stmt, bound: Counter[str], cut: set[str]) -> str | None:
    """Return the one name that a statement binds, if it would do just the same at a later time."""
    match node:
        case ast.FunctionDef(name=name) | ast.AsyncFunctionDef(name=name):
            makers, at_once = node.decorator_list, list[ast.AST]([node.args])
        case ast.ClassDef(name=name):
            makers, at_once = node.decorator_list, [*node.bases]
        case ast.Assign(targets=[ast.Name(id=name)], value=value):
            makers = [each for each in ast.walk(value) if isinstance(each, ast.Call)]
            at_once = [value]
        case ast.ImportFrom(module=str(source), names=[alias]) if source in cut:
            if isinstance(getattr(sys.modules[source], alias.name, None), ModuleType):
                return None
            name, makers, at_once = alias.asname or alias.name, [], []
        case _:
            return None
    read = [each.id for part in at_once for each in ast.walk(part) if isinstance(each, ast.Name)]
    is_steady = all(bound[each] <= 1 for each in (name, *read))
    is_inert = _INERT.issuperset(map(_last_name, makers))
    is_special = name[0] == name[-1] == "_"  # Python itself, or `enum`, looks for those.
    return name if is_steady and not is_special and is_inert else None


def _last_name(maker: ast.expr) -> str:
    function = maker.func if isinstance(maker, ast.Call) else maker
    return ast.unparse(function).rpartition(".")[2]


def _movable_methods(node: ast.ClassDef) -> dict[ast.AST, str]:
    """Return the name of each method that could as well be added to its class afterwards."""
    bound, found = Counter(_bound_by(node.body)), dict[ast.AST, str]()
    for member in node.body:
        if isinstance(member, _FUNCTIONS) and _movable(member, bound, set()):
            read = {each.id for each in _walk(member) if isinstance(each, ast.Name)}
            defaults = {each.id for each in ast.walk(member.args) if isinstance(each, ast.Name)}
            if not read & {"super", "__class__"} and not defaults & bound.keys():
                found[member] = member.name
    return found


def _names_in(tree: ast.AST, module: str) -> Iterator[Name]:
    match tree:
        case ast.Assign(targets=[ast.Name(id="__all__")], value=ast.List() | ast.Tuple()):
            return
    for node in _walk(tree):
        kind = type(node)
        if kind is ast.Name:
            yield module, node.id
        elif kind is ast.Attribute:
            yield "", node.attr
        elif kind is ast.Constant and type(node.value) is str:
            yield "", node.value
        elif kind is ast.FunctionDef and "abstractmethod" in map(_last_name, node.decorator_list):
            yield "", node.name  # Without it, no subclass could be made an instance of.
        elif kind is ast.MatchClass:
            yield from (("", name) for name in node.kwd_attrs)
        elif kind is ast.ImportFrom:
            source = _source(node, module)
            yield from ((source, alias.name) for alias in node.names)


def _walk(tree: ast.AST) -> list[Any]:
    """Return the nodes that `ast.walk` would yield, in a third of its time."""
    nodes = [tree]
    for node in nodes:
        for value in vars(node).values():
            if type(value) is list:
                nodes += [each for each in value if isinstance(each, ast.AST)]
            elif isinstance(value, ast.AST) and value._fields:
                nodes.append(value)
    return nodes


def _take_tail(tree: ast.Module, unnamed: set[ast.AST]) -> ast.Module:
    head: list[ast.stmt] = []
    tail: list[ast.stmt] = []
    for node in tree.body:
        if node in unnamed:
            tail.append(node)
            if isinstance(node, ast.ImportFrom):  # Its module is still loaded, and in its turn.
                head.append(ast.copy_location(ast.ImportFrom(node.module, [], 0), node))
            continue
        head.append(node)
        if isinstance(node, ast.ClassDef) and (methods := [m for m in node.body if m in unnamed]):
            node.body = [each for each in node.body if each not in unnamed] or [ast.Pass()]
            more: Any = ast.parse(f"@{_EXTEND}({node.name})\nclass {node.name}: pass").body[0]
            more.body = methods
            tail.append(more)
    tree.body = list(_joined(head))
    return ast.Module(list(_joined(tail)), [])


def _joined(statements: list[ast.stmt]) -> Iterator[ast.stmt]:
    """Yield the statements, with each run of imports from one module as one again."""
    for source, run in groupby(statements, _absolute_source):
        if not source:
            yield from run
            continue
        imports: list[Any] = list(run)
        if aliases := [alias for each in imports for alias in each.names]:
            yield ast.copy_location(ast.ImportFrom(source, aliases, 0), imports[0])
        else:
            yield ast.parse(f"__import__({source!r})").body[0]


def _absolute_source(node: ast.stmt) -> str | None:
    if isinstance(node, ast.ImportFrom) and not node.level:
        return None if any(each.name == "*" for each in node.names) else node.module
    return None
