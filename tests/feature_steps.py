"""Finds what each feature adds to a shared tour, so that deleting its folder deletes its steps."""

from functools import cache
from importlib import import_module
from pathlib import Path

import pytest

from minesweeper.features import NAMES


@cache
def feature_modules(name):
    """Return the module tests/features/*/NAME.py of every feature that has one."""
    paths = sorted(Path(__file__).parent.glob(f"features/*/{name}.py"))
    return [import_module(f"tests.features.{path.parent.name}.{name}") for path in paths]


def feature_items(name, attribute):
    """Return the items of a list that any feature may have in its tests/features/*/NAME.py."""
    return [item for module in feature_modules(name) for item in getattr(module, attribute, [])]


def needs(feature):
    """Return the marker that skips a test of one feature if a second one has been deleted."""
    return pytest.mark.skipif(feature not in NAMES, reason=f"It needs the feature {feature}.")
