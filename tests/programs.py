"""Programs that only some tests need. `.ci/run` installs them all, and lets no test be skipped."""

import os
import shutil

import pytest

needs_posix_shell = pytest.mark.skipif(os.name != "posix", reason="needs a POSIX shell")


def require(*names):
    """The path of the first of these that is installed."""
    if path := next(filter(None, map(shutil.which, names)), None):
        return path
    stop = pytest.fail if os.environ.get("MINESWEEPER_SKIP_NOTHING") else pytest.skip
    return stop(f"{names[0]} is not installed")
