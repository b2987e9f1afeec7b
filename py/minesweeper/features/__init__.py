"""The features, one package each. The core imports none of them, and none imports another."""

from functools import cache
from importlib import import_module

from minesweeper.app.feature import Features
from minesweeper.app.manifest import CORE

# In this order they answer hooks, and fill the slots of the markup.
NAMES = (
    "races",
    "hints",
    "review",
    "daily",
    "puzzles",
    "learn",
    "analysis",
    "python",
    "stats",
    "replays",
    "speed",
    "thinking",
    "backups",
    "install",
)


@cache
def load() -> Features:
    """Return the manifests of the features and of the core."""
    return Features(*(import_module(f"{__name__}.{name}").FEATURE for name in NAMES), CORE)
