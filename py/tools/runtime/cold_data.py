"""What must stay out of the core so that nothing reads the rest's data before it is there.

Code comes by an address in one of two ways: it names it, or follows a pointer in other data.
"""

from collections.abc import Iterable

from minesweeper.site.runtime.halves import COLD_DATA
from minesweeper.site.runtime.split import Whole
from tools.runtime.instructions import addresses_in

# The modules whose own data points into their cold tables. Importing one then brings the rest.
_CODECS = ("cn", "hk", "iso2022", "jp", "kr", "tw")
_MODULES = ["pyexpat", "_elementtree", "_multibytecodec", "_lzma", "_sqlite3", "_zstd"]
GATES = {f"PyInit_{name}" for name in _MODULES + [f"_codecs_{name}" for name in _CODECS]}
# Constants that only look like such addresses.
_PLAIN_NUMBERS = {
    *(999_999, 1_000_000),  # Microseconds.
    *(0x10FFFF, 0x110000),  # The end of Unicode.
    *(0xFFC00, 0xE2080),  # For surrogates and UTF-8.
    *(0xFFFFF, 0x100000, 0x101000, 0x120000, 0x281520),  # Masks, flags and sizes.
    *(983_040, 1_000_003, 1_664_525, 2_531_011),  # For hashes and random numbers.
}


def memory_of(*modules: Whole) -> bytearray:
    image = bytearray(4_000_000)
    for address, data in (segment for module in modules for segment in module.data):
        image[address : address + len(data)] = data
    return image


def cold_addresses_in(body: bytes) -> set[int]:
    named = addresses_in(body) - _PLAIN_NUMBERS
    return {address for address in named if any(address in span for span in COLD_DATA.values())}


def unfit_for_the_core(whole: Whole, functions: Iterable[int]) -> dict[int, object]:
    """Those of `functions`, each with its reason."""
    gates = {export.number: export.name for export in whole.exports if export.name in GATES}
    reasons = {f: gates.get(f) or sorted(cold_addresses_in(whole.bodies[f])) for f in functions}
    return {function: reason for function, reason in reasons.items() if reason}
