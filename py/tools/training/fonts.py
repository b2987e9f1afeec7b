"""Fetches the typefaces that `fonts.toml` pins, and keeps them in the user's cache folder."""

import hashlib
import shutil
import subprocess
import tomllib
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from minesweeper.site.runtime import cache_folder

PINS = Path(__file__).with_name("fonts.toml")


class FontError(Exception):
    """A pinned typeface cannot be had, or is not the file that was pinned."""


@cache
def pinned_fonts(use: str) -> tuple[Path, ...]:
    """Return every file that is pinned for `use`, sorted by name, or raise `FontError`."""
    folder, paths = cache_folder() / "fonts", []
    for package, hashes in tomllib.loads(PINS.read_text("utf-8"))[use].items():
        if not all((folder / name).is_file() for name in hashes):
            _fetch(package, list(hashes), folder)
        for name, pinned in hashes.items():
            path = folder / name
            if not path.is_file() or hashlib.sha256(path.read_bytes()).hexdigest() != pinned:
                raise FontError(f"{path} must be the file of that name in Debian's {package}.")
            paths.append(path)
    return tuple(sorted(paths))


def _fetch(package: str, names: list[str], folder: Path) -> None:
    """Copy the files called `names` out of a Debian package, without installing it."""
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory() as scratch:
        try:
            subprocess.run(["apt-get", "-qq", "download", package], cwd=scratch, check=True)
            subprocess.run(["dpkg-deb", "-x", *Path(scratch).glob("*.deb"), scratch], check=True)
        except (OSError, subprocess.CalledProcessError) as error:
            advice = f"Put its {', '.join(names)} in {folder}"
            raise FontError(f"Could not fetch Debian's {package}. {advice}.") from error
        for path in Path(scratch).rglob("*.[ot]tf"):
            if path.name in names and not path.is_symlink():
                shutil.copy(path, folder)
