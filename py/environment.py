"""Sets up `.venv` with this checkout installed in it, for the README's two commands."""

import hashlib
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
_VENV = ROOT / ".venv"
_OLDEST_PYTHON = (3, 11)


def prepare(*, for_tests: bool = False) -> Path:
    """Return the environment's Python, installing first if pyproject.toml has changed."""
    if sys.version_info < _OLDEST_PYTHON:
        sys.exit(f"This needs Python 3.11 or newer, not {sys.version.split()[0]}.")
    python = _VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    stamp = _VENV / ("installed-for-tests" if for_tests else "installed")
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if python.exists() and stamp.exists() and stamp.read_text() == wanted:
        return python
    print("Setting up .venv…", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", _VENV]):
        sys.exit("Could not create .venv. On Debian or Ubuntu, install python3-venv first.")
    project = ".[dev]" if for_tests else "."
    if subprocess.call([python, "-m", "pip", "install", "--quiet", "-e", project], cwd=ROOT):
        sys.exit("Could not install the project; pip says why above.")
    stamp.write_text(wanted)
    return python
