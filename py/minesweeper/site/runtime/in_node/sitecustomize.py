"""Runs first in the prebuilt Python, and makes the packs importable.

A pack maps each module's name to whether it is a package, whether it is abridged, and its compiled
code. Importing from that takes half the time that zipimport does, which reads every module twice.
`later.pack` also has the tails of earlier modules, which define what their heads left out.
"""

import gc
import marshal
import sys
import zipimport
from _frozen_importlib import ModuleSpec

TYPE_CHECKING = False  # Importing `typing` would need the packs.
if TYPE_CHECKING:
    from collections.abc import Callable
    from types import ModuleType


class Packs:
    """The finder and loader of the modules in the packs."""

    def __init__(self) -> None:
        self._modules: dict[str, tuple[bool, bool, bytes]] = {}
        self._tails: dict[str, bytes] = {}

    def add(self, pack: bytes) -> None:
        modules, tails = marshal.loads(pack)
        self._modules |= modules
        self._tails |= tails
        for name, module in list(sys.modules.items()):  # Each comes after those that it imports.
            self._run_tail(name, module)

    def _run_tail(self, name: str, module: "ModuleType") -> None:
        if tail := self._tails.pop(name, None):
            exec(marshal.loads(tail), vars(module))

    def add_file(self, path: str) -> None:
        with open(path, "rb") as file:  # noqa: PTH123, for pathlib is not in the packs.
            self.add(file.read())

    def find_spec(self, name: str, path: object, target: object = None) -> ModuleSpec | None:
        if name not in self._modules:
            return None
        return ModuleSpec(name, self, is_package=self._modules[name][0])  # type: ignore[arg-type]

    def create_module(self, spec: ModuleSpec) -> None:
        """Leave it to Python to make the usual kind of module."""

    def exec_module(self, module: "ModuleType") -> None:
        _, is_abridged, code = self._modules[own_name := module.__name__]

        def find_in_the_whole(name: str) -> object:
            if name.startswith("__") and name != "__all__":
                raise AttributeError(name)  # Python asks every module for some of these.
            return getattr(self.complete(module.__name__, name), name)

        exec(marshal.loads(code), vars(module))
        self._run_tail(own_name, module)
        if is_abridged:
            vars(module)["__getattr__"] = find_in_the_whole

    def complete(self, name: str, wanted: str = "*") -> "ModuleType":
        """Return the module `name`, with its real code run over the abridged if it was not yet."""
        module = sys.modules[name]
        if self._modules[name][1]:
            raise AttributeError(f"{name}.{wanted} is in the later pack. See stand_ins.py.")
        if getattr(vars(module).get("__getattr__"), "__name__", "") == "find_in_the_whole":
            del vars(module)["__getattr__"]
            self.exec_module(module)
        return module


def extend(head: type) -> "Callable[[type], type]":
    """Return the decorator by which a tail gives a class the methods that it lacks."""

    def add(tail: type) -> type:
        for name, method in vars(tail).items():
            if not name.endswith("__"):
                setattr(head, name, method)
        return head

    return add


packs = Packs()
library = next(path for path in sys.path if path.endswith(".zip"))
packs.add(zipimport.zipimporter(library).get_data("pack"))
sys.meta_path.insert(2, packs)  # After the built-in and the frozen modules.
gc.disable()  # The start makes next to no garbage. `finish_pack` turns it on again.
