"""Writes the site to a folder, and never removes a file that it did not write."""

from contextlib import suppress
from pathlib import Path

from minesweeper.site.build import Files
from minesweeper.site.errors import SiteError

_LEDGER = ".minesweeper-site"


def check_writable(folder: Path) -> None:
    """Raise `SiteError` unless `folder` is new, empty or an earlier build."""
    if folder.exists() and not folder.is_dir():
        raise SiteError(f"{folder} is a file, not a folder.")
    if folder.is_dir() and any(folder.iterdir()) and not (folder / _LEDGER).is_file():
        raise SiteError(
            f"{folder} holds files that this command did not write. Choose a new or empty folder."
        )


def write_site(site: Files, folder: Path) -> None:
    """Write `site` to `folder`, and remove what is left of an earlier build there."""
    check_writable(folder)
    folder.mkdir(parents=True, exist_ok=True)
    ledger = folder / _LEDGER
    earlier = set(ledger.read_text("utf-8").splitlines()) if ledger.exists() else set()
    if foreign := sorted(name for name in site.keys() - earlier if (folder / name).exists()):
        raise SiteError(f"{folder / foreign[0]} was not written by this command. Move it away.")
    # Listed before they are written, so that an interrupted build can be run again.
    _write_ledger(ledger, earlier | site.keys())
    for name, data in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
    for name in earlier - site.keys():
        _remove(folder.resolve(), name)
    _write_ledger(ledger, set(site))


def _write_ledger(ledger: Path, names: set[str]) -> None:
    ledger.write_text("".join(f"{name}\n" for name in sorted(names)), "utf-8")


def _remove(folder: Path, name: str) -> None:
    path = (folder / name).resolve()
    if not (path.is_relative_to(folder) and path.is_file()):
        return
    path.unlink()
    for parent in path.relative_to(folder).parents[:-1]:
        with suppress(OSError):  # Not empty.
            (folder / parent).rmdir()
