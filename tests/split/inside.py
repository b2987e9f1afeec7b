"""Runs inside Pyodide: pytest, from the packages that CPython has installed."""

import builtins
import math
import os
import struct
import sys
from types import ModuleType

_FORMATS = {16: ("!e", "!H"), 32: ("!f", "!I"), 64: ("!d", "!Q")}


def _float_to_int(value, width=64):
    as_float, as_int = _FORMATS[width]
    return struct.unpack(as_int, struct.pack(as_float, value))[0]


def _int_to_float(value, width=64):
    as_float, as_int = _FORMATS[width]
    return struct.unpack(as_float, struct.pack(as_int, value))[0]


class _Native(ModuleType):
    """For what is compiled for CPython. Of Hypothesis's helpers for floats, few are called."""

    __path__ = ()
    __version__ = "6.0.0"
    float_to_int, int_to_float = staticmethod(_float_to_int), staticmethod(_int_to_float)
    next_up = staticmethod(lambda value: math.nextafter(value, math.inf))
    next_down = staticmethod(lambda value: math.nextafter(value, -math.inf))
    width_smallest_normals = staticmethod({16: 2.0**-14, 32: 2.0**-126, 64: 2.0**-1022}.get)

    def __getattr__(self, name):
        if name.startswith("__"):
            raise AttributeError(name)

        def missing(*arguments):
            raise NotImplementedError(f"{__file__} needs a stand-in for {name}")

        return missing


def _leave_out_compiling(probe, patch):
    """Tests compile and import as they run. What the game does of that, the browser's tours see."""
    real_compile, bootstrap = compile, sys.modules["_frozen_importlib"]

    def unseen(function):
        def call(*arguments, **options):
            nonlocal depth
            if not depth:
                probe.report()
            depth += 1
            try:
                return function(*arguments, **options)
            finally:
                depth -= 1
                if not depth:
                    probe.forget()

        return call

    def compiling_first(run):
        def call(source, *scopes, **options):
            if isinstance(source, str):
                source = unseen(real_compile)(source.lstrip(" "), "<string>", run.__name__)
            caller = sys._getframe(1)
            return run(source, *(scopes or (caller.f_globals, caller.f_locals)), **options)

        return call

    depth = 0
    patch.setattr(bootstrap, "_find_and_load", unseen(bootstrap._find_and_load))
    patch.setattr(builtins, "compile", unseen(real_compile))
    for run in (exec, eval):
        patch.setattr(builtins, run.__name__, compiling_first(run))


def main(*arguments):
    sys.path[:0] = ["/repository/py"]
    sys.path.append("/packages")
    sys.dont_write_bytecode = True
    os.chdir("/repository")
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = os.environ["HYPOTHESIS_NO_PLUGINS"] = "1"
    os.environ["HYPOTHESIS_STORAGE_DIRECTORY"] = "/tmp/hypothesis"
    for name in ("", ".internal", ".internal.floats", ".internal.cathetus"):
        sys.modules[f"hypothesis._native{name}"] = _Native(name)
    sys.modules["PIL"] = _Native("PIL")  # The pilot's fakes import it.

    import js
    import pytest
    from hypothesis import HealthCheck, is_hypothesis_test, settings

    from minesweeper.browser.platform.recursion import read_json_in_python

    quick = {"max_examples": 20, "suppress_health_check": [HealthCheck.too_slow]}
    settings.register_profile("quick", derandomize=True, database=None, deadline=None, **quick)
    settings.load_profile("quick")

    class CompiledForCPython:
        def find_spec(self, name, *_):
            if name == "ms_toollib":
                pytest.skip(f"{name} does not run in Pyodide", allow_module_level=True)

    sys.meta_path.insert(0, CompiledForCPython())

    class Profile:
        """Notes what the game runs, and as little as can be of pytest and Hypothesis."""

        def pytest_collection_modifyitems(self, items):
            items[:] = [item for item in items if not is_hypothesis_test(item.obj)]

        @pytest.hookimpl(wrapper=True)
        def pytest_runtest_call(self):
            with pytest.MonkeyPatch.context() as patch:
                _leave_out_compiling(js.probe, patch)
                js.probe.forget()
                result = yield
                js.probe.report()
            return result

    options = ["--noconftest", "--capture=sys", "--assert=plain", "-q"]
    options += ["-p", "no:cacheprovider", "-p", "no:faulthandler"]
    read_json_in_python()
    return int(pytest.main([*options, *arguments], [Profile()] if hasattr(js, "probe") else []))
