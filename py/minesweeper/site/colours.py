"""Lets a style sheet say `light-dark(a, b)` to browsers that do not know the function.

Each pair is written three times over, behind the switches of web/css/scheme.css. Two of those are
empty. The third is unset, and lets its own form through.
"""

import re
from collections.abc import Iterator

# In a condition, the browser's own function is what is asked about.
_COMMENT_CONDITION_OR_PAIR = re.compile(r"/\*.*?\*/|@supports[^{]*|(light-dark\()", re.DOTALL)


def with_fallbacks(css: str) -> str:
    """Return `css` with each `light-dark()` pair written in its three forms."""
    parts, done = [], 0
    for found in _COMMENT_CONDITION_OR_PAIR.finditer(css):
        if found[1] and found.start() >= done:
            comma, end = _ends_of_arguments(css, found.end())
            light = with_fallbacks(css[found.end() : comma].strip())
            dark = with_fallbacks(css[comma + 1 : end].strip())
            parts += [
                css[done : found.start()],
                f"var(--if-paired,light-dark({light},{dark})) "
                f"var(--if-light,{light}) var(--if-dark,{dark})",
            ]
            done = end + 1
    return "".join(parts) + css[done:]


def _ends_of_arguments(css: str, start: int) -> Iterator[int]:
    depth = 0
    for place in range(start, len(css)):
        if depth == 0 and css[place] in ",)":
            yield place
        depth += {"(": 1, ")": -1}.get(css[place], 0)
        if depth < 0:
            return
