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
from collections import UserString as Path
from pyodide_js import loadedPackages  # A snapshot expects this to be held.
SITE_PACKAGES, DSO_DIR = Path("/lib/site-packages"), Path("/usr/lib")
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
    "socket": "from _socket import AF_UNSPEC, AI_PASSIVE",
    "subprocess": "PIPE = -1",
}

# These become the real modules, from the later pack, once any other name is asked of them.
ABRIDGED = {
    **dict.fromkeys(["linecache", "pyodide.code"], ""),
    "_pyodide._base": """
from importlib import import_module as pyimport_impl
def eval_code(source, scope=None):
    *imports, value = source.split("; ")
    exec("; ".join(imports), scope)
    return eval(value, scope)
""",
    "ast": "from _ast import *",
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
    "threading": "from _thread import LockType as Lock, _local as local, get_ident",
    "traceback": """
def extract_stack(*given): return __loader__.complete(__name__).extract_stack(*given)
def print_exception(*given): return __loader__.complete(__name__).print_exception(*given)
""",
    "warnings": "def _deprecated(*given, **named): pass",
}
