"""Holds Python and the libraries to the versions that the committed weights were made with."""

import sys
import tomllib
from importlib import metadata
from pathlib import Path

PYTHON = "3.11"  # Later ones sum floats in another way.
PROJECT = Path(__file__).resolve().parents[3] / "pyproject.toml"


def wrong_versions() -> list[str]:
    """Return each pin, of Python or of the `train` extra, that this environment does not meet."""
    pins = tomllib.loads(PROJECT.read_text("utf-8"))["project"]["optional-dependencies"]["train"]
    present = {f"{each.name.lower()}=={each.version}" for each in metadata.distributions()}
    present.add(f"Python {sys.version_info.major}.{sys.version_info.minor}")
    return [pin for pin in (f"Python {PYTHON}", *pins) if pin not in present]
