"""Gives every dialog the frame of web/sheet.html: a heading with Back and Close, and a status."""

import re

_DIALOG = re.compile(r'<dialog class="(\w+)">\s*<h2([^\n]*)\n(.*?)</dialog>', re.DOTALL)


def with_frames(markup: str, frame: str) -> str:
    """Return `markup` with each dialog framed. All on the line of its `h2` goes in the heading."""

    def framed(dialog: re.Match[str]) -> str:
        name, heading, content = dialog.groups()
        own = frame.replace("NAME", name).replace("<!-- content -->", content)
        return own.replace("<!-- heading -->", f'<h2 id="{name}-title"{heading}')

    return _DIALOG.sub(framed, markup)
