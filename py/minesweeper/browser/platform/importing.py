"""Imports a tree of modules a few at a time, where Python would take it all in one long task.

An import that reaches too many new modules is broken off. Those that it finished stay, and the
others are tried again, the deepest first. Nothing runs twice, as a module's imports come first.
"""

import sys
from importlib import import_module

from minesweeper.jobs import Job

_MODULES_A_STEP = 6


class _TooManyError(Exception):
    pass


class _Ration:
    """A finder that finds nothing, and counts those of a package's modules that are new to it."""

    def __init__(self, wanted: list[str]) -> None:
        self._wanted, self._left = wanted, _MODULES_A_STEP
        self._prefix = wanted[0].partition(".")[0] + "."

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        if name.startswith(self._prefix) and name not in self._wanted:
            self._wanted.append(name)
            self._left -= 1
            if not self._left:
                raise _TooManyError


def importing(module: str) -> Job[None]:
    """Import `module`, with a step for every few modules of its package that it needs."""
    wanted = [module]
    while wanted := [name for name in wanted if name not in sys.modules]:
        sys.meta_path.insert(0, ration := _Ration(wanted))
        try:
            import_module(wanted[-1])
        except _TooManyError:
            pass
        finally:
            sys.meta_path.remove(ration)
        yield None
