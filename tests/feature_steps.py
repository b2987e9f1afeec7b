"""Finds what each feature adds to a shared tour, so that deleting its folder deletes its steps."""

from importlib import import_module
from pathlib import Path


def feature_modules(name):
    """Return the module tests/features/*/NAME.py of every feature that has one."""
    paths = sorted(Path(__file__).parent.glob(f"features/*/{name}.py"))
    return [import_module(f"tests.features.{path.parent.name}.{name}") for path in paths]
