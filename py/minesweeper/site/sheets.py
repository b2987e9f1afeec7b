"""Gives every dialog the same frame: a heading with Back and Close, and a status line."""

import re

_DIALOG = re.compile(
    r'<dialog class="(?P<name>\w+)">\s*<h2(?P<heading>[^\n]*)\n(?P<content>.*?)</dialog>', re.DOTALL
)
_FRAMED = r"""<dialog class="\g<name>" aria-labelledby="\g<name>-title"><div>
<div class="heading">
<button class="upward icon" type="button" data-command="sheet-up" aria-label="Back" hidden>
<svg class="onward" aria-hidden="true"><use href="#icon-chevron-left"/></svg></button>
<h2 id="\g<name>-title"\g<heading>
<button class="close icon" type="button" data-command="close-sheet" aria-label="Close">
<svg aria-hidden="true"><use href="#icon-x"/></svg></button>
</div>
\g<content><p role="status"></p>
</div></dialog>"""


def with_frames(markup: str) -> str:
    """Return `markup` with each dialog framed. All on the line of its `h2` goes in the heading."""
    return _DIALOG.sub(_FRAMED, markup)
