"""Rewrites a module to do at build time what `typing` and `dataclasses` would do at each start.

The result has no annotations, and runs on `lean_typing.py` and `lean_dataclasses.py`.
"""

import ast
import dataclasses
import inspect
from types import ModuleType
from typing import Any

_IN_C = 1 << 8  # Py_TPFLAGS_IMMUTABLETYPE
BLOCKS = ("body", "orelse", "finalbody", "handlers", "cases")


def without_twins(tree: ast.Module, real: ModuleType) -> None:
    """Empty each function and class that the module goes on to replace by its twin in C."""
    for node in tree.body:
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            twin = getattr(real, node.name, None)
            if inspect.isbuiltin(twin) or (isinstance(twin, type) and twin.__flags__ & _IN_C):
                node.body = [ast.copy_location(ast.Pass(), node)]


def lower(node: Any, real: ModuleType | None) -> None:
    """Rewrite the statements within `node`. `real` is the module as the real library runs it."""
    if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
        given, node.returns = node.args, None
        for each in (*given.posonlyargs, *given.args, given.vararg, *given.kwonlyargs, given.kwarg):
            if each:
                each.annotation = None
    elif isinstance(node, ast.ClassDef):
        if "NamedTuple" in map(ast.unparse, node.bases):
            _lower_named_tuple(node)
        elif any(ast.unparse(each).startswith("dataclass") for each in node.decorator_list):
            _lower_dataclass(node, getattr(real, node.name))
    for block in (getattr(node, name, []) for name in BLOCKS):
        for place, statement in enumerate(block):
            if hasattr(statement, "body") or hasattr(statement, "cases"):
                lower(statement, real)
            if plain := _without_types(statement):
                block[place] = ast.copy_location(plain, statement)


def _without_types(statement: ast.stmt) -> ast.stmt | None:
    match statement:
        case ast.AnnAssign(target=target, value=ast.expr() as value):
            return ast.Assign([target], value)
        case ast.AnnAssign() | ast.ImportFrom(module="__future__"):
            return ast.Pass()
        case ast.If(test=ast.Name(id="TYPE_CHECKING"), orelse=[]):
            return ast.Pass()
    return None


def _fields(node: ast.ClassDef) -> dict[str, ast.AnnAssign]:
    annotated = (each for each in node.body if isinstance(each, ast.AnnAssign))
    return {ast.unparse(each.target): each for each in annotated}


def _replace(node: ast.ClassDef, fields: dict[str, ast.AnnAssign], source: str) -> None:
    """Put `source` where the last of the fields was, so that its defaults see the same names."""
    added = ast.parse(source)
    for each in ast.walk(added):
        ast.copy_location(each, node)
    place = max(map(node.body.index, fields.values()), default=len(node.body))
    node.body[place:place] = added.body
    node.body = [each for each in node.body if each not in fields.values()]


def _lower_named_tuple(node: ast.ClassDef) -> None:
    fields = _fields(node)
    parameters = ", ".join(
        f"{name}={ast.unparse(each.value)}" if each.value else name for name, each in fields.items()
    )
    made = f"tuple.__new__(_cls, ({''.join(f'{name},' for name in fields)}))"
    _replace(node, fields, f"__slots__ = ()\ndef __new__(_cls, {parameters}): return {made}")


def _lower_dataclass(node: ast.ClassDef, real: Any) -> None:
    fields = dataclasses.fields(real)
    names = tuple(field.name for field in fields)
    code = real.__init__.__code__
    given = list(code.co_varnames[: code.co_argcount + code.co_kwonlyargcount])
    own = {name: each for name, each in _fields(node).items() if name in (*names, *given)}
    defaults = ", ".join(
        f"{name!r}: {ast.unparse(each.value)}"
        for name, each in own.items()
        if each.value and _has_default(real.__dataclass_fields__[name])
    )
    lines = [f"__dataclass_fields__ = {names}", f"__defaults__ = {{{defaults}}}"]
    if (compared := tuple(field.name for field in fields if field.compare)) != names:
        lines.append(f"__compared__ = {compared}")
    if "__slots__" in vars(real):
        lines.append(f"__slots__ = {tuple(real.__slots__)}")
    steps = [f"self.{each.name} = {_value(each)}" for each in fields if _is_set(each)]
    if hasattr(real, "__post_init__"):
        passed = [name for name in given[1:] if name not in names]
        steps.append(f"self.__post_init__({', '.join(passed)})")
    if code.co_kwonlyargcount:
        given.insert(code.co_argcount, "*")
    lines.append(f"def __init__({', '.join(given)}): {'; '.join(steps) or 'pass'}")
    _replace(node, own, "\n".join(lines))


def _has_default(field: dataclasses.Field[Any]) -> bool:
    return field.default is not field.default_factory  # Both are `MISSING` if it has none.


def _is_set(field: dataclasses.Field[Any]) -> bool:
    return field.init or _has_default(field)


def _value(field: dataclasses.Field[Any]) -> str:
    """Return the expression that `__init__` stores. A factory is its field's default."""
    name, default = field.name, f"self.__defaults__[{field.name!r}]"
    if field.default_factory is dataclasses.MISSING:
        return name if field.init else default
    return f"{name}() if {name} is {default} else {name}" if field.init else f"{default}()"
