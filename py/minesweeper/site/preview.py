"""The picture that a chat or a feed shows for a shared link.

It lies outside the release's folder, so no player's browser fetches or stores it.
"""

import html
from importlib.resources import files

from minesweeper.site.build import Files

PICTURE = "preview.png"
_ALT = "A game of Minesweeper under way, with numbers, flags and hidden cells"


def picture() -> Files:
    return {PICTURE: files("minesweeper.site").joinpath(PICTURE).read_bytes()}


def with_preview(site: Files, site_url: str) -> Files:
    """Return `site` with the picture, and with the tags that lead to it from `site_url`."""
    # No `og:url`: a service that took it for the link would drop a shared board.
    tags = {
        "og:image": f"{site_url.rstrip('/')}/{PICTURE}",
        "og:image:width": "1200",
        "og:image:height": "630",
        "og:image:alt": _ALT,
    }
    lines = [f'<meta property="{name}" content="{html.escape(tags[name])}">' for name in tags]
    lines.append('<meta name="twitter:card" content="summary_large_image">')
    ending = "".join(f"    {line}\n" for line in lines) + "  </head>"
    page = site["index.html"].replace(b"  </head>", ending.encode())
    return site | picture() | {"index.html": page}
