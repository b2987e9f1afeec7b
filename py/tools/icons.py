"""Copies the Lucide icons that the game uses into web/icons.html: python -m tools.icons

It needs npm. The set's notice is renewed with them.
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
NOTICE = ROOT / "py/minesweeper/site/runtime/third_party/lucide.txt"
_USE = re.compile(r'(?:#icon-|\bicon\("|\bicon="|_ICON = ")([a-z0-9-]+)')


def names_in_use() -> list[str]:
    """Return each icon that markup names as `#icon-x`, or Python as `icon("x")` or `icon="x"`."""
    paths = [*ROOT.glob("web/**/*.html"), *ROOT.glob("py/minesweeper/**/*.py")]
    return sorted({name for path in paths for name in _USE.findall(path.read_text("utf-8"))})


def _symbol(name: str, shapes: list[tuple[str, dict[str, str]]]) -> str:
    tags = (
        " ".join([tag, *(f'{key}="{value}"' for key, value in attributes.items())])
        for tag, attributes in shapes
    )
    drawing = "".join(f"<{tag}/>" for tag in tags)
    return f'<symbol id="icon-{name}" viewBox="0 0 24 24">{drawing}</symbol>\n'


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
    symbols = "".join(_symbol(name, shapes[name]) for name in names_in_use())
    SPRITE.write_text(
        "<!-- From Lucide (ISC), by `python -m tools.icons`. -->\n"
        f'<svg class="sprite" aria-hidden="true">\n{symbols}</svg>\n'
    )
    NOTICE.write_text(f"Lucide {VERSION}, the icons\nSource: https://lucide.dev/\n\n{licence}")


if __name__ == "__main__":
    main()
