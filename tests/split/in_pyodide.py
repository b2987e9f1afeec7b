"""Runs tests of this suite inside the split Pyodide, under Node."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from minesweeper.site.runtime.halves import SETTINGS, split_runtime

_HERE = Path(__file__).resolve().parent
_REPOSITORY = _HERE.parents[1]


def run_pytest(runtime, *arguments, probe=""):
    """`probe` is a script that may define `probe.forget` and `.report`, to run around tests."""
    scripts = {"rest.mjs": (_REPOSITORY / "web/rest.js").read_bytes(), "probe.mjs": probe.encode()}
    with TemporaryDirectory() as folder:
        for name, data in (runtime.files | split_runtime(runtime.files) | scripts).items():
            Path(folder, name).write_bytes(data)
        mounts = {"/repository": _REPOSITORY, "/packages": Path(pytest.__file__).parents[1]}
        plan = {"mounts": mounts, "settings": SETTINGS, "pytestArguments": arguments}
        text = json.dumps(plan | {"folder": folder}, default=str)
        command = ["node", _HERE / "in_pyodide.mjs", text]
        return subprocess.run(command, capture_output=True, text=True)
