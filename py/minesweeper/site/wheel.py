"""Packs the part of the project that runs in the browser as a wheel."""

from importlib import metadata
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipInfo

from wheel.wheelfile import WheelFile

_PACKAGE = Path(__file__).resolve().parents[1]
_NOT_FOR_THE_BROWSER = (
    *("site/", "cli/", "__main__.py", "gym.py"),
    *("pictures/decoding.py", "pictures/painting.py"),
)
_ONLY_FOR_BOTS = (
    *("api/", "rules/drawing.py"),
    *(f"browser/platform/{name}_worker.py" for name in ("bots", "packages")),
    *(f"bots/{name}.py" for name in ("output", "referee", "script", "service", "steward")),
    *(f"bots/{name}.py" for name in ("checking", "names", "slips")),
)
"""Modules that run only in the bots' worker, which has the whole library."""


def browser_sources() -> dict[str, str]:
    """Return the source of every module that can run in the browser, by path."""
    return {
        path.relative_to(_PACKAGE.parent).as_posix(): path.read_text("utf-8")
        for path in sorted(_PACKAGE.rglob("*.py"))
        if not path.relative_to(_PACKAGE).as_posix().startswith(_NOT_FOR_THE_BROWSER)
        and not path.match("features/*/build/*.py")
    }


def browser_wheel() -> tuple[str, bytes]:
    """Return the wheel's name and content. The same sources give the same bytes."""
    version = metadata.version("minesweeper")
    info = f"minesweeper-{version}.dist-info"
    files = {
        path: text
        for path, text in browser_sources().items()
        if not path.removeprefix("minesweeper/").startswith(_ONLY_FOR_BOTS)
    }
    files[f"{info}/METADATA"] = f"Metadata-Version: 2.1\nName: minesweeper\nVersion: {version}\n"
    files[f"{info}/WHEEL"] = (
        "Wheel-Version: 1.0\nGenerator: minesweeper\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    )
    with TemporaryDirectory() as scratch:
        path = Path(scratch, f"minesweeper-{version}-py3-none-any.whl")
        with _UndatedWheel(path, "w") as wheel:
            for name, text in files.items():
                wheel.writestr(name, text)
        return path.name, path.read_bytes()


class _UndatedWheel(WheelFile):
    def writestr(self, name: str, text: str) -> None:  # type: ignore[override]
        super().writestr(ZipInfo(name), text, ZIP_DEFLATED)  # A bare name would be dated now.
