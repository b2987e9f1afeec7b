"""Adds the game to a Jekyll site, as one page in the site's own layout and an include for posts.

The page and every asset go in one folder, because a service worker controls nothing above its
own. No asset's name starts with `_` or `.`: Jekyll would drop it.
"""

import re
from pathlib import Path

from minesweeper.site.build import Files
from minesweeper.site.errors import SiteError
from minesweeper.site.folder import check_writable, write_site
from minesweeper.site.preview import PICTURE, picture

FOLDER = "minesweeper"
INCLUDE = "_includes/minesweeper.html"
INCLUDE_EXAMPLE = '{% include minesweeper.html preset="6x6x5" controls="minimal" loading="click" %}'
HEADER_LINK = """\
<a href="{{ '/minesweeper/' | relative_url }}" aria-label="Minesweeper" title="Minesweeper">
  <svg viewBox="0 0 24 24" width="24" height="24" style="vertical-align: middle" aria-hidden="true">
    <circle cx="10" cy="14.5" r="7.5" fill="currentColor"/>
    <path d="M14 10l3.5-3.5M20 1.5v2M23 4.5h-2M16.5 2l1 1.5M22.5 8L21 7" fill="none"
          stroke="currentColor" stroke-width="2" stroke-linecap="round"/>
  </svg>
</a>"""

_CONFIGS = ("_config.yml", "_config.yaml", "_config.toml")
_START = "<!-- minesweeper: each build replaces what lies between this line and the next mark -->"
_END = "<!-- /minesweeper -->"
_GAME_BLOCK = re.compile(f"{re.escape(_START)}.*?{re.escape(_END)}".encode(), re.DOTALL)
_NEW_PAGE = f"""\
---
layout: default
title: Minesweeper
permalink: /{FOLDER}/
description: Play Minesweeper, with a daily board, lessons and hints that explain.
image: /{FOLDER}/{PICTURE}
---
<h1>Minesweeper</h1>

{_START}{_END}

<p>Open every cell that hides no mine. A number counts the mines in the eight cells around it.
Your first click is always safe.</p>
"""
_INCLUDE_MARK = "{%- comment -%} minesweeper: each build replaces this file {%- endcomment -%}"
# In a <div>, or Markdown would take the element for part of a paragraph.
_INCLUDE = """
<div style="margin: 1em 0"><mine-sweeper
{%- assign minesweeper_names =
    "preset no-guess board lesson puzzle controls theme loading id class style" | split: " " -%}
{%- for name in minesweeper_names -%}
  {%- if include[name] %} {{ name }}="{{ include[name] | escape }}"{% endif -%}
{%- endfor -%}
><noscript>The game needs JavaScript to start Python.</noscript></mine-sweeper>
{%- unless minesweeper_has_script -%}
  {%- assign minesweeper_has_script = true -%}
  <script src="{{ '/minesweeper/mine-sweeper.js' | relative_url }}" defer></script>
{%- endunless -%}
</div>
"""


def check_jekyll_site(root: Path) -> None:
    if not any((root / name).is_file() for name in _CONFIGS):
        raise SiteError(f"{root} has no _config.yml. Give the top folder of a Jekyll site.")
    if (root / ".nojekyll").exists():
        raise SiteError(f"{root} has a .nojekyll file, so Jekyll would not build the page.")
    check_writable(root / FOLDER)
    _current_page(root)
    include = root / INCLUDE
    if include.exists() and not include.read_bytes().startswith(_INCLUDE_MARK.encode()):
        raise SiteError(f"{include} was not written by this command. Move it away.")


def add_to_jekyll_site(site: Files, root: Path) -> None:
    check_jekyll_site(root)
    loader = next(name for name in site if name.endswith("/mine-sweeper.js"))
    game = f"""{_START}
<mine-sweeper service-worker="{_address("sw.js")}">
  <noscript><p>The game needs JavaScript to start Python.</p></noscript>
</mine-sweeper>
<script src="{_address(loader)}" defer></script>
{_END}"""
    page = _GAME_BLOCK.sub(lambda _: game.encode(), _current_page(root), count=1)
    write_site(site | picture() | {"index.html": page}, root / FOLDER)
    (root / INCLUDE).parent.mkdir(exist_ok=True)
    (root / INCLUDE).write_bytes((_INCLUDE_MARK + _INCLUDE).encode())


def _current_page(root: Path) -> bytes:
    """Return the game's page, or a new one. It is bytes, as a blogger may use any encoding."""
    path = root / FOLDER / "index.html"
    page = path.read_bytes() if path.exists() else _NEW_PAGE.encode()
    if not _GAME_BLOCK.search(page):
        raise SiteError(
            f"{path} has lost the two comments that mark the game's place. "
            "Move the file away, and a new one is written."
        )
    return page


def _address(name: str) -> str:
    return f"{{{{ '/{FOLDER}/{name}' | relative_url }}}}"
