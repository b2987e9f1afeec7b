"""Renews the list of hot functions: python -m tools.runtime.hot_functions

Each function of Pyodide's WebAssembly is made to note that it has run, and `tests.split` then plays
the game on that copy. It needs a checkout, with all that the tests need.
"""

import subprocess
import sys
import textwrap
from pathlib import Path
from tempfile import TemporaryDirectory

from minesweeper.site.runtime import PYODIDE_VERSION, obtain_runtime, wasm
from minesweeper.site.runtime.halves import COLD_DATA, CORE, HOT_FUNCTIONS
from minesweeper.site.runtime.instructions import after_locals
from minesweeper.site.runtime.split import Whole
from minesweeper.site.runtime.wasm import Kind, Section
from minesweeper.site.sources import find_sources
from tools.runtime.cold_data import unfit_for_the_core
from tools.runtime.collector import for_the_collector

_HEADING = """\
# The functions of Pyodide {}'s wasm that go in the core, by index.
# Made by `python -m tools.runtime.hot_functions`.
"""
_PROBE = Path(__file__).with_name("probe.js")
_FLAG, _GLOBAL_SET = b"\x7f\1" + wasm.constant(0) + wasm.END, b"\x24"


def instrumented(whole: Whole, first_flag: int) -> bytes:
    """Return a copy of the module in which each function begins by setting a new global."""

    def flagged(flag: int, body: bytes) -> bytes:
        start = after_locals(body).place
        setting = wasm.constant(1) + _GLOBAL_SET + wasm.unsigned(flag)
        return wasm.sized(body[:start] + setting + body[start:])

    code = wasm.vector(flagged(*each) for each in enumerate(whole.bodies.values(), first_flag))
    flags = wasm.extended(whole.sections[Section.GLOBAL], *[_FLAG] * len(whole.bodies))
    return wasm.write_sections(whole.sections | {Section.CODE: code, Section.GLOBAL: flags})


def functions_that_run(whole: Whole) -> set[int]:
    """Return the functions that ordinary play calls, which takes some minutes to find."""
    first_flag = whole.imported(Kind.GLOBAL) + len(whole.globals)
    with TemporaryDirectory() as folder:
        Path(folder, CORE).write_bytes(instrumented(whole, first_flag))
        probe = f"const FIRST_FLAG = {first_flag};\n{_PROBE.read_text('utf-8')}"
        Path(folder, _PROBE.name).write_text(probe, "utf-8")
        command = [sys.executable, "-m", "tests.split", folder]
        places = subprocess.check_output(command, cwd=find_sources(), text=True)
    functions = list(whole.bodies)
    return {functions[int(place)] for place in places.split(",")}


def write_list(version: str, hot: set[int]) -> None:
    """Write the list of the `hot` functions of this version of Pyodide."""
    lines = textwrap.fill(" ".join(map(str, sorted(hot))), 100)
    HOT_FUNCTIONS.write_text(f"{_HEADING.format(version)}{lines}\n", "utf-8")


def main() -> None:
    whole = Whole(obtain_runtime(None, print).files[CORE])
    print("Playing in Chromium, and running the game's tests in Pyodide…", flush=True)
    ran = functions_that_run(whole)
    ran |= for_the_collector(whole, ran)
    unfit = unfit_for_the_core(whole, ran, COLD_DATA)
    for function, reason in sorted(unfit.items()):
        print(f"Function {function} ran, but stays in the rest with its data: {str(reason)[:60]}")
    hot = ran - unfit.keys()
    write_list(PYODIDE_VERSION, hot)
    print(f"{len(hot):,} of {len(whole.bodies):,} functions are in {HOT_FUNCTIONS.name}.")


if __name__ == "__main__":
    main()
