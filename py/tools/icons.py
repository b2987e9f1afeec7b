"""Copies the Lucide icons that the game uses into web/icons.html: python -m tools.icons

It needs npm. The set's notice is renewed with them, and so are the icons at the end of index.html,
which cannot reach those in the game's shadow root.
"""

import json
import re
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

VERSION = "1.94.0"
ROOT = Path(__file__).resolve().parents[2]
SPRITE = ROOT / "web/icons.html"
PAGE = ROOT / "index.html"
NOTICE = ROOT / "py/minesweeper/site/runtime/third_party/lucide.txt"
_PAGES_SPRITE = re.compile(r'<svg class="sprite".*?</svg>\n', re.DOTALL)
_USE = re.compile(r'(?:#icon-|\bicon\("|\bicon="|_ICON = ")([a-z0-9-]+)')


def names_in_use() -> list[str]:
    """Return each icon that markup names as `#icon-x`, or Python as `icon("x")` or `icon="x"`."""
    paths = [*ROOT.glob("web/**/*.html"), *ROOT.glob("py/minesweeper/**/*.py")]
    return sorted({name for path in paths for name in _USE.findall(path.read_text("utf-8"))})


def names_on_the_page() -> list[str]:
    return sorted(set(_USE.findall(PAGE.read_text("utf-8"))))


def _symbol(name: str, shapes: list[tuple[str, dict[str, str]]]) -> str:
    tags = (
        " ".join([tag, *(f'{key}="{value}"' for key, value in attributes.items())])
        for tag, attributes in shapes
    )
    drawing = "".join(f"<{tag}/>" for tag in tags)
    return f'<symbol id="icon-{name}" viewBox="0 0 24 24">{drawing}</symbol>\n'


def _sprite(names: list[str], shapes: dict[str, list[tuple[str, dict[str, str]]]]) -> str:
    symbols = "".join(_symbol(name, shapes[name]) for name in names)
    return f'<svg class="sprite" aria-hidden="true">\n{symbols}</svg>\n'


def main() -> None:
    with TemporaryDirectory() as scratch:
        fetch = ["pack", "--silent", "--prefer-offline", f"lucide-static@{VERSION}"]
        subprocess.run([shutil.which("npm") or "npm", *fetch], cwd=scratch, check=True)
        with tarfile.open(next(Path(scratch).iterdir())) as package:
            icons, licence = (
                member.read().decode()
                for name in ("icon-nodes.json", "LICENSE")
                if (member := package.extractfile(f"package/{name}"))
            )
    shapes = json.loads(icons)
    credit = "<!-- From Lucide (ISC), by `python -m tools.icons`. -->\n"
    SPRITE.write_text(credit + _sprite(names_in_use(), shapes))
    page = _PAGES_SPRITE.sub(_sprite(names_on_the_page(), shapes), PAGE.read_text("utf-8"))
    PAGE.write_text(page, "utf-8")
    NOTICE.write_text(f"Lucide {VERSION}, the icons\nSource: https://lucide.dev/\n\n{licence}")


if __name__ == "__main__":
    main()
