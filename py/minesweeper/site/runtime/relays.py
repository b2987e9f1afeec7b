"""Sends the core's calls through pointers by way of one relay for each type.

V8 compiles such a call for the targets that it has seen, and at a new one throws the caller away.
For the interpreter's loop that is a quarter of a second, again and again, in the first moves.
A shared relay has soon seen too many targets to be guessed at.
"""

from collections.abc import Mapping

from minesweeper.site.runtime import wasm
from minesweeper.site.runtime.wasm import Reader, Section, Sections

_CALL, _LOCAL_GET, _I32, _NO_LOCALS = b"\x10", b"\x20", b"\x7f", b"\0"


def with_relays(core: Sections, first: int, calls: Mapping[int, list[slice]]) -> Sections:
    """Return the `core` with these `calls` relayed. `first` is its first function with a body."""
    bodies = dict(enumerate(wasm.items(core[Section.CODE], Reader.sized), first))
    types = wasm.items(core[Section.TYPE], Reader.signature)
    kinds = sorted({bodies[function][call] for function in calls for call in calls[function]})
    relays = {kind: first + len(bodies) + number for number, kind in enumerate(kinds)}
    for function, places in calls.items():
        body = bytearray(bodies[function])
        for call in reversed(places):
            body[call] = _CALL + wasm.unsigned(relays[bytes(body[call])])
        bodies[function] = bytes(body)
    signatures = []
    for kind, relay in relays.items():
        parameters, results = types[Reader(kind[1:]).number()]
        signatures.append(b"\x60" + wasm.sized(parameters + _I32) + wasm.sized(results))
        arguments = (_LOCAL_GET + wasm.unsigned(number) for number in range(len(parameters) + 1))
        bodies[relay] = _NO_LOCALS + b"".join(arguments) + kind + wasm.END
    numbers = map(wasm.unsigned, range(len(types), len(types) + len(relays)))
    return core | {
        Section.TYPE: wasm.extended(core[Section.TYPE], *signatures),
        Section.FUNCTION: wasm.extended(core[Section.FUNCTION], *numbers),
        Section.CODE: wasm.vector(map(wasm.sized, bodies.values())),
    }
