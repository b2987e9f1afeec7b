"""Library modules that Pyodide imports as it starts, but that the first move has little use for.

Each is replaced by the few names that its importers read. They are tied to the pinned Pyodide,
and the build starts that Pyodide with them, so a mismatch stops the build.
"""

_NO_NAMES = "__all__ = ()"
_UNUSED_ASYNCIO = ("base_events", "graph", "protocols", "streams", "subprocess")

# These stand in for good.
STAND_INS = {
    **{f"asyncio.{name}": _NO_NAMES for name in (*_UNUSED_ASYNCIO, "taskgroups", "transports")},
    "asyncio.unix_events": f"""{_NO_NAMES}
from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy""",
    "pyodide._package_loader": """
from pyodide_js import loadedPackages  # A snapshot expects this to be held.
class Path(list): __str__ = lambda self: self[0]
SITE_PACKAGES, DSO_DIR = Path(["/lib/site-packages"]), Path(["/usr/lib"])
def init_loaded_packages(): pass
""",
    "_pyodide.docstring": "def get_cmeth_docstring(function): return ''",
    # The signature of a JavaScript function that has been given none: (*args, **kwargs).
    "_pyodide.jsbind": """
from _pyodide_core import JsFuncSignature, js2py_default_call_result as result, py2js_default as any
no_default = object()
default_signature = JsFuncSignature(print, False, 0, (), (), any, (), (), (), any, result)
def get_attr_sig(signature, name): return False, None
""",
    "signal": "from _signal import *",
    "site": "import sitecustomize",
    "socket": "AF_UNSPEC, AI_PASSIVE = 0, 1",
    "subprocess": "PIPE = -1",
}

# These take the place of the library's own definitions, which need Python's compiler or `os.path`.
REPLACED = {
    "collections": """
def namedtuple(typename, field_names, *, defaults=None, module=None):
    from typing import NamedTuple
    is_text = isinstance(field_names, str)
    names = tuple(field_names.replace(",", " ").split() if is_text else field_names)
    usual = dict(zip(reversed(names), reversed(defaults or ())))
    def __new__(cls, *given, **named):
        values = usual | dict(zip(names, given)) | named
        return tuple.__new__(cls, [values[name] for name in names])
    own = {"__slots__": (), "__new__": __new__, "_fields": names}
    own["__module__"] = module or _sys._getframemodulename(1)
    return type(typename, (NamedTuple,), own)
""",
    "gettext": """
_default_localedir = ""
def c2py(plural):
    tokens = ["", *reversed(__import__("re").findall("[0-9]+|[<>=!]=|&&|[|][|]|[^ ]", plural))]
    levels = [
        {"||": lambda a, b: bool(a or b)},
        {"&&": lambda a, b: bool(a and b)},
        {"==": operator.eq, "!=": operator.ne},
        {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge},
        {"+": operator.add, "-": operator.sub},
        {"*": operator.mul, "/": operator.floordiv, "%": operator.mod},
    ]
    def choice():
        test = binary(0)
        if tokens[-1] != "?": return test
        _, yes, _, no = tokens.pop(), choice(), tokens.pop(), choice()
        return lambda n: yes(n) if test(n) else no(n)
    def joined(apply, left, right):
        return lambda n: apply(left(n), right(n))
    def binary(level):
        if level == len(levels): return single(tokens.pop())
        left = binary(level + 1)
        while tokens[-1] in levels[level]:
            left = joined(levels[level][tokens.pop()], left, binary(level + 1))
        return left
    def single(token):
        if token == "(": return (choice(), tokens.pop())[0]
        if token == "!": return joined(operator.eq, single(tokens.pop()), lambda n: 0)
        return (lambda n: n) if token == "n" else lambda n, value=int(token): value
    rule = choice()
    return lambda n: int(rule(n))
""",
}

# These become the real modules, from the later pack, once any other name is asked of them.
ABRIDGED = {
    **dict.fromkeys(["linecache", "pyodide.code"], ""),
    "_pyodide._base": """
from importlib import import_module as pyimport_impl
def eval_code(source, scope=None):
    if source == "{}": return {}
    name, _, member = source.partition("; ")[2].partition(".")
    return getattr(pyimport_impl(name), member) if member else pyimport_impl(name)
""",
    "concurrent.futures": "\n".join(
        f"{name} = {name!r}" for name in ("FIRST_COMPLETED", "FIRST_EXCEPTION", "ALL_COMPLETED")
    ),
    "heapq": "from _heapq import *",
    "inspect": """
from collections.abc import Awaitable
def isawaitable(thing): return isinstance(thing, Awaitable)
def iscoroutinefunction(function):
    code = getattr(getattr(function, "func", function), "__code__", None)
    return bool(code and code.co_flags & 0x80)
def unwrap(function):
    return unwrap(function.__wrapped__) if hasattr(function, "__wrapped__") else function
""",
    "logging": "DEBUG = 10",
    "os": "from posix import *\nenviron = {}",
    "threading": "from _thread import LockType as Lock, _local as local, get_ident",
    "traceback": """
def extract_stack(*given): return __loader__.complete(__name__).extract_stack(*given)
def print_exception(*given): return __loader__.complete(__name__).print_exception(*given)
""",
    "warnings": "def _deprecated(*given, **named): pass",
}
